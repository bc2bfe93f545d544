//! Axes: their ranges, which change in calm steps, and their tick labels.

use crate::words::{grouped, trimmed};
use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;

/// A range that is always finite and not empty. Plotters hangs or panics on any other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    low: f64,
    high: f64,
}

impl Span {
    pub const UNIT: Self = Self { low: 0.0, high: 1.0 };

    pub fn new(low: f64, high: f64) -> Self {
        let width = high - low;
        if width.is_finite() && width > (low.abs() * 1e-13).max(1e-200) {
            Self { low, high }
        } else {
            Self::UNIT
        }
    }

    /// From 0 to a round number at or above `top`.
    pub fn up_to(top: f64) -> Self {
        Self::new(0.0, round_up(top, &[1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0]))
    }

    /// All of 0 to 1, unless `low..high` would be too narrow to see in it.
    pub fn zoomed_to(low: f64, high: f64) -> Self {
        let width = round_up(((high - low) * 1.3).max(1e-11), &[1.0, 2.0, 5.0]);
        if width > 0.15 {
            return Self::UNIT;
        }
        let step = width / 5.0;
        let start = (((low + high - width) / 2.0 / step).round() * step).clamp(0.0, 1.0 - width);
        Self::new(start, start + width)
    }

    /// From a round number at or below `low` to one at or above `high`.
    pub fn around(low: f64, high: f64) -> Self {
        let step = round_up((high - low) / 14.0, &[1.0, 2.0, 5.0]);
        Self::new((low / step).floor() * step, (high / step).ceil() * step)
    }

    /// A round step of which the span holds about a hundred.
    pub fn fine_step(self) -> f64 {
        round_up(self.width() / 150.0, &[1.0, 2.0, 5.0])
    }

    pub fn low(self) -> f64 {
        self.low
    }

    pub fn high(self) -> f64 {
        self.high
    }

    pub fn width(self) -> f64 {
        self.high - self.low
    }

    pub fn contains(self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    pub fn clamp(self, value: f64) -> f64 {
        value.max(self.low).min(self.high)
    }

    pub fn at(self, fraction: f64) -> f64 {
        self.low + self.width() * fraction
    }

    /// Rising values from end to end, by way of `landmarks`. There are about `resolution` in all,
    /// and at least `parts` between two landmarks that can be told apart.
    pub fn through(self, landmarks: &[f64], resolution: f64, parts: f64) -> Vec<f64> {
        let inside = landmarks.iter().copied().filter(|&x| self.low < x && x < self.high);
        let mut xs = vec![self.low];
        for to in inside.chain([self.high]) {
            let from = xs[xs.len() - 1];
            let across = (to - from) / self.width();
            let parts = (across * resolution).ceil().max(if across > 0.002 { parts } else { 2.0 });
            xs.extend((1..=parts as u32).map(|part| from + (to - from) * f64::from(part) / parts));
        }
        xs
    }

    pub(super) fn coordinate(self) -> RangedCoordf64 {
        (self.low..self.high).into()
    }
}

/// The least of `steps` × a power of ten that reaches `value`.
fn round_up(value: f64, steps: &[f64]) -> f64 {
    let decade = 10_f64.powf(value.log10().floor());
    decade * steps.iter().copied().find(|step| step * decade >= value).unwrap_or(10.0)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ticks {
    None,
    Numbers,
    Whole,
    Percent,
    /// Gaps between chances, in percentage points and with their signs.
    Points,
    /// Values are base-10 logarithms.
    Powers,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub title: String,
    pub span: Span,
    pub ticks: Ticks,
}

impl Axis {
    pub fn new(title: &str, span: Span, ticks: Ticks) -> Self {
        Self { title: title.to_owned(), span, ticks }
    }

    pub fn hidden(low: f64, high: f64) -> Self {
        Self::new("", Span::new(low, high), Ticks::None)
    }

    /// At most about `most` round values, each with its label.
    pub(super) fn ticks(&self, most: usize) -> Vec<(f64, String)> {
        // Ticks are found near 0 and moved back, since plotters miscounts them on a sliver near 1.
        let unit = round_up(self.span.width(), &[1.0]);
        let origin = (self.span.low / unit).floor() * unit;
        let scaled = |value: f64, slack: f64| (value - origin) / unit + slack;
        let near_zero = Span::new(scaled(self.span.low, -1e-6), scaled(self.span.high, 1e-6));
        let points = near_zero.coordinate().key_points(most.max(3));
        let step = points.get(1).map_or(0.1, |second| second - points[0]) * unit;
        let wanted = |value: &f64| match self.ticks {
            Ticks::None => false,
            Ticks::Whole | Ticks::Powers => (value - value.round()).abs() < 1e-6,
            Ticks::Numbers | Ticks::Percent | Ticks::Points => true,
        };
        let values = points.iter().map(|point| origin + point * unit).filter(wanted);
        values.map(|value| (value, self.label(value, step))).collect()
    }

    /// `value`, with enough digits to tell it from a value one `step` away.
    pub fn label(&self, value: f64, step: f64) -> String {
        match self.ticks {
            Ticks::Percent => number(value * 100.0, step * 100.0) + "%",
            Ticks::Points => match number(value * 100.0, step * 100.0) {
                size if size == "0" => size,
                size => format!("{}{size}", if value < 0.0 { '−' } else { '+' }),
            },
            Ticks::Whole => number(value, 1.0),
            Ticks::Powers if value.abs() > 6.5 => {
                format!("10{}", superscript(value.round() as i64))
            }
            Ticks::Powers => number(10_f64.powf(value), 10_f64.powf(value - 1.0)),
            Ticks::None | Ticks::Numbers => match number(value, step) {
                size if value < 0.0 && size != "0" => format!("−{size}"),
                size => size,
            },
        }
    }
}

fn number(value: f64, step: f64) -> String {
    let places = (-step.log10() - 0.01).ceil().clamp(0.0, 15.0) as usize;
    match value.abs() {
        size if size < step / 100.0 => "0".to_owned(),
        size if size >= 1e6 && step >= 1e5 => number(size / 1e6, step / 1e6) + "M",
        size if size >= 999.5 || places == 0 => grouped(size.round() as u64),
        size => trimmed(size, places),
    }
}

pub fn superscript(power: i64) -> String {
    let raised =
        |c: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(c.to_digit(10).unwrap_or(10) as usize).unwrap_or('⁻');
    power.to_string().chars().map(raised).collect()
}
