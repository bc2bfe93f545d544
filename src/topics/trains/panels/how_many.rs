//! The dice problem with a thousand dice, where the prior's made-up parts can be dragged.

use crate::chart::{Axis, Chart, Mark, Point, Shape, Span, Ticks, Tone};
use crate::input::{Cover, Seed, Value, lists, number};
use crate::panel::{Goal, Move, Panel, Scene};
use crate::topics::trains::data::{Serial, Serials, USUAL_CAP};
use crate::topics::trains::model::Fleet;
use crate::topics::trains::{Railway, track};
use crate::ui::controls::{Slider, button, labelled, main_button};
use crate::ui::rich::{number, strong, tint};
use crate::ui::{Figure, Picture, Rich, Scale, format};
use crate::words::{counted, grouped};
use crate::{prose, rich};

prose!("how_many");

pub struct HowMany;

const CAP: &str = "Cap";
const GUESS: &str = "Your guess";
const SMALL: &str = "1/N prior";
const WAIT: &str = "Wait for a train";
const REVEAL: &str = "Reveal";

impl Panel for HowMany {
    type Data = Railway;
    type Step = Step;
    const KEYS: &[&str] =
        &["serials", "most", "power", "level", "mystery", "real", "simulated", "marker", "seed"];

    fn story(step: Step) -> Railway {
        match step {
            Step::One => Railway::after(&[60]),
            Step::Three | Step::Prior => Railway::after(&[60, 30, 90]),
            Step::Fleet => {
                let mut railway = Railway::after(&[]);
                railway.hide_fleet(Seed::of(4));
                railway
            }
        }
    }

    fn goal(task: Try, scene: &Scene<Railway>) -> Goal {
        let railway = scene.data;
        match task {
            Try::One => Goal::new(railway.belief().mean() > 500.0, &[Move::Slide(CAP, 2000.0)]),
            Try::Prior => Goal::new(
                railway.favours_small && railway.cap() <= 500,
                &[Move::Press(SMALL), Move::Slide(CAP, 500.0)],
            ),
            Try::Fleet => guessing(railway),
        }
    }

    fn figure(step: Step, scene: &Scene<Railway>) -> Figure {
        let (railway, belief) = (scene.data, scene.data.belief());
        let mut figure = Figure::new(takeaway(railway, &belief));
        figure.show(track::track(railway.serials()));
        let cover = railway.records().cover();
        let window = Span::up_to(match cover {
            Some(_) => USUAL_CAP as f64,
            None if scene.is_own => belief.quantile(0.99) as f64 * 1.2,
            None => 2.0 * USUAL_CAP as f64,
        });
        let mut chart = chart(railway, &belief, window);
        figure.show(match railway.revealed_fleet() {
            Some(fleet) => {
                chart.marks.retain(|mark| mark.shape != Shape::Rule);
                chart.marks.push(Mark::rule(Tone::Yours, railway.guess.get() as f64, "your guess"));
                chart.marks.push(Mark::rule(Tone::Ink, fleet as f64, &format!("truth: {fleet}")));
                Picture::new("chart", chart)
            }
            None if scene.is_own && cover.is_none() => Picture::new("chart", chart),
            None => Picture::with_handles("chart", chart, vec![handle(scene, window)]),
        });
        if step == Step::Fleet {
            figure.control(main_button(WAIT, scene.edit(Railway::wait)));
            figure.control(
                match cover {
                    Some(Cover::Hidden) => button(REVEAL, scene.change(Railway::reveal)),
                    _ => button(
                        "New fleet",
                        scene.change(|railway| railway.hide_fleet(Seed::fresh())),
                    ),
                }
                .class("steady long"),
            );
        }
        let priors = scene.switch(["Flat prior", SMALL], railway.favours_small, |railway, on| {
            railway.favours_small = on
        });
        match step {
            Step::Prior => figure.control(priors),
            _ if scene.is_own || step == Step::Fleet => figure.offer("", vec![priors]),
            _ => {}
        }
        offer_own_trains(scene, &mut figure);
        figure
    }
}

fn guessing(railway: &Railway) -> Goal {
    const TRAINS: usize = 6;
    let (mut story, truth) = (HowMany::story(Step::Fleet), railway.revealed_fleet());
    let has_guessed = railway.guess != story.guess;
    (0..TRAINS).for_each(|_| drop(story.wait()));
    Goal::pressing(truth.is_some(), WAIT, TRAINS)
        .then(Move::Slide(GUESS, story.belief().quantile(0.5) as f64))
        .then(Move::Press(REVEAL))
        .provided(truth.is_none() || has_guessed, "You made no guess. Try a new fleet.")
        .result(format!("You said {}, and it is {}.", railway.guess.get(), truth.unwrap_or(0)))
}

