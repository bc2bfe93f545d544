//! One count of yeses and noes, and the questions that the reader has of it.

use crate::bayes::Family;
use crate::input::pasted::Found;
use crate::input::{
    Progress, Query, Refusal, Summary, Topic, Value, Whole, limits, number, require,
};
use crate::topics::lab::basis::{Basis, Study};
use crate::topics::lab::prior::{Count, Prior};
use crate::words::grouped;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Interval {
    Central,
    Shortest,
    AtMost,
    AtLeast,
}

impl Interval {
    /// Each with its name in links, and its label.
    pub const ALL: [(Self, &str, &str); 4] = [
        (Self::Central, "central", "Central"),
        (Self::Shortest, "hdi", "Shortest"),
        (Self::AtMost, "at-most", "At most"),
        (Self::AtLeast, "at-least", "At least"),
    ];
}

impl Value for Interval {
    fn read(text: &str) -> Result<Self, Refusal> {
        let known = Self::ALL.iter().find(|known| known.1 == text).map(|known| known.0);
        known.ok_or_else(|| Refusal::not_allowed(text, "central, hdi, at-most or at-least"))
    }

    fn write(&self) -> String {
        Self::ALL[*self as usize].1.to_owned()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rate {
    pub basis: Basis,
    yes: u64,
    no: u64,
    progress: Progress,
    pub interval: Interval,
    /// The rates that the reader asks about. All of 0 to 1 is no question.
    range: (f64, f64),
    null: Option<f64>,
    pub ahead: Whole<0, 1_000_000>,
}

/// Refuses more yeses than trials, in words that fit a form that is half filled in.
pub fn noes(yes: u64, trials: u64) -> Result<u64, Refusal> {
    require(trials > 0 || yes == 0, "Now say how many that is out of.")?;
    let why =
        || format!("{} is more than the {} that it is out of.", grouped(yes), grouped(trials));
    trials.checked_sub(yes).ok_or_else(|| Refusal::Rule(why()))
}

impl Rate {
    fn of(outcome: &str, unit: &str, yes: u64, trials: u64) -> Self {
        Self {
            basis: Basis::new(Family::Beta, outcome, unit),
            yes,
            no: trials - yes,
            progress: Progress::default(),
            interval: Interval::Central,
            range: (0.0, 1.0),
            null: None,
            ahead: Whole::near(0),
        }
    }

    pub fn empty() -> Self {
        Self::of("", "", 0, 0)
    }

    pub fn examples() -> Vec<(&'static str, Self)> {
        vec![
            (
                "a treatment",
                Self { range: (0.6, 1.0), ..Self::of("responded", "patients", 14, 20) },
            ),
            (
                "no defects",
                Self { interval: Interval::AtMost, ..Self::of("defective", "parts", 0, 300) },
            ),
            ("a poll", Self { range: (0.5, 1.0), ..Self::of("in favour", "voters", 527, 1004) }),
        ]
    }

    pub fn count(&self) -> Count {
        Count { yes: self.yes, size: self.trials() as f64 }
    }

    pub fn trials(&self) -> u64 {
        self.yes + self.no
    }

    pub fn set_count(&mut self, yes: u64, trials: u64) -> Result<(), Refusal> {
        let no = noes(yes, trials)?;
        limits::at_most(yes.max(no), limits::COUNT, "of each outcome")?;
        if (yes, no) != (self.yes, self.no) {
            (self.yes, self.no, self.progress) = (yes, no, Progress::default());
        }
        Ok(())
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn range(&self) -> (f64, f64) {
        self.range
    }

    pub fn has_question(&self) -> bool {
        self.range != (0.0, 1.0)
    }

    pub fn set_range(&mut self, from: f64, to: f64) -> Result<(), Refusal> {
        require(from <= to, "No rate is above the first number and also below the second.")?;
        self.range = (number::tidy(from.clamp(0.0, 1.0)), number::tidy(to.clamp(0.0, 1.0)));
        Ok(())
    }

    pub fn null(&self) -> Option<f64> {
        self.null
    }

    pub fn set_null(&mut self, null: Option<f64>) -> Result<(), Refusal> {
        let null = null.map(number::tidy);
        let is_inside = null.is_none_or(|null| 0.0 < null && null < 1.0);
        require(is_inside, "The rate to test must be above 0% and below 100%.")?;
        self.null = null;
        Ok(())
    }

    pub fn take(&mut self, found: &Found, adding: bool) -> Result<(), Refusal> {
        let (more, before) =
            (found.pooled(), if adding { (self.yes, self.trials()) } else { (0, 0) });
        let mut progress = if adding { self.progress.clone() } else { Progress::default() };
        let is_ordered = (before.1 == 0 || !progress.moments().is_empty())
            && !found.progress.moments().is_empty();
        self.set_count(before.0 + more.yes, before.1 + more.yes + more.no)?;
        for &(yes, trials) in found.progress.moments() {
            progress.reach(before.0 + yes, before.1 + trials);
        }
        self.progress = if is_ordered && self.trials() <= limits::COUNT {
            progress
        } else {
            Progress::default()
        };
        if !adding {
            self.basis.take_words(found);
            self.range = (0.0, 1.0);
        }
        Ok(())
    }

    /// The named priors other than the reader's, by which a conclusion is checked.
    pub fn other_priors(&self) -> Vec<Prior> {
        let named = [Prior::flat(Family::Beta), Prior::jeffreys(Family::Beta)];
        named.into_iter().filter(|&prior| prior != self.basis.prior()).collect()
    }
}

impl Topic for Rate {
    // A question and its words belong with the counts, and must not pass to a link's own.
    const OBSERVED: &[&str] = &["yes", "no", "progress", "outcome", "unit", "from", "to"];

    fn read(query: &Query) -> Result<Self, Refusal> {
        let chance = |key: &'static str| {
            let text = query.text(key).filter(|text| !text.is_empty());
            let chance = text.map(number::probability).transpose();
            chance
                .map(|chance| chance.map(|chance| chance.value()))
                .map_err(|why| query.blame(key, why))
        };
        let mut rate = Self {
            basis: Basis::read(Family::Beta, query)?,
            yes: query.get("yes", 0)?,
            no: query.get("no", 0)?,
            progress: query.get("progress", Progress::default())?,
            interval: query.get("interval", Interval::Central)?,
            ahead: query.get("ahead", Whole::near(0))?,
            ..Self::empty()
        };
        let (from, to) = (chance("from")?.unwrap_or(0.0), chance("to")?.unwrap_or(1.0));
        rate.set_range(from, to).map_err(|why| query.blame("from", why))?;
        rate.set_null(chance("null")?).map_err(|why| query.blame("null", why))?;
        let agrees =
            rate.progress.moments().last().is_none_or(|&last| last == (rate.yes, rate.trials()));
        require(agrees, "It must end on the whole count.")
            .map_err(|why| query.blame("progress", why))?;
        Ok(rate)
    }

    fn write(&self, query: &mut Query) {
        query.put("yes", &self.yes);
        query.put("no", &self.no);
        self.basis.write(query);
        if self.has_question() {
            query.put_text("from", self.range.0.to_string());
            query.put_text("to", self.range.1.to_string());
        }
        query.put("interval", &self.interval);
        query.put_text("null", self.null.map(|null| null.to_string()).unwrap_or_default());
        query.put("ahead", &self.ahead);
        if !self.progress.moments().is_empty() {
            query.put("progress", &self.progress);
        }
    }

    fn summary(&self) -> Summary {
        Summary {
            noun: "counts",
            detail: self.basis.detail(&self.basis.count_in_words(self.count())),
        }
    }
}

impl Study for Rate {
    fn basis(&self) -> &Basis {
        &self.basis
    }

    fn basis_mut(&mut self) -> &mut Basis {
        &mut self.basis
    }
}
