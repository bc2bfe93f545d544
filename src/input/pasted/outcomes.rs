//! The two outcomes that a table holds, as they are met.

use super::cells::{self, PAIRS, is_one_of, is_same_word};
use super::grid::Row;
use crate::input::Refusal;
use crate::words::quoted;

#[derive(Default)]
pub struct Outcomes<'a> {
    /// Each as it was first spelled, and where.
    met: Vec<(&'a str, Row<'a>)>,
}

fn are_alike(one: &str, other: &str) -> bool {
    let spells_both =
        |spellings: &&[&str]| is_one_of(one, spellings) && is_one_of(other, spellings);
    is_same_word(one, other) || PAIRS.iter().flatten().any(spells_both)
}

impl<'a> Outcomes<'a> {
    /// Hands `take` a 0 for each value in `cell` that is the first outcome met, and a 1 for the other.
    pub fn read(
        &mut self,
        cell: &'a str,
        row: Row<'a>,
        take: &mut dyn FnMut(usize),
    ) -> Result<(), Refusal> {
        if self.met.iter().any(|met| met.0 == cell) || !cells::holds_outcomes(cell) {
            return self.side(cell, row).map(take);
        }
        for token in cells::tokens(cell) {
            if cells::is_run(token) {
                (0..token.len())
                    .try_for_each(|place| self.side(&token[place..=place], row).map(&mut *take))?;
            } else if !cells::is_missing(token) {
                take(self.side(token, row)?);
            }
        }
        Ok(())
    }

    fn side(&mut self, word: &'a str, row: Row<'a>) -> Result<usize, Refusal> {
        let exact = self.met.iter().position(|met| met.0.eq_ignore_ascii_case(word));
        if let Some(side) = exact.or_else(|| self.met.iter().position(|met| are_alike(met.0, word)))
        {
            return Ok(side);
        }
        self.met.push((word, row));
        if self.met.len() <= 2 {
            return Ok(self.met.len() - 1);
        }
        // The odd one out is the one that leaves a known pair, or else the latest.
        let others = |odd: usize| [self.met[(odd + 1) % 3].0, self.met[(odd + 2) % 3].0];
        let odd = (0..3).rfind(|&odd| first_is_yes(&others(odd)).is_some()).unwrap_or(2);
        let ([one, other], (word, row)) = (others(odd).map(quoted), self.met[odd]);
        Err(row.refusal(&format!(
            "{} is neither {one} nor {other}, and there can be only two outcomes.",
            quoted(word)
        )))
    }

    pub fn words(&self) -> Vec<&'a str> {
        self.met.iter().map(|met| met.0).collect()
    }
}

/// `None` unless the words are all of one known pair.
pub fn first_is_yes(words: &[&str]) -> Option<bool> {
    let holds = |[yes, no]: &&[&[&str]; 2]| {
        words.iter().all(|word| is_one_of(word, yes) || is_one_of(word, no))
    };
    Some(is_one_of(words.first()?, PAIRS.iter().find(holds)?[0]))
}
