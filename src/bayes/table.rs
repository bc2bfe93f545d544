//! A Bayes table with any hypotheses: a weight each, and a column of likelihoods per observation.

use super::{Impossible, Pmf, Prob, Suite, Update};

fn likelihood(row: usize, column: &[Prob]) -> Prob {
    column[row]
}

/// One update for all the observations, which are taken as independent given the hypothesis.
pub fn update(weights: &[Prob], columns: &[&[Prob]]) -> Result<Update, Impossible> {
    let rows = 0..weights.len();
    let joint: Vec<Prob> = rows.map(|row| columns.iter().map(|c| c[row]).product()).collect();
    let pmf = Pmf::normalized(weights.iter().copied().enumerate().collect())?;
    Suite { pmf, likelihood }.working(Some(&joint))
}

/// The table of one claim against its opposite, given the chance of the evidence under each.
pub fn two_way(prior: Prob, if_true: Prob, if_false: Prob) -> Result<Update, Impossible> {
    update(&[prior, prior.complement()], &[&[if_true, if_false]])
}
