//! What one prior makes of the count.

use super::{Interval, Rate};
use crate::bayes::contest::predicted;
use crate::bayes::{Law, Prob};
use crate::topics::lab::prior::Prior;

pub struct Answer {
    pub prior: Prior,
    pub law: Law,
    /// Central, if the shortest was asked for and there is none.
    pub kind: Interval,
    pub interval: (f64, f64),
    /// The chance of the range that the reader asks about.
    pub between: f64,
}

impl Answer {
    pub fn new(rate: &Rate, prior: Prior) -> Self {
        let (law, mass) = (prior.after(rate.count()), rate.basis.mass());
        let asked = match rate.interval {
            Interval::Central => None,
            Interval::Shortest => law.shortest(mass),
            Interval::AtMost => Some((0.0, law.quantile(mass))),
            Interval::AtLeast => Some((law.quantile(1.0 - mass), 1.0)),
        };
        let kind = asked.map_or(Interval::Central, |_| rate.interval);
        let between = law.below(rate.range().1) - law.below(rate.range().0);
        Self { prior, kind, interval: asked.unwrap_or_else(|| law.interval(mass)), between, law }
    }

    /// The Bayes factor for the prior against exactly `null`, which is the ratio of two densities there.
    pub fn factor(&self, null: f64) -> Prob {
        let before = self.prior.law().map_or(0.0, |law| law.ln_density(null));
        Prob::from_ln(before - self.law.ln_density(null))
    }

    /// The central interval of the count in the trials ahead, if the reader asks about any.
    pub fn ahead(&self, rate: &Rate) -> Option<[u64; 2]> {
        let (trials, mass) = (rate.ahead.get() as u64, rate.basis.mass());
        (trials > 0).then(|| {
            [1.0 - mass, 1.0 + mass].map(|doubled| predicted(&self.law, trials, doubled / 2.0))
        })
    }
}
