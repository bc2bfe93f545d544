//! The reader's table, and apart from it the worked problem that they are on.

use super::problems::{PROBLEMS, Problem};
use super::{Line, Sheet};
use crate::input::{Chance, Query, Refusal, Summary, Topic, Whole};
use crate::words::counted;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bench {
    pub sheet: Sheet,
    pub attempt: Option<Attempt>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// From 1.
    pub number: Whole<1, { PROBLEMS.len() }>,
    pub answer: Option<Chance>,
    /// A first answer that was wrong.
    pub missed: Option<Chance>,
    /// Its table is on show.
    pub is_checked: bool,
}

impl Attempt {
    pub fn problem(&self) -> &'static Problem {
        &PROBLEMS[self.number.get() - 1]
    }
}

impl Topic for Bench {
    const OBSERVED: &[&str] = &["priors", "likelihoods", "name", "observation"];

    fn read(query: &Query) -> Result<Self, Refusal> {
        let (sheet, answer) = (Sheet::read(query)?, query.get("answer", None)?);
        let number = query.get("problem", Whole::<0, { PROBLEMS.len() }>::near(0))?.get();
        let mut attempt = (number > 0).then_some(Attempt {
            number: Whole::near(number),
            answer,
            missed: query.get("missed", None)?,
            is_checked: query.get("checked", false)?,
        });
        // In format 1 a checked problem had `guess`, and its table stood in place of the reader's.
        if query.get("guess", Whole::<0, 9>::near(0))?.get() > 0 {
            attempt = attempt
                .filter(|attempt| attempt.problem().sheet() == sheet)
                .map(|attempt| Attempt { is_checked: true, ..attempt });
        }
        Ok(Self { sheet, attempt })
    }

    fn write(&self, query: &mut Query) {
        self.sheet.write(query);
        if let Some(Attempt { number, answer, missed, is_checked }) = &self.attempt {
            query.put("problem", number);
            query.put("checked", is_checked);
            answer.iter().for_each(|answer| query.put("answer", answer));
            missed.iter().for_each(|missed| query.put("missed", missed));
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
