//! Goals as a Poisson process, and a rematch between two Gamma beliefs.

use super::Fixture;
use super::data::Score;
use crate::bayes::Law;
use crate::bayes::contest::{Gap, Measure};
use crate::bayes::random::Random;
use crate::input::Seed;
use crate::panel::Trials;
use crate::topics::lab::prior::Prior;
use crate::ui::pile::Pile;

/// The limits on a score and a prior leave no chance worth counting beyond this many goals.
const MOST_GOALS: usize = 500;

/// When each goal falls, as a part of the match. The waits between them are exponential.
fn goal_times(rate: f64, random: &mut Random) -> Vec<f64> {
    let mut wait = || -(1.0 - random.unit()).ln() / rate;
    std::iter::successors(Some(wait()), |time| Some(time + wait()))
        .take_while(|&time| time < 1.0)
        .collect()
}

/// The chance of 0, 1, 2 … goals at a known rate.
pub fn poisson(rate: f64) -> impl Iterator<Item = f64> {
    (1..).scan((-rate).exp(), move |chance, next: u32| {
        Some(std::mem::replace(chance, *chance * rate / f64::from(next)))
    })
}

/// The chance that the first team has the higher rate.
pub fn stronger([first, second]: &[Law; 2]) -> f64 {
    Gap { first, second, measure: Measure::LnRatio }.below(0.0)
}

/// For each team, the chance of 0, 1, 2 … goals in another match.
pub struct Rematch(pub [Vec<f64>; 2]);

impl Rematch {
    /// A Poisson count whose rate is Gamma is negative binomial.
    pub fn new(fixture: &Fixture) -> Self {
        let [shape, matches] = fixture.prior().parameters();
        let more = 1.0 / (matches + 2.0);
        Self(fixture.score.goals().map(|scored| {
            let shape = shape + scored as f64;
            let mut chances = vec![(1.0 - more).powf(shape)];
            for goals in 0..MOST_GOALS {
                chances.push(chances[goals] * more * (shape + goals as f64) / (goals as f64 + 1.0));
            }
            chances
        }))
    }

    pub fn win(&self, team: usize) -> f64 {
        let (mut fewer, mut win) = (0.0, 0.0);
        for (ours, theirs) in self.0[team].iter().zip(&self.0[1 - team]) {
            win += ours * fewer;
            fewer += theirs;
        }
        win
    }

    pub fn draw(&self) -> f64 {
        self.0[0].iter().zip(&self.0[1]).map(|(ours, theirs)| ours * theirs).sum()
    }
}

/// Matches by one team whose rate is known.
#[derive(Clone, Default)]
pub struct Season {
    /// By number of goals.
    pub pile: Pile,
    pub latest: Vec<f64>,
}

impl Trials for Season {
    /// The rate, and the seed.
    type Setup = (f64, Seed);

    fn most_per_slice(_: &Self::Setup) -> usize {
        1000
    }

    fn run(&mut self, &(rate, seed): &Self::Setup, trial: usize) {
        self.latest = goal_times(rate, &mut seed.stream(trial as u32));
        self.pile.add(self.latest.len());
    }
}

/// Rematches, each between two rates drawn afresh from the beliefs.
#[derive(Clone, Default)]
pub struct Rematches {
    pub played: u64,
    pub wins: [u64; 2],
    pub latest: [Vec<f64>; 2],
}

impl Trials for Rematches {
    type Setup = (Score, Prior, Seed);

    fn most_per_slice(_: &Self::Setup) -> usize {
        100
    }

    fn run(&mut self, &(score, prior, seed): &Self::Setup, trial: usize) {
        let (mut random, [shape, matches]) = (seed.stream(trial as u32), prior.parameters());
        self.latest = score.goals().map(|scored| {
            let rate = random.gamma(shape + scored as f64) / (matches + 1.0);
            goal_times(rate, &mut random)
        });
        let [ours, theirs] = self.latest.each_ref().map(Vec::len);
        self.played += 1;
        self.wins[0] += u64::from(ours > theirs);
        self.wins[1] += u64::from(theirs > ours);
    }
}
