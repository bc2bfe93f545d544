//! Fair against biased: the figures that weigh one against the other.

use super::{Posterior, Prior, Spins};
use crate::bayes::Prob;
use crate::bayes::dirichlet::rising_over_factorial;
use crate::bayes::kernel::Kernel;
use std::f64::consts::{LN_2, TAU};

/// The two-sided exact binomial test of x = ½, for a number of spins fixed in advance.
pub fn p_value(spins: Spins) -> Prob {
    let (most, fewest) = (spins.heads.max(spins.tails), spins.heads.min(spins.tails));
    if most - fewest <= 1 {
        return Prob::ONE;
    }
    // A binomial tail is a Beta tail.
    Prob::ratio(2, 1) * Posterior::new(&Prior::UNIFORM, Spins::new(most - 1, fewest)).below_half()
}

/// The chance that a fair coin gives exactly this many heads.
pub fn chance_if_fair(spins: Spins) -> Prob {
    if spins.total() == 0 {
        return Prob::ONE;
    }
    let total = spins.total() as f64;
    let (heads, tails) = (spins.heads as f64, spins.tails as f64);
    if heads.min(tails) < 1000.0 {
        let orders = rising_over_factorial(Prob::inexact(heads + 1.0), spins.tails);
        return orders * Prob::from_ln(-total * LN_2);
    }
    // Stirling's series, arranged so that the huge terms cancel before they are rounded.
    let correction = (1.0 / total - 1.0 / heads - 1.0 / tails) / 12.0;
    Prob::from_ln((total / (TAU * heads * tails)).ln() / 2.0 + correction) / ceiling(spins)
}

/// The chance of exactly this many heads if the coin is fair, and if it is biased as in a prior.
pub fn likelihoods(spins: Spins, biased: &Posterior) -> [Prob; 2] {
    let fair = chance_if_fair(spins);
    [fair, fair * biased.bayes_factor()]
}

/// Whether each of those gave under 1% to counts as unlikely as this one.
pub fn neither_predicted(spins: Spins, biased: &Posterior) -> bool {
    // No more than this can lie on all the counts that the prior made no likelier than this one.
    let at_most = likelihoods(spins, biased)[1] * Prob::ratio(spins.total() + 1, 1);
    p_value(spins).max(at_most).value() < 0.01
}

/// The chance of exactly this many heads when x is drawn from Beta(a, a), in closed form.
pub fn chance_if_biased(spins: Spins, a: f64) -> Prob {
    let term = |a: f64, count: u64| rising_over_factorial(Prob::inexact(a), count);
    term(a, spins.heads) * term(a, spins.tails) / term(2.0 * a, spins.total())
}

/// The Bayes factor when "biased" means a Beta(a, a) prior.
pub fn symmetric_factor(spins: Spins, a: f64) -> Prob {
    chance_if_biased(spins, a) / chance_if_fair(spins)
}

/// The factor for "x is exactly the share of heads seen", which no meaning of "biased" can beat.
pub fn ceiling(spins: Spins) -> Prob {
    if spins.heads.min(spins.tails) == 0 {
        return Prob::ratio(2, 1).pow(spins.total());
    }
    Prob::from_ln(Kernel::beta(spins.heads as f64, spins.tails as f64).ln_peak_over_fair())
}
