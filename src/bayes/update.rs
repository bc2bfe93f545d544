//! One update with its working shown: the numbers in a Bayes table.

use super::{Impossible, Prob, Suite};

#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub prior: Prob,
    pub likelihood: Prob,
    pub product: Prob,
    pub posterior: Prob,
}

#[derive(Clone, Debug)]
pub struct Update {
    /// In the order of the suite's hypotheses.
    pub rows: Vec<Row>,
    /// The sum of the products: the normalizing constant.
    pub evidence: Prob,
}

impl<H: Copy, E: Copy> Suite<H, E> {
    /// The working behind `observed`. With no evidence, every likelihood is 1.
    pub fn working(&self, evidence: Option<E>) -> Result<Update, Impossible> {
        let after = evidence.map_or_else(|| Ok(self.clone()), |e| self.observed(e))?;
        let row = |((h, prior), (_, posterior)): ((H, Prob), (H, Prob))| {
            let likelihood = evidence.map_or(Prob::ONE, |e| (self.likelihood)(h, e));
            Row { prior, likelihood, product: prior * likelihood, posterior }
        };
        let rows: Vec<Row> = self.pmf.iter().zip(after.pmf.iter()).map(row).collect();
        Ok(Update { evidence: rows.iter().map(|row| row.product).sum(), rows })
    }
}
