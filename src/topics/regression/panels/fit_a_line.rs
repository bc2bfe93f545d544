//! A map of slopes and starts beside a plot of points. A place on one is a line on the other.

use crate::bayes::Prob;
use crate::chart::{Point, Tone};
use crate::panel::{Goal, Job, Move, Panel, Scene, Simulation};
use crate::topics::regression::model::{Fit, Line, Roam};
use crate::topics::regression::{Plot, charts};
use crate::ui::controls::{button, main_button};
use crate::ui::grab::{Grab, HELD};
use crate::ui::rich::{number, strong, tint};
use crate::ui::{Element, Figure, Knob, Picture, Rich, el, format};
use crate::words::{counted, grouped};
use crate::{prose, rich};

prose!("fit_a_line");

pub struct FitALine;

const MAP: &str = "Your line on the map. Left and right set its slope; up and down set its start.";
const POINTS: &str = "The points. Arrow keys move one, and Enter picks the next.";
const WALK: &str = "Walk 1,000";
const LONG_WALK: usize = 1000;
const LAST_WEEK: f64 = 10.0;
const SPREAD_OUT: [Point; 6] =
    [(1.0, 2.9), (2.5, 2.7), (4.0, 5.2), (5.5, 4.6), (7.0, 7.1), (9.0, 7.0)];
const EARLY: [Point; 6] = [(0.5, 1.6), (1.0, 3.4), (1.5, 2.2), (2.0, 4.3), (2.5, 2.9), (3.0, 4.0)];

impl Panel for FitALine {
    type Data = Plot;
    type Step = Step;
    const KEYS: &[&str] = &["points", "slope", "start", "draws", "seed"];
    const KNOBS: &[&Knob] = &[&HELD];

    fn story(step: Step) -> Plot {
        match step {
            Step::Map | Step::Roam => Plot::of(&SPREAD_OUT, 0),
            Step::Fan => Plot::of(&EARLY, LONG_WALK),
            Step::Tools => Plot::of(&SPREAD_OUT, LONG_WALK),
        }
    }

    fn job(step: Step, plot: &Plot, running: Option<Box<dyn Job>>) -> Option<Box<dyn Job>> {
        let steps = if step == Step::Map { 0 } else { plot.steps.count() };
        Simulation::<Roam>::towards((plot.fit(), plot.steps.seed), steps, running)
    }

    fn goal(task: Try, scene: &Scene<Plot>) -> Goal {
        let fit = scene.data.fit();
        match task {
            Try::Map => Goal::new(
                fit.against_best(scene.data.own_line()) >= 0.2,
                &[Move::Draw(MAP, &[(0.0, 5.0), (0.6, 2.0)])],
            ),
            Try::Roam => Goal::pressing(scene.results::<Roam>().lines.len() >= LONG_WALK, WALK, 1),
            Try::Fan => Goal::new(
                fit.sd_at(LAST_WEEK) <= 1.2,
                &[Move::Draw(POINTS, &[EARLY[5], (9.8, 7.5)])],
            ),
        }
    }

    fn figure(step: Step, scene: &Scene<Plot>) -> Figure {
        let (plot, fit, roam) = (scene.data, scene.data.fit(), scene.results::<Roam>());
        let mut figure = Figure::new(takeaway(step, plot, &fit, &roam));
        figure.show(match step {
            Step::Map => by_hand(scene, &fit),
            _ => by_walker(step, scene, &fit, &roam),
        });
        let walk = |steps: usize| scene.edit(move |plot| plot.steps.add(steps, "steps"));
        match step {
            Step::Map => {}
            Step::Roam => {
                figure.control(main_button("One step", walk(1)));
                figure.control(button(WALK, walk(LONG_WALK)));
                figure.clear = Some(scene.change(|plot| plot.steps.start_again()));
            }
            Step::Fan => figure.offer("", vec![button(WALK, walk(LONG_WALK))]),
            Step::Tools => {
                let held = scene.view.get(&HELD) as usize;
                figure.control(button("Add a point", scene.edit(Plot::add_point)));
                figure.control_if(
                    false,
                    button("Remove one", scene.edit(move |plot| plot.remove_point(held))),
                );
                figure.offer("", vec![button(WALK, walk(LONG_WALK))]);
            }
        }
        figure
    }
}

