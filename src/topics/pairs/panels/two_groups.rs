//! From two overlapping curves, by way of pairs of draws, to the curve of their difference.

use crate::bayes::contest::{Gap, Measure};
use crate::bayes::{Family, Law};
use crate::chart::{Axis, Shape, Ticks};
use crate::input::{Real, Value, lists};
use crate::panel::{Goal, Job, Move, Panel, Scene, Simulation};
use crate::topics::lab::curves;
use crate::topics::lab::digits::{Digits, chance};
use crate::topics::lab::gap_curve::{GapCurve, Spread};
use crate::topics::pairs::model::Pairs;
use crate::topics::pairs::{Experiment, NAMES, TONES, square};
use crate::ui::action::Look;
use crate::ui::controls::{button, labelled, link_button, main_button};
use crate::ui::rich::{strong, tint};
use crate::ui::{Figure, Knob, Picture, Rich, Scale, format};
use crate::words::{counted, grouped};
use crate::{prose, rich};

prose!("two_groups");

pub struct TwoGroups;

static SLID: Knob = Knob { key: "slid", high: 1.0, start: 0.0 };
const DRAW_MANY: &str = "Draw 100";
const SLIDER: &str = "How far they have slid";
const GAIN: &str = "Gain";

impl Panel for TwoGroups {
    type Data = Experiment;
    type Step = Step;
    const KEYS: &[&str] = &["groups", "margin", "draws", "seed"];
    const KNOBS: &[&Knob] = &[&SLID];

    fn story(step: Step) -> Experiment {
        Experiment::of_the_story(if step <= Step::Pairs { 0 } else { 700 })
    }

    fn job(_: Step, data: &Experiment, running: Option<Box<dyn Job>>) -> Option<Box<dyn Job>> {
        Simulation::<Pairs>::towards((data.tallies, data.draws.seed), data.draws.count(), running)
    }

    fn goal(task: Try, scene: &Scene<Experiment>) -> Goal {
        match task {
            Try::Pairs => {
                let pairs = scene.results::<Pairs>();
                let upsets = pairs.0.len() as u64 - pairs.ahead_by(0.0);
                Goal::pressing(upsets >= 10, DRAW_MANY, 7).near(format!("So far: {upsets}."))
            }
            Try::Slide => Goal::new(scene.view.get(&SLID) == 1.0, &[Move::Slide(SLIDER, 1.0)]),
            Try::Margin => {
                let beats = beats(&scene.data.laws(), scene.data.margin.get());
                Goal::new((beats - 0.5).abs() < 0.05, &[Move::Slide(GAIN, 0.0135)])
            }
        }
    }

    fn figure(step: Step, scene: &Scene<Experiment>) -> Figure {
        let laws = scene.data.laws();
        let mut figure = match step {
            Step::Overlap => overlap(&laws, scene.may_tell),
            Step::Pairs | Step::Slide => dots(step, &laws, scene),
            Step::Margin => margin(&laws, scene),
        };
        let field = |group: usize| {
            let (name, text) = (NAMES[group], scene.data.tallies[group].write());
            let field = scene.data_field(name, &text, move |data, text| {
                data.tallies[group] = Value::read(text)?;
                Ok(())
            });
            labelled(name, field).class("long")
        };
        let lab = format!("#/compare?groups={}", lists::write(&scene.data.tallies));
        figure.offer(
            "Sign-ups/visitors",
            vec![field(0), field(1), link_button("Open in the lab", &lab)],
        );
        figure
    }
}

fn gap([first, second]: &[Law; 2]) -> Gap<'_> {
    Gap { first, second, measure: Measure::Difference }
}

/// The chance that the new page is ahead by more than `margin`.
fn beats(laws: &[Law; 2], margin: f64) -> f64 {
    1.0 - gap(laws).below(margin)
}

