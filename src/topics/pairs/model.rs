//! Pairs of rates, one drawn from each group's posterior.

use super::data::Tally;
use crate::input::Seed;
use crate::panel::Trials;

/// Each is the old page's rate, and the new one's.
#[derive(Clone, Default)]
pub struct Pairs(pub Vec<[f64; 2]>);

impl Pairs {
    /// How many have the new page ahead by more than `margin`.
    pub fn ahead_by(&self, margin: f64) -> u64 {
        self.0.iter().filter(|[old, new]| new - old > margin).count() as u64
    }
}

impl Trials for Pairs {
    type Setup = ([Tally; 2], Seed);

    fn most_per_slice(_: &Self::Setup) -> usize {
        1000
    }

    fn run(&mut self, (tallies, seed): &Self::Setup, trial: usize) {
        let mut random = seed.stream(trial as u32);
        self.0.push(tallies.map(Tally::weights).map(|[a, b]| random.beta(a, b)));
    }
}
