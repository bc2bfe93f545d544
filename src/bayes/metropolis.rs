//! The Metropolis walker. It needs a posterior's height only up to a constant.

use super::random::Random;

/// A place in the space of N unknowns.
pub type Place<const N: usize> = [f64; N];

#[derive(Clone, Copy, Debug)]
pub struct Proposal<const N: usize> {
    pub from: Place<N>,
    pub to: Place<N>,
    /// The height there over the height here.
    pub ratio: f64,
    /// A random number from 0 to 1, which decides a move downhill.
    pub roll: f64,
}

impl<const N: usize> Proposal<N> {
    /// Each unknown moves by up to its `stride`, either way. `from` must be possible.
    pub fn new(
        from: Place<N>,
        stride: Place<N>,
        ln_height: &dyn Fn(Place<N>) -> f64,
        random: &mut Random,
    ) -> Self {
        let to = std::array::from_fn(|axis| from[axis] + stride[axis] * random.either_way());
        Self { from, to, ratio: (ln_height(to) - ln_height(from)).exp(), roll: random.unit() }
    }

    pub fn is_accepted(&self) -> bool {
        self.roll < self.ratio
    }

    /// Where the walker then stands. Staying put counts as a draw too.
    pub fn outcome(&self) -> Place<N> {
        if self.is_accepted() { self.to } else { self.from }
    }
}
