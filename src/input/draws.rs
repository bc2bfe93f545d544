//! How far a simulation has been run, and the seed that decides it.

use super::{Query, Refusal, Seed, Whole};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draws<const MOST: usize> {
    count: Whole<0, MOST>,
    pub seed: Seed,
}

impl<const MOST: usize> Draws<MOST> {
    pub fn new(count: usize, seed: u32) -> Self {
        Self { count: Whole::near(count), seed: Seed::of(seed) }
    }

    pub fn count(self) -> usize {
        self.count.get()
    }

    /// `what` names the draws, should there be too many.
    pub fn add(&mut self, more: usize, what: &'static str) -> Result<(), Refusal> {
        self.count.add(more, what)
    }

    /// No draws yet, and different ones to come.
    pub fn start_again(&mut self) {
        (self.count, self.seed) = (Whole::near(0), Seed::fresh());
    }

    pub fn read(query: &Query) -> Result<Self, Refusal> {
        let count = query.get("draws", Whole::near(0))?;
        Ok(Self { count, seed: query.get("seed", Seed::default())? })
    }

    pub fn write(self, query: &mut Query) {
        query.put("draws", &self.count);
        query.put("seed", &self.seed);
    }
}
