//! Everything that is worked out about the groups.

use super::Groups;
use crate::bayes::contest::{self, Gap, Measure, Standing};
use crate::bayes::{Family, Law};
use crate::topics::lab::prior::{Count, Prior};

/// A leader whose chance falls by this much under a weak prior owes its lead to the reader's.
const PROPPED_UP: f64 = 0.15;
/// Chances nearer than this differ only by the integral's rounding.
const TIE: f64 = 1e-6;

pub struct Analysis {
    pub laws: Vec<Law>,
    pub intervals: Vec<(f64, f64)>,
    pub contest: Contest,
    pub pair: Option<Pair>,
}

/// Which of some groups is best, and how much that owes to the prior.
pub struct Contest {
    pub standings: Vec<Standing>,
    /// Those that are likeliest to be the best. There are several only in a tie.
    pub leaders: Vec<usize>,
    /// The leader's chance under a weak prior centred on the pooled rate. `None` if its own count
    /// clashes with that prior, and so stands out whatever was believed.
    pub check: Option<f64>,
    /// The counts alone would not put the leader ahead of any other group.
    pub is_unearned: bool,
}

impl Contest {
    fn new(groups: &Groups, counts: &[Count], laws: &[Law]) -> Self {
        let standings = contest::standings(laws, groups.lower_is_better);
        let top = standings.iter().map(|standing| standing.best).fold(0.0, f64::max);
        let leaders: Vec<usize> =
            (0..laws.len()).filter(|&group| standings[group].best > top - TIE).collect();
        let (weak, leader) = (Prior::weak(groups.basis.family(), counts), counts[leaders[0]]);
        let check = (counts.len() > 1 && !weak.clashes_with(leader)).then(|| {
            let laws: Vec<Law> = counts.iter().map(|&count| weak.after(count)).collect();
            contest::standings(&laws, groups.lower_is_better)[leaders[0]].best
        });
        let is_behind = |other: &Count| {
            let lead = leader.yes as f64 * other.size - other.yes as f64 * leader.size;
            if groups.lower_is_better { lead < 0.0 } else { lead > 0.0 }
        };
        let is_unearned = leaders.len() < counts.len() && !counts.iter().any(is_behind);
        Self { standings, leaders, check, is_unearned }
    }

    pub fn lead(&self) -> f64 {
        self.standings[self.leaders[0]].best
    }

    pub fn is_driven_by_prior(&self) -> bool {
        self.is_unearned || self.check.is_some_and(|check| self.lead() - check >= PROPPED_UP)
    }
}

/// The second group of the pair against the first. Each gap is its low end, median and high end.
pub struct Pair {
    pub groups: [usize; 2],
    /// Only for shares.
    pub difference: Option<[f64; 3]>,
    pub ratio: [f64; 3],
    /// The chance that the second is better by more than the margin.
    pub beats: f64,
    /// Both have data, and their order does not come from the prior.
    pub is_telling: bool,
}

impl Analysis {
    /// `None` while some group's exposure has not been given.
    pub fn new(groups: &Groups) -> Option<Self> {
        let (counts, family, mass) = (groups.counts(), groups.basis.family(), groups.basis.mass());
        if family == Family::Gamma && counts.iter().any(|count| count.size == 0.0) {
            return None;
        }
        let laws: Vec<Law> =
            counts.iter().map(|&count| groups.basis.prior().after(count)).collect();
        let intervals = laws.iter().map(|law| law.interval(mass)).collect();
        let mut analysis =
            Self { intervals, contest: Contest::new(groups, &counts, &laws), pair: None, laws };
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
        let (counts, laws) =
            (pair.map(|group| groups.counts()[group]), pair.map(|group| self.laws[group].clone()));
        let is_driven = match self.laws.len() {
            2 => self.contest.is_driven_by_prior(),
            _ => Contest::new(groups, &counts, &laws).is_driven_by_prior(),
        };
        Pair {
            is_telling: !is_driven && counts.iter().all(|count| count.size > 0.0),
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
}