/// The reader's guess while a fleet is hidden, and otherwise the cap.
fn handle(scene: &Scene<Railway>, window: Span) -> Slider {
    let (label, at, set): (_, _, fn(&mut Railway, f64)) = match scene.data.records().cover() {
        Some(_) => {
            (GUESS, scene.data.guess.get(), |railway, to| railway.guess = Serial::near(to as usize))
        }
        None => (CAP, scene.data.cap(), |railway, to| railway.push_cap(to as usize)),
    };
    scene.slider(label, Scale::Across(window), at as f64, grouped(at as u64), set)
}

fn interval(railway: &Railway, belief: &Fleet) -> [usize; 2] {
    let tail = (1.0 - railway.level.get() / 100.0) / 2.0;
    [tail, 1.0 - tail].map(|level| belief.quantile(level))
}

fn takeaway(railway: &Railway, belief: &Fleet) -> Rich {
    let size = |stat: &str, size: usize| number(stat, size as f64, grouped(size as u64));
    let [low, high] = interval(railway, belief);
    let seen = match railway.serials().count() {
        0 => "Before any train".into(),
        count @ ..=track::SHOWN => {
            rich!("After {trains}", trains = strong(counted(count, "train")))
        }
        count => rich!(
            "After {trains}, the highest {highest},",
            trains = strong(counted(count, "train")),
            highest = grouped(railway.serials().highest() as u64)
        ),
    };
    rich!(
        "{seen} you expect a fleet of {mean}. Half your belief is on {median} or fewer, and {level}% on {low} to {high}.",
        seen,
        mean =
            tint(Tone::Posterior, number("mean", belief.mean(), format::measure(belief.mean(), 1))),
        median = size("median", belief.quantile(0.5)),
        level = railway.level.write(),
        low = size("low", low),
        high = size("high", high),
    )
}

fn chart(railway: &Railway, belief: &Fleet, window: Span) -> Chart {
    let (smallest, cap) = (railway.serials().highest() as f64, railway.cap() as f64);
    let bends = [0.2, 0.4, 0.6, 0.8, 0.9, 0.97, 0.995].map(|level| belief.quantile(level) as f64);
    let mut sizes =
        Span::new(smallest, window.clamp(cap).max(smallest) + 0.1).through(&bends, 60.0, 3.0);
    sizes.iter_mut().for_each(|size| *size = size.round());
    sizes.dedup();
    let heights = sizes.iter().map(|&size| (size, belief.chance(size as usize)));
    // Its sides lean by a hair, so that it is still a function from left to right.
    let points: Vec<Point> =
        [(smallest - 0.5, 0.0)].into_iter().chain(heights).chain([(cap + 0.5, 0.0)]).collect();
    let line = Mark::curve(Shape::Line, Tone::Posterior, points);
    let [low, high] = interval(railway, belief);
    let y = Axis::hidden(0.0, line.top() * if railway.serials().count() == 0 { 2.5 } else { 1.2 });
    // The prior is drawn for its shape alone, on a scale of its own.
    let prior_height = |size: f64| match railway.favours_small {
        true => line.top() * window.width() / 50.0 / size,
        false => line.top() / 5.0,
    };
    let allowed = Span::new(0.0, window.clamp(cap)).through(&[], 60.0, 2.0);
    let prior = allowed.into_iter().skip(1).map(|size| (size, prior_height(size))).collect();
    let marks = vec![
        Mark::curve(Shape::Dashed, Tone::Prior, prior).labelled("prior’s shape"),
        line.shaded(low as f64, high as f64, 0.15),
        Mark::rule(Tone::Posterior, belief.mean(), "mean"),
        line,
    ];
    let alternative = format!(
        "Your belief about the size of the fleet, which runs from {smallest} to the cap of {cap}."
    );
    Chart::new(alternative, Axis::new("Trains in the fleet", window, Ticks::Whole), y, marks)
}

fn offer_own_trains(scene: &Scene<Railway>, figure: &mut Figure) {
    let real: Vec<usize> = scene.data.records().real().all().collect();
    let serials = scene.data_field("Numbers seen", &lists::joined(&real, ", "), |railway, text| {
        lists::check_commas(text, |word| number::natural(word).is_some())?;
        railway.set_real(Serials::read(text)?)
    });
    let cap = scene.field("Largest fleet", &scene.data.cap().to_string(), |railway, text| {
        railway.set_cap(Serial::read(text)?)
    });
    let fields =
        vec![labelled("Numbers seen", serials).class("long"), labelled("Largest fleet", cap)];
    figure.offer("Your own serial numbers", fields);
    let records = scene.data.records();
    figure.under_more(scene.record_switch(
        records,
        ["Hidden fleet", "Yours"],
        Serials::count,
        Railway::show_simulated,
    ));
}
