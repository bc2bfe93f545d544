//! A belief about a fleet's size N. Each train seen has a likelihood of 1/N, as on an N-sided die.

/// Fleets with less weight than this, against the likeliest, change no digit that is shown.
const NEGLIGIBLE: f64 = 1e-20;

pub struct Fleet {
    smallest: usize,
    /// The weight of each fleet from the smallest up, with all those below it.
    running_totals: Vec<f64>,
    total: f64,
    mean: f64,
}

impl Fleet {
    /// Weights fall as N to the minus `power`, from `smallest` to `cap`.
    pub fn new(smallest: usize, cap: usize, power: i32) -> Self {
        let (mut running_totals, mut total, mut moment) = (Vec::new(), 0.0, 0.0);
        for size in smallest..=cap {
            let weight = (smallest as f64 / size as f64).powi(power);
            if weight < NEGLIGIBLE {
                break;
            }
            total += weight;
            moment += weight * size as f64;
            running_totals.push(total);
        }
        Self { smallest, running_totals, total, mean: moment / total }
    }

    pub fn mean(&self) -> f64 {
        self.mean
    }

    pub fn chance(&self, size: usize) -> f64 {
        self.at_most(size) - self.at_most(size.saturating_sub(1))
    }

    fn at_most(&self, size: usize) -> f64 {
        let Some(place) = size.checked_sub(self.smallest) else { return 0.0 };
        self.running_totals.get(place).map_or(1.0, |sum| sum / self.total)
    }

    /// The least size with a chance of `level` of not being passed.
    pub fn quantile(&self, level: f64) -> usize {
        /// A chance of exactly `level` must not fall short by rounding.
        const SLACK: f64 = 1e-12;
        self.smallest + self.running_totals.partition_point(|sum| sum / self.total < level - SLACK)
    }
}
