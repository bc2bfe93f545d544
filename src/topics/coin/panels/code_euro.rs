//! The coin as a suite of 1,001 hypotheses.

use crate::bayes::Pmf;
use crate::chart::{Axis, Chart, Mark, Shape, Span, Ticks, Tone};
use crate::panel::{Goal, Panel, Scene};
use crate::topics::coin::Coin;
use crate::topics::coin::belief::{self, Belief};
use crate::topics::coin::model::Spins;
use crate::topics::coin::model::grid::{Side, euro};
use crate::topics::coin::spins::{self, ALL_SPINS, TEN_SPINS};
use crate::ui::excerpt::{EURO, call};
use crate::ui::{Figure, Picture, format, rich::tint};
use crate::words::listed;
use crate::{prose, rich};

prose!("code_euro");

pub struct CodeEuro;

const TENFOLD: &str = "× 10";

impl Panel for CodeEuro {
    type Data = Coin;
    type Step = Step;
    const KEYS: &[&str] = &["heads", "tails", "level"];
    const IS_CODE: bool = true;

    fn story(step: Step) -> Coin {
        Coin::after(match step {
            Step::Grid => Spins::NONE,
            Step::Ten => TEN_SPINS,
            Step::All => ALL_SPINS,
        })
    }

    fn goal(task: Try, scene: &Scene<Coin>) -> Goal {
        let spins = scene.data.spins();
        match task {
            Try::Ten => {
                Goal::pressing(spins.heads == spins.tails && spins.heads > 0, spins::TAILS, 6)
            }
            Try::All => Goal::pressing(run(spins).0.favourites().1.value() > 0.5, TENFOLD, 4),
        }
    }

    fn figure(step: Step, scene: &Scene<Coin>) -> Figure {
        let spins = scene.data.spins();
        let (pmf, code) = run(spins);
        let (favourites, peak) = pmf.favourites();
        let tone = if spins.total() == 0 { Tone::Prior } else { Tone::Posterior };
        let chance = tint(tone, format::significant(peak, 3));
        let mut figure = Figure::new(match spins.total() {
            0 => {
                rich!("Each of the 1,001 hypotheses starts with a probability of {chance}.", chance)
            }
            _ => {
                let best = listed(&favourites.iter().map(f64::to_string).collect::<Vec<_>>());
                rich!(
                    "After {spins} the peak is at {best}, with a probability of {chance}.",
                    spins = spins::phrase(spins),
                    best,
                    chance
                )
            }
        });
        figure.show(EURO.view(&[match step {
            Step::Grid => "prior",
            Step::Ten => "likelihood",
            Step::All => "update",
        }]));
        figure.show(call(&code));
        let line = Mark::new(Shape::Line, tone, pmf.iter().map(|(x, p)| (x, p.value())).collect());
        let x = Axis::new("Chance of heads, x", Span::UNIT, Ticks::Numbers);
        let y = Axis::new(
            "Probability of each hypothesis",
            Span::up_to(peak.value().max(0.0019)),
            Ticks::Numbers,
        );
        let alternative = format!(
            "The probability of each chance of heads after {}.",
            spins::phrase(spins).plain()
        );
        figure.show(Picture::new("chart short", Chart::new(alternative, x, y, vec![line])));
        spins::controls(scene, &mut figure, step != Step::All);
        if step == Step::All {
            figure.control(spins::scale_button(scene, TENFOLD, 10));
        }
        belief::offer_all(&[Belief::uniform(scene.data)], scene, &mut figure);
        figure
    }
}

/// The beliefs, and the call that makes them. The story's 250 spins come in two batches.
fn run(all: Spins) -> (Pmf<f64>, String) {
    let first = if all == ALL_SPINS { TEN_SPINS } else { all };
    let Spins { heads, tails } = Spins::new(all.heads - first.heads, all.tails - first.tails);
    let suite = euro(first)
        .and_then(|suite| suite.observed_set(&[(Side::Heads, heads), (Side::Tails, tails)]));
    let mut code = format!("euro(Spins::new({}, {}))", first.heads, first.tails);
    if first != all {
        code += &format!("?\u{200b}.observed_set(&[(Heads,\u{a0}{heads}), (Tails,\u{a0}{tails})])");
    }
    (suite.expect("x = 0.5 allows any spins").pmf, code)
}
