//! A Beta or Gamma belief about a rate, integrated once so that each question after that is cheap.

use super::kernel::{Family, Kernel};
use super::quadrature::{self, Area};

/// Where the kernel is below e^−DEPTH of its peak, it is left out.
const DEPTH: f64 = 26.0;
/// A curve through eight nodes is less exact than their sum, so its cells are narrower.
const CELL_WIDTH: f64 = 0.8;

#[derive(Clone, Debug)]
pub struct Law {
    kernel: Kernel,
    /// On the stretched axis. There is one more than there are cells.
    edges: Vec<f64>,
    cells: Vec<Area>,
    total: f64,
}

impl Law {
    pub fn new(family: Family, a: f64, b: f64) -> Self {
        let kernel = Kernel::new(family, a, b);
        let ends = kernel.cells((f64::NEG_INFINITY, f64::INFINITY), -DEPTH, CELL_WIDTH);
        let mut law = Self { kernel, edges: vec![ends[0].0], cells: Vec::new(), total: 0.0 };
        for (from, to) in ends {
            let cell = Area::under(&|t| kernel.ln(t).exp(), (from, to), law.total);
            law.total = cell.up_to(to).0;
            law.edges.push(to);
            law.cells.push(cell);
        }
        law
    }

    pub fn family(&self) -> Family {
        self.kernel.family
    }

    pub(super) fn edges(&self) -> &[f64] {
        &self.edges
    }

    /// The chance of being below `t` on the stretched axis, and the density on that axis.
    pub fn at(&self, t: f64) -> (f64, f64) {
        match self.edges.partition_point(|&edge| edge <= t) {
            0 => (0.0, 0.0),
            next if next == self.edges.len() => (1.0, 0.0),
            next => {
                let (area, height) = self.cells[next - 1].up_to(t);
                ((area / self.total).clamp(0.0, 1.0), height / self.total)
            }
        }
    }

    pub fn below(&self, x: f64) -> f64 {
        self.at(self.family().stretched(x)).0
    }

    pub fn mean(&self) -> f64 {
        let Kernel { family, a, b, .. } = self.kernel;
        if family == Family::Beta { a / (a + b) } else { a / b }
    }

    pub fn stretched_quantile(&self, level: f64) -> f64 {
        let inner = &self.edges[1..self.cells.len()];
        let cell = inner.partition_point(|&edge| self.at(edge).0 < level);
        quadrature::root(self.edges[cell], self.edges[cell + 1], &|t| {
            let (area, height) = self.cells[cell].up_to(t);
            (area - level * self.total, height)
        })
    }

    pub fn quantile(&self, level: f64) -> f64 {
        self.family().unstretched(self.stretched_quantile(level))
    }

    /// The equal-tailed interval that holds `level` of the probability.
    pub fn interval(&self, level: f64) -> (f64, f64) {
        (self.quantile((1.0 - level) / 2.0), self.quantile((1.0 + level) / 2.0))
    }

    /// The shortest interval of a Beta. `None` if it is flat or U-shaped.
    pub fn shortest(&self, level: f64) -> Option<(f64, f64)> {
        match (self.kernel.a > 1.0, self.kernel.b > 1.0) {
            (true, true) => {
                let ends = |tail: f64| [tail, tail + level].map(|at| self.stretched_quantile(at));
                let tilt = |tail: f64| {
                    let [low, high] = ends(tail).map(|t| self.ln_density_at(t));
                    // With no slope to go by, the root is found by bisection.
                    (low - high, f64::NAN)
                };
                let [low, high] = ends(quadrature::root(0.0, 1.0 - level, &tilt));
                Some((Family::Beta.unstretched(low), Family::Beta.unstretched(high)))
            }
            (false, _) if self.kernel.a < self.kernel.b && self.kernel.b >= 1.0 => {
                Some((0.0, self.quantile(level)))
            }
            (_, false) if self.kernel.b < self.kernel.a && self.kernel.a >= 1.0 => {
                Some((self.quantile(1.0 - level), 1.0))
            }
            _ => None,
        }
    }

    fn ln_density_at(&self, t: f64) -> f64 {
        let family = self.family();
        let ln_rest = if family == Family::Beta { family.ln_unstretched(-t) } else { 0.0 };
        self.kernel.ln(t) - family.ln_unstretched(t) - ln_rest - self.total.ln()
    }

    /// Right however far out `x` is. Where the density is infinite, this is merely very large.
    pub fn ln_density(&self, x: f64) -> f64 {
        const FARTHEST: f64 = 100.0;
        self.ln_density_at(self.family().stretched(x).clamp(-FARTHEST, FARTHEST))
    }

    /// True when the density is infinite at an end.
    pub fn is_unbounded(&self) -> bool {
        self.kernel.a < 1.0 || (self.family() == Family::Beta && self.kernel.b < 1.0)
    }

    /// Rising values of x that crowd where the curve bends.
    pub fn landmarks(&self) -> Vec<f64> {
        let is_visible = |t: &&f64| self.kernel.ln(**t) > -12.0;
        self.edges.iter().filter(is_visible).map(|&t| self.family().unstretched(t)).collect()
    }
}
