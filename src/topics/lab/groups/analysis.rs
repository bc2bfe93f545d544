//! Everything that is worked out about the groups.

use super::Groups;
use crate::bayes::contest::{Gap, Measure, Standing, standings};
use crate::bayes::{Family, Law};
use crate::topics::lab::prior::Prior;

/// A leader whose chance falls by this much under a weak prior owes its lead to the reader's.
const PROPPED_UP: f64 = 0.15;
/// Chances nearer than this differ only by the integral's rounding.
const TIE: f64 = 1e-6;

pub struct Analysis {
    pub laws: Vec<Law>,
    pub intervals: Vec<(f64, f64)>,
    pub standings: Vec<Standing>,
    /// The leader's chance under a weak prior centred on the pooled rate. `None` if its own count
    /// clashes with that prior, and so stands out whatever was believed.
    pub check: Option<f64>,
    pub pair: Option<Pair>,
}

/// The second group of the pair against the first. Each gap is its low end, median and high end.
pub struct Pair {
    pub groups: [usize; 2],
    /// Only for shares.
    pub difference: Option<[f64; 3]>,
    pub ratio: [f64; 3],
    /// The chance that the second is better by more than the margin.
    pub beats: f64,
}

impl Analysis {
    /// `None` while some group's exposure has not been given.
    pub fn new(groups: &Groups) -> Option<Self> {
        let (counts, family, mass) = (groups.counts(), groups.basis.family(), groups.basis.mass());
        if family == Family::Gamma && counts.iter().any(|count| count.size == 0.0) {
            return None;
        }
        let after =
            |prior: Prior| counts.iter().map(|&count| prior.after(count)).collect::<Vec<Law>>();
        let laws = after(groups.basis.prior());
        let mut analysis = Self {
            intervals: laws.iter().map(|law| law.interval(mass)).collect(),
            standings: standings(&laws, groups.lower_is_better),
            check: None,
            pair: None,
            laws,
        };
        let (weak, leader) = (Prior::weak(family, &counts), analysis.leaders()[0]);
        analysis.check = (counts.len() > 1 && !weak.clashes_with(counts[leader]))
            .then(|| standings(&after(weak), groups.lower_is_better)[leader].best);
        analysis.pair = groups.pair().map(|pair| analysis.compare(groups, pair));
        Some(analysis)
    }

    pub fn gap(&self, [first, second]: [usize; 2], measure: Measure) -> Gap<'_> {
        Gap { first: &self.laws[first], second: &self.laws[second], measure }
    }

    fn compare(&self, groups: &Groups, pair: [usize; 2]) -> Pair {
        let (mass, is_share) = (groups.basis.mass(), groups.basis.family() == Family::Beta);
        let ends = |measure: Measure| {
            [(1.0 - mass) / 2.0, 0.5, (1.0 + mass) / 2.0]
                .map(|level| self.gap(pair, measure).quantile(level))
        };
        let below = |gap: f64| match gap {
            0.0 => self.gap(pair, Measure::LnRatio).below(0.0),
            _ => self.gap(pair, Measure::Difference).below(gap),
        };
        Pair {
            groups: pair,
            difference: is_share.then(|| ends(Measure::Difference)),
            ratio: ends(Measure::LnRatio).map(f64::exp),
            beats: if groups.lower_is_better {
                below(-groups.margin())
            } else {
                1.0 - below(groups.margin())
            },
        }
    }

    /// The groups that are likeliest to be the best. There are several only in a tie.
    pub fn leaders(&self) -> Vec<usize> {
        let top = self.standings.iter().map(|standing| standing.best).fold(0.0, f64::max);
        (0..self.laws.len()).filter(|&group| self.standings[group].best > top - TIE).collect()
    }

    pub fn is_driven_by_prior(&self) -> bool {
        let lead = self.standings[self.leaders()[0]].best;
        self.check.is_some_and(|check| lead - check >= PROPPED_UP)
    }
}
