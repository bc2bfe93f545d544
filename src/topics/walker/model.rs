//! Walkers on a coin's chance of heads, which see only prior × likelihood.

use crate::bayes::metropolis::Proposal;
use crate::chart::Span;
use crate::input::Seed;
use crate::panel::Trials;
use crate::ui::pile::{Bins, Pile};
use std::collections::VecDeque;

pub const BINS: usize = 32;
/// How many of a walker's latest places are kept for drawing.
pub const TRAIL: usize = 120;

#[derive(Clone, Copy, PartialEq)]
pub enum Hill {
    /// 140 heads and 110 tails.
    Euro,
    /// One side came up 80 times in 100, but nobody noted which.
    TwoHumps,
}

impl Hill {
    /// The logarithm of the likelihood. The prior is flat, and nothing is normalized.
    pub fn ln_height(self, x: f64) -> f64 {
        let of = |heads: f64, tails: f64| heads * x.ln() + tails * (1.0 - x).ln();
        match self {
            _ if x <= 0.0 || x >= 1.0 => f64::NEG_INFINITY,
            Self::Euro => of(140.0, 110.0),
            Self::TwoHumps => {
                let (one, other) = (of(80.0, 20.0), of(20.0, 80.0));
                one.max(other) + (-(one - other).abs()).exp().ln_1p()
            }
        }
    }

    pub fn window(self) -> Span {
        if self == Self::Euro { Span::new(0.4, 0.72) } else { Span::UNIT }
    }

    pub fn bins(self) -> Bins {
        let apart = self.window().width() / BINS as f64;
        Bins { first: self.window().low() + apart / 2.0, apart }
    }

    fn start(self, walker: usize) -> f64 {
        if self == Self::Euro { 0.5 } else { [0.65, 0.1, 0.9, 0.35][walker] }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Route {
    pub hill: Hill,
    pub stride: f64,
    pub walkers: usize,
    pub seed: Seed,
}

#[derive(Clone, Default)]
pub struct Walker {
    /// Its latest places, newest first.
    pub trail: VecDeque<f64>,
    pub accepted: u64,
    /// Steps that ended at a chance of heads under a half.
    pub below_half: u64,
    pub latest: Option<Proposal<1>>,
}

#[derive(Clone, Default)]
pub struct Walk {
    pub steps: u64,
    pub walkers: [Walker; 4],
    /// Every walker's places.
    pub pile: Pile,
}

impl Walk {
    pub fn place(&self, route: &Route, walker: usize) -> f64 {
        self.walkers[walker].trail.front().copied().unwrap_or(route.hill.start(walker))
    }

    pub fn next_proposal(&self, route: &Route, walker: usize) -> Proposal<1> {
        let mut random = route.seed.stream(self.steps as u32 * 4 + walker as u32);
        let ln_height = |[x]: [f64; 1]| route.hill.ln_height(x);
        Proposal::new([self.place(route, walker)], [route.stride], &ln_height, &mut random)
    }
}

impl Trials for Walk {
    type Setup = Route;

    fn most_per_slice(route: &Route) -> usize {
        2000 / route.walkers
    }

    fn run(&mut self, route: &Route, _: usize) {
        for place in 0..route.walkers {
            let proposal = self.next_proposal(route, place);
            let ([x], walker, window) =
                (proposal.outcome(), &mut self.walkers[place], route.hill.window());
            walker.trail.truncate(TRAIL - 1);
            walker.trail.push_front(x);
            walker.accepted += u64::from(proposal.is_accepted());
            walker.below_half += u64::from(x < 0.5);
            walker.latest = Some(proposal);
            self.pile.add((((x - window.low()) / route.hill.bins().apart) as usize).min(BINS - 1));
        }
        self.steps += 1;
    }
}
