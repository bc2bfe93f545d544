//! The reader's table.

use super::{Line, Sheet};
use crate::input::{Query, Refusal, Summary, Topic, Value};
use crate::topics::practice::{Attempt, Problem, Source, Work, classic};
use crate::words::counted;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bench {
    pub sheet: Sheet,
    /// The classic problem that a link of format 1 opens here, by its place, and the work on it.
    classic: Option<(usize, Work)>,
}

impl Bench {
    pub fn of(sheet: Sheet) -> Self {
        Self { sheet, classic: None }
    }

    pub fn attempt(&self) -> Option<(Problem, &Work)> {
        self.classic.as_ref().map(|(place, work)| (classic(*place), work))
    }

    pub fn work(&mut self) -> Result<&mut Work, Refusal> {
        self.classic
            .as_mut()
            .map(|classic| &mut classic.1)
            .ok_or("That problem is not open.".into())
    }
}

impl Topic for Bench {
    const OBSERVED: &[&str] = &["priors", "likelihoods", "name", "observation"];

    fn read(query: &Query) -> Result<Self, Refusal> {
        // A problem that had been checked has `guess`, and its table is then the link's.
        let is_open = query.text("guess").is_none_or(|guess| guess == "0");
        let work = query.get("work", query.read("answer", Work::default(), Work::answering)?)?;
        let classic = match Attempt::read_classic(query)? {
            Some(Source::Classic(place)) if is_open => Some((place, work)),
            _ => None,
        };
        Ok(Self { sheet: Sheet::read(query)?, classic })
    }

    fn write(&self, query: &mut Query) {
        self.sheet.write(query);
        if let Some((place, work)) = &self.classic {
            query.put_text("problem", (place + 1).to_string());
            query.put_text("work", work.write());
        }
    }

    fn summary(&self) -> Summary {
        let (rows, columns) =
            (self.sheet.count(Line::Hypothesis) as u64, self.sheet.count(Line::Observation) as u64);
        Summary {
            noun: "table",
            detail: format!("{}, {}", counted(rows, "row"), counted(columns, "observation")),
        }
    }
}
