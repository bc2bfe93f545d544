//! What a reading gives.

use crate::input::{Progress, Rolls};

/// One group's counts. Events count as `yes`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub name: String,
    pub yes: u64,
    pub no: u64,
    pub exposure: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    pub groups: Vec<Tally>,
    pub rolls: Rolls,
    /// The highest face that a table of counts names, even with a count of 0. For mere rolls, 0.
    pub faces: u8,
    /// The data's words for what counts as a yes and for what was counted, if it has any.
    pub outcome: String,
    pub unit: String,
    /// Empty unless the data came in order.
    pub progress: Progress,
    /// How many values were blank or `NA`.
    pub missing: u64,
    /// The places of the rows that were left out.
    pub left_out: Vec<usize>,
    /// Two words, of which the data does not say which one counts. The first was taken as yes.
    pub(super) own_words: Vec<String>,
    /// The places of rows that equal the sum of those above them.
    pub(super) sums: Vec<usize>,
    /// How many rows added something.
    pub(super) rows: usize,
}

impl Found {
    /// All the groups as one.
    pub fn pooled(&self) -> Tally {
        let mut all = Tally::default();
        for group in &self.groups {
            all.yes += group.yes;
            all.no += group.no;
            all.exposure += group.exposure;
        }
        all
    }
}
