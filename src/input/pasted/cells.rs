//! What a single cell can hold.

use crate::input::{Refusal, limits, number};

/// Shorter runs of ones and zeros, such as 10 or 1000, are more likely to be counts.
const SHORTEST_DIGIT_RUN: usize = 5;

/// The outcomes that need no question: the spellings of a yes, and those of its no.
pub const PAIRS: [[&[&str]; 2]; 4] = [
    [&["h", "heads", "head"], &["t", "tails", "tail"]],
    [&["y", "yes"], &["n", "no"]],
    [&["true", "t"], &["false", "f"]],
    [&["1", "1.0", "1.00"], &["0", "0.0", "0.00"]],
];

const FACES: [&str; 12] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
];

/// Blank beyond the end of the row.
pub fn at<'a>(cells: &[&'a str], column: usize) -> &'a str {
    cells.get(column).copied().unwrap_or_default()
}

/// Without spaces around it, or the quotes that stay when a space comes first.
pub fn bare(cell: &str) -> &str {
    // Most cells need nothing, and there may be millions.
    match cell.as_bytes() {
        [b'#'..=b'~'] | [b'#'..=b'~', .., b'#'..=b'~'] => cell,
        _ => cell.trim().trim_matches('"'),
    }
}

pub fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| word.eq_ignore_ascii_case(known))
}

pub fn is_same_word(one: &str, other: &str) -> bool {
    let [one, other] =
        [one, other].map(|word| word.trim_end_matches('.').chars().flat_map(char::to_lowercase));
    one.eq(other)
}

pub fn is_missing(cell: &str) -> bool {
    !matches!(cell.as_bytes(), [b'0'..=b'9' | b'A'..=b'M' | b'O'..=b'm' | b'o'..=b'z', ..])
        && is_one_of(cell, &["", "na", "n/a", "#n/a", "nan", "null", "-", "–", "—", "?", "."])
}

pub fn is_count(cell: &str) -> bool {
    cell.len() <= limits::NUMBER && number::natural(cell).is_some()
}

/// A count, or what would be one if its point groups thousands.
pub fn may_be_count(cell: &str) -> bool {
    is_count(cell) || matches!(number::count(cell), Err(Refusal::TwoMeanings(_)))
}

/// Meant as a number, though it may be no good one.
pub fn is_number(cell: &str) -> bool {
    let is_numeric = |c: char| c.is_ascii_digit() || ".,%-−".contains(c);
    is_count(cell) || (cell.chars().all(is_numeric) && cell.contains(|c: char| c.is_ascii_digit()))
}

/// The values in a cell, without the punctuation of a list or a sentence.
pub fn tokens(cell: &str) -> impl Iterator<Item = &str> {
    let apart =
        |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '[' | ']' | '\'' | '"');
    let bare = cell.split(apart).map(|token| token.trim_suffix('.'));
    bare.filter(|token| !token.is_empty() && *token != "and")
}

/// Outcomes run together, such as `HHTH` or `10110`.
pub fn is_run(token: &str) -> bool {
    let made_of = |set: &[u8]| token.bytes().all(|byte| set.contains(&byte));
    made_of(b"HhTt") || (token.len() >= SHORTEST_DIGIT_RUN && made_of(b"01"))
}

pub fn is_known_outcome(token: &str) -> bool {
    is_run(token) || PAIRS.iter().flatten().any(|spellings| is_one_of(token, spellings))
}

pub fn face(token: &str) -> Option<u8> {
    let spelled = || FACES.iter().zip(1..).find(|face| token.eq_ignore_ascii_case(face.0));
    let face =
        number::natural(token.trim_end_matches([':', ')'])).or_else(|| Some(spelled()?.1))?;
    (1..=limits::FACE.into()).contains(&face).then_some(face as u8)
}

/// Whether most of a cell's values pass. A slip among them is then reported, not taken for a name.
pub fn holds_mostly(cell: &str, passes: fn(&str) -> bool) -> bool {
    let sample = || tokens(cell).take(50);
    sample().filter(|token| passes(token)).count() * 2 > sample().count()
}

pub fn holds_outcomes(cell: &str) -> bool {
    holds_mostly(cell, |token| {
        let letters = token.bytes().filter(|byte| b"HhTt".contains(byte)).count();
        is_known_outcome(token) || (token.len() > 3 && letters * 4 >= token.len() * 3)
    })
}

pub fn holds_faces(cell: &str) -> bool {
    holds_mostly(cell, |token| face(token).is_some())
}
