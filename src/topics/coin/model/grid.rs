//! The talk's coin: 1,001 hypotheses. Right for teaching, too coarse for summaries.

use super::Spins;
use crate::bayes::{Impossible, Pmf, Prob, Suite};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Heads,
    Tails,
}

// excerpt: euro
/// A hypothesis is the chance of heads: 0, 0.001, ... 1.
pub fn likelihood(x: f64, side: Side) -> Prob {
    let chance = match side {
        Side::Heads => x,       // light: likelihood
        Side::Tails => 1.0 - x, // light: likelihood
    };
    Prob::inexact(chance)
}

pub fn euro(spins: Spins) -> Result<Suite<f64, Side>, Impossible> {
    let grid: Vec<f64> = (0..=1000).map(|i| f64::from(i) / 1000.0).collect(); // light: prior
    let suite = Suite { pmf: Pmf::uniform(&grid)?, likelihood }; // light: prior
    let counts = [(Side::Heads, spins.heads), (Side::Tails, spins.tails)]; // light: update
    suite.observed_set(&counts) // light: update
}
// end excerpt
