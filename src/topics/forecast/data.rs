//! The spins so far, and the simulation of ten more.

use super::model::Belief;
use crate::input::{Draws, Query, Refusal, Summary, Topic, limits};
use crate::topics::coin::model::Spins;
use crate::words::counted;

#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    spins: Spins,
    /// The share of heads seen is taken for the truth.
    pub trusts_share: bool,
    pub draws: Draws<10_000>,
}

impl Forecast {
    pub fn new(spins: Spins, draws: usize) -> Self {
        Self { spins, trusts_share: false, draws: Draws::new(draws, 3) }
    }

    pub fn spins(&self) -> Spins {
        self.spins
    }

    pub fn set_spins(&mut self, spins: Spins) -> Result<(), Refusal> {
        limits::at_most(spins.heads.max(spins.tails), limits::COUNT, "spins of one side")?;
        self.spins = spins;
        Ok(())
    }

    pub fn belief(&self) -> Belief {
        Belief { spins: self.spins, trusts_share: self.trusts_share }
    }
}

impl Topic for Forecast {
    const OBSERVED: &[&str] = &["heads", "tails"];

    fn read(query: &Query) -> Result<Self, Refusal> {
        Ok(Self {
            spins: Spins::new(query.get("heads", 0)?, query.get("tails", 0)?),
            trusts_share: query.get("trust", false)?,
            draws: Draws::read(query)?,
        })
    }

    fn write(&self, query: &mut Query) {
        query.put("heads", &self.spins.heads);
        query.put("tails", &self.spins.tails);
        query.put("trust", &self.trusts_share);
        self.draws.write(query);
    }

    fn summary(&self) -> Summary {
        let Spins { heads, tails } = self.spins;
        let detail = format!("{}, {}", counted(heads, "head"), counted(tails, "tail"));
        Summary { noun: "spins", detail }
    }
}
