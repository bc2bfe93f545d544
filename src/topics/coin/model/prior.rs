//! What was believed about the chance of heads before any spin.

use crate::bayes::ln_gamma;

#[derive(Clone, Debug, PartialEq)]
pub enum Prior {
    Beta(f64, f64),
    /// At least two evenly spaced heights from x = 0 to 1, joined by straight lines. Not all 0.
    Drawn(Vec<f64>),
}

/// A stretch of x on one side of ½ over which the prior's weight is a straight line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub left: f64,
    pub right: f64,
    pub heights: (f64, f64),
}

impl Piece {
    /// Takes 1 − x as well as x, since near 1 the one cannot be recovered from the other.
    pub fn weight(&self, x: f64, one_minus_x: f64) -> f64 {
        let (before, after) = (x - self.left, one_minus_x - (1.0 - self.right));
        ((self.heights.0 * after + self.heights.1 * before) / (self.right - self.left)).max(0.0)
    }
}

impl Prior {
    pub const UNIFORM: Self = Self::Beta(1.0, 1.0);

    pub fn triangle() -> Self {
        Self::Drawn(vec![0.0, 100.0, 0.0])
    }

    /// The corners of the density, when it is made of straight lines.
    pub fn corners(&self) -> Option<Vec<(f64, f64)>> {
        let (heights, area) = (self.heights(), self.ln_area().exp());
        let corner =
            |(i, height): (usize, &f64)| (i as f64 / (heights.len() - 1) as f64, height / area);
        (self.shape() == (1.0, 1.0)).then(|| heights.iter().enumerate().map(corner).collect())
    }

    fn heights(&self) -> &[f64] {
        match self {
            Self::Beta(..) => &[1.0, 1.0],
            Self::Drawn(heights) => heights,
        }
    }

    /// Every prior is a piecewise straight weight times x^(a − 1) (1 − x)^(b − 1). This is (a, b).
    pub(super) fn shape(&self) -> (f64, f64) {
        match *self {
            Self::Beta(a, b) => (a, b),
            Self::Drawn(_) => (1.0, 1.0),
        }
    }

    /// The pieces that hold any belief, from left to right.
    pub(super) fn pieces(&self) -> Vec<Piece> {
        let heights = self.heights();
        let last = heights.len() as f64 - 1.0;
        let mut pieces = Vec::new();
        for (i, pair) in heights.windows(2).enumerate() {
            let (left, right) = (i as f64 / last, (i + 1) as f64 / last);
            if left < 0.5 && 0.5 < right {
                let middle = (pair[0] + pair[1]) / 2.0;
                pieces.push(Piece { left, right: 0.5, heights: (pair[0], middle) });
                pieces.push(Piece { left: 0.5, right, heights: (middle, pair[1]) });
            } else {
                pieces.push(Piece { left, right, heights: (pair[0], pair[1]) });
            }
        }
        pieces.retain(|piece| piece.heights != (0.0, 0.0));
        pieces
    }

    /// The logarithm of the area that the prior is divided by to make it a density.
    pub(super) fn ln_area(&self) -> f64 {
        match self {
            Self::Beta(a, b) => ln_gamma(*a) + ln_gamma(*b) - ln_gamma(a + b),
            Self::Drawn(heights) => {
                let doubled: f64 = heights.array_windows().map(|[left, right]| left + right).sum();
                (doubled / (2 * (heights.len() - 1)) as f64).ln()
            }
        }
    }
}
