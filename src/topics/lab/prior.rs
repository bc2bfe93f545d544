//! What was believed about a rate before the data, and the ways of saying it.

use crate::bayes::contest::chance_of_at_most;
use crate::bayes::{Family, Law};
use crate::input::{Query, Refusal, number, require};
use crate::words::trimmed;

/// Below this, a belief reaches nearer to 0 than a double can follow.
const LEAST_WEIGHT: f64 = 0.05;
const MOST_WEIGHT: f64 = 1e9;
/// A count that the prior gave less than this chance, with all beyond it, clashes with it.
const SURPRISE: f64 = 0.005;

/// Yeses out of `size` trials, or events in that much exposure.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Count {
    pub yes: u64,
    pub size: f64,
}

/// Beta(a, b), or a Gamma of shape a and rate b. A Gamma's b may be 0, and it then has no unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prior {
    family: Family,
    a: f64,
    b: f64,
}

impl Prior {
    pub fn new(family: Family, a: f64, b: f64) -> Result<Self, Refusal> {
        let [a, b] = [a, b].map(number::tidy);
        let is_weight = |weight: f64| (LEAST_WEIGHT..=MOST_WEIGHT).contains(&weight);
        match family {
            Family::Beta => require(
                is_weight(a) && is_weight(b),
                "A prior must be worth from 0.05 to 1,000,000,000 cases on each side.",
            )?,
            Family::Gamma => require(
                is_weight(a) && (0.0..=number::LARGEST).contains(&b),
                "A prior must be worth from 0.05 to 1,000,000,000 events, in at most 1,000,000,000,000 of exposure.",
            )?,
        }
        Ok(Self { family, a, b })
    }

    pub fn flat(family: Family) -> Self {
        Self { family, a: 1.0, b: if family == Family::Beta { 1.0 } else { 0.0 } }
    }

    pub fn jeffreys(family: Family) -> Self {
        Self { family, a: 0.5, b: Self::flat(family).b / 2.0 }
    }

    pub fn usual(family: Family) -> Self {
        if family == Family::Beta { Self::flat(family) } else { Self::jeffreys(family) }
    }

    /// About `rate`, with the weight of `worth` cases or, for a Gamma, events.
    pub fn typical(family: Family, rate: f64, worth: f64) -> Result<Self, Refusal> {
        match family {
            Family::Beta => Self::new(family, rate * worth, (1.0 - rate) * worth),
            Family::Gamma => Self::new(family, worth, worth / rate),
        }
    }

    /// Centred on the pooled rate, and worth one case of the rarer kind.
    pub fn weak(family: Family, counts: &[Count]) -> Self {
        let yes = counts.iter().map(|count| count.yes as f64).sum::<f64>() + 0.5;
        let size: f64 = counts.iter().map(|count| count.size).sum();
        let rest = if family == Family::Beta { size + 1.0 - yes } else { size };
        let rarer = if family == Family::Beta { yes.min(rest) } else { yes };
        Self { family, a: yes / rarer, b: rest / rarer }
    }

