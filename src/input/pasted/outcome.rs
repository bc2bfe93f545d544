//! The words and numbers that stand for one spin or roll.

use super::Found;
use crate::input::{limits, number};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Spins,
    Rolls,
}

pub const HEADS: u8 = 1;
pub const TAILS: u8 = 0;

/// Shorter runs of ones and zeros, such as 10 or 1000, are more likely to be counts.
const SHORTEST_DIGIT_RUN: usize = 5;

pub fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// The runs of letters in some text.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

pub fn mentions(text: &str, list: &[&str]) -> bool {
    words(text).any(|word| is_one_of(word, list))
}

pub fn side(word: &str) -> Option<u8> {
    match word {
        _ if is_one_of(word, &["h", "heads", "head"]) => Some(HEADS),
        _ if is_one_of(word, &["t", "tails", "tail"]) => Some(TAILS),
        _ => None,
    }
}

/// The values in a cell, without the punctuation of a list or a sentence.
pub fn tokens(cell: &str) -> impl Iterator<Item = &str> {
    let apart =
        |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '[' | ']' | '\'' | '"');
    let bare = cell.split(apart).map(|token| token.strip_suffix('.').unwrap_or(token));
    bare.filter(|token| !token.is_empty() && *token != "and")
}

impl Kind {
    /// Hands each outcome in `token` to `take`. False, with nothing handed over, if it is not one.
    pub(super) fn read(self, token: &str, take: &mut dyn FnMut(u8)) -> bool {
        let made_of = |set: &[u8]| token.bytes().all(|byte| set.contains(&byte));
        let single = match (self, token.as_bytes()) {
            (Self::Spins, _)
                if made_of(b"HhTt") || (token.len() >= SHORTEST_DIGIT_RUN && made_of(b"01")) =>
            {
                token.bytes().for_each(|byte| take(u8::from(b"Hh1".contains(&byte))));
                return true;
            }
            (Self::Spins, [b'A'..=b'z', ..]) => side(token),
            (Self::Spins, _) => number::natural(token).filter(|&n| n <= 1).map(|n| n as u8),
            (Self::Rolls, _) => {
                let face = number::natural(token);
                face.filter(|face| (1..=limits::FACE.into()).contains(face)).map(|face| face as u8)
            }
        };
        single.map(take).is_some()
    }

    pub(super) fn is_outcome(self, token: &str) -> bool {
        self.read(token, &mut |_| ())
    }

    /// Mostly outcomes. A slip inside such a cell is then reported, not taken for a heading.
    pub(super) fn looks_like_data(self, cell: &str) -> bool {
        let looks = |token: &str| {
            let letters = token.bytes().filter(|byte| b"HhTt".contains(byte)).count();
            self.is_outcome(token) || (self == Self::Spins && letters * 3 > token.len() * 2)
        };
        let sample = || tokens(cell).take(50);
        let (good, all) = (sample().filter(|token| looks(token)).count(), sample().count());
        good * 2 > all || (good * 2 == all && sample().next().is_some_and(looks))
    }

    pub(super) fn add(self, found: &mut Found, outcome: u8, times: u64) {
        match (self, outcome) {
            (Self::Spins, HEADS) => found.heads += times,
            (Self::Spins, _) => found.tails += times,
            (Self::Rolls, face) => found.rolls.push(face, times),
        }
    }

    pub(super) fn expected(self) -> &'static str {
        match self {
            Self::Spins => "heads or tails. Use H and T, heads and tails, or 1 and 0",
            Self::Rolls => "a roll. Use whole numbers from 1 to 100",
        }
    }
}
