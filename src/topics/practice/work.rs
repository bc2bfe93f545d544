//! What a reader has written and done on one problem.

use super::Problem;
use super::marking::{self, Mark};
use crate::bayes::Prob;
use crate::input::answer::Answer;
use crate::input::{Refusal, Value, limits, number, require};
use crate::words::is_invisible;

/// More than any problem has cells.
const MOST_ENTRIES: usize = 64;

/// How much is laid out for the reader.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Help {
    Table,
    Setup,
    None,
}

impl Help {
    /// Each with its name in links, and its label.
    pub const ALL: [(Self, &str, &str); 3] = [
        (Self::Table, "table", "Most"),
        (Self::Setup, "setup", "Some"),
        (Self::None, "none", "None"),
    ];
}

impl Value for Help {
    fn read(text: &str) -> Result<Self, Refusal> {
        let known = Self::ALL.iter().find(|known| known.1 == text).map(|known| known.0);
        known.ok_or_else(|| Refusal::not_allowed(text, "table, setup or none"))
    }

    fn write(&self) -> String {
        Self::ALL[*self as usize].1.to_owned()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Entry {
    text: String,
    /// It has not been changed since Check was pressed.
    is_checked: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Work {
    /// The answer, and then each cell by its place. None is left blank at the end.
    entries: Vec<Entry>,
    /// The choice in each set-up question, from 1.
    picks: [u8; 2],
    /// The first and the latest try at the answer, in the spelling of `Answer`.
    tries: [String; 2],
    hints: u8,
    pub is_shown: bool,
    /// Something has been marked wrong.
    has_slipped: bool,
}

fn slot(problem: &Problem, cell: usize) -> usize {
    if cell == problem.asked { 0 } else { cell + 1 }
}

impl Work {
    /// Work on which only the answer has been written.
    pub fn answering(text: &str) -> Result<Self, Refusal> {
        let mut work = Self::default();
        work.write_in(0, text).map(|()| work)
    }

    pub fn text(&self, problem: &Problem, cell: usize) -> &str {
        self.entries.get(slot(problem, cell)).map_or("", |entry| &entry.text)
    }

    fn write_in(&mut self, slot: usize, text: &str) -> Result<(), Refusal> {
        limits::at_most(
            text.chars().count() as u64,
            limits::NUMBER as u64,
            "characters for an answer",
        )?;
        require(
            slot < MOST_ENTRIES && !text.contains([';', '|', '!', '&']),
            "Write a number, or a sum such as 1/4 × 0.12.",
        )?;
        self.entries.resize(self.entries.len().max(slot + 1), Entry::default());
        self.entries[slot] =
            Entry { text: text.replace(is_invisible, " ").trim().to_owned(), is_checked: false };
        let used = self.entries.iter().rposition(|entry| !entry.text.is_empty());
        self.entries.truncate(used.map_or(0, |last| last + 1));
        Ok(())
    }

    pub fn enter(&mut self, problem: &Problem, cell: usize, text: &str) -> Result<(), Refusal> {
        self.write_in(slot(problem, cell), text)
    }

    pub fn keep_only_answer(&mut self) {
        self.entries.truncate(1);
        self.entries.retain(|entry| !entry.text.is_empty());
    }

    pub fn is_tried(&self) -> bool {
        self.is_shown || !self.tries[0].is_empty()
    }

    pub fn is_over(&self, problem: &Problem) -> bool {
        self.is_shown || self.is_solved(problem)
    }

    pub fn can_check(&self) -> bool {
        self.entries.iter().any(|entry| !entry.text.is_empty() && !entry.is_checked)
    }

    pub fn check(&mut self, problem: &Problem) {
        self.entries.iter_mut().for_each(|entry| entry.is_checked = !entry.text.is_empty());
        let marks = self.marks(problem);
        self.has_slipped |= marks.iter().any(|mark| matches!(mark, Some(Mark::Wrong(_))));
        let is_try = !matches!(marks[problem.asked], None | Some(Mark::Unclear(_)));
        if let Some(answer) =
            Answer::read(self.text(problem, problem.asked)).ok().filter(|_| is_try)
        {
            if self.tries[0].is_empty() {
                self.tries[0].clone_from(&answer.spelling);
            }
            self.tries[1] = answer.spelling;
        }
    }

    pub fn value(&self, problem: &Problem, cell: usize) -> Option<Prob> {
        let text = Some(self.text(problem, cell)).filter(|text| !text.is_empty())?;
        Answer::read(text).ok().map(|answer| answer.value)
    }

    /// A mark for each cell that has been checked. A problem that is a choice has one place.
    pub fn marks(&self, problem: &Problem) -> Vec<Option<Mark>> {
        let values: Vec<Option<Prob>> =
            (0..problem.cells.len()).map(|cell| self.value(problem, cell)).collect();
        let mark = |cell: usize| {
            let entry = self.entries.get(slot(problem, cell)).filter(|entry| entry.is_checked)?;
            Some(marking::mark(problem, cell, &entry.text, &|cell| values[cell]))
        };
        (0..problem.cells.len().max(1)).map(mark).collect()
    }

    pub fn is_solved(&self, problem: &Problem) -> bool {
        let is_checked = self.entries.first().is_some_and(|entry| entry.is_checked);
        is_checked && !self.is_shown && {
            let marks = self.marks(problem);
            marks[problem.asked] == Some(Mark::Right)
                && marks.iter().flatten().all(|mark| *mark == Mark::Right)
        }
    }

    pub fn is_unaided(&self) -> bool {
        self.hints == 0 && !self.is_shown && !self.has_slipped
    }

    pub fn tries(&self) -> &[String; 2] {
        &self.tries
    }

    pub fn hints(&self) -> usize {
        self.hints.into()
    }

    pub fn take_hint(&mut self, problem: &Problem) {
        self.hints = (self.hints + 1).min(problem.hints.len() as u8);
    }

    pub fn picked(&self, question: usize) -> Option<usize> {
        usize::from(self.picks[question]).checked_sub(1)
    }

    pub fn pick(&mut self, question: usize, choice: usize) {
        self.picks[question] = choice as u8 + 1;
    }
}

/// `hints, shown, slipped and two picks as digits|first try|latest try|entry!;entry`, where `!` marks one that is checked.
impl Value for Work {
    fn read(text: &str) -> Result<Self, Refusal> {
        let mut work = Self::default();
        let [digits, first, last, entries] = match text.split('|').collect::<Vec<_>>()[..] {
            [""] => return Ok(work),
            [digits, first, last, entries] if digits.len() == 5 && digits.is_ascii() => {
                [digits, first, last, entries]
            }
            _ => return Err("That is not a record of work on a problem.".into()),
        };
        let digit = |place: usize, most: u64| {
            number::whole_within(&digits[place..=place], 0, most).map(|digit| digit as u8)
        };
        (work.hints, work.is_shown, work.has_slipped) =
            (digit(0, 9)?, digit(1, 1)? == 1, digit(2, 1)? == 1);
        work.picks = [digit(3, 9)?, digit(4, 9)?];
        for (kept, text) in
            work.tries.iter_mut().zip([first, last]).filter(|(_, text)| !text.is_empty())
        {
            *kept = Answer::read(text)?.spelling;
        }
        for (slot, entry) in entries.split(';').enumerate() {
            work.write_in(slot, entry.trim_suffix('!'))?;
            work.entries
                .iter_mut()
                .skip(slot)
                .for_each(|kept| kept.is_checked = entry.ends_with('!'));
        }
        Ok(work)
    }

    fn write(&self) -> String {
        if *self == Self::default() {
            return String::new();
        }
        let entry = |entry: &Entry| entry.text.clone() + if entry.is_checked { "!" } else { "" };
        let digits = [
            self.hints,
            self.is_shown.into(),
            self.has_slipped.into(),
            self.picks[0],
            self.picks[1],
        ];
        let entries: Vec<String> = self.entries.iter().map(entry).collect();
        format!(
            "{}|{}|{}",
            digits.map(|digit| digit.to_string()).concat(),
            self.tries.join("|"),
            entries.join(";")
        )
    }
}
