//! Numbers as people type them. What could mean two things is refused, never guessed.

use super::{Refusal, limits};
use crate::bayes::Prob;
use crate::words::grouped;

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Digits, plain or in groups such as `1,000`, `1 000` or `1.000.000`. Saturates when huge.
fn whole(text: &str) -> Option<u64> {
    let separator = |c: char| matches!(c, ',' | '.' | '\'' | '’' | '_') || c.is_whitespace();
    if let Some(mark) = text.chars().find(|&c| separator(c)) {
        let groups: Vec<&str> = text.split(mark).collect();
        let [first, middle @ .., last] = groups.as_slice() else { return None };
        let well_formed = groups.iter().all(|group| is_digits(group))
            && (first.len() <= 3 && !first.starts_with('0') && last.len() == 3)
            && middle.iter().all(|group| matches!(group.len(), 2 | 3))
            && (mark != '.' || !middle.is_empty());
        return well_formed.then(|| whole(&groups.concat())).flatten();
    }
    is_digits(text).then(|| text.parse().unwrap_or(u64::MAX))
}

/// A count, with no limit applied. Spreadsheets may write 12 as `12.0` or `1.2E+01`.
pub fn natural(text: &str) -> Option<u64> {
    // Nearly all of a large file's numbers are plain.
    if is_digits(text) {
        return Some(text.parse().unwrap_or(u64::MAX));
    }
    let text = text.trim();
    let padded = || [".0", ".00"].iter().find_map(|zeros| whole(text.strip_suffix(zeros)?));
    let scientific = || {
        decimal(text.contains(['e', 'E']).then_some(text)?)?
            .fraction()
            .filter(|f| f.1 == 1)
            .map(|f| f.0)
    };
    whole(text).or_else(padded).or_else(scientific)
}

pub fn count(text: &str) -> Result<u64, Refusal> {
    match natural(text) {
        Some(n @ ..=limits::COUNT) => Ok(n),
        None if !text.contains(',') && whole(&text.trim().replace('.', ",")).is_some() => {
            Err(Refusal::TwoMeanings(text.to_owned()))
        }
        Some(_) => Err(Refusal::CountTooLarge(text.to_owned())),
        None => Err(Refusal::NotACount(text.to_owned())),
    }
}

/// The same number with no commas, which separate the items in a link. It never gets longer.
pub fn respelled(text: &str) -> String {
    let part = |part: &str| {
        let digits = part.trim().trim_end_matches('%');
        let spelled = match whole(digits.trim()) {
            Some(_) => digits.replace(|c: char| !c.is_ascii_digit(), ""),
            None => digits.trim().replace(',', "."),
        };
        spelled + &part.trim()[digits.len()..]
    };
    text.split('/').map(part).collect::<Vec<_>>().join("/")
}

/// `0.25`, `0,25`, `.25` or `2.5e-1`.
fn decimal(text: &str) -> Option<Prob> {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let exponent = i32::from(exponent.parse::<i16>().ok()?);
    let (units, places) = match digits.split_once(['.', ',']) {
        Some(parts) if digits != text || whole(digits).is_none() => parts,
        _ => return Some(scaled(&whole(digits).filter(|&n| n < u64::MAX)?.to_string(), exponent)),
    };
    let digits = [units, places].concat();
    is_digits(&digits).then(|| scaled(&digits, exponent - places.len() as i32))
}

/// `digits` × 10^`exponent`.
fn scaled(digits: &str, exponent: i32) -> Prob {
    let (ten, push) = (Prob::ratio(10, 1), |digit: u8| Prob::ratio(u64::from(digit - b'0'), 1));
    let value = digits.parse().map_or_else(
        |_| digits.bytes().fold(Prob::ZERO, |value, digit| value * ten + push(digit)),
        |n| Prob::ratio(n, 1),
    );
    let power = ten.pow(exponent.unsigned_abs().into());
    if exponent < 0 { value / power } else { value * power }
}

