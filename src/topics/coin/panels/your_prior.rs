//! The reader's own prior, drawn or set as a Beta.

use crate::bayes::Prob;
use crate::input::{Real, Refusal, Value};
use crate::panel::{Goal, Move, Panel, Scene};
use crate::topics::coin::belief::{self, Belief};
use crate::topics::coin::model::{Posterior, Prior, Spins};
use crate::topics::coin::prior_text::BetaWeight;
use crate::topics::coin::spins::{self, ALL_SPINS, TEN_SPINS};
use crate::topics::coin::{Coin, curves, drawing};
use crate::ui::action::Go;
use crate::ui::controls::{button, choice, labelled};
use crate::ui::{Element, Figure, Knob, Node, Picture, Rich, Scale, el, format, rich::tint};
use crate::words::trimmed;
use crate::{prose, rich};

prose!("your_prior");

pub struct YourPrior;

const HUMP: [u8; 21] = [0, 1, 2, 5, 10, 20, 35, 54, 73, 86, 90, 86, 73, 54, 35, 20, 10, 5, 2, 1, 0];
const TWO_HUMPS: [u8; 21] =
    [8, 32, 68, 90, 80, 50, 24, 10, 5, 3, 3, 3, 5, 10, 24, 50, 80, 90, 68, 32, 8];
const NEVER: &str = "Never above ½";
const IMAGINE_TAIL: &str = "Imagine a tail";
const WORTH: &str = "Worth";
const WORTHS: &[f64] = &[2.0, 4.0, 6.0, 10.0, 20.0, 30.0, 50.0, 100.0, 300.0, 1000.0];

fn drawn(heights: &[u8]) -> Prior {
    Prior::Drawn(heights.iter().map(|&height| height.into()).collect())
}

/// The prior's two numbers. Any other prior gives way to the flat Beta.
fn weights(coin: &Coin) -> [f64; 2] {
    match coin.prior() {
        Some(&Prior::Beta(a, b)) => [a, b],
        _ => [1.0; 2],
    }
}

fn set_weights(coin: &mut Coin, [a, b]: [f64; 2]) -> Result<(), Refusal> {
    coin.set_prior(Some(Prior::Beta(a, b)))
}

impl Panel for YourPrior {
    type Data = Coin;
    type Step = Step;
    const KEYS: &[&str] = &["heads", "tails", "level", "prior"];
    const KNOBS: &[&Knob] = &[&drawing::CURSOR];
    const USES_PRIOR: bool = true;

    fn story(step: Step) -> Coin {
        match step {
            Step::Draw => Coin::after(TEN_SPINS).believing(drawn(&HUMP)),
            Step::Beta => Coin::after(TEN_SPINS).believing(Prior::UNIFORM),
            Step::Worth => Coin::after(TEN_SPINS).believing(Prior::Beta(50.0, 50.0)),
            Step::Never => Coin::after(ALL_SPINS).believing(drawn(&HUMP)),
        }
    }

    fn goal(task: Try, scene: &Scene<Coin>) -> Goal {
        let (coin, [a, b]) = (scene.data, weights(scene.data));
        let posterior = Posterior::new(coin.prior().unwrap_or(&Prior::UNIFORM), coin.spins());
        let goal = match task {
            Try::Draw => {
                let spike = &[(0.0, 1.0), (0.4, 1.0), (0.5, 100.0), (0.6, 1.0), (1.0, 1.0)];
                let expected =
                    Posterior::new(coin.prior().unwrap_or(&Prior::UNIFORM), Spins::NONE).mean();
                Goal::new(
                    posterior.mean() < 0.6 && (0.445..0.555).contains(&expected),
                    &[Move::Draw(drawing::PAD, spike)],
                )
            }
            Try::Beta => Goal::pressing(b - a == 6.0, IMAGINE_TAIL, 6),
            Try::Worth => Goal::new([a, b] == [5.0, 5.0], &[Move::Slide(WORTH, 10.0)]),
        };
        goal.provided(coin.spins() == TEN_SPINS, "Undo the change to the real spins.")
    }

    fn figure(step: Step, scene: &Scene<Coin>) -> Figure {
        let (coin, beliefs) = (scene.data, Belief::all(scene.data));
        let mut figure =
            Figure::new(takeaway(&beliefs[beliefs.len() - 1], &beliefs[0], coin.spins()));
        let shown: Vec<Belief> =
            [Belief::uniform(coin)].into_iter().chain(Belief::yours(coin)).collect();
        let mut chart = curves::posteriors(&shown, coin, curves::window(&shown), curves::WHOLE);
        chart.y.title = "Posteriors".to_owned();
        figure.show(
            el("div.pair-of-charts")
                .child(drawing::pad(scene))
                .child(Picture::new("chart short", chart)),
        );
        let mut tools = [
            (Step::Never, presets(scene)),
            (Step::Beta, imagining(scene)),
            (Step::Worth, worth_sliders(scene)),
        ]
        .to_vec();
        if let Some(place) = tools.iter().position(|(own, _)| *own == step) {
            figure.controls.push(tools.remove(place).1);
        }
        spins::controls(scene, &mut figure, false);
        figure.more.extend(tools.into_iter().map(|(_, tool)| tool));
        figure.offer("", vec![weight_field(scene, "Beta a", 0), weight_field(scene, "Beta b", 1)]);
        figure.offer("", vec![button("To the verdict", Go::Carrying("euro-verdict"))]);
        belief::offer_all(&beliefs, scene, &mut figure);
        figure
    }
}

