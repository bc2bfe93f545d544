//! Seeded draws that are the same on every platform.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rand_distr::{Beta, Binomial, Distribution, Gamma, StandardNormal};

#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// Each `stream` of a seed is independent, so a later draw needs no replay of earlier ones.
    pub fn new(seed: u32, stream: u32) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(u64::from(seed) << 32 | u64::from(stream)))
    }

    /// From 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f64 {
        self.0.random()
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.unit() * limit as f64) as usize
    }

    /// From −1 to 1, evenly.
    pub fn either_way(&mut self) -> f64 {
        2.0 * self.unit() - 1.0
    }

    /// From the Normal of mean 0 and standard deviation 1.
    pub fn normal(&mut self) -> f64 {
        self.0.sample(StandardNormal)
    }

    pub fn successes(&mut self, trials: u64, chance: f64) -> u64 {
        Binomial::new(trials, chance).map_or(0, |binomial| binomial.sample(&mut self.0))
    }

    /// A draw from a Gamma of rate 1.
    pub fn gamma(&mut self, shape: f64) -> f64 {
        Gamma::new(shape, 1.0).map_or(0.0, |gamma| gamma.sample(&mut self.0))
    }

    /// A draw from Beta(a, b), which is 1 when `b` is 0.
    pub fn beta(&mut self, a: f64, b: f64) -> f64 {
        Beta::new(a, b).map_or(1.0, |beta| beta.sample(&mut self.0))
    }
}

/// A seed from the system's entropy.
pub fn fresh_seed() -> u32 {
    getrandom::u32().unwrap_or_default()
}
