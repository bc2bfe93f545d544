//! The uniform prior and the posterior that follows from it, one idea at a time.

use crate::chart::{Chart, Mark, Shape, Tone};
use crate::input::Chance;
use crate::panel::{Goal, Move, Panel, Scene};
use crate::topics::coin::belief::{self, Belief};
use crate::topics::coin::curves::{self, Shading};
use crate::topics::coin::model::{Posterior, Prior, Spins};
use crate::topics::coin::spins::{self, ALL_SPINS, HEADS, TAILS, TEN_SPINS};
use crate::topics::coin::{Coin, slow_update};
use crate::ui::action::Look;
use crate::ui::controls::button;
use crate::ui::{Action, Figure, Knob, Picture, Rich, format, rich::tint};
use crate::words::counted;
use crate::{prose, rich};

prose!("euro_posteriors");

pub struct EuroPosteriors;

const MARKER: &str = "Your guess";
const DOUBLE: &str = "× 2";
const CLEAR: &str = "Clear";
const FOUR_SPINS: Spins = Spins::new(3, 1);

fn width(spins: Spins) -> f64 {
    let (low, high) = Posterior::new(&Prior::UNIFORM, spins).interval(0.95);
    high - low
}

impl Panel for EuroPosteriors {
    type Data = Coin;
    type Step = Step;
    const KEYS: &[&str] = &["heads", "tails", "level", "marker"];
    const KNOBS: &[&Knob] = &[&slow_update::STAGE];

    fn story(step: Step) -> Coin {
        Coin::after(match step {
            Step::Flat => Spins::NONE,
            Step::Multiply => FOUR_SPINS,
            Step::Ten | Step::Mean | Step::Interval => TEN_SPINS,
            Step::All | Step::Yours => ALL_SPINS,
        })
    }

    fn goal(task: Try, scene: &Scene<Coin>) -> Goal {
        let spins = scene.data.spins();
        let now_wide = || format!("Now {}.", format::points(width(spins)));
        let goal = match task {
            Try::Multiply => {
                let has_ended = scene.view.get(&slow_update::STAGE) == 1.0;
                Goal::pressing(spins.tails > FOUR_SPINS.tails && has_ended, TAILS, 1)
            }
            Try::Ten => {
                let target = TEN_SPINS + Spins::new(0, 2);
                let is_past = spins.heads > target.heads || spins.tails > target.tails;
                Goal::new(
                    spins == target,
                    &[Move::Slide(MARKER, 0.67), Move::Press(TAILS), Move::Press(TAILS)],
                )
                .provided(!is_past, "Undo the extra spins.")
                .provided(
                    spins == TEN_SPINS || scene.data.marker != Self::story(Step::Ten).marker,
                    "Undo, and place your marker first.",
                )
                .result(format!("You said {}.", format::setting(scene.data.marker.prob())))
            }
            Try::Interval => {
                spins::by_heads(spins, TEN_SPINS, |&spins| width(spins) < 0.3).near(now_wide())
            }
            Try::All => Goal::pressing(width(spins) < 0.51 * width(ALL_SPINS), DOUBLE, 2)
                .near(now_wide())
                .provided(
                    spins.heads * ALL_SPINS.tails == spins.tails * ALL_SPINS.heads,
                    "Undo, and use only “× 2”.",
                ),
            Try::Yours => Goal::new(
                (5..50).contains(&spins.total()),
                &[CLEAR, HEADS, HEADS, TAILS, HEADS, TAILS].map(Move::Press),
            ),
        };
        goal.provided(scene.data.level.get() == 95.0, "Put the level back to 95%.")
    }

