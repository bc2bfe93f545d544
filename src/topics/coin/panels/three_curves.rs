//! Prior, likelihood and their product, one above the other, with a line that reads all three.

use crate::bayes::Prob;
use crate::chart::{Axis, Chart, Mark, Point, Shape, Span, Tone};
use crate::panel::{Goal, Move, Panel, Scene};
use crate::topics::coin::model::{Posterior, Prior, Spins};
use crate::topics::coin::{Coin, curves, spins};
use crate::ui::controls::{choice, segments, whole_row};
use crate::ui::rich::{prob, strong, tint};
use crate::ui::{Figure, Knob, Picture, format};
use crate::{prose, rich};

prose!("three_curves");

pub struct ThreeCurves;

static CURSOR: Knob = Knob { key: "cursor", high: 1.0, start: 0.4 };
const LINE: &str = "Chance of heads";
const NEARLY_FAIR: &str = "Nearly fair";
/// The part of each band that its curve fills. Its name stands above.
const CURVE_HEIGHT: f64 = 0.74;

fn prior(coin: &Coin) -> &Prior {
    coin.prior().unwrap_or(&Prior::UNIFORM)
}

impl Panel for ThreeCurves {
    type Data = Coin;
    type Step = Step;
    const KEYS: &[&str] = &["heads", "tails", "prior"];
    const KNOBS: &[&Knob] = &[&CURSOR];

    fn story(_: Step) -> Coin {
        Coin::after(spins::TEN_SPINS).believing(Prior::triangle())
    }

    fn goal(Try::Product: Try, scene: &Scene<Coin>) -> Goal {
        let peak = Posterior::new(prior(scene.data), scene.data.spins()).mode().unwrap_or(0.5);
        let miss = scene.view.get(&CURSOR) - peak;
        let nudge = if miss < 0.0 { "A little further right." } else { "A little further left." };
        Goal::new(miss.abs() < 0.02, &[Move::Slide(LINE, peak)])
            .near(if miss.abs() < 0.1 { nudge } else { "" }.to_owned())
            .provided(scene.data.spins() == spins::TEN_SPINS, "Undo the extra spins.")
            .provided(*prior(scene.data) == Prior::triangle(), "Go back to the triangle prior.")
    }

    fn figure(step: Step, scene: &Scene<Coin>) -> Figure {
        let (coin, spins, x) = (scene.data, scene.data.spins(), scene.view.get(&CURSOR));
        // With a flat prior the posterior is the likelihood, scaled up by the number of possible counts.
        let curves = [
            Posterior::new(prior(coin), Spins::NONE),
            Posterior::new(&Prior::UNIFORM, spins),
            Posterior::new(prior(coin), spins),
        ];
        let belief = curves[0].density_at(x);
        let likelihood = curves[1].density_at(x) / Prob::ratio(spins.total() + 1, 1);
        let shown = |tone: Tone, stat: &str, value: Prob| {
            tint(tone, prob(stat, value, |value| format::significant(value, 3)))
        };
        let at = format::setting(Prob::decimal(x));
        let mut figure = Figure::new(rich!(
            "After {spins}, at {at}: prior height {prior} × likelihood {likelihood} = {product}.",
            spins = spins::phrase(spins),
            at = strong(at.clone()),
            prior = shown(Tone::Prior, "prior", belief),
            likelihood = shown(Tone::Likelihood, "likelihood", likelihood),
            product = shown(Tone::Posterior, "product", belief * likelihood),
        ));
        figure.show(Picture::with_handles(
            "chart tall",
            chart(&curves, spins, x),
            vec![scene.knob_slider(LINE, &CURSOR, at)],
        ));
        if step > Step::Product || scene.is_own {
            let option = |(label, prior): (&str, Prior)| {
                choice(
                    label,
                    *self::prior(coin) == prior,
                    scene.edit(move |coin| coin.set_prior(Some(prior.clone()))),
                )
            };
            let priors = [
                ("Uniform", Prior::UNIFORM),
                ("Triangle", Prior::triangle()),
                (NEARLY_FAIR, Prior::Beta(50.0, 50.0)),
            ];
            figure.control_if(step == Step::Prior, whole_row(segments(priors.map(option).into())));
        }
        spins::controls(scene, &mut figure, false);
        figure
    }
}

/// Each curve fills its own band, so only shapes can be compared between them.
fn chart(curves: &[Posterior; 3], spins: Spins, x: f64) -> Chart {
    let bands = [
        ("Prior", Tone::Prior, 2.0),
        ("× Likelihood", Tone::Likelihood, 1.0),
        ("= Product", Tone::Posterior, 0.0),
    ];
    let mut marks = Vec::new();
    for (curve, (name, tone, floor)) in curves.iter().zip(bands) {
        let line = Mark::curve(Shape::Line, tone, curves::points(curve, Span::UNIT));
        let top = curves::height(&line, curve).max(2.0);
        let raised = |&(x, y): &Point| (x, floor + (y / top).min(1.0) * CURVE_HEIGHT);
        let line = Mark::curve(Shape::Line, tone, line.points.iter().map(raised).collect());
        marks.extend([
            line.shaded_above(floor, 0.14),
            Mark::new(Shape::Faint, Tone::Muted, vec![(0.0, floor), (1.0, floor)]),
            Mark::new(Shape::Caption, tone, vec![(0.0, floor + 0.66)]).labelled(name),
            Mark::new(Shape::Dots(4.5), tone, vec![raised(&(x, curve.density(x)))]),
            line,
        ]);
    }
    let alternative = format!(
        "The prior, the likelihood of {}, and their product.",
        spins::phrase(spins).plain()
    );
    Chart::new(alternative, curves::x_axis(Span::UNIT), Axis::hidden(0.0, 2.9), marks)
}
