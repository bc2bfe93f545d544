//! Beliefs about a rate, as marks on a chart.

use super::basis::Basis;
use crate::bayes::{Family, Law};
use crate::chart::{Axis, Chart, Mark, Shape, Span, Ticks, Tone};

/// Points across the whole window, where a curve's own landmarks are sparse.
const RESOLUTION: f64 = 90.0;
/// A spike runs off the top before it flattens the other curves out of sight.
const TALLEST: f64 = 12.0;

/// A window that shows all of these beliefs.
pub fn window(laws: &[Law]) -> Span {
    let ends = laws.iter().map(|law| law.interval(0.998));
    let (low, high) =
        ends.fold((f64::MAX, 0.0_f64), |all, one| (all.0.min(one.0), all.1.max(one.1)));
    let window = Span::around(low, high);
    match laws[0].family() {
        Family::Beta if window.width() > 0.6 => Span::UNIT,
        Family::Beta => Span::new(window.low(), window.high().min(1.0)),
        Family::Gamma => window,
    }
}

pub fn line(law: &Law, shape: Shape, tone: Tone, window: Span) -> Mark {
    let xs = window.through(&law.landmarks(), RESOLUTION, 8.0);
    Mark::curve(shape, tone, xs.into_iter().map(|x| (x, law.ln_density(x).exp())).collect())
}

/// The height that a chart must reach for this curve. One that rises without bound runs off the top.
pub fn height(line: &Mark, law: &Law) -> f64 {
    if !law.is_unbounded() {
        return line.top();
    }
    let (low, high) = law.interval(0.99);
    let inside = [low + (high - low) / 40.0, high - (high - low) / 40.0];
    inside.map(|x| law.ln_density(x).exp()).into_iter().fold(0.0, f64::max)
}

pub fn axis(basis: &Basis, window: Span) -> Axis {
    let ticks = if basis.family() == Family::Beta { Ticks::Percent } else { Ticks::Numbers };
    Axis::new(&basis.axis_title(), window, ticks)
}

/// Curves of these `heights`, on an axis with no scale, since only their shapes matter.
pub fn chart(alternative: String, x: Axis, heights: &[f64], marks: Vec<Mark>) -> Chart {
    let lowest = heights.iter().copied().fold(f64::MAX, f64::min);
    let top = heights.iter().copied().fold(0.0, f64::max).min(lowest * TALLEST);
    Chart::new(alternative, x, Axis::new("", Span::new(0.0, top * 1.15), Ticks::None), marks)
}
