//! A line for each group, with its count out of its total: "Old page: 14/20", "New page, 9 of 20".

use super::cells::{self, PAIRS, is_one_of, is_same_word};
use super::grid::{self, Grid};
use crate::input::{Refusal, number};

/// Ten groups with long names fit in this.
const LONGEST: usize = 2000;
const SEPARATORS: [char; 5] = ['\t', ';', ':', '|', ','];

struct Line<'a> {
    name: &'a str,
    yes: u64,
    total: u64,
}

/// `None` when the text is not of this form.
pub fn read(text: &str) -> Option<Result<Grid, Refusal>> {
    if text.len() > LONGEST {
        return None;
    }
    let is_heading = |line: &&str| !line.contains(|c: char| c.is_ascii_digit());
    let written = text.lines().filter(|line| line.contains(char::is_alphanumeric));
    let written = written.filter(|line| !grid::is_note(line));
    let is_dated = |heading: &str| heading.to_ascii_lowercase().contains("date");
    if written.clone().take_while(is_heading).any(is_dated) {
        return None;
    }
    let lines: Vec<Line> = written.skip_while(is_heading).map(line).collect::<Option<_>>()?;
    if lines.is_empty() || is_a_log(&lines) {
        return None;
    }
    if let Some(Line { name, yes, total }) = lines.iter().find(|line| line.yes > line.total) {
        let why = format!("{name} has {yes} out of {total}, which is more than all of them.");
        return Some(Err(Refusal::Rule(why)));
    }
    let counts: Vec<[String; 2]> = lines
        .iter()
        .map(|line| [line.yes, line.total - line.yes].map(|count| count.to_string()))
        .collect();
    let mut rows = vec![vec!["Group", "Yes", "No"]];
    rows.extend(lines.iter().zip(&counts).map(|(line, [yes, no])| vec![line.name, yes, no]));
    Some(Ok(Grid::of(&rows)))
}

/// Outcomes, or names that repeat, are cases. What stands beside them is then a date such as 3/12.
fn is_a_log(lines: &[Line]) -> bool {
    let is_outcome =
        |line: &Line| PAIRS.iter().flatten().any(|spellings| is_one_of(line.name, spellings));
    let repeats = |(place, line): (usize, &Line)| {
        lines[..place].iter().any(|earlier| is_same_word(earlier.name, line.name))
    };
    lines.iter().all(is_outcome) || lines.iter().enumerate().any(repeats)
}

fn line(text: &str) -> Option<Line<'_>> {
    let (text, percent) = without_percentage(text);
    let (before, total) = [" out of ", " of ", "/"].iter().find_map(|mark| {
        text.rsplit_once(mark).filter(|(before, _)| ends_in_digit(before.trim_end()))
    })?;
    let (name, yes) = name_and_count(before.trim_end())?;
    let count = |text: &str| number::count(cells::bare(text.trim_end_matches(SEPARATORS))).ok();
    let name = Some(cells::bare(name)).filter(|name| name.contains(char::is_alphabetic))?;
    let (yes, total) = (count(yes)?, count(total)?);
    // A percentage of something else means that this is no count, but perhaps a date.
    let agrees = |percent: f64| (100.0 * yes as f64 / total as f64 - percent).abs() < 1.0;
    percent.is_none_or(agrees).then_some(Line { name, yes, total })
}

/// "Old: 14/20 (70%)" as "Old: 14/20" and 70.
fn without_percentage(text: &str) -> (&str, Option<f64>) {
    let is_mark = |c: char| c.is_whitespace() || SEPARATORS.contains(&c) || "()=\"".contains(c);
    let Some(before) = text.trim_end_matches(is_mark).strip_suffix('%').map(str::trim_end) else {
        return (text, None);
    };
    // A comma is more likely to be a decimal mark, so it is tried last.
    let splits = [before.rsplit_once(|c: char| is_mark(c) && c != ','), before.rsplit_once(',')];
    let parsed = splits.into_iter().flatten().find_map(|(rest, percent)| {
        Some((rest.trim_end_matches(is_mark), Some(percent.replace(',', ".").parse().ok()?)))
    });
    parsed.unwrap_or((text, None))
}

/// `None` where the count may start in either of two places, as in "Shop 2,120".
fn name_and_count(text: &str) -> Option<(&str, &str)> {
    let (name, count) = text.split_once(SEPARATORS).or_else(|| text.rsplit_once(' '))?;
    let has_three_digits = count.bytes().take_while(u8::is_ascii_digit).count() == 3;
    let may_be_one_number =
        ends_in_digit(name) && text[name.len()..].starts_with([',', ' ']) && has_three_digits;
    (!may_be_one_number).then_some((name, count))
}

fn ends_in_digit(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit())
}
