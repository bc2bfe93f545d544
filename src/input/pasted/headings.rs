//! The English headings and row labels that are recognized.

use super::cells::{self, is_one_of};
use crate::input::limits;

/// What a heading says of its column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    /// A percentage or an average, which is never a count.
    Share,
    Yes,
    No,
    Trials,
    Exposure,
    Count,
    Group,
    /// It only tells the rows apart.
    Label,
    Outcome,
    Unknown,
}

/// In order, so that "% heads" is a share and "No. of heads" is a count of yeses.
const WORDS: [(Heading, &str); 9] = [
    (
        Heading::Share,
        "p pct percent percentage share proportion fraction rate ratio mean average avg expected sum",
    ),
    (
        Heading::Yes,
        "h head heads yes true success successes conversions converted clicks passed wins hits events",
    ),
    (Heading::No, "t tail tails false failures losses misses"),
    (
        Heading::Exposure,
        "exposure hours days weeks months years minutes seconds km miles population duration",
    ),
    (
        Heading::Trials,
        "spins flips tosses throws trials attempts visitors users patients tested impressions sent out",
    ),
    (Heading::Count, "count counts frequency freq tally times occurrences"),
    (Heading::Outcome, "outcome result side value response answer status face score roll rolled"),
    (
        Heading::Group,
        "group variant version arm treatment condition team table class site name student coin",
    ),
    (
        Heading::Label,
        "id nr row index trial try spin flip toss throw seat batch day week month year date time timestamp",
    ),
];

/// The runs of letters in some text.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

pub fn mentions(text: &str, list: &str) -> bool {
    text.len() <= 2 * limits::NAME
        && words(text).any(|word| list.split(' ').any(|known| word.eq_ignore_ascii_case(known)))
}

impl Heading {
    pub fn of(text: &str) -> Self {
        let mut named = WORDS.iter().filter(|(_, list)| mentions(text, list)).map(|entry| entry.0);
        match (named.next(), named.next()) {
            _ if text.contains('%') => Self::Share,
            // As pivot tables name their columns.
            (Some(Self::Share), Some(heading)) if mentions(text, "sum") => heading,
            (Some(Self::Yes), Some(Self::No)) => Self::Outcome,
            _ if is_one_of(text, &["#", "no."]) => Self::Label,
            _ if is_one_of(text, &["no"]) => Self::No,
            _ if is_one_of(text, &["n", "total", "sample size"]) => Self::Trials,
            (None | Some(Self::Outcome), _) if asks_how_many(text) => Self::Count,
            (heading, _) => heading.unwrap_or(Self::Unknown),
        }
    }
}

fn asks_how_many(text: &str) -> bool {
    mentions(text, "of many") && mentions(text, "number no how")
}

/// The face that a heading such as "3", "3s", "Threes" or "Face 3" names.
pub fn face(heading: &str) -> Option<u8> {
    let name = heading.strip_prefix(['F', 'f']).and_then(|rest| rest.strip_prefix("ace"));
    let name = name.unwrap_or(heading).trim_start_matches([' ', '_']);
    ["", "s", "es", "'s"].iter().find_map(|plural| cells::face(name.strip_suffix(plural)?))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Summary {
    Total,
    Average,
}

const SUMMARIES: [(Summary, &[&str]); 2] = [
    (Summary::Total, &["total", "totals", "subtotal", "subtotals", "sum", "overall"]),
    (Summary::Average, &["mean", "average", "avg", "median", "percent", "expected"]),
];

/// What a label such as "Morning total", "Mean for A" or "All groups" stands for. "All Stars" is a name.
pub fn summary(label: &str) -> Option<Summary> {
    // This is asked of every row, and most labels have none of the letters that it takes.
    let is_possible = |pair: &[u8]| {
        matches!(
            [pair[0] | 32, pair[1] | 32],
            [b'a', b'l' | b'n' | b'v'] | [b'u', b'm'] | [b'e', b'r' | b'x']
        )
    };
    match label {
        "%" => return Some(Summary::Average),
        _ if label.len() > limits::NAME || !label.as_bytes().windows(2).any(is_possible) => {
            return None;
        }
        _ if is_one_of(label, &["all"])
            || label
                .strip_prefix("All ")
                .is_some_and(|rest| rest.starts_with(char::is_lowercase)) =>
        {
            return Some(Summary::Total);
        }
        _ => {}
    }
    let mut start = words(label);
    let first = start.next().filter(|_| {
        start.next().is_none_or(|word| word.len() < 4 || word.starts_with(char::is_lowercase))
    });
    let names =
        |words: &[&str], word: Option<&str>| word.is_some_and(|word| is_one_of(word, words));
    let last = words(label).last();
    SUMMARIES
        .iter()
        .find(|(_, words)| names(words, first) || names(words, last))
        .map(|known| known.0)
}