fn takeaway(yours: &Belief, uniform: &Belief, spins: Spins) -> Rich {
    let prior = match yours.prior {
        Prior::Beta(a, b) => {
            tint(yours.tone, format!("Beta({},\u{a0}{})", trimmed(a, 2), trimmed(b, 2)))
        }
        Prior::Drawn(_) => tint(yours.tone, "Your prior"),
    };
    let expected =
        format::rough_percent(Prob::inexact(Posterior::new(&yours.prior, Spins::NONE).mean()));
    let (spun, estimate) = (spins::phrase(spins), yours.estimate());
    if spins.total() == 0 {
        rich!("{prior} expects {expected} heads before any spin.", prior, expected)
    } else if belief_in_gaps(&yours.prior, &uniform.posterior) > 0.95 {
        rich!(
            "{spun} point to values that your prior rules out. It holds you to {estimate}.",
            spun,
            estimate
        )
    } else {
        rich!(
            "{prior} expected {expected} heads. After {spun} you expect {estimate}.",
            prior,
            expected,
            spun,
            estimate
        )
    }
}

/// How much of `posterior` lies where `prior` is zero.
fn belief_in_gaps(prior: &Prior, posterior: &Posterior) -> f64 {
    let corners = prior.corners().unwrap_or_default();
    let gaps = corners.array_windows().filter(|[left, right]| left.1 + right.1 == 0.0);
    gaps.map(|[left, right]| posterior.between(left.0, right.0)).sum()
}

fn presets(scene: &Scene<Coin>) -> Node {
    let preset = |(label, prior): (&str, Prior)| {
        choice(
            label,
            scene.data.prior() == Some(&prior),
            scene.edit(move |coin| coin.set_prior(Some(prior.clone()))),
        )
    };
    let priors = [
        ("Nearly fair", Prior::Beta(50.0, 50.0)),
        ("Trick coin", drawn(&TWO_HUMPS)),
        (NEVER, drawn(&[50, 100, 0, 0, 0])),
    ];
    el("div.row whole").children(priors.map(preset)).into()
}

fn imagining(scene: &Scene<Coin>) -> Node {
    let imagine = |label: &str, [heads, tails]: [f64; 2]| {
        button(
            label,
            scene.edit(move |coin| {
                set_weights(coin, [weights(coin)[0] + heads, weights(coin)[1] + tails])
            }),
        )
    };
    el("div.row whole")
        .child(imagine("Imagine a head", [1.0, 0.0]))
        .child(imagine(IMAGINE_TAIL, [0.0, 1.0]))
        .into()
}

fn worth_sliders(scene: &Scene<Coin>) -> Node {
    fn parts(coin: &Coin) -> (f64, f64) {
        let [a, b] = weights(coin);
        (a / (a + b), a + b)
    }
    fn set(coin: &mut Coin, mean: f64, worth: f64) {
        *coin = coin.clone().believing(Prior::Beta(mean * worth, (1.0 - mean) * worth));
    }
    let (mean, worth) = parts(scene.data);
    let expects = scene.slider(
        "Expects",
        Scale::Percent,
        mean,
        format::rough_percent(Prob::inexact(mean)),
        |coin, mean| set(coin, mean.clamp(0.05, 0.95), parts(coin).1),
    );
    let shown =
        if worth == 1.0 { "1 spin".to_owned() } else { format!("{} spins", trimmed(worth, 2)) };
    let worth = scene.slider(WORTH, Scale::Stops(WORTHS), worth, shown, |coin, worth| {
        set(coin, parts(coin).0, worth)
    });
    el("div.row whole").child(expects.view()).child(worth.view()).into()
}

/// Typing in either field turns the prior into a Beta.
fn weight_field(scene: &Scene<Coin>, name: &str, place: usize) -> Element {
    let is_beta = matches!(scene.data.prior(), Some(Prior::Beta(..)));
    let value = if is_beta { weights(scene.data)[place].to_string() } else { String::new() };
    let field = scene.field(name, &value, move |coin, text| {
        let mut weights = weights(coin);
        weights[place] = Real::<BetaWeight>::read(text)?.get();
        set_weights(coin, weights)
    });
    labelled(name, field.attr("inputmode", "decimal"))
}
