//! Rates and gaps for reading, with as many digits as tell an interval's ends apart.

use crate::bayes::{Family, Prob};
use crate::input::number;
use crate::rich;
use crate::ui::rich::{number as readout, prob, strong};
use crate::ui::{Rich, format};

#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Percent,
    /// Percentage points, with no sign after them.
    Points,
    Plain,
}

#[derive(Clone, Copy)]
pub struct Digits {
    unit: Unit,
    places: usize,
}

impl Digits {
    /// A value too small for the usual places gets up to this many more.
    const SPARE_PLACES: usize = 4;

    fn new(unit: Unit, width: f64, digits: f64) -> Self {
        let width = if unit == Unit::Plain { width } else { width * 100.0 };
        let least = if unit == Unit::Plain { 0.0 } else { 1.0 };
        Self { unit, places: (digits - width.log10()).ceil().clamp(least, 24.0) as usize }
    }

    pub fn for_rates(family: Family, (low, high): (f64, f64)) -> Self {
        Self::new(if family == Family::Beta { Unit::Percent } else { Unit::Plain }, high - low, 1.5)
    }

    pub fn for_ratios((low, high): (f64, f64)) -> Self {
        Self::new(Unit::Plain, (high - low).min(5.0), 1.3)
    }

    pub fn for_points((low, high): (f64, f64)) -> Self {
        Self::new(Unit::Points, high - low, 1.0)
    }

    /// An expected loss among these rates. Its far digits would be only the integral's rounding.
    pub fn loss(self, stat: &str, loss: f64) -> Rich {
        let (unit, scale) =
            if self.unit == Unit::Plain { (Unit::Plain, 1.0) } else { (Unit::Points, 100.0) };
        let is_visible = loss * scale >= 0.1_f64.powi(self.places as i32 + 2);
        readout(stat, loss, Self { unit, ..self }.size(if is_visible { loss } else { 0.0 }))
    }

    /// The size of a value that is never exactly 0, nor exactly 100%.
    pub fn size(self, value: f64) -> String {
        let size = value.abs() * if self.unit == Unit::Plain { 1.0 } else { 100.0 };
        let sign = if self.unit == Unit::Percent { "%" } else { "" };
        let is_high = self.unit == Unit::Percent && size > 50.0;
        let room = if is_high { (100.0 - size).max(0.0) } else { size };
        let places = self.places.max((-room.log10()).ceil() as usize);
        let is_lost = places > self.places + Self::SPARE_PLACES;
        if size >= 1e15 || (is_lost && size > 0.0 && self.unit == Unit::Plain) {
            return format::significant(Prob::inexact(size.min(f64::MAX)), 2);
        }
        if is_lost {
            return format!("almost\u{a0}{}{sign}", if is_high { 100 } else { 0 });
        }
        format::measure(size, places) + sign
    }

    pub fn signed(self, value: f64) -> String {
        match self.size(value) {
            size if size.starts_with(char::is_alphabetic) => size,
            size => format!("{}{size}", if value < 0.0 { '−' } else { '+' }),
        }
    }

    pub fn readout(self, stat: &str, value: f64) -> Rich {
        readout(stat, value.min(f64::MAX), self.size(value))
    }
}

/// "about **4.2%**", or "**almost 0%**".
pub fn about(size: String) -> Rich {
    if size.starts_with(char::is_alphabetic) {
        strong(size)
    } else {
        rich!("about {size}", size = strong(size))
    }
}

/// A chance that came from an integral, and so is never quite 0 or 1.
pub fn chance(stat: &str, value: f64) -> Rich {
    prob(stat, Prob::inexact(value.clamp(1e-12, 1.0)), format::percent)
}

/// A setting, as the reader would type it: 0.6 as "60".
pub fn in_percent(value: f64) -> String {
    number::tidy(value * 100.0).to_string()
}

/// A setting that was worked out from others, to four significant digits.
pub fn briefly(value: f64) -> String {
    let unit = 10_f64.powf(value.log10().floor() - 3.0);
    number::tidy((value / unit).round() * unit).to_string()
}
