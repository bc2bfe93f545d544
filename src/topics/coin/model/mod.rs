//! The mathematics of a coin whose chance of heads, x, is unknown.

pub mod grid;
mod mode;
mod posterior;
mod prior;
pub mod verdict;

pub use posterior::Posterior;
pub use prior::Prior;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spins {
    pub heads: u64,
    pub tails: u64,
}

impl Spins {
    pub const NONE: Self = Self::new(0, 0);

    pub const fn new(heads: u64, tails: u64) -> Self {
        Self { heads, tails }
    }

    pub fn one(side: grid::Side) -> Self {
        match side {
            grid::Side::Heads => Self::new(1, 0),
            grid::Side::Tails => Self::new(0, 1),
        }
    }

    pub fn total(self) -> u64 {
        self.heads + self.tails
    }
}

impl std::ops::Add for Spins {
    type Output = Self;
    fn add(self, more: Self) -> Self {
        Self::new(self.heads + more.heads, self.tails + more.tails)
    }
}

/// The area under the lower of the uniform and the triangle posterior, for the same spins.
pub fn overlap(uniform: &Posterior, triangle: &Posterior) -> f64 {
    // The curves cross where the triangle prior's height equals the ratio of the two evidences.
    let crossing = (triangle.bayes_factor() / uniform.bayes_factor()).value() / 4.0;
    let middle = |posterior: &Posterior| posterior.between(crossing, 1.0 - crossing);
    1.0 - (middle(triangle) - middle(uniform))
}
