//! The sum that weights are divided by.

use super::{Impossible, Prob};
use std::ops::Div;

/// Always above 0. It remembers a lone weight, whose share is certain and not just close to 1.
#[derive(Clone, Copy)]
pub struct Total {
    sum: Prob,
    is_lone: bool,
}

impl Total {
    pub fn of(weights: impl Iterator<Item = Prob>) -> Result<Self, Impossible> {
        let mut possible = weights.filter(|weight| !weight.is_zero());
        let first = Self { sum: possible.next().ok_or(Impossible)?, is_lone: true };
        Ok(possible.fold(first, |total, weight| Self { sum: total.sum + weight, is_lone: false }))
    }
}

impl Div<Total> for Prob {
    type Output = Self;

    fn div(self, total: Total) -> Self {
        if total.is_lone && !self.is_zero() { Self::ONE } else { self / total.sum }
    }
}
