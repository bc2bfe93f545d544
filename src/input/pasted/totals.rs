//! Totals in a few words: "140 heads and 110 tails", "H: 8, T: 2", "14 of 20".

use super::cells::{PAIRS, is_one_of};
use super::grid::{self, Grid};
use crate::input::{Refusal, number};

/// Totals fit in a few lines. Anything longer is a list or a table.
const LONGEST: usize = 300;
const SIDES: [&str; 2] = ["Heads", "Tails"];

#[derive(Clone, Copy, PartialEq)]
enum Part<'a> {
    Number(&'a str),
    /// 0 for heads, and 1 for tails.
    Side(usize),
    /// The number of spins in all.
    Total(&'a str),
}

/// `None` when the text is not of this form.
pub fn read(text: &str) -> Option<Result<Grid, Refusal>> {
    // A # marks a spreadsheet's error, such as #DIV/0!, whose digit is no count.
    if text.len() > LONGEST || text.contains("#D") {
        return None;
    }
    let written = |line: &&str| line.contains(char::is_alphanumeric) && !grid::is_note(line);
    let lines: Vec<&str> = text.lines().filter(written).collect();
    if let [line] = lines[..]
        && let [Part::Number(yes), Part::Total(trials)] = parts(line)[..]
    {
        return Some(counts(0, yes, None, Some(trials), ["Yes", "No"]));
    }
    let is_used = |line: &[Part]| {
        line.iter().any(|part| matches!(part, Part::Side(_))) || matches!(line, [Part::Total(_)])
    };
    let is_title = |line: &Vec<Part>| !is_used(line);
    // A title may come first, but after it every line has to be part of the totals.
    let body: Vec<Vec<Part>> = lines.iter().map(|line| parts(line)).skip_while(is_title).collect();
    let numbered =
        lines.len() > 1 && lines.iter().all(|line| line.starts_with(|c: char| c.is_ascii_digit()));
    let (mut pairs, mut total) = (Vec::new(), None);
    for line in &body {
        let mut rest = Vec::new();
        for &part in is_used(line).then_some(line)? {
            match part {
                Part::Total(text) => total = Some(text),
                _ => rest.push(part),
            }
        }
        for pair in rest.chunks(2) {
            match *pair {
                [Part::Number(n), Part::Side(s)] | [Part::Side(s), Part::Number(n)] => {
                    pairs.push((s, n))
                }
                _ => return None,
            }
        }
    }
    match pairs[..] {
        // These may be row numbers beside two spins.
        [(_, "1" | "1."), (_, "2" | "2.")] | [(_, "0"), (_, "1")] if body.len() > 1 => None,
        _ if numbered && body.len() < lines.len() => None,
        [(first, a), (second, b)] if first != second => {
            Some(counts(first, a, Some(b), total, SIDES))
        }
        [(first, a)] if total.is_some() || (lines.len() == 1 && !matches!(a, "0" | "1")) => {
            Some(counts(first, a, None, total, SIDES))
        }
        _ => None,
    }
}

fn counts(
    side: usize,
    own: &str,
    other: Option<&str>,
    total: Option<&str>,
    headings: [&str; 2],
) -> Result<Grid, Refusal> {
    let count = |text: &str| number::count(text.trim_end_matches('.'));
    let (own, total) = (count(own)?, total.map(count).transpose()?);
    let other = other.map_or(Ok(total.unwrap_or(own).saturating_sub(own)), count)?;
    if let Some(total) = total.filter(|&total| total != own + other) {
        return Err(Refusal::Rule(format!(
            "The counts come to {}, but the total says {total}.",
            own + other
        )));
    }
    let [yes, no] = if side == 0 { [own, other] } else { [other, own] }.map(|n| n.to_string());
    Ok(Grid::of(&[headings.to_vec(), vec![&yes, &no]]))
}

fn parts(line: &str) -> Vec<Part<'_>> {
    let (mut parts, mut total_next, mut at) = (Vec::new(), false, 0);
    while let Some(first) = line[at..].chars().next() {
        let rest = &line[at..];
        let signed = matches!(first, '-' | '−') && !line[..at].ends_with(char::is_alphabetic);
        let digits = if signed { &rest[first.len_utf8()..] } else { rest };
        let length = if digits.starts_with(|c: char| c.is_ascii_digit()) {
            // After a bare comma this is a CSV row, whose commas do not group thousands.
            let length =
                rest.len() - digits.len() + number_length(digits, !line[..at].ends_with(','));
            let kind = if std::mem::take(&mut total_next) { Part::Total } else { Part::Number };
            parts.push(kind(&rest[..length]));
            length
        } else {
            let length = rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len());
            let word = &rest[..length];
            let names_total = is_one_of(word, &["spins", "flips", "tosses", "throws", "total"]);
            let side = PAIRS[0].iter().position(|spellings| is_one_of(word, spellings));
            match (side, parts.last_mut()) {
                (Some(side), _) => {
                    total_next = false;
                    parts.push(Part::Side(side));
                }
                (_, Some(last @ &mut Part::Number(n)))
                    if names_total && line[..at].trim_end().ends_with(n) =>
                {
                    *last = Part::Total(n);
                }
                (_, Some(Part::Number(_))) if word == "of" || first == '/' => total_next = true,
                _ => total_next |= names_total || is_one_of(word, &["in", "out"]),
            }
            length.max(first.len_utf8())
        };
        at += length;
    }
    parts
}

/// Includes a decimal part or a percent sign, so that those are refused and not cut off.
fn number_length(text: &str, may_group: bool) -> usize {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut length = digits(text);
    while let Some(mark) = text[length..].chars().next() {
        let after = digits(&text[length + mark.len_utf8()..]);
        let groups =
            may_group && after == 3 && matches!(mark, ',' | ' ' | '\'' | '\u{a0}' | '\u{202f}');
        if !(groups || matches!(mark, '.' | '%')) {
            break;
        }
        length += mark.len_utf8() + after;
    }
    length
}
