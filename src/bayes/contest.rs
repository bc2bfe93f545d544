//! Independent rates against each other: which is best, and how far apart two of them are.

use super::Law;
use super::kernel::{Family, chances};
use super::quadrature;

/// The edges of two laws make about twice as many cells as either needs.
const EXACT: usize = 2;
/// Enough for a picture.
const ROUGH: usize = 3;

/// Calls `visit` with each node and weight of a rule whose cells each span `stride` of the `cuts`.
fn integrate(unsorted: Vec<f64>, stride: usize, visit: &mut dyn FnMut(f64, f64)) {
    // They are a few short runs, each in order, and the library's sort is a large download.
    let mut cuts: Vec<f64> = Vec::with_capacity(unsorted.len());
    for cut in unsorted {
        cuts.insert(cuts.partition_point(|&earlier| earlier <= cut), cut);
    }
    for from in (0..cuts.len() - 1).step_by(stride) {
        for (t, weight) in quadrature::nodes(cuts[from], cuts[(from + stride).min(cuts.len() - 1)])
        {
            visit(t, weight);
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Standing {
    /// The chance of being the best.
    pub best: f64,
    /// The expected shortfall from the best.
    pub loss: f64,
}

/// Each rate's standing. They must be of one family.
pub fn standings(laws: &[Law], lower_is_better: bool) -> Vec<Standing> {
    let sign = if lower_is_better { -1.0 } else { 1.0 };
    // Rates are measured from the best mean, so that a small loss keeps its digits.
    let origin = laws.iter().map(|law| sign * law.mean()).fold(f64::NEG_INFINITY, f64::max);
    let (mut wins, mut shares, mut gain) = (vec![0.0; laws.len()], vec![0.0; laws.len()], 0.0);
    let cuts = laws.iter().flat_map(Law::edges).copied().collect();
    integrate(cuts, EXACT, &mut |t, weight| {
        let mut all_worse = weight;
        for (law, share) in laws.iter().zip(&mut shares) {
            let (below, density) = law.at(t);
            let worse = if lower_is_better { 1.0 - below } else { below };
            if worse == 0.0 {
                return;
            }
            all_worse *= worse;
            *share = density / worse;
        }
        let lead = sign * laws[0].family().unstretched(t) - origin;
        for (win, share) in wins.iter_mut().zip(&shares) {
            *win += all_worse * share;
            gain += all_worse * share * lead;
        }
    });
    let standing = |(law, best): (&Law, f64)| Standing {
        best: best.clamp(0.0, 1.0),
        loss: (gain + (origin - sign * law.mean())).max(0.0),
    };
    laws.iter().zip(wins).map(standing).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    /// The second less the first. Only for two Betas.
    Difference,
    /// The logarithm of the second over the first.
    LnRatio,
}

pub struct Gap<'a> {
    pub first: &'a Law,
    pub second: &'a Law,
    pub measure: Measure,
}

impl Gap<'_> {
    /// Where `gap` takes a rate at `t`, and how fast that place moves with the gap.
    fn shifted(&self, t: f64, gap: f64) -> (f64, f64) {
        match (self.measure, self.first.family()) {
            (Measure::LnRatio, Family::Gamma) => (t + gap, 1.0),
            (Measure::LnRatio, Family::Beta) => {
                let ln_x = Family::Beta.ln_unstretched(t) + gap;
                let rest = (-ln_x.exp_m1()).max(0.0);
                (ln_x - rest.ln(), 1.0 / rest)
            }
            (Measure::Difference, _) => {
                let (x, rest) = chances(t);
                let (x, rest) = ((x + gap).max(0.0), (rest - gap).max(0.0));
                ((x / rest).ln(), 1.0 / (x * rest))
            }
        }
    }

    /// The chance that the gap is below `gap`, and its density there.
    fn at(&self, gap: f64, stride: usize) -> (f64, f64) {
        let mut cuts = self.first.edges().to_vec();
        let reach = cuts[0]..cuts[cuts.len() - 1];
        let theirs = self.second.edges().iter().map(|&edge| self.shifted(edge, -gap).0);
        cuts.extend(theirs.filter(|t| reach.contains(t)));
        let (mut chance, mut density) = (0.0, 0.0);
        integrate(cuts, stride, &mut |t, weight| {
            let (weight, (there, pace)) = (weight * self.first.at(t).1, self.shifted(t, gap));
            let (below, height) = self.second.at(there);
            chance += weight * below;
            density += if height > 0.0 { weight * height * pace } else { 0.0 };
        });
        (chance.clamp(0.0, 1.0), density)
    }

    pub fn below(&self, gap: f64) -> f64 {
        self.at(gap, EXACT).0
    }

    pub fn roughly_below(&self, gap: f64) -> f64 {
        self.at(gap, ROUGH).0
    }

    pub fn quantile(&self, level: f64) -> f64 {
        self.quantile_within(level, 1e-8)
    }

    /// A gap whose chance of not being passed is `level`, give or take `slack`.
    pub fn quantile_within(&self, level: f64, slack: f64) -> f64 {
        let place = |law: &Law, level: f64| match self.measure {
            Measure::Difference => law.quantile(level),
            Measure::LnRatio => law.family().ln_unstretched(law.stretched_quantile(level)),
        };
        // The gap passes these only if one of the two rates passes its own quantile.
        let [low, high] = [level / 2.0, (1.0 + level) / 2.0]
            .map(|tail| place(self.second, tail) - place(self.first, 1.0 - tail));
        quadrature::root(low, high, &|gap| match self.at(gap, EXACT) {
            (chance, _) if (chance - level).abs() < slack => (0.0, 1.0),
            (chance, density) => (chance - level, density),
        })
    }
}

/// The chance of at most `count` yeses in `size` more trials, or events in that much exposure.
pub fn chance_of_at_most(law: &Law, count: u64, size: f64) -> f64 {
    let (family, count) = (law.family(), count as f64);
    let rest = if family == Family::Beta { size - count } else { size };
    if rest <= 0.0 {
        return 1.0;
    }
    // The rate at which one more would just be reached follows a law of the same family.
    let threshold = Law::new(family, count + 1.0, rest);
    Gap { first: &threshold, second: law, measure: Measure::LnRatio }.below(0.0)
}

/// The least count of yeses in `trials` more that has a chance of `level` of not being passed.
pub fn predicted(law: &Law, trials: u64, level: f64) -> u64 {
    /// A chance of exactly `level` must not fall short by the integral's rounding.
    const SLACK: f64 = 1e-7;
    let is_enough = |count: u64| chance_of_at_most(law, count, trials as f64) >= level - SLACK;
    // The answer is in `low..=high`. The search strides out from a guess, and then bisects.
    let (mut low, mut high, mut stride) = (0, trials, 1);
    let mut count = (law.quantile(level) * trials as f64) as u64;
    while low < high {
        count = count.clamp(low, high - 1);
        if is_enough(count) {
            high = count;
            count = count.saturating_sub(stride).max((low + high) / 2);
        } else {
            low = count + 1;
            count = (count + stride).min((low + high) / 2);
        }
        stride *= 4;
    }
    low
}
