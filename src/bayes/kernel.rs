//! The Beta and Gamma kernels on a stretched axis t, where they are finite and log-concave.

/// x and 1 − x at the log-odds `t`, each to full precision.
pub fn chances(t: f64) -> (f64, f64) {
    let odds = (-t.abs()).exp();
    let (small, large) = (odds / (1.0 + odds), 1.0 / (1.0 + odds));
    if t < 0.0 { (small, large) } else { (large, small) }
}

pub fn log_odds(x: f64) -> f64 {
    (x / (1.0 - x)).ln()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    /// x^a (1 − x)^b for a chance x, whose log-odds is t.
    Beta,
    /// x^a e^(−bx) for a positive x, whose logarithm is t.
    Gamma,
}

impl Family {
    pub fn stretched(self, x: f64) -> f64 {
        match self {
            Self::Beta => log_odds(x),
            Self::Gamma => x.ln(),
        }
    }

    pub fn unstretched(self, t: f64) -> f64 {
        match self {
            Self::Beta => chances(t).0,
            Self::Gamma => t.exp(),
        }
    }

    /// ln x, which keeps its digits where x itself would round to 0 or 1.
    pub fn ln_unstretched(self, t: f64) -> f64 {
        match self {
            Self::Beta => t.min(0.0) - (-t.abs()).exp().ln_1p(),
            Self::Gamma => t,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kernel {
    pub family: Family,
    pub a: f64,
    pub b: f64,
    /// The t at which the kernel is highest.
    pub peak: f64,
}

impl Kernel {
    pub fn new(family: Family, a: f64, b: f64) -> Self {
        Self { family, a, b, peak: (a / b).ln() }
    }

    pub fn beta(a: f64, b: f64) -> Self {
        Self::new(Family::Beta, a, b)
    }

    /// The logarithm of the kernel over its peak. Working from the rarer side avoids cancellation.
    pub fn ln(&self, t: f64) -> f64 {
        if self.family == Family::Gamma {
            return self.a * (t - self.peak - (t - self.peak).exp_m1());
        }
        let (rare, offset) =
            if self.a < self.b { (self.a, t - self.peak) } else { (self.b, self.peak - t) };
        let total = self.a + self.b;
        rare * offset - total * (rare / total * offset.exp_m1()).ln_1p()
    }

    /// The logarithm of a Beta kernel's peak over its value at x = ½.
    pub fn ln_peak_over_fair(&self) -> f64 {
        let total = self.a + self.b;
        let ln_doubled = |own: f64, other: f64| match (own - other) / total {
            lead if lead.abs() < 0.5 => lead.ln_1p(),
            _ => (2.0 * own / total).ln(),
        };
        self.a * ln_doubled(self.a, self.b) + self.b * ln_doubled(self.b, self.a)
    }

    /// How wide a cell starting at `t` may be for eight Gauss–Legendre nodes to resolve it.
    fn stride(&self, t: f64) -> f64 {
        let from_peak = (t - self.peak).abs();
        let (slope, curvature, from_bend) = match self.family {
            Family::Beta => {
                let (x, y) = chances(t);
                (self.a * y - self.b * x, (self.a + self.b) * x * y, from_peak.min(t.abs()))
            }
            Family::Gamma => (self.a - self.b * t.exp(), self.b * t.exp(), from_peak),
        };
        // Far out the kernel is a plain exponential, so cells may grow with the distance.
        let widest = (from_bend / 2.0).max(1.5);
        (1.0 / (slope.abs() / 5.0 + curvature.sqrt() / 1.5)).min(widest)
    }

    /// Cuts `low..high` into cells from left to right, working outwards from its best point until
    /// `ln` falls to `floor`. A `width` under 1 makes them finer.
    pub fn cells(&self, (low, high): (f64, f64), floor: f64, width: f64) -> Vec<(f64, f64)> {
        let mut cells = Vec::new();
        for end in [low, high] {
            cells.reverse();
            let mut t = self.peak.max(low).min(high);
            while t != end && self.ln(t) > floor {
                let stride = width * self.stride(t);
                let next = end.max(t - stride).min(t + stride);
                cells.push((t.min(next), t.max(next)));
                t = next;
            }
        }
        cells
    }
}