fn give_or_take(stat: &str, mean: f64, sd: f64, places: usize) -> Rich {
    let [mean, sd] = [(stat.to_owned(), mean), (format!("{stat}.sd"), sd)]
        .map(|(stat, value)| number(&stat, value, format::measure(value, places)));
    tint(Tone::Posterior, rich!("{mean}\u{a0}±\u{a0}{sd}", mean, sd))
}

fn takeaway(step: Step, plot: &Plot, fit: &Fit, roam: &Roam) -> Rich {
    let (best, own, steps) = (fit.likeliest(), plot.own_line(), roam.lines.len() as u64);
    let inside = match steps {
        0 => "The walker has not set out yet.".into(),
        _ => rich!(
            "{inside} of {steps} ended in the ring.",
            inside = strong(number("inside", roam.inside as f64, grouped(roam.inside))),
            steps = counted(steps, "step")
        ),
    };
    match step {
        Step::Map => rich!(
            "Start {start} and slope {slope} fit {ratio} as well as the best line.",
            start = tint(Tone::Yours, format::measure(own.start, 1)),
            slope = tint(Tone::Yours, format::measure(own.slope, 2)),
            ratio = strong(format::rough_percent(Prob::inexact(fit.against_best(own).max(1e-300)))),
        ),
        Step::Roam => inside,
        Step::Fan => rich!(
            "At week 10, the line’s height is {height} cm.",
            height = give_or_take("height", best.at(LAST_WEEK), fit.sd_at(LAST_WEEK), 2)
        ),
        Step::Tools => rich!(
            "The slope is {slope} cm a week. {inside}",
            slope = give_or_take("slope", best.slope, fit.slope_sd(), 2),
            inside
        ),
    }
}

fn side_by_side(map: Picture, plot: Picture) -> Element {
    el("div.pair-of-charts").child(map).child(plot)
}

fn by_hand(scene: &Scene<Plot>, fit: &Fit) -> Element {
    let (line, none) = (scene.data.own_line(), Roam::default());
    let said = format!("slope {}, start {}", line.slope, line.start);
    let put =
        |plot: &mut Plot, _: usize, (slope, start): Point| plot.set_own_line(Line { slope, start });
    let grab = Grab::new(MAP, vec![(charts::spot(line), said)], (0.02, 0.1), put);
    let map = charts::map(fit, &none, Some((line, Tone::Yours)), scene.may_tell);
    let plot = charts::plot(&scene.data.points(), &none, Some((line, Tone::Yours)), None);
    side_by_side(
        grab.picture("chart grabbing leading", map, scene.view),
        Picture::new("chart short", plot),
    )
}

fn by_walker(step: Step, scene: &Scene<Plot>, fit: &Fit, roam: &Roam) -> Element {
    let current =
        roam.lines.last().filter(|_| step == Step::Roam).map(|&line| (line, Tone::Triangle));
    let points = scene.data.points();
    let said = |&(x, y): &Point| ((x, y), format!("week {x}, height {y}"));
    let grab = Grab::new(POINTS, points.iter().map(said).collect(), (0.1, 0.1), Plot::shift);
    let plot = charts::plot(&points, roam, current, Some(grab.held(scene.view)));
    // A phone has room for only one large chart, so it goes to the one that the step is about.
    let [for_map, for_plot] = match step {
        Step::Roam => ["chart leading", "chart grabbing short"],
        Step::Fan => ["chart spare", "chart grabbing leading"],
        Step::Map | Step::Tools => ["chart short", "chart grabbing leading"],
    };
    let map = Picture::new(for_map, charts::map(fit, roam, current, true));
    side_by_side(map, grab.picture(for_plot, plot, scene.view))
}