    fn figure(step: Step, scene: &Scene<Coin>) -> Figure {
        let (coin, beliefs) = (scene.data, [Belief::uniform(scene.data)]);
        let mut figure = Figure::new(takeaway(step, &beliefs[0], scene));
        match step {
            Step::Multiply => slow_update::show(scene, &mut figure),
            Step::Ten if !scene.is_own && coin.spins() == TEN_SPINS => {
                let marker = scene
                    .chance_slider(MARKER, &coin.marker, |coin, at| coin.marker = Chance::near(at));
                figure.show(Picture::with_handles(
                    "chart",
                    chart(step, &beliefs, scene),
                    vec![marker],
                ));
            }
            _ => figure.show(chart(step, &beliefs, scene)),
        }
        match step {
            Step::Multiply => spins::controls_with(scene, &mut figure, true, |edit| {
                Action::from(edit).and(Look::Sweep(&slow_update::STAGE))
            }),
            _ => spins::controls(
                scene,
                &mut figure,
                !matches!(step, Step::Flat | Step::Mean) || scene.is_own,
            ),
        }
        if step == Step::All {
            figure.control(spins::scale_button(scene, DOUBLE, 2));
        }
        if let Some(clear) = figure.clear.take_if(|_| step == Step::Yours) {
            figure.control(button(CLEAR, clear.replacing()));
        }
        belief::offer_all(&beliefs, scene, &mut figure);
        figure
    }
}

fn takeaway(step: Step, belief: &Belief, scene: &Scene<Coin>) -> Rich {
    let spins = spins::phrase(scene.data.spins());
    let shown = |x: f64| tint(belief.tone, belief.show(x));
    let Some(peak) = belief.posterior.mode() else {
        return "With no spins, every chance of heads is as believable as any other.".into();
    };
    let peak = if peak == 0.0 || peak == 1.0 {
        tint(belief.tone, format!("{}%", peak * 100.0))
    } else {
        shown(peak)
    };
    match step {
        Step::Mean if scene.may_tell => {
            rich!(
                "After {spins} the peak is at {peak}, and the mean at {mean}.",
                spins,
                peak,
                mean = belief.estimate()
            )
        }
        Step::Flat | Step::Multiply | Step::Ten | Step::Mean => {
            rich!("After {spins} the curve peaks at {peak}.", spins, peak)
        }
        Step::Interval | Step::All | Step::Yours => rich!(
            "After {spins} the mean is {mean}, with {level}% of the belief between {low} and {high}.",
            spins,
            mean = belief.estimate(),
            level = scene.data.level.get().to_string(),
            low = shown(belief.interval.0),
            high = shown(belief.interval.1),
        ),
    }
}

fn chart(step: Step, beliefs: &[Belief], scene: &Scene<Coin>) -> Chart {
    let (spins, window) = (scene.data.spins(), curves::window(beliefs));
    let shading = match step {
        Step::Flat if !scene.is_own => Shading::Between(0.2, 0.5),
        Step::Flat | Step::Multiply | Step::Ten | Step::Mean => curves::WHOLE,
        Step::Interval | Step::All | Step::Yours => Shading::Interval,
    };
    let name = |total: u64| {
        if total == 0 { "Prior".to_owned() } else { format!("After {}", counted(total, "spin")) }
    };
    let mut chart = curves::posteriors(beliefs, scene.data, window, shading);
    chart
        .marks
        .iter_mut()
        .filter(|mark| mark.shape == Shape::Line)
        .for_each(|line| line.label = name(spins.total()));
    if step == Step::All && !scene.is_own && !chart.zoomed {
        let first = Mark::curve(
            Shape::Dashed,
            Tone::Muted,
            curves::points(&Posterior::new(&Prior::UNIFORM, TEN_SPINS), window),
        );
        let label = Mark::text(
            Tone::Muted,
            (0.82, first.top() + chart.y.span.high() * 0.06),
            &name(TEN_SPINS.total()),
        );
        chart.marks.splice(0..0, [first, label]);
    }
    if step == Step::Ten && !scene.is_own && spins != TEN_SPINS {
        chart.marks.push(Mark::rule(Tone::Yours, scene.data.marker.get(), "your guess"));
    }
    if step == Step::Mean && scene.may_tell {
        chart.marks.push(Mark::rule(Tone::Ink, beliefs[0].mean, "mean"));
    }
    // The marker takes the place of the scale's title.
    let mut chart = if step == Step::Ten { chart } else { curves::with_density_scale(chart) };
    curves::add_latest_spin(&mut chart, scene, true);
    chart
}
