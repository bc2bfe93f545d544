//! Which die from the box is being rolled? The marked lines appear in the lesson.

use crate::bayes::{Impossible, Pmf, Prob, Suite, Update};
use crate::input::Rolls;

// excerpt: dice
/// A hypothesis is a number of sides. Evidence is a face.
fn likelihood(sides: u8, face: u8) -> Prob {
    if (1..=sides).contains(&face) {
        Prob::ratio(1, sides.into()) // light: possible
    } else {
        Prob::ZERO // light: impossible
    }
}

/// `rolls` pairs each face with the times it came up.
pub fn dice(in_box: &[u8], rolls: &[(u8, u64)]) -> Result<Suite<u8, u8>, Impossible> {
    let suite = Suite { pmf: prior(in_box)?, likelihood };
    suite.observed_set(rolls)
}
// end excerpt

/// The different dice in a box, smallest first.
pub fn kinds(in_box: &[u8]) -> Vec<u8> {
    (1..=largest(in_box)).filter(|sides| in_box.contains(sides)).collect()
}

pub fn largest(in_box: &[u8]) -> u8 {
    in_box.iter().copied().max().unwrap_or(0)
}

/// A die that is in the box twice has twice the prior.
fn prior(in_box: &[u8]) -> Result<Pmf<u8>, Impossible> {
    let copies = |sides: u8| in_box.iter().filter(|&&die| die == sides).count() as u64;
    Pmf::normalized(
        kinds(in_box).into_iter().map(|die| (die, Prob::ratio(copies(die), 1))).collect(),
    )
}

/// The chance that the same die next shows 1, 2, and so on up to the highest face in the box.
pub fn next_rolls(beliefs: &Pmf<u8>) -> Vec<Prob> {
    let mut chances = Vec::new();
    // Each die adds the same to all of its faces, so one sum serves every face up to its highest.
    for (sides, _) in beliefs.iter() {
        chances.resize(sides.into(), beliefs.total(|die| likelihood(die, sides)));
    }
    chances
}

/// The Bayes table of the last roll, whose prior is the posterior of all the rolls before it.
pub fn latest_update(in_box: &[u8], rolls: &Rolls) -> Result<Update, Impossible> {
    let mut earlier = rolls.clone();
    earlier.remove_one(rolls.runs().len().saturating_sub(1));
    dice(in_box, &earlier.tally())?.working(rolls.last())
}
