//! The belief about the gap between two rates, as a curve.

use super::curves;
use crate::bayes::contest::Gap;
use crate::chart::{Axis, Chart, Mark, Point, Shape, Span, Ticks, Tone};
use std::f64::consts::{LN_10, LOG10_E};

/// The steps in which the curve is drawn.
const STEPS: u32 = 40;

/// How a gap lies along its axis.
#[derive(Clone, Copy)]
pub enum Spread {
    Difference,
    Ratio,
    /// A ratio that ranges widely.
    Powers,
}

impl Spread {
    fn place(self, gap: f64) -> f64 {
        match self {
            Self::Difference => gap,
            Self::Ratio => gap.exp(),
            Self::Powers => gap * LOG10_E,
        }
    }

    fn gap(self, place: f64) -> f64 {
        match self {
            Self::Difference => place,
            Self::Ratio => place.ln(),
            Self::Powers => place * LN_10,
        }
    }

    fn ticks(self) -> Ticks {
        match self {
            Self::Difference => Ticks::Points,
            Self::Ratio => Ticks::Numbers,
            Self::Powers => Ticks::Powers,
        }
    }
}

pub struct GapCurve {
    spread: Spread,
    pub axis: Axis,
    pub line: Mark,
}

impl GapCurve {
    pub fn new(gap: &Gap, spread: Spread, title: &str) -> Self {
        let [low, high] =
            [0.002, 0.998].map(|level| spread.place(gap.quantile_within(level, 5e-4)));
        // "No difference" is kept in view, unless that would squeeze the curve to a sliver.
        let even = spread.place(0.0);
        let is_near = (low - 2.0 * (high - low)..high + 2.0 * (high - low)).contains(&even);
        let window = if is_near {
            Span::around(low.min(even), high.max(even))
        } else {
            Span::around(low, high)
        };
        // Heights come from steps in the chance so far, which stay finite where a density does not.
        let reach = Span::new(
            window.clamp(low - (high - low) / 8.0),
            window.clamp(high + (high - low) / 8.0),
        );
        let edges: Vec<Point> = (0..=STEPS)
            .map(|step| reach.at(f64::from(step) / f64::from(STEPS)))
            .map(|x| (x, gap.roughly_below(spread.gap(x))))
            .collect();
        let height = |ends: &[Point]| {
            (
                (ends[0].0 + ends[1].0) / 2.0,
                (ends[1].1 - ends[0].1).max(0.0) / (ends[1].0 - ends[0].0),
            )
        };
        let points = smoothed(&edges.windows(2).map(height).collect::<Vec<Point>>());
        let line = Mark::curve(Shape::Line, Tone::Yours, points);
        Self { spread, axis: Axis::new(title, window, spread.ticks()), line }
    }

    /// Shaded from `threshold`, upwards or `downwards`.
    pub fn chart(self, alternative: String, threshold: f64, downwards: bool) -> Chart {
        let Self { spread, axis, line } = self;
        let (start, end) = (line.points[0].0, line.points[line.points.len() - 1].0);
        let threshold = spread.place(threshold).clamp(start, end);
        let (low, high) = if downwards { (start, threshold) } else { (threshold, end) };
        let (top, shade) = (line.top(), line.shaded(low, high, 0.2));
        let even = Mark::rule(Tone::Muted, spread.place(0.0), "no difference");
        curves::chart(alternative, axis, &[top], vec![shade, even, line])
    }
}

/// The same line with its corners cut, since each of its points costs an integral.
fn smoothed(points: &[Point]) -> Vec<Point> {
    let between =
        |from: Point, to: Point| (0.75 * from.0 + 0.25 * to.0, 0.75 * from.1 + 0.25 * to.1);
    points
        .array_windows()
        .flat_map(|&[one, next]| [between(one, next), between(next, one)])
        .collect()
}
