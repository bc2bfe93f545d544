//! The shapes that a chart is laid out into, in units finer than a pixel.

use super::{Point, Span, Tone};
use plotters::style::text_anchor::HPos;

/// Plotters works in whole units, so a pixel is cut into this many to keep curves smooth.
pub const FINE: f64 = 16.0;

pub type Spot = (i32, i32);

#[derive(Clone)]
pub enum Form {
    Stroke {
        width: i32,
        dashed: bool,
    },
    Fill,
    Dots {
        radius: i32,
    },
    /// Centred up and down on its one spot.
    Text {
        text: String,
        size: i32,
        bold: bool,
        align: HPos,
    },
}

#[derive(Clone)]
pub struct Item {
    pub form: Form,
    pub spots: Vec<Spot>,
    pub tone: Tone,
    pub opacity: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub fn corners(self) -> Vec<Spot> {
        vec![
            (self.left, self.top),
            (self.right, self.top),
            (self.right, self.bottom),
            (self.left, self.bottom),
        ]
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }
}

/// An estimate that errs on the wide side. Measuring would force a page layout.
pub fn text_width(text: &str, size: i32) -> i32 {
    let hundredths = |c: char| if "iltfr .,:".contains(c) { 36 } else { 63 };
    text.chars().map(hundredths).sum::<i32>() * size / 100
}

/// The parts of a line within `span`. Plotters would flatten the rest against the edge.
pub fn clipped(points: &[Point], span: Span) -> Vec<Vec<Point>> {
    let mut runs: Vec<Vec<Point>> = Vec::new();
    for &[from, to] in points.array_windows() {
        if from.1.min(to.1) > span.high() || from.1.max(to.1) < span.low() {
            continue;
        }
        let cut = |end: Point, other: Point| match span.clamp(end.1) {
            y if y == end.1 => end,
            y => (other.0 + (end.0 - other.0) * (y - other.1) / (end.1 - other.1), y),
        };
        let (start, end) = (cut(from, to), cut(to, from));
        match runs.last_mut().filter(|run| run.last() == Some(&start)) {
            Some(run) => run.push(end),
            None => runs.push(vec![start, end]),
        }
    }
    runs
}
