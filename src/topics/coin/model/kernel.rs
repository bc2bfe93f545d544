//! The Beta kernel x^a (1 − x)^b as a function of the log-odds t, where it is finite and log-concave.

/// x and 1 − x at the log-odds `t`, each to full precision.
pub fn chances(t: f64) -> (f64, f64) {
    let odds = (-t.abs()).exp();
    let (small, large) = (odds / (1.0 + odds), 1.0 / (1.0 + odds));
    if t < 0.0 { (small, large) } else { (large, small) }
}

pub fn log_odds(x: f64) -> f64 {
    (x / (1.0 - x)).ln()
}

#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    pub a: f64,
    pub b: f64,
    /// The log-odds at which the kernel is highest.
    pub peak: f64,
}

impl Kernel {
    pub fn new(a: f64, b: f64) -> Self {
        Self { a, b, peak: (a / b).ln() }
    }

    /// The logarithm of the kernel over its peak. Working from the rarer side avoids cancellation.
    pub fn ln(&self, t: f64) -> f64 {
        let (rare, offset) =
            if self.a < self.b { (self.a, t - self.peak) } else { (self.b, self.peak - t) };
        let total = self.a + self.b;
        rare * offset - total * (rare / total * offset.exp_m1()).ln_1p()
    }

    /// The logarithm of the kernel's peak over its value at x = ½.
    pub fn ln_peak_over_fair(&self) -> f64 {
        let total = self.a + self.b;
        let ln_doubled = |own: f64, other: f64| match (own - other) / total {
            lead if lead.abs() < 0.5 => lead.ln_1p(),
            _ => (2.0 * own / total).ln(),
        };
        self.a * ln_doubled(self.a, self.b) + self.b * ln_doubled(self.b, self.a)
    }

    /// How wide a cell starting at `t` may be for eight Gauss–Legendre nodes to resolve it.
    pub fn stride(&self, t: f64) -> f64 {
        let (x, y) = chances(t);
        let slope = (self.a * y - self.b * x).abs();
        let curvature = (self.a + self.b) * x * y;
        // Far out the kernel is a plain exponential, so cells may grow with the distance.
        let widest = ((t - self.peak).abs().min(t.abs()) / 2.0).max(1.5);
        (1.0 / (slope / 5.0 + curvature.sqrt() / 1.5)).min(widest)
    }
}
