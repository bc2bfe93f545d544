//! The Monte Carlo estimate of P(sightings | zoo): the likelihood, averaged over random shares.

use crate::bayes::dirichlet::{Dirichlet, Multinomial};
use crate::bayes::{Prob, random::Random};

#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub draws: u64,
    pub mean: Prob,
    pub standard_error: Prob,
    /// How many equally weighted draws this is worth. Near 1, a single draw decides the mean.
    pub effective_draws: f64,
}

#[derive(Clone, Debug)]
pub struct Sampler {
    shares: Dirichlet,
    sightings: Multinomial,
    random: Random,
    draws: u64,
    sum: Prob,
    sum_of_squares: Prob,
}

impl Sampler {
    /// For a zoo of `size` species that holds all those with a count.
    pub fn new(size: usize, counts: &[u64], concentration: f64, seed: u32) -> Self {
        let seen: Vec<u64> = counts.iter().copied().filter(|&count| count > 0).collect();
        let mut shares = Dirichlet::symmetric(seen.len(), concentration);
        if size > seen.len() {
            // The likelihood ignores how unseen species split their part, so they count as one.
            shares.0.push((size - seen.len()) as f64 * concentration);
        }
        let (sightings, random) = (Multinomial::new(&seen), Random::new(seed, 0));
        Self { shares, sightings, random, draws: 0, sum: Prob::ZERO, sum_of_squares: Prob::ZERO }
    }

    /// Random numbers per draw, which is what a draw's time goes on.
    pub fn cost(&self) -> u64 {
        self.shares.0.len() as u64
    }

    pub fn draws(&self) -> u64 {
        self.draws
    }

    pub fn draw_until(&mut self, draws: u64) {
        while self.draws < draws {
            let likelihood = self.sightings.likelihood(&self.shares.draw(&mut self.random));
            self.sum = self.sum + likelihood;
            self.sum_of_squares = self.sum_of_squares + likelihood * likelihood;
            self.draws += 1;
        }
    }

    pub fn estimate(&self) -> Estimate {
        let draws = self.draws.max(1) as f64;
        let mean = self.sum / Prob::ratio(self.draws.max(1), 1);
        let effective_draws = (self.sum * self.sum / self.sum_of_squares).value().max(1.0);
        let relative_variance = (draws / effective_draws - 1.0).max(0.0) / (draws - 1.0).max(1.0);
        let standard_error = mean * Prob::from_ln(relative_variance.ln() / 2.0);
        Estimate { draws: self.draws, mean, standard_error, effective_draws }
    }
}
