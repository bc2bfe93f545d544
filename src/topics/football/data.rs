//! One match's score, and what was believed about a team's rate before it.

use crate::bayes::{Family, Law};
use crate::input::{Draws, Limits, Query, Real, Refusal, Summary, Topic, Value, Whole, require};
use crate::topics::lab::prior::{Count, Prior};

pub type Goals = Whole<0, 100>;

/// Goals a match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rate;

impl Limits for Rate {
    const LOW: f64 = 0.1;
    const HIGH: f64 = 6.0;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score(pub [Goals; 2]);

impl Score {
    pub fn goals(self) -> [usize; 2] {
        self.0.map(Goals::get)
    }

    pub fn shown(self) -> String {
        format!("{}–{}", self.goals()[0], self.goals()[1])
    }
}

impl Value for Score {
    fn read(text: &str) -> Result<Self, Refusal> {
        let halves = text.trim().split_once([',', '-', '–', ':', ' ']);
        let (ours, theirs) =
            halves.ok_or_else(|| Refusal::not_allowed(text, "a score such as 4-2"))?;
        let theirs = theirs.trim().trim_start_matches(['-', '–', ':']);
        Ok(Self([Goals::read(ours)?, Goals::read(theirs)?]))
    }

    fn write(&self) -> String {
        format!("{},{}", self.goals()[0], self.goals()[1])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fixture {
    pub score: Score,
    /// Worth at most `Goals::MOST` goals.
    prior: Prior,
    /// Of a team whose rate is known.
    pub rate: Real<Rate>,
    pub matches: Draws<10_000>,
}

impl Fixture {
    pub fn ending(goals: [usize; 2]) -> Self {
        Self {
            score: Score(goals.map(Goals::near)),
            prior: Prior::new(Family::Gamma, 1.4, 1.0).expect("that prior is within the limits"),
            rate: Real::near(1.4),
            matches: Draws::new(0, 1),
        }
    }

    pub fn prior(&self) -> Prior {
        self.prior
    }

    pub fn laws(&self) -> [Law; 2] {
        self.score.goals().map(|goals| self.prior.after(Count { yes: goals as u64, size: 1.0 }))
    }
}

impl Topic for Fixture {
    const OBSERVED: &[&str] = &["score"];

    fn read(query: &Query) -> Result<Self, Refusal> {
        let (usual, prior) = (Self::ending([0, 0]), Prior::read(Family::Gamma, query)?);
        require(prior.worth() <= Goals::MOST as f64, "A prior can be worth at most 100 goals.")
            .map_err(|why| query.blame("prior", why))?;
        Ok(Self {
            score: query.get("score", usual.score)?,
            prior,
            rate: query.get("rate", usual.rate)?,
            matches: Draws::read(query)?,
        })
    }

    fn write(&self, query: &mut Query) {
        query.put("score", &self.score);
        query.put_text("prior", self.prior.write());
        query.put("rate", &self.rate);
        self.matches.write(query);
    }

    fn summary(&self) -> Summary {
        Summary { noun: "match", detail: self.score.shown() }
    }
}
