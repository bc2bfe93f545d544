//! Probability as the long-run share.

use crate::bayes::Prob;
use crate::chart::{Axis, Chart, Mark, Point, Shape, Span, Ticks, Tone};
use crate::input::{Chance, Seed, Whole};
use crate::panel::{Goal, Panel, Scene};
use crate::topics::chance::{data::Pin, icons};
use crate::ui::controls::{button, main_button};
use crate::ui::rich::{strong, tint};
use crate::ui::{Figure, el, format};
use crate::words::{counted, grouped};
use crate::{prose, rich};

prose!("frequency");

pub struct Frequency;

const THOUSAND: &str = "Drop 1,000";
const PINS_SHOWN: usize = 10;

fn has_settled(pin: &Pin) -> bool {
    let share = pin.landings().filter(|&up| up).count() as f64 / pin.trials.get() as f64;
    pin.trials.get() >= 100 && (share - 0.3).abs() <= 0.01 + 1e-12
}

impl Panel for Frequency {
    type Data = Pin;
    type Step = Step;
    const KEYS: &[&str] = &["trials", "chance", "seed"];

    fn story(step: Step) -> Pin {
        Pin::dropped(match step {
            Step::Few => 10,
            Step::LongRun => 1000,
        })
    }

    fn goal(Try::Few: Try, scene: &Scene<Pin>) -> Goal {
        let presses = (1..20).find(|presses| has_settled(&Pin::dropped(10 + 1000 * presses)));
        Goal::pressing(has_settled(scene.data), THOUSAND, presses.unwrap_or_default())
    }

    fn figure(_: Step, scene: &Scene<Pin>) -> Figure {
        let (pin, trials) = (scene.data, scene.data.trials.get());
        let landings: Vec<bool> = pin.landings().collect();
        let (successes, path) = running_share(&landings);
        let truth = strong(format::setting(pin.chance.prob()));
        let mut figure = Figure::new(match trials as u64 {
            0 => {
                rich!("No drops yet. The pin’s true chance of landing point up is {truth}.", truth)
            }
            trials => rich!(
                "The pin landed point up in {successes} of {trials}: a share of {share}.",
                successes = grouped(successes),
                trials = counted(trials, "drop"),
                share = tint(Tone::Posterior, format::percent(Prob::ratio(successes, trials))),
            ),
        });
        let landed = |(number, &is_up): (usize, &bool)| {
            el("span").key(&number.to_string()).child(icons::pin(is_up))
        };
        let latest = landings.iter().enumerate().skip(trials.saturating_sub(PINS_SHOWN));
        figure.show(el("div.pins").attr("aria-hidden", "true").children(latest.map(landed)));
        figure.show(chart(pin, path));
        for (label, more) in [("Drop 1", 1), ("Drop 10", 10), (THOUSAND, 1000)] {
            figure
                .control(main_button(label, scene.edit(move |pin| pin.trials.add(more, "drops"))));
        }
        let chance = scene.chance_slider("True chance", &pin.chance, |pin, chance| {
            pin.chance = Chance::near(chance)
        });
        figure.offer(
            "",
            vec![
                chance.view(),
                button("Drop them all again", scene.change(|pin| pin.seed = Seed::fresh())),
            ],
        );
        figure.clear = Some(scene.change(|pin| pin.trials = Whole::near(0)));
        figure
    }
}

/// The successes in all, and their running share against log₁₀ of the trials so far.
fn running_share(landings: &[bool]) -> (u64, Vec<Point>) {
    let (mut successes, mut path, mut next_point) = (0_u32, Vec::new(), 1);
    for (trial, &is_up) in (1_u32..).zip(landings) {
        successes += u32::from(is_up);
        if trial == next_point || trial as usize == landings.len() {
            path.push((f64::from(trial).log10(), f64::from(successes) / f64::from(trial)));
            next_point += 1 + trial / 40;
        }
    }
    (successes.into(), path)
}

fn chart(pin: &Pin, path: Vec<Point>) -> Chart {
    let (trials, chance) = (pin.trials.get() as u64, pin.chance.get());
    let decades = (trials.max(10) as f64).log10().ceil();
    let truth = format!("true chance, {}", format::setting(pin.chance.prob()));
    let marks = vec![
        Mark::new(Shape::Dashed, Tone::Ink, vec![(0.0, chance), (decades, chance)])
            .labelled(&truth),
        Mark::new(Shape::Dots(4.5), Tone::Posterior, path.last().copied().into_iter().collect()),
        Mark::new(Shape::Line, Tone::Posterior, path),
    ];
    let x = Axis::new(
        "Drops (each mark is ten times the last)",
        Span::new(0.0, decades),
        Ticks::Powers,
    );
    let y = Axis::new("Share point up so far", Span::UNIT, Ticks::Percent);
    Chart::new(
        format!("The running share of point-up landings over {}.", counted(trials, "drop")),
        x,
        y,
        marks,
    )
}
