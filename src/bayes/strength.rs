//! The bands in which a Bayes factor is put into words.

use super::Prob;

/// How far a Bayes factor is from 1, in either direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Strength {
    NotEnough,
    Moderate,
    Strong,
    VeryStrong,
}

impl Strength {
    /// The strength and, if there is any, whether the factor is above 1.
    pub fn with_side(factor: Prob) -> (Self, bool) {
        (Self::of(factor), Self::of(factor) != Self::NotEnough && factor.ln() > 0.0)
    }

    pub fn of(factor: Prob) -> Self {
        // A factor of exactly 3 must not fall short by the integral's rounding.
        match factor.ln().abs().exp() + 1e-8 {
            ..3.0 => Self::NotEnough,
            ..10.0 => Self::Moderate,
            ..30.0 => Self::Strong,
            _ => Self::VeryStrong,
        }
    }
}
