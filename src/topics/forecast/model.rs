//! The number of heads in ten more spins: exactly, and by drawing a coin and spinning it.

use crate::bayes::dirichlet::rising_over_factorial;
use crate::bayes::{Family, Law, Prob};
use crate::input::Seed;
use crate::panel::Trials;
use crate::topics::coin::model::Spins;
use crate::ui::pile::Pile;

pub const AHEAD: u64 = 10;

/// The posterior from a uniform prior or, for one who trusts it, just the share of heads seen.
#[derive(Clone, Copy, PartialEq)]
pub struct Belief {
    pub spins: Spins,
    pub trusts_share: bool,
}

impl Belief {
    fn weights(self) -> [f64; 2] {
        [self.spins.heads, self.spins.tails].map(|count| count as f64 + 1.0)
    }

    pub fn law(self) -> Law {
        let [heads, tails] = self.weights();
        Law::new(Family::Beta, heads, tails)
    }

    /// With no spins there is no share, and a half stands in for it.
    pub fn share(self) -> Prob {
        match self.spins.total() {
            0 => Prob::ratio(1, 2),
            total => Prob::ratio(self.spins.heads, total),
        }
    }

    pub fn chance_of(self, heads: u64) -> Prob {
        let tails = AHEAD - heads;
        if self.trusts_share {
            let orders = rising_over_factorial(Prob::ratio(heads + 1, 1), tails);
            return orders * self.share().pow(heads) * self.share().complement().pow(tails);
        }
        let [a, b] = self.weights();
        let term = |weight: f64, count: u64| rising_over_factorial(Prob::inexact(weight), count);
        term(a, heads) * term(b, tails) / term(a + b, AHEAD)
    }

    pub fn chance_of_at_most(self, heads: u64) -> Prob {
        (0..=heads).map(|heads| self.chance_of(heads)).sum()
    }
}

#[derive(Clone, Default)]
pub struct Futures {
    /// By number of heads.
    pub pile: Pile,
    /// The latest coin's chance of heads, and whether each of its spins was a head.
    pub latest: Option<(f64, [bool; AHEAD as usize])>,
}

impl Trials for Futures {
    type Setup = (Belief, Seed);

    fn most_per_slice(_: &Self::Setup) -> usize {
        1000
    }

    fn run(&mut self, &(belief, seed): &Self::Setup, trial: usize) {
        let (mut random, [a, b]) = (seed.stream(trial as u32), belief.weights());
        let coin = if belief.trusts_share { belief.share().value() } else { random.beta(a, b) };
        let spins = std::array::from_fn(|_| random.unit() < coin);
        self.pile.add(spins.iter().filter(|&&is_head| is_head).count());
        self.latest = Some((coin, spins));
    }
}
