//! The continuous posterior, by one quadrature for every prior. `docs/numerics.md` has the method.

use super::prior::Piece;
use super::{Prior, Spins, mode};
use crate::bayes::kernel::{Kernel, chances, log_odds};
use crate::bayes::{Prob, quadrature};
use std::f64::consts::LN_2;

/// Where the kernel is below e^−DEPTH of its best, it is left out.
const DEPTH: f64 = 40.0;

/// A short stretch of log-odds, with its probability.
#[derive(Clone, Copy, Debug)]
struct Cell {
    piece: Piece,
    from: f64,
    to: f64,
    mass: Prob,
    /// The mean of x within the cell.
    mean: f64,
}

#[derive(Clone, Debug)]
pub struct Posterior {
    kernel: Kernel,
    pieces: Vec<Piece>,
    cells: Vec<Cell>,
    /// The unnormalized probability of x below ½, and above.
    halves: [Prob; 2],
    total: Prob,
    bayes_factor: Prob,
}

impl Posterior {
    pub fn new(prior: &Prior, spins: Spins) -> Self {
        let (a, b) = prior.shape();
        let kernel = Kernel::beta(a + spins.heads as f64, b + spins.tails as f64);
        let pieces = prior.pieces();
        // Each side of ½ is integrated on its own scale, so that a remote tail is tiny but not 0.
        let (left, right) = pieces.split_at(pieces.partition_point(|piece| piece.left < 0.5));
        let sides = [left, right].map(|side| cells(kernel, side));
        let halves = [0, 1].map(|side| sides[side].iter().map(|cell| cell.mass).sum());
        let total: Prob = halves[0] + halves[1];
        let ln_factor = kernel.ln_peak_over_fair() - (a + b) * LN_2 + total.ln() - prior.ln_area();
        let bayes_factor = if spins.total() == 0 { Prob::ONE } else { Prob::from_ln(ln_factor) };
        Self { kernel, pieces, cells: sides.concat(), halves, total, bayes_factor }
    }

    fn probability(&self, cell: &Cell) -> f64 {
        (cell.mass / self.total).value()
    }

    /// The probability from the start of `cell` up to the log-odds `t`.
    fn part(&self, cell: &Cell, t: f64) -> f64 {
        integrate(self.kernel, cell.piece, (cell.from, t), self.total.ln()).0
    }

    pub fn mean(&self) -> f64 {
        let (mut mass, mut moment) = (0.0, 0.0);
        for cell in &self.cells {
            let probability = self.probability(cell);
            mass += probability;
            moment += probability * cell.mean;
        }
        moment / mass
    }

    pub fn above_half(&self) -> Prob {
        self.halves[1].share(self.halves[0])
    }

    pub fn below_half(&self) -> Prob {
        self.halves[0].share(self.halves[1])
    }

    /// P(spins | x drawn from the prior) / P(spins | x = ½).
    pub fn bayes_factor(&self) -> Prob {
        self.bayes_factor
    }

    /// The probability that x is between `low` and `high`.
    pub fn between(&self, low: f64, high: f64) -> f64 {
        let up_to = |cell: &Cell, t: f64| match t {
            _ if t <= cell.from => 0.0,
            _ if t >= cell.to => self.probability(cell),
            _ => self.part(cell, t),
        };
        let (from, to) = (log_odds(low), log_odds(high));
        self.cells.iter().map(|cell| up_to(cell, to) - up_to(cell, from)).sum()
    }

    pub fn quantile(&self, level: f64) -> f64 {
        let mut left = level;
        for cell in &self.cells {
            let probability = self.probability(cell);
            if left <= probability {
                let excess = |t: f64| {
                    let slope = height(self.kernel, cell.piece, t, self.total.ln()).0;
                    (self.part(cell, t) - left, slope)
                };
                return chances(quadrature::root(cell.from, cell.to, &excess)).0;
            }
            left -= probability;
        }
        1.0
    }

    /// The equal-tailed interval that holds `level` of the probability.
    pub fn interval(&self, level: f64) -> (f64, f64) {
        (self.quantile((1.0 - level) / 2.0), self.quantile((1.0 + level) / 2.0))
    }

    /// The density at `x`. Where that is infinite, at an end, this is merely very large.
    pub fn density(&self, x: f64) -> f64 {
        self.density_at(x).value()
    }

    /// The density at `x`, without underflow, and exactly 0 at an end that the spins rule out.
    pub fn density_at(&self, x: f64) -> Prob {
        if (x == 0.0 && self.kernel.a > 1.0) || (x == 1.0 && self.kernel.b > 1.0) {
            return Prob::ZERO;
        }
        let piece = self.pieces.iter().find(|piece| (piece.left..=piece.right).contains(&x));
        let weight = piece.map_or(0.0, |piece| piece.weight(x, 1.0 - x));
        let x = x.clamp(1e-100, 1.0 - f64::EPSILON / 2.0);
        Prob::from_ln((weight / (x * (1.0 - x))).ln() + self.kernel.ln(log_odds(x))) / self.total
    }

    /// True when the density is infinite at 0 or at 1.
    pub fn is_unbounded(&self) -> bool {
        self.kernel.a.min(self.kernel.b) < 1.0
    }

    /// The one x of highest density, if there is one.
    pub fn mode(&self) -> Option<f64> {
        mode::find(self.kernel, &self.pieces)
    }

    /// Rising values of x that crowd where the curve bends, and include its corners and its peak.
    pub fn landmarks(&self) -> Vec<f64> {
        let visible = self.cells.iter().filter(|cell| self.probability(cell) > 1e-9);
        let mut xs: Vec<f64> =
            visible.flat_map(|cell| [cell.from, cell.to]).map(|t| chances(t).0).collect();
        if let Some(mode) = self.mode() {
            xs.insert(xs.partition_point(|&x| x < mode), mode);
        }
        xs.dedup();
        xs
    }
}

/// The integrand at the log-odds `t`, divided by e^`ln_scale`, and x there.
fn height(kernel: Kernel, piece: Piece, t: f64, ln_scale: f64) -> (f64, f64) {
    let (x, y) = chances(t);
    (piece.weight(x, y) * (kernel.ln(t) - ln_scale).exp(), x)
}

/// The integral of the integrand, and of x times it.
fn integrate(kernel: Kernel, piece: Piece, (from, to): (f64, f64), ln_scale: f64) -> (f64, f64) {
    let (mut mass, mut moment) = (0.0, 0.0);
    for (t, weight) in quadrature::nodes(from, to) {
        let (height, x) = height(kernel, piece, t, ln_scale);
        mass += weight * height;
        moment += weight * height * x;
    }
    (mass, moment)
}

/// Cuts the pieces into cells, from left to right.
fn cells(kernel: Kernel, pieces: &[Piece]) -> Vec<Cell> {
    let ends = |piece: &Piece| (log_odds(piece.left), log_odds(piece.right));
    let best = |piece: &Piece| kernel.peak.max(ends(piece).0).min(ends(piece).1);
    let top = pieces.iter().map(|piece| kernel.ln(best(piece))).fold(f64::NEG_INFINITY, f64::max);
    let mut cells = Vec::new();
    for &piece in pieces {
        for (from, to) in kernel.cells(ends(&piece), top - DEPTH, 1.0) {
            let (mass, moment) = integrate(kernel, piece, (from, to), top);
            if mass > 0.0 {
                let (mass, mean) = (Prob::from_ln(mass.ln() + top), moment / mass);
                cells.push(Cell { piece, from, to, mass, mean });
            }
        }
    }
    cells
}
