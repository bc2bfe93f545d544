//! The code that a student hands in. It is a stored format; see `docs/links.md`.
//!
//! It has only capitals, digits and hyphens, which no course site or spreadsheet takes for markup.

use super::hash;
use crate::input::Value;
use crate::input::lists::Name;
use crate::topics::practice::Work;

pub const START: &str = "BL1-";
/// The letters that stand for the signs in an answer.
const SIGNS: [(char, char); 8] = [
    ('.', 'D'),
    ('/', 'S'),
    ('%', 'P'),
    ('*', 'T'),
    ('+', 'A'),
    ('-', 'M'),
    ('(', 'L'),
    (')', 'R'),
];
const NEXT_PROBLEM: char = 'Z';
const LATER_TRY: char = 'N';
const SHOWN: char = 'W';

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tries {
    /// Blank if the problem was not tried.
    pub first: String,
    pub last: String,
    pub hints: usize,
    pub is_shown: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HandIn {
    /// The assignment's `tag`.
    pub assignment: String,
    pub student: String,
    pub problems: Vec<Tries>,
}

/// Six hexadecimal digits.
pub fn tag(hash: u32) -> String {
    format!("{:06X}", hash >> 8)
}

impl Tries {
    pub fn of(work: &Work) -> Self {
        let [first, last] = work.tries().clone();
        Self { first, last, hints: work.hints(), is_shown: work.is_shown }
    }

    fn write(&self) -> String {
        let letter = |c: char| SIGNS.iter().find(|sign| sign.0 == c).map_or(c, |sign| sign.1);
        let mut text = self.hints.to_string();
        text.extend(self.is_shown.then_some(SHOWN));
        text.extend(self.first.chars().map(letter));
        if self.last != self.first {
            text.push(LATER_TRY);
            text.extend(self.last.chars().map(letter));
        }
        text
    }

    fn read(text: &str) -> Option<Self> {
        let (hints, rest) = text.split_at_checked(1)?;
        let tries = rest.trim_start_matches(SHOWN);
        let (first, last) = tries.split_once(LATER_TRY).unwrap_or((tries, tries));
        let sign = |c: char| SIGNS.iter().find(|sign| sign.1 == c).map_or(c, |sign| sign.0);
        let [first, last] = [first, last].map(|text| text.chars().map(sign).collect());
        Some(Self { first, last, hints: hints.parse().ok()?, is_shown: rest.starts_with(SHOWN) })
    }
}

/// The name in a code, as far as it can be made out.
pub fn student_in(code: &str) -> Option<String> {
    let digits = code.split('-').nth(2)?;
    let byte = |place: usize| u8::from_str_radix(digits.get(2 * place..2 * place + 2)?, 16).ok();
    let name = String::from_utf8((0..digits.len() / 2).map(byte).collect::<Option<_>>()?).ok()?;
    Name::read(&name).ok().map(|name| name.get().to_owned()).filter(|name| !name.is_empty())
}

impl HandIn {
    pub fn code(&self) -> String {
        let name: String = self.student.trim().bytes().map(|byte| format!("{byte:02X}")).collect();
        let problems: Vec<String> = self.problems.iter().map(Tries::write).collect();
        let body = format!(
            "{START}{}-{name}-{}",
            self.assignment,
            problems.join(&NEXT_PROBLEM.to_string())
        );
        format!("{body}-{}", tag(hash(&body)))
    }

    /// `None` if the code, which must be in capitals, is damaged.
    pub fn read(code: &str) -> Option<Self> {
        let (body, check) = code.rsplit_once('-')?;
        let [_, assignment, _, problems] = body.split('-').collect::<Vec<_>>()[..] else {
            return None;
        };
        let problems = problems.split(NEXT_PROBLEM).map(Tries::read).collect::<Option<_>>()?;
        let hand_in =
            Self { assignment: assignment.to_owned(), student: student_in(code)?, problems };
        (check == tag(hash(body))).then_some(hand_in)
    }
}
