//! What a model of independent spins predicts for a fresh record of the same length.

use super::Sides;
use crate::bayes::{Family, Law, ln_gamma};
use crate::input::Seed;
use crate::panel::Trials;
use crate::topics::coin::model::Spins;
use crate::ui::pile::Pile;

/// From a uniform prior.
pub fn posterior(spins: Spins) -> Law {
    Law::new(Family::Beta, spins.heads as f64 + 1.0, spins.tails as f64 + 1.0)
}

/// Draws a coin from the posterior, and spins it as often as the real one was.
pub fn replica(spins: Spins, seed: Seed, trial: usize) -> Sides {
    let mut random = seed.stream(trial as u32);
    let coin = random.beta(spins.heads as f64 + 1.0, spins.tails as f64 + 1.0);
    Sides::spun(spins.total() as usize, &mut random, &|_| coin)
}

/// The exact chance that a replica has 0, 1, 2 … runs.
pub fn chances_of_runs(spins: Spins) -> Vec<f64> {
    let length = spins.total() as usize;
    let ln_beta = |a: u64, b: u64| {
        let [a, b] = [a, b].map(|count| count as f64 + 1.0);
        ln_gamma(a) + ln_gamma(b) - ln_gamma(a + b)
    };
    let (cuts, mut chances) = (ways_to_cut(length), vec![0.0; length + 1]);
    for heads in 0..=length {
        let tails = length - heads;
        let after = ln_beta(spins.heads + heads as u64, spins.tails + tails as u64);
        let each_order = (after - ln_beta(spins.heads, spins.tails)).exp();
        let ways = |count: usize, runs: usize| cuts[count].get(runs).copied().unwrap_or(0.0);
        for (runs, chance) in chances.iter_mut().enumerate() {
            // The side that starts has the larger half of the runs.
            let (first, second) = (runs.div_ceil(2), runs / 2);
            let orders = ways(heads, first) * ways(tails, second)
                + if runs > 0 { ways(tails, first) * ways(heads, second) } else { 0.0 };
            *chance += orders * each_order;
        }
    }
    chances
}

/// Row n says in how many ways n spins can be cut into 0, 1, 2 … runs.
fn ways_to_cut(most: usize) -> Vec<Vec<f64>> {
    let mut rows = vec![vec![1.0]];
    for spins in 1..=most {
        let above = |runs: usize| rows[spins - 1].get(runs).copied().unwrap_or(0.0);
        // The last spin starts a run, or lengthens one.
        let row =
            (0..=spins).map(|runs| if runs == 0 { 0.0 } else { above(runs - 1) + above(runs) });
        rows.push(row.collect());
    }
    rows
}

#[derive(Clone, Default)]
pub struct Replicas {
    /// By number of runs.
    pub pile: Pile,
    pub latest: Sides,
}

impl Trials for Replicas {
    type Setup = (Spins, Seed);

    fn most_per_slice(_: &Self::Setup) -> usize {
        300
    }

    fn run(&mut self, &(spins, seed): &Self::Setup, trial: usize) {
        self.latest = replica(spins, seed, trial);
        self.pile.add(self.latest.runs().count());
    }
}