    /// The prior whose central 95% runs from `low` to `high`, by Newton's method on ln a and ln b.
    pub fn spanning(family: Family, low: f64, high: f64) -> Result<Self, Refusal> {
        const NUDGE: f64 = 1e-4;
        const NO_FIT: &str =
            "No prior fits that range. Keep its ends apart, and away from the extremes.";
        require(low < high, "The range must start below its end.")?;
        let ends = [low, high].map(|end| family.stretched(end));
        require(ends.iter().all(|end| end.is_finite()), NO_FIT)?;
        let miss = |[a, b]: [f64; 2]| {
            let law = Law::new(family, a.exp(), b.exp());
            [law.stretched_quantile(0.025) - ends[0], law.stretched_quantile(0.975) - ends[1]]
        };
        // On the stretched axis either family is roughly normal, which gives a start.
        let (middle, spread) = ((ends[0] + ends[1]) / 2.0, (ends[1] - ends[0]) / 3.92);
        let a = (1.0 + if family == Family::Beta { middle.exp() } else { 0.0 }) / spread / spread;
        let mut logs = [a.ln(), a.ln() - middle];
        for _ in 0..30 {
            let is_weight = |log: f64| (LEAST_WEIGHT / 1.1..MOST_WEIGHT).contains(&log.exp());
            let weights = if family == Family::Beta { &mut logs[..] } else { &mut logs[..1] };
            weights.iter_mut().for_each(|log| *log = log.max(LEAST_WEIGHT.ln() - 0.05));
            require(weights.iter().all(|&log| is_weight(log)) && logs[1].is_finite(), NO_FIT)?;
            let here = miss(logs);
            if here.iter().all(|miss| miss.abs() < 1e-7 * spread) {
                return Self::new(family, logs[0].exp(), logs[1].exp());
            }
            let [by_a, by_b] = [[logs[0] + NUDGE, logs[1]], [logs[0], logs[1] + NUDGE]]
                .map(miss)
                .map(|there| [0, 1].map(|end| (there[end] - here[end]) / NUDGE));
            let determinant = by_a[0] * by_b[1] - by_a[1] * by_b[0];
            let step =
                [here[0] * by_b[1] - here[1] * by_b[0], by_a[0] * here[1] - by_a[1] * here[0]];
            let damping = (step[0].abs().max(step[1].abs()) / determinant.abs()).max(1.0);
            logs = [0, 1].map(|which| logs[which] - step[which] / determinant / damping);
        }
        Err(NO_FIT.into())
    }

    pub fn family(self) -> Family {
        self.family
    }

    pub fn parameters(self) -> [f64; 2] {
        [self.a, self.b]
    }

    pub fn worth(self) -> f64 {
        if self.family == Family::Beta { self.a + self.b } else { self.a }
    }

    /// `None` for a Gamma with no unit, which is no distribution until there is some exposure.
    pub fn law(self) -> Option<Law> {
        (self.b > 0.0).then(|| Law::new(self.family, self.a, self.b))
    }

    /// A Gamma with no unit needs a `size` above 0.
    pub fn after(self, Count { yes, size }: Count) -> Law {
        let rest = if self.family == Family::Beta { size - yes as f64 } else { size };
        Law::new(self.family, self.a + yes as f64, self.b + rest)
    }

    /// Whether the count lies far out in a tail that the prior made unlikely.
    pub fn clashes_with(self, Count { yes, size }: Count) -> bool {
        let falls_high = self.family == Family::Gamma || self.b > 1.0;
        let Some(law) = (self.a > 1.0 || falls_high).then(|| self.law()).flatten() else {
            return false;
        };
        let at_most = |yes: u64| chance_of_at_most(&law, yes, size);
        (self.a > 1.0 && at_most(yes) < SURPRISE)
            || (falls_high && yes > 0 && at_most(yes - 1) > 1.0 - SURPRISE)
    }

    /// "the flat prior", if it has a name.
    pub fn name(self) -> Option<&'static str> {
        match self {
            _ if self == Self::flat(self.family) => Some("flat"),
            _ if self == Self::jeffreys(self.family) => Some("Jeffreys"),
            _ => None,
        }
    }

    pub fn family_name(self) -> &'static str {
        if self.family == Family::Beta { "Beta" } else { "Gamma" }
    }

    /// "flat, Beta(1, 1)".
    pub fn describe(self) -> String {
        let name = self.name().map(|name| format!("{name}, ")).unwrap_or_default();
        let [a, b] =
            self.parameters().map(|weight| trimmed(weight, if weight < 0.01 { 15 } else { 4 }));
        format!("{name}{}({a}, {b})", self.family_name())
    }

    /// `beta:4,6` or `gamma:0.5,0`.
    pub fn read(family: Family, query: &Query) -> Result<Self, Refusal> {
        let Some(text) = query.text("prior") else { return Ok(Self::usual(family)) };
        let start = Self::usual(family).family_name().to_ascii_lowercase() + ":";
        let read = || match text.strip_prefix(&start).and_then(|rest| rest.split_once(',')) {
            Some((a, b)) => Self::new(family, number::measure(a)?, number::measure(b)?),
            None => Err(Refusal::not_allowed(text, &format!("{start} with two numbers"))),
        };
        read().map_err(|why| query.blame("prior", why))
    }

    pub fn write(self) -> String {
        format!("{}:{},{}", self.family_name().to_ascii_lowercase(), self.a, self.b)
    }
}
