//! A probability mass function. The marked lines appear in the lesson.

use super::{Prob, Total};

/// No hypothesis is left with any probability.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impossible;

#[derive(Clone, Debug, PartialEq)]
// excerpt: pmf
/// Hypotheses, each with its probability.
pub struct Pmf<H>(Vec<(H, Prob)>);

impl<H: Copy> Pmf<H> {
    pub fn uniform(list: &[H]) -> Result<Self, Impossible> {
        let weights = list.iter().map(|&h| (h, Prob::ONE)); // light: weights
        Self::normalized(weights.collect()) // light: weights
    }

    /// Scales weights so that they add up to 1.
    pub fn normalized(weights: Vec<(H, Prob)>) -> Result<Self, Impossible> {
        let total = Total::of(weights.iter().map(|&(_, w)| w))?; // light: total
        let scaled = weights.iter().map(|&(h, w)| (h, w / total)); // light: total
        Ok(Self(scaled.collect()))
    }
    // end excerpt

    pub fn iter(&self) -> impl Iterator<Item = (H, Prob)> + Clone + '_ {
        self.0.iter().copied()
    }

    /// The law of total probability: the chance of an event, given its chance under each hypothesis.
    pub fn total(&self, chance: impl Fn(H) -> Prob) -> Prob {
        self.iter().map(|(h, p)| p * chance(h)).sum()
    }

    pub fn favourites(&self) -> (Vec<H>, Prob) {
        leaders(self.iter())
    }
}

/// Those with the highest score (several in a tie), and that score.
pub fn leaders<H>(scores: impl Iterator<Item = (H, Prob)> + Clone) -> (Vec<H>, Prob) {
    let best = scores.clone().map(|(_, score)| score).fold(Prob::ZERO, Prob::max);
    (scores.filter(|(_, score)| score.ties_with(best)).map(|(h, _)| h).collect(), best)
}