fn overlap(laws: &[Law; 2], may_tell: bool) -> Figure {
    let (window, intervals) = (curves::window(laws), laws.each_ref().map(|law| law.interval(0.95)));
    let range = |group: usize| {
        let ((low, high), digits) =
            (intervals[group], Digits::for_rates(Family::Beta, intervals[group]));
        tint(TONES[group], format!("{} to {}", digits.size(low), digits.size(high)))
    };
    let ranges = rich!(
        "The old page’s interval is {old}, and the new one’s {new}.",
        old = range(0),
        new = range(1)
    );
    let verdict = match may_tell {
        true => rich!(
            "The new one is {chance} likely to be better.",
            chance = strong(chance("better", beats(laws, 0.0)))
        ),
        false => Rich::default(),
    };
    let lines = [0, 1].map(|group| {
        curves::line(&laws[group], Shape::Line, TONES[group], window).labelled(NAMES[group])
    });
    let heights = lines.each_ref().map(|line| line.top());
    let shades =
        [0, 1].map(|group| lines[group].shaded(intervals[group].0, intervals[group].1, 0.15));
    let x = Axis::new("Share who sign up", window, Ticks::Percent);
    let chart = curves::chart(ranges.plain(), x, &heights, [shades, lines].concat());
    let mut figure = Figure::new(rich!("{ranges} {verdict}", ranges, verdict));
    figure.show(chart);
    figure
}

fn dots(step: Step, laws: &[Law; 2], scene: &Scene<Experiment>) -> Figure {
    let pairs = scene.results::<Pairs>();
    let mut figure = Figure::new(match pairs.0.len() as u64 {
        0 => "Each curve stands along one side of the square. No pair is drawn yet.".into(),
        drawn => rich!(
            "The new page wins {wins} of {drawn}. Its exact chance is {exact}.",
            wins = tint(TONES[1], grouped(pairs.ahead_by(0.0))),
            drawn = counted(drawn, "pair"),
            exact = strong(chance("better", beats(laws, 0.0))),
        ),
    });
    let slid = if step == Step::Slide { scene.view.get(&SLID) } else { 0.0 };
    let picture = Picture::new("chart", square::chart(laws, &pairs, slid));
    figure.show(Picture { glides: slid == 0.0, ..picture });
    let draw = |count: usize| scene.edit(move |data| data.draws.add(count, "pairs"));
    if step == Step::Pairs {
        figure.control(main_button("Draw a pair", draw(1)));
        figure.control(button(DRAW_MANY, draw(100)));
        figure.clear = Some(scene.change(|data| data.draws.start_again()));
    } else {
        figure.control(main_button("Slide", Look::Sweep(&SLID)));
        let slider = scene.knob_slider(SLIDER, &SLID, format::fixed(slid * 100.0, 0) + "%");
        figure.control(slider.input().class("scrub"));
        figure.offer("", vec![button(DRAW_MANY, draw(100))]);
    }
    figure
}

fn margin(laws: &[Law; 2], scene: &Scene<Experiment>) -> Figure {
    let curve = GapCurve::new(&gap(laws), Spread::Difference, "New minus old, in points");
    let (margin, window) = (scene.data.margin.get(), curve.axis.span);
    let shown = curve.axis.label(margin, window.fine_step());
    let by = match margin {
        0.0 => "better at all".to_owned(),
        _ if shown == "+1" => "ahead by more than 1 point".to_owned(),
        _ => format!("ahead by more than {} points", shown.trim_start_matches('+')),
    };
    let takeaway = rich!(
        "The new page is {chance} likely to be {by}.",
        chance = strong(chance("beats", beats(laws, margin))),
        by
    );
    let chart = curve.chart(takeaway.plain(), margin, false);
    let handle = scene.slider(GAIN, Scale::Across(window), margin, shown, |data, to| {
        data.margin = Real::near(to)
    });
    let mut figure = Figure::new(takeaway);
    figure.show(Picture::with_handles("chart", chart, vec![handle]));
    figure
}
