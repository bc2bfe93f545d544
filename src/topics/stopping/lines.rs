//! The lead of one side at which each rule calls a coin biased, and how often a fair coin gets there.

use std::sync::OnceLock;

/// Each coin is spun at most this often.
pub const SPINS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    /// The exact two-sided p-value is under 0.05, so the 95% confidence interval leaves out ½.
    PValue,
    /// The Bayes factor is at least 10 to 1 for biased, which means the uniform prior.
    Factor,
    /// The 95% credible interval from the uniform prior leaves out ½.
    Credible,
}

pub struct Line {
    /// After each number of spins, the least lead that meets the rule, if any does.
    pub leads: Vec<Option<usize>>,
    /// The chance that a fair coin meets it at some point.
    pub ever: f64,
}

impl Rule {
    /// Given a fair coin's chance of exactly these heads, and of at least as many.
    fn is_met(self, spins: usize, exactly: f64, at_least: f64) -> bool {
        match self {
            Self::PValue => 2.0 * at_least < 0.05,
            // The uniform prior gives each count of heads the same chance.
            Self::Factor => 1.0 / (spins + 1) as f64 >= 10.0 * exactly,
            // The posterior's area below ½ is a binomial tail with one more spin.
            Self::Credible => at_least - exactly / 2.0 < 0.025,
        }
    }

    pub fn line(self) -> &'static Line {
        static LINES: [OnceLock<Line>; 3] = [const { OnceLock::new() }; 3];
        LINES[self as usize].get_or_init(|| {
            let leads = self.leads();
            Line { ever: chance_of_reaching(&leads), leads }
        })
    }

    /// Walks out from the middle of each row of Pascal's triangle.
    fn leads(self) -> Vec<Option<usize>> {
        let (mut leads, mut middle) = (vec![None], 1.0);
        for spins in 1..=SPINS {
            let is_odd = spins % 2 == 1;
            middle *= if is_odd { spins as f64 / (spins + 1) as f64 } else { 1.0 };
            let (mut exactly, mut at_least) =
                (middle, if is_odd { 0.5 } else { 0.5 + middle / 2.0 });
            let mut heads = spins.div_ceil(2);
            while heads <= spins && !self.is_met(spins, exactly, at_least) {
                at_least -= exactly;
                exactly *= (spins - heads) as f64 / (heads + 1) as f64;
                heads += 1;
            }
            leads.push((heads <= spins).then(|| 2 * heads - spins));
        }
        leads
    }
}

impl Line {
    pub fn is_reached(&self, spins: usize, heads: usize) -> bool {
        self.leads[spins].is_some_and(|lead| (2 * heads).abs_diff(spins) >= lead)
    }
}

/// Follows the chance of each size of lead from spin to spin, taking away what reaches the line.
fn chance_of_reaching(leads: &[Option<usize>]) -> f64 {
    let mut chances = vec![1.0];
    for (spins, line) in leads.iter().enumerate().skip(1) {
        let before = |lead: usize| chances.get(lead).copied().unwrap_or(0.0);
        let after = |lead: usize| match lead {
            0 => before(1) / 2.0,
            1 => before(0) + before(2) / 2.0,
            _ => (before(lead - 1) + before(lead + 1)) / 2.0,
        };
        chances = (0..line.unwrap_or(spins + 1)).map(after).collect();
    }
    1.0 - chances.iter().sum::<f64>()
}
