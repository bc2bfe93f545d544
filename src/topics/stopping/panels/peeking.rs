//! Many coins, each checked after every spin by someone who is keen to stop.

use crate::chart::Tone;
use crate::input::Draws;
use crate::panel::{Goal, Job, Panel, Scene, Simulation};
use crate::topics::lab::digits::chance;
use crate::topics::stopping::lines::Rule;
use crate::topics::stopping::trials::{Alarms, Coins, Coverage};
use crate::topics::stopping::{Watch, charts};
use crate::ui::controls::{button, main_button};
use crate::ui::rich::{number, strong, tint};
use crate::ui::{Figure, Picture, Rich, Table, format};
use crate::words::{counted, grouped};
use crate::{prose, rich};

prose!("peeking");

pub struct Peeking;

const WATCH_MANY: &str = "Watch 200";

impl Panel for Peeking {
    type Data = Watch;
    type Step = Step;
    const KEYS: &[&str] = &["draws", "seed"];

    fn story(step: Step) -> Watch {
        Watch { coins: if step <= Step::Factor { Draws::new(3, 1) } else { Draws::new(1, 2) } }
    }

    fn job(step: Step, watch: &Watch, running: Option<Box<dyn Job>>) -> Option<Box<dyn Job>> {
        let (count, seed) = (watch.coins.count(), watch.coins.seed);
        match step {
            Step::PValue => Simulation::<Alarms>::towards((Rule::PValue, seed), count, running),
            Step::Factor => Simulation::<Alarms>::towards((Rule::Factor, seed), count, running),
            Step::Promise => {
                Simulation::<Coverage>::towards((Coins::FromPrior, seed), count, running)
            }
            Step::Fair => Simulation::<Coverage>::towards((Coins::AllFair, seed), count, running),
        }
    }

    fn goal(task: Try, scene: &Scene<Watch>) -> Goal {
        let watched = match task {
            Try::Factor => scene.results::<Alarms>().coins,
            Try::Promise => scene.results::<Coverage>().coins,
        };
        Goal::pressing(watched >= 1000, WATCH_MANY, 5)
    }

    fn figure(step: Step, scene: &Scene<Watch>) -> Figure {
        let mut figure = match step {
            Step::PValue => false_alarms(scene, Rule::PValue, "p\u{a0}<\u{a0}0.05"),
            Step::Factor => false_alarms(scene, Rule::Factor, "10\u{a0}to\u{a0}1"),
            Step::Promise => coverage(scene, 0.95),
            Step::Fair => coverage(scene, 1.0 - Rule::Credible.line().ever),
        };
        let watch = |count: usize| scene.edit(move |watch| watch.coins.add(count, "coins"));
        figure.control(main_button("Watch one", watch(1)));
        figure.control(button(WATCH_MANY, watch(200)));
        figure.clear = Some(scene.change(|watch| watch.coins.start_again()));
        figure
    }
}

fn exactly(scene: &Scene<Watch>, exact: f64) -> Rich {
    match scene.may_tell {
        true => rich!("The exact chance is {exact}.", exact = strong(chance("exact", exact))),
        false => Rich::default(),
    }
}

fn share(stat: &str, count: u64, coins: u64) -> Rich {
    let share = count as f64 / coins as f64;
    match coins {
        0 => "–".into(),
        _ if count == 0 || count == coins => {
            number(stat, share, format::fixed(share * 100.0, 0) + "%")
        }
        _ => number(stat, share, format::estimate(share, usize::from(coins > 100))),
    }
}

fn false_alarms(scene: &Scene<Watch>, rule: Rule, label: &str) -> Figure {
    let alarms = scene.results::<Alarms>();
    let (coins, stops) = (alarms.coins, alarms.stops.len() as u64);
    let so_far = match coins {
        0 => "No coin has been watched yet.".into(),
        _ => rich!(
            "{stops} of {coins} reached {label}: that is {share}.",
            stops = tint(Tone::Triangle, grouped(stops)),
            coins = counted(coins, "fair coin"),
            label,
            share = tint(Tone::Triangle, share("alarms", stops, coins)),
        ),
    };
    let exact = exactly(scene, rule.line().ever);
    let mut figure = Figure::new(rich!("{so_far} {exact}", so_far, exact));
    figure.show(charts::funnel(rule, label, &alarms));
    figure
}

fn coverage(scene: &Scene<Watch>, exact: f64) -> Figure {
    let results = scene.results::<Coverage>();
    let mut figure = Figure::new(rich!(
        "Peeking, {held} of {coins} held the truth. {exact}",
        held = tint(Tone::Posterior, grouped(results.held_when_peeking[0])),
        coins = counted(results.coins, "credible interval"),
        exact = exactly(scene, exact),
    ));
    figure.show(Picture::new("chart short", charts::ladder(&results)));
    let mut table = Table::new("Coverage", &["Held the truth", "Credible", "Confidence"])
        .styled("numbers tight");
    for (name, stat, held) in [
        ("After 1,000 spins", "end", results.held_at_end),
        ("Peeking", "peeking", results.held_when_peeking),
    ] {
        let [credible, confidence] = [(0, "credible"), (1, "confidence")]
            .map(|(kind, of)| share(&format!("{stat}.{of}"), held[kind], results.coins));
        table.row(vec![name.into(), credible, confidence]);
    }
    figure.show(table);
    figure
}