/// A decimal, a percentage or a fraction, never negative. `allowed` ends the refusal.
pub fn amount(text: &str, allowed: &str) -> Result<Prob, Refusal> {
    let text = text.trim();
    limits::at_most(text.len() as u64, limits::NUMBER as u64, "characters for a number")?;
    let (body, per) = text.strip_suffix('%').map_or((text, 1), |body| (body, 100));
    let (top, bottom) = body.split_once('/').unwrap_or((body, "1"));
    // In a fraction such as 1/1,000 the comma can only be grouping.
    if top == body && top.matches(',').count() == 1 && whole(top.trim()).is_some() {
        return Err(Refusal::TwoMeanings(text.to_owned()));
    }
    match (decimal(top.trim()), decimal(bottom.trim())) {
        (Some(top), Some(bottom)) if !bottom.is_zero() => Ok(top / bottom / Prob::ratio(per, 1)),
        _ => Err(Refusal::not_allowed(text, allowed)),
    }
}

pub fn probability(text: &str) -> Result<Prob, Refusal> {
    const ALLOWED: &str = "a chance from 0 to 1, such as 1/4, 0.25 or 25%";
    let value = amount(text, ALLOWED)?;
    if value.ln() <= 0.0 { Ok(value) } else { Err(Refusal::not_allowed(text, ALLOWED)) }
}

/// A number within limits, rounded to the nine places that a link keeps.
pub fn within(text: &str, low: f64, high: f64) -> Result<f64, Refusal> {
    let allowed = format!("a number from {} to {}", plain(low), plain(high));
    let size = text.trim().strip_prefix(['-', '−']).filter(|_| low < 0.0);
    let value = amount(size.unwrap_or(text), &allowed)?.value();
    let value = rounded(if size.is_some() { -value } else { value });
    if (low..=high).contains(&value) {
        Ok(value)
    } else {
        Err(Refusal::not_allowed(text, &allowed))
    }
}

pub fn whole_within(text: &str, low: u64, high: u64) -> Result<u64, Refusal> {
    let refusal = || {
        Refusal::not_allowed(
            text,
            &format!("a whole number from {} to {}", grouped(low), grouped(high)),
        )
    };
    natural(text).filter(|n| (low..=high).contains(n)).ok_or_else(refusal)
}

/// To nine places, but never down to 0 from above it.
pub fn rounded(value: f64) -> f64 {
    let billionths = (value * 1e9).round();
    // Adding 0 turns −0 into 0.
    (if value > 0.0 { billionths.max(1.0) } else { billionths }) / 1e9 + 0.0
}

fn plain(value: f64) -> String {
    match value {
        ..0.0 => format!("−{}", plain(-value)),
        _ if value.fract() == 0.0 => grouped(value as u64),
        _ => value.to_string(),
    }
}

/// To twelve significant digits and at most fifteen places, which a link gives back unchanged.
pub fn tidy(value: f64) -> f64 {
    let places = (11.0 - value.abs().log10().floor()).clamp(0.0, 15.0);
    let scale = 10_f64.powi(places as i32);
    // Adding 0 turns −0 into 0.
    (value * scale).round() / scale + 0.0
}

/// The largest `measure`.
pub const LARGEST: f64 = 1e12;

/// An amount of something that need not be whole, made `tidy`.
pub fn measure(text: &str) -> Result<f64, Refusal> {
    const ALLOWED: &str = "a number from 0 to 1,000,000,000,000";
    // Nobody writes a decimal as 12,500, but 12.500 is a thousand times as much in some countries.
    let value = tidy(match (count(text), whole(text.trim())) {
        _ if !text.trim().ends_with('0') => amount(text, ALLOWED)?.value(),
        (_, Some(whole)) => whole as f64,
        (Err(why @ Refusal::TwoMeanings(_)), _) => return Err(why),
        _ => amount(text, ALLOWED)?.value(),
    });
    if value <= LARGEST { Ok(value) } else { Err(Refusal::not_allowed(text, ALLOWED)) }
}
