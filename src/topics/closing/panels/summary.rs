//! Four claims, each with a small live proof.

use crate::input::{Chance, Seed};
use crate::panel::{Goal, Move, Panel, Scene};
use crate::prose;
use crate::topics::closing::{data::Recap, proofs};
use crate::ui::controls::{button, main_button};
use crate::ui::{Figure, Scale, el};

prose!("summary");

pub struct Summary;

const IF_FALSE: &str = "If false";
const SHUFFLE: &str = "Shuffle";
const BIAS: &str = "True chance of heads";
const DOUBT: &str = "Spins that she thinks are wrong";

impl Panel for Summary {
    type Data = Recap;
    type Step = Step;
    const KEYS: &[&str] = &["belief", "if-true", "if-false", "bias", "doubt", "seed"];

    fn story(_: Step) -> Recap {
        Recap::of_the_story()
    }

    fn goal(task: Try, scene: &Scene<Recap>) -> Goal {
        let recap = scene.data;
        match task {
            Try::Rule => Goal::new(
                recap.if_true == recap.if_false && recap.if_true.get() >= 0.5,
                &[Move::Slide(IF_FALSE, 0.8)],
            ),
            Try::Fade => Goal::new(recap.bias.get() <= 0.45, &[Move::Slide(BIAS, 0.35)]),
            Try::Model => Goal::new(recap.doubt.prob().is_zero(), &[Move::Slide(DOUBT, 0.0)]),
        }
    }

    fn figure(step: Step, scene: &Scene<Recap>) -> Figure {
        let (recap, reseed) = (scene.data, scene.change(|recap| recap.seed = Seed::fresh()));
        let (figure, controls) = match step {
            Step::Rule => {
                let sliders = [
                    scene.chance_slider("Prior", &recap.belief, |recap, to| {
                        recap.belief = Chance::near(to)
                    }),
                    scene.chance_slider("If true", &recap.if_true, |recap, to| {
                        recap.if_true = Chance::near(to)
                    }),
                    scene.chance_slider(IF_FALSE, &recap.if_false, |recap, to| {
                        recap.if_false = Chance::near(to)
                    }),
                ];
                (
                    proofs::one_rule(recap),
                    vec![el("div.row whole").children(sliders.iter().map(|slider| slider.view()))],
                )
            }
            Step::Order => (proofs::any_order(recap), vec![main_button(SHUFFLE, reseed)]),
            Step::Fade => {
                let bias = scene
                    .chance_slider(BIAS, &recap.bias, |recap, to| recap.bias = Chance::near(to));
                (
                    proofs::priors_fade(recap),
                    vec![bias.view().class("whole"), button("Spin again", reseed)],
                )
            }
            Step::Model => {
                let mut doubt = scene
                    .chance_slider(DOUBT, &recap.doubt, |recap, to| recap.doubt = Chance::near(to));
                doubt.scale = Scale::Stops(&[0.0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4]);
                (
                    proofs::likelihoods_do_not(recap),
                    vec![doubt.view().class("whole"), button("Spin again", reseed)],
                )
            }
        };
        Figure { controls: controls.into_iter().map(Into::into).collect(), ..figure }
    }
}
