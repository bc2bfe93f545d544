//! One spin's update in slow motion, which can be scrubbed: multiply, shrink, rescale.

use super::model::grid::{Side, likelihood};
use super::model::{Posterior, Prior, Spins};
use super::{Coin, curves, spins};
use crate::chart::{Mark, Point, Shape, Span, Tone};
use crate::panel::Scene;
use crate::ui::{Figure, Knob, Picture, format};

pub static STAGE: Knob = Knob { key: "stage", high: 1.0, start: 1.0 };

/// The stretches of the stage in which the curve shrinks, and grows back.
const SHRINKING: (f64, f64) = (0.15, 0.5);
const RESCALING: (f64, f64) = (0.65, 1.0);

pub fn show(scene: &Scene<Coin>, figure: &mut Figure) {
    let (spins, stage) = (scene.data.spins(), scene.view.get(&STAGE));
    let side =
        spins::latest(scene).unwrap_or(if spins.heads > 0 { Side::Heads } else { Side::Tails });
    let earlier = Spins::new(
        spins.heads.saturating_sub(Spins::one(side).heads),
        spins.tails.saturating_sub(Spins::one(side).tails),
    );
    let [before, after] = [earlier, spins].map(|spins| Posterior::new(&Prior::UNIFORM, spins));
    let part = |(start, end): (f64, f64)| {
        if spins.total() == 0 { 0.0 } else { ((stage - start) / (end - start)).clamp(0.0, 1.0) }
    };
    let (shrunk, rescaled) = (part(SHRINKING), part(RESCALING));

    let evidence = likelihood(before.mean(), side).value();
    let stretch = 1.0 + rescaled * (1.0 / evidence - 1.0);
    let kept = |chance: f64| (1.0 + shrunk * (chance - 1.0)) * stretch;
    let start = Mark::curve(Shape::Faint, Tone::Uniform, curves::points(&before, Span::UNIT));
    let points: Vec<Point> =
        start.points.iter().map(|&(x, y)| (x, y * kept(likelihood(x, side).value()))).collect();
    let line = Mark::curve(Shape::Line, Tone::Uniform, points);
    let top = start.top().max(after.density(after.mode().unwrap_or(0.5)));

    let area = format!("Area {}", format::fixed(kept(evidence), 2));
    let mut marks = vec![
        line.shaded(0.0, 1.0, 0.12),
        start,
        line,
        Mark::text(Tone::Uniform, (0.5, top * 0.07), &area),
    ];
    if spins.total() > 0 {
        // Its name goes by its high end, above the curves.
        let mut likelihood = curves::likelihood_line(side, top);
        let high_end = (if side == Side::Heads { 0.76 } else { 0.24 }, top * 1.08);
        marks.push(Mark::text(Tone::Likelihood, high_end, &std::mem::take(&mut likelihood.label)));
        marks.push(likelihood);
    }
    let alternative =
        format!("The last step of the update to {}. {area}.", spins::phrase(spins).plain());
    let chart = curves::chart(alternative, Span::UNIT, top, marks);
    figure.show(Picture { glides: false, ..Picture::new("chart", chart) });
    let doing = match (shrunk, rescaled) {
        (0.0, _) => "The prior",
        (_, 0.0) => "Multiply",
        (_, ..1.0) => "Rescale",
        _ => "The posterior",
    };
    figure.control(
        scene.knob_slider("Replay the last spin", &STAGE, doing.to_owned()).view().class("whole"),
    );
}
