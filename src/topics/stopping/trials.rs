//! Coins that are checked after every spin.

use super::lines::{Rule, SPINS};
use crate::bayes::random::Random;
use crate::bayes::{Family, Law};
use crate::input::Seed;
use crate::panel::Trials;
use std::collections::VecDeque;

/// How many of the latest coins are kept for drawing.
const LATEST: usize = 12;
/// What a 95% interval leaves at each end.
const TAIL: f64 = 0.025;

fn keep<T>(latest: &mut VecDeque<T>, newest: T) {
    latest.truncate(LATEST - 1);
    latest.push_front(newest);
}

/// The heads so far after 0, 1, 2 … spins.
fn spin(chance: f64, random: &mut Random) -> Vec<usize> {
    let mut heads = vec![0; SPINS + 1];
    for spins in 1..=SPINS {
        heads[spins] = heads[spins - 1] + usize::from(random.unit() < chance);
    }
    heads
}

fn first_meeting(rule: Rule, heads: &[usize]) -> Option<usize> {
    let line = rule.line();
    (1..=SPINS).find(|&spins| line.is_reached(spins, heads[spins]))
}

/// Fair coins, each stopped if it meets a rule.
#[derive(Clone, Default)]
pub struct Alarms {
    pub coins: u64,
    /// The spins and heads at which each that met the rule did so.
    pub stops: Vec<(usize, usize)>,
    /// The heads so far at each spin, newest coin first.
    pub latest: VecDeque<Vec<usize>>,
}

impl Trials for Alarms {
    type Setup = (Rule, Seed);

    fn most_per_slice(_: &Self::Setup) -> usize {
        30
    }

    fn run(&mut self, &(rule, seed): &Self::Setup, coin: usize) {
        let mut heads = spin(0.5, &mut seed.stream(coin as u32));
        if let Some(spins) = first_meeting(rule, &heads) {
            self.stops.push((spins, heads[spins]));
            heads.truncate(spins + 1);
        }
        self.coins += 1;
        keep(&mut self.latest, heads);
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Coins {
    FromPrior,
    AllFair,
}

/// A coin's credible interval where the peeker stopped.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub truth: f64,
    pub interval: (f64, f64),
}

/// How many 95% intervals held their coin's true chance.
#[derive(Clone, Default)]
pub struct Coverage {
    pub coins: u64,
    /// Credible and confidence intervals, after all the spins.
    pub held_at_end: [u64; 2],
    /// The same, each stopped as soon as it leaves out ½.
    pub held_when_peeking: [u64; 2],
    pub latest: VecDeque<Verdict>,
}

fn beta(a: usize, b: usize) -> Law {
    Law::new(Family::Beta, a as f64, b as f64)
}

fn credible(spins: usize, heads: usize) -> (f64, f64) {
    beta(heads + 1, spins - heads + 1).interval(1.0 - 2.0 * TAIL)
}

/// Whether the exact (Clopper–Pearson) confidence interval holds `truth`.
fn is_confident(spins: usize, heads: usize, truth: f64) -> bool {
    let tails = spins - heads;
    (heads == 0 || beta(heads, tails + 1).below(truth) >= TAIL)
        && (tails == 0 || beta(heads + 1, tails).below(truth) <= 1.0 - TAIL)
}

impl Trials for Coverage {
    type Setup = (Coins, Seed);

    fn most_per_slice(_: &Self::Setup) -> usize {
        3
    }

    fn run(&mut self, &(coins, seed): &Self::Setup, coin: usize) {
        let mut random = seed.stream(coin as u32);
        let truth = if coins == Coins::AllFair { 0.5 } else { random.unit() };
        let heads = spin(truth, &mut random);
        let [credibly, confidently] =
            [Rule::Credible, Rule::PValue].map(|rule| first_meeting(rule, &heads).unwrap_or(SPINS));
        let holds = |(low, high): (f64, f64)| (low..=high).contains(&truth);
        let interval = credible(credibly, heads[credibly]);
        self.held_when_peeking[0] += u64::from(holds(interval));
        self.held_when_peeking[1] +=
            u64::from(is_confident(confidently, heads[confidently], truth));
        self.held_at_end[0] += u64::from(holds(credible(SPINS, heads[SPINS])));
        self.held_at_end[1] += u64::from(is_confident(SPINS, heads[SPINS], truth));
        self.coins += 1;
        keep(&mut self.latest, Verdict { truth, interval });
    }
}
