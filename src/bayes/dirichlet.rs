//! Beliefs about shares that add up to 1, and the chance of counts given such shares.

use super::{Prob, ln_gamma, random::Random};
use std::f64::consts::TAU;

#[derive(Clone, Debug, PartialEq)]
pub struct Dirichlet(pub Vec<f64>);

impl Dirichlet {
    pub fn symmetric(kinds: usize, concentration: f64) -> Self {
        Self(vec![concentration; kinds])
    }

    /// Each count adds to its parameter. Missing counts are 0.
    pub fn observed(&self, counts: &[u64]) -> Self {
        let counts = counts.iter().chain(std::iter::repeat(&0));
        Self(self.0.iter().zip(counts).map(|(a, &count)| a + count as f64).collect())
    }

    pub fn mean(&self) -> Vec<Prob> {
        let weights = || self.0.iter().map(|&weight| Prob::decimal(weight));
        let total: Prob = weights().sum();
        weights().map(|weight| weight / total).collect()
    }

    /// The logarithm of the density at equal shares, but for a term that depends only on how many
    /// there are. Stirling's series lets the huge terms cancel before they are rounded.
    pub fn ln_density_if_even(&self) -> f64 {
        let remainder = |x: f64| match x {
            ..50.0 => ln_gamma(x) - x * x.ln() + x,
            _ => (TAU / x).ln() / 2.0 + (1.0 - 1.0 / (30.0 * x * x)) / (12.0 * x),
        };
        let total: f64 = self.0.iter().sum();
        let even = total / self.0.len() as f64;
        let ln_over_even = |a: f64| match (a - even) / even {
            lead if lead.abs() < 0.5 => lead.ln_1p(),
            _ => (a / even).ln(),
        };
        remainder(total) - self.0.iter().map(|&a| a * ln_over_even(a) + remainder(a)).sum::<f64>()
    }

    /// Breaks each share off what is left of a stick. Unlike gamma draws, these are never all 0.
    pub fn draw(&self, random: &mut Random) -> Vec<f64> {
        let mut later: f64 = self.0.iter().sum();
        let mut left = 1.0;
        let share = |(i, &a): (usize, &f64)| {
            later -= a;
            let share = if i + 1 == self.0.len() { left } else { left * random.beta(a, later) };
            left -= share;
            share
        };
        self.0.iter().enumerate().map(share).collect()
    }
}

/// The chance of some counts, in any order, as a function of the shares.
#[derive(Clone, Debug, PartialEq)]
pub struct Multinomial {
    counts: Vec<u64>,
    ln_orders: f64,
}

impl Multinomial {
    pub fn new(counts: &[u64]) -> Self {
        let ln_factorial = |n: u64| ln_gamma(n as f64 + 1.0);
        let repeats: f64 = counts.iter().map(|&count| ln_factorial(count)).sum();
        Self { counts: counts.to_vec(), ln_orders: ln_factorial(counts.iter().sum()) - repeats }
    }

    pub fn likelihood(&self, shares: &[f64]) -> Prob {
        let seen = self.counts.iter().zip(shares).filter(|(count, _)| **count > 0);
        Prob::from_ln(self.ln_orders + seen.map(|(&n, share)| n as f64 * share.ln()).sum::<f64>())
    }
}

/// a (a + 1) … (a + count − 1) / count!, from which the Dirichlet-multinomial is built.
pub fn rising_over_factorial(a: Prob, count: u64) -> Prob {
    /// Past this, a fraction would rarely fit in 64 bits.
    const EXACT_COUNTS: u64 = 40;
    if count == 0 || (count <= EXACT_COUNTS && a.fraction().is_some()) {
        let factor = |i: u64| (a + Prob::ratio(i, 1)) / Prob::ratio(i + 1, 1);
        return (0..count).map(factor).product();
    }
    let (a, count) = (a.value(), count as f64);
    let (large, small) = (a.max(count + 1.0), a.min(count + 1.0));
    Prob::from_ln(ln_gamma_gap(large, small - 1.0) - ln_gamma(small))
}

/// ln Γ(x + gap) − ln Γ(x). Subtracting the two would lose six digits at a billion.
fn ln_gamma_gap(x: f64, gap: f64) -> f64 {
    if x < 1000.0 {
        return ln_gamma(x + gap) - ln_gamma(x);
    }
    let stirling = (x - 0.5) * (gap / x).ln_1p() + gap * ((x + gap).ln() - 1.0);
    stirling - gap / (12.0 * x * (x + gap))
}
