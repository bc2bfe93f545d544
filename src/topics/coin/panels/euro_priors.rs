//! The main panel: the uniform and the triangle posterior, side by side.

use crate::bayes::Prob;
use crate::chart::{Chart, Mark, Shape, Tone};
use crate::panel::{Goal, Move, Panel, Scene};
use crate::topics::coin::belief::{self, Belief};
use crate::topics::coin::curves::{self, Shading};
use crate::topics::coin::model::{Spins, overlap};
use crate::topics::coin::{Coin, mystery, spins};
use crate::ui::action::Go;
use crate::ui::controls::{choice, segments};
use crate::ui::rich::{prob, strong};
use crate::ui::{Element, Figure, Rich, el, format};
use crate::{prose, rich};

prose!("euro_priors");

pub struct EuroPriors;

const FOUR_AND_ONE: &str = "HHHHT: four heads and a tail";

impl Panel for EuroPriors {
    type Data = Coin;
    type Step = Step;
    const KEYS: &[&str] =
        &["heads", "tails", "level", "likelihood", "mystery", "real", "simulated", "seed", "bias"];

    fn story(step: Step) -> Coin {
        Coin::after(match step {
            Step::None | Step::Mystery => Spins::NONE,
            Step::Ten => spins::TEN_SPINS,
            Step::All => spins::ALL_SPINS,
        })
    }

    fn goal(task: Try, scene: &Scene<Coin>) -> Goal {
        let (coin, beliefs) = (scene.data, Belief::all(scene.data));
        let gap = (beliefs[0].mean - beliefs[1].mean).abs();
        match task {
            Try::None => {
                Goal::pressing(gap > 0.1, spins::HEADS, 2).near(match coin.spins().total() {
                    0..12 => String::new(),
                    _ => "With this many spins, Reset and start again.".to_owned(),
                })
            }
            Try::Ten => {
                let is_lopsided = (0.75..=0.85)
                    .contains(&(coin.spins().heads as f64 / coin.spins().total() as f64));
                Goal::pressing(gap < 0.02, FOUR_AND_ONE, 6)
                    .near(format!("Now {}.", format::points(gap)))
                    .provided(is_lopsided, "Keep heads near 80%.")
            }
            Try::Mystery => {
                let widest = beliefs[0].width().max(beliefs[1].width());
                let is_inside =
                    |truth: f64| (beliefs[0].interval.0..=beliefs[0].interval.1).contains(&truth);
                Goal::pressing(
                    widest < 0.1 && coin.known_bias().is_some(),
                    mystery::SPIN_HUNDRED,
                    4,
                )
                .then(Move::Press(mystery::REVEAL))
                .near(format!("Now {}.", format::points(widest)))
                .provided(
                    widest < 0.1 || coin.known_bias().is_none(),
                    "You looked too soon. Take a new coin.",
                )
                .provided(coin.level.get() == 95.0, "Put the level back to 95%.")
                .result(
                    if coin.known_bias().is_some_and(is_inside) {
                        ""
                    } else {
                        "The uniform’s interval missed this time."
                    }
                    .to_owned(),
                )
            }
        }
    }

    fn figure(step: Step, scene: &Scene<Coin>) -> Figure {
        let (coin, beliefs) = (scene.data, Belief::all(scene.data));
        let mut figure = Figure::new(takeaway(&beliefs, coin));
        figure.show(chart(&beliefs, scene));
        figure.show(belief::summary(&beliefs, coin));
        let is_simulating = step == Step::Mystery || coin.records().simulated().is_some();
        if is_simulating {
            let spin = |(label, times): (&str, u64)| {
                mystery::spin_button(scene, label, times).class("narrow")
            };
            let mut buttons: Vec<Element> =
                [("Spin", 1), ("10", 10), ("100", 100)].map(spin).into();
            buttons.extend([mystery::play_button(scene), mystery::reveal_button(scene)]);
            mystery::controls(buttons, &mut figure);
            mystery::offer_switch(scene, &mut figure);
            mystery::offer_more(scene, &mut figure);
        }
        spins::controls(scene, &mut figure, !is_simulating);
        if step == Step::Ten && !scene.is_own {
            figure.control(
                el("button")
                    .presses(FOUR_AND_ONE, scene.edit(|coin| coin.add_real(Spins::new(4, 1))))
                    .class("steady narrow")
                    .text("HHHHT"),
            );
        }
        let stop = |(to, total): (Step, &str)| {
            let button =
                el("button").presses(&format!("{total} spins of the story"), Go::Step(to as usize));
            button
                .state("aria-pressed", to == step && *coin == Self::story(step) && !scene.is_own)
                .text(total)
        };
        figure.offer(
            "The story’s spins",
            vec![segments(
                [(Step::None, "0"), (Step::Ten, "10"), (Step::All, "250")].map(stop).into(),
            )],
        );
        let shared = prob(
            "overlap",
            Prob::inexact(overlap(&beliefs[0].posterior, &beliefs[1].posterior)),
            format::rough_percent,
        );
        figure.under_more(
            el("p").child(rich!("The two curves share {shared} of their area.", shared)),
        );
        belief::offer_more(&beliefs, scene, &mut figure);
        let toggle = scene.change(|coin| coin.shows_likelihood ^= true);
        figure.offer("", vec![choice("Show the scaled likelihood", coin.shows_likelihood, toggle)]);
        figure
    }
}

fn takeaway(beliefs: &[Belief], coin: &Coin) -> Rich {
    let (spins, gap) = (spins::phrase(coin.spins()), (beliefs[0].mean - beliefs[1].mean).abs());
    let [uniform, triangle] = [&beliefs[0], &beliefs[1]].map(Belief::estimate);
    let opening = match gap {
        _ if coin.spins().total() == 0 => {
            "Before any spin both expect 50% heads, but the triangle doubts the extremes.".into()
        }
        0.01.. => {
            rich!(
                "After {spins} they are {gap} apart: {uniform} against {triangle}.",
                spins,
                gap = format::points(gap),
                uniform,
                triangle
            )
        }
        _ => belief::expectations(&beliefs[0], &beliefs[1], coin),
    };
    match coin.known_bias() {
        Some(bias) => {
            rich!("{opening} The truth is {truth}.", opening, truth = strong(mystery::shown(bias)))
        }
        None => opening,
    }
}

fn chart(beliefs: &[Belief], scene: &Scene<Coin>) -> Chart {
    let coin = scene.data;
    let mut chart = curves::with_fair_line(curves::posteriors(
        beliefs,
        coin,
        curves::window(beliefs),
        Shading::Interval,
    ));
    match spins::latest(scene) {
        Some(_) if !scene.is_playing => curves::add_latest_spin(&mut chart, scene, true),
        _ => curves::add_priors(&mut chart, beliefs, coin.spins()),
    }
    if coin.shows_likelihood {
        // Scaled to an area of 1 it is the uniform posterior, so it is drawn as dots along that.
        let dots =
            curves::points(&beliefs[0].posterior, chart.x.span).into_iter().step_by(4).collect();
        chart.marks.push(
            Mark::new(Shape::Dots(3.0), Tone::Likelihood, dots).labelled("Scaled likelihood"),
        );
    }
    curves::add_truth(&mut chart, coin);
    chart
}
