//! Numbers for reading. The possible is never shown as 0, nor the uncertain as 100%.

use crate::bayes::Prob;
use crate::chart::superscript;
use crate::words::{grouped, trimmed};

/// A fraction with a larger denominator is harder to read than a decimal.
pub const LONGEST_DENOMINATOR: u64 = 9999;

pub fn fixed(value: f64, places: usize) -> String {
    format!("{value:.places$}")
}

/// An amount of any sign, with commas between thousands: "−1,204.5".
pub fn measure(value: f64, places: usize) -> String {
    let text = fixed(value.abs(), places);
    let (whole, fraction) = text.split_at(text.find('.').unwrap_or(text.len()));
    let is_negative = value < 0.0 && text.contains(|digit| matches!(digit, '1'..='9'));
    let whole = grouped(whole.parse().unwrap_or_default());
    format!("{}{whole}{fraction}", if is_negative { "−" } else { "" })
}

/// The digits before the power of ten, and that power.
fn scientific(value: Prob) -> (f64, i64) {
    let power = value.log10().floor();
    (10_f64.powf(value.log10() - power), power as i64)
}

/// For machines: every digit, with an exponent where a double would run out.
pub fn precise(value: Prob) -> String {
    if value.is_zero() || value.log10().abs() < 12.0 {
        return value.value().to_string();
    }
    let (digits, power) = scientific(value);
    format!("{digits}e{power}")
}

/// `digits` significant digits, at any size.
pub fn significant(value: Prob, digits: i32) -> String {
    if value.is_zero() {
        return "0".to_owned();
    }
    // The nudge keeps 9.97 from being shown as "10.0".
    let power = (value.log10() - (1.0 - 0.5 * 10_f64.powi(-digits)).log10()).floor();
    match power as i64 {
        3..=8 => grouped(value.value().round() as u64),
        -5..=2 => fixed(value.value(), (digits - 1 - power as i32).max(0) as usize),
        _ => {
            let power = (value.log10() - 0.995_f64.log10()).floor();
            format!(
                "{:.1}\u{a0}×\u{a0}10{}",
                10_f64.powf(value.log10() - power),
                superscript(power as i64)
            )
        }
    }
}

/// Four significant digits.
pub fn decimal(value: Prob) -> String {
    match value.value() {
        _ if value.is_one() => "1".to_owned(),
        0.9999..=1.0 => ">\u{a0}0.9999".to_owned(),
        _ => significant(value, 4),
    }
}

pub fn is_short_fraction(value: Prob) -> bool {
    value.fraction().is_some_and(|(top, bottom)| top.max(bottom) <= LONGEST_DENOMINATOR)
}

/// An exact fraction while one is short enough, and then a decimal.
pub fn fraction(value: Prob) -> String {
    match value.fraction() {
        Some((whole, 1)) if whole < 1_000_000_000 => grouped(whole),
        Some((top, bottom)) if is_short_fraction(value) => format!("{top}/{bottom}"),
        _ => decimal(value),
    }
}

/// A count that may be too large for a whole number.
pub fn amount(count: Prob) -> String {
    if count.log10() < 9.0 { grouped(count.value().round() as u64) } else { significant(count, 2) }
}

/// "31/1218 = 2.545%" while there is a fraction to show, and then the `decimal` alone.
pub fn both_ways(value: Prob, decimal: &str) -> String {
    if is_short_fraction(value) && value.fraction().is_some_and(|(_, bottom)| bottom > 1) {
        let fraction = fraction(value);
        format!("{fraction}\u{a0}=\u{a0}{decimal}")
    } else {
        decimal.to_owned()
    }
}

fn percent_to(value: Prob, places: usize) -> String {
    let percent = value.value() * 100.0;
    match percent.min(100.0 - percent) {
        _ if value.is_zero() || value.is_one() => fixed(percent, 0) + "%",
        ..0.01 if percent < 50.0 => "<\u{a0}0.01%".to_owned(),
        ..0.01 => ">\u{a0}99.99%".to_owned(),
        ..0.995 => fixed(percent, places.max(2)) + "%",
        _ => fixed(percent, places) + "%",
    }
}

pub fn percent(value: Prob) -> String {
    percent_to(value, 1)
}

pub fn rough_percent(value: Prob) -> String {
    percent_to(value, 0)
}

pub fn fine_percent(value: Prob) -> String {
    percent_to(value, 3)
}

/// Two significant digits, however small the chance.
pub fn small_percent(value: Prob) -> String {
    if value.value() < 0.01 {
        significant(value * Prob::ratio(100, 1), 2) + "%"
    } else {
        percent(value)
    }
}

/// A setting from 0 to 1, with the digits that it has: "9%", "0.1%".
pub fn setting(value: Prob) -> String {
    let percent = value.value() * 100.0;
    match (percent * 1e4).round() / 1e4 {
        _ if value.is_zero() || value.is_one() => fixed(percent, 0) + "%",
        ..0.01 => small_percent(value),
        100.0.. => ">\u{a0}99.9999%".to_owned(),
        _ => trimmed(percent, 4) + "%",
    }
}

/// "4 in 9" while that is easy to say, and then a percentage.
pub fn spoken(value: Prob) -> String {
    match value.fraction() {
        Some((top, bottom @ 2..=30)) => format!("{top}\u{a0}in\u{a0}{bottom}"),
        _ => rough_percent(value),
    }
}

/// "2.1 to 1", for a ratio or its inverse, whichever is above 1.
pub fn odds(ratio: Prob) -> String {
    let size = Prob::from_ln(ratio.ln().abs());
    significant(size, 2).trim_end_matches(".0").to_owned() + "\u{a0}to\u{a0}1"
}

/// A chance that is not known to be exactly 0 or 1, as a percentage with this many decimals.
pub fn estimate(value: f64, places: usize) -> String {
    let (percent, least) = (value * 100.0, 10_f64.powi(-(places as i32)));
    match percent {
        _ if percent < least / 2.0 => format!("<\u{a0}{}%", fixed(least, places)),
        _ if percent > 100.0 - least / 2.0 => format!(">\u{a0}{}%", fixed(100.0 - least, places)),
        _ => fixed(percent, places) + "%",
    }
}

/// The decimals of a percentage that cut a range of chances this wide into about 10^`digits` parts.
pub fn places(width: f64, digits: f64) -> usize {
    (digits - width.log10() - 2.0).ceil().clamp(1.0, 11.0) as usize
}

/// A gap between two chances: "4.1 points".
pub fn points(gap: f64) -> String {
    match gap.abs() * 100.0 {
        ..0.05 => "under 0.1 points".to_owned(),
        size => format!("{size:.1} points"),
    }
}
