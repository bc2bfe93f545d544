//! A game on three machines, two ways of playing it, and a tournament between them.

use crate::bayes::random::Random;
use crate::bayes::{Family, Law};
use crate::input::Seed;
use crate::panel::Trials;
use crate::ui::pile::Pile;

pub const MACHINES: [char; 3] = ['A', 'B', 'C'];
/// A tournament sorts its games by the best machine's share of the pulls, in this many bins.
pub const BINS: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Player {
    /// Pulls the machine with the highest posterior mean.
    Greedy,
    /// Draws a rate from each posterior, and pulls the highest: Thompson sampling.
    Thompson,
}

#[derive(Clone)]
pub struct Game {
    /// Each machine's chance of paying, drawn from the players' uniform prior.
    pub rates: [f64; 3],
    pub wins: [u32; 3],
    pub pulls: [u32; 3],
    /// Whether the latest pull paid.
    pub has_paid: bool,
    /// Each machine has its own luck, so two players who pull it meet the same wins.
    luck: [Random; 3],
}

/// The place of the highest score, or of the first in a tie.
pub fn highest(scores: [f64; 3]) -> usize {
    (1..3).fold(0, |best, machine| if scores[machine] > scores[best] { machine } else { best })
}

impl Game {
    /// How many of a seed's streams one game takes.
    const STREAMS: u32 = 4;

    pub fn new(seed: Seed, number: u32) -> Self {
        let mut luck = [0, 1, 2].map(|machine| seed.stream(number * Self::STREAMS + machine));
        let rates = luck.each_mut().map(Random::unit);
        Self { rates, wins: [0; 3], pulls: [0; 3], has_paid: false, luck }
    }

    pub fn pull(&mut self, machine: usize) {
        self.has_paid = self.luck[machine].unit() < self.rates[machine];
        self.pulls[machine] += 1;
        self.wins[machine] += u32::from(self.has_paid);
    }

    pub fn winnings(&self) -> u64 {
        self.wins.iter().sum::<u32>().into()
    }

    fn weights(&self, machine: usize) -> [f64; 2] {
        let wins = self.wins[machine];
        [wins, self.pulls[machine] - wins].map(|count| f64::from(count) + 1.0)
    }

    pub fn belief(&self, machine: usize) -> Law {
        let [a, b] = self.weights(machine);
        Law::new(Family::Beta, a, b)
    }

    pub fn scores(&self, player: Player, random: &mut Random) -> [f64; 3] {
        [0, 1, 2].map(|machine| self.weights(machine)).map(|[a, b]| match player {
            Player::Greedy => a / (a + b),
            Player::Thompson => random.beta(a, b),
        })
    }
}

/// How one player has fared.
#[derive(Clone, Default)]
pub struct Record {
    pub winnings: u64,
    /// Games by the best machine's share of their pulls. Bin 0 is under a tenth.
    pub shares: Pile,
}

/// By `Player`. Both play the same machines in each game.
#[derive(Clone, Default)]
pub struct Tournament(pub [Record; 2]);

impl Trials for Tournament {
    /// The pulls in a game, and the seed.
    type Setup = (usize, Seed);

    fn most_per_slice(&(pulls, _): &Self::Setup) -> usize {
        const PULLS_PER_SLICE: usize = 500;
        // Any fewer, and the long games would be a tedious wait.
        (PULLS_PER_SLICE / pulls).max(2)
    }

    fn run(&mut self, &(pulls, seed): &Self::Setup, trial: usize) {
        let number = trial as u32 + 1;
        let mut random = seed.stream((number + 1) * Game::STREAMS - 1);
        for player in [Player::Greedy, Player::Thompson] {
            let mut game = Game::new(seed, number);
            for _ in 0..pulls {
                game.pull(highest(game.scores(player, &mut random)));
            }
            let (record, on_best) = (&mut self.0[player as usize], game.pulls[highest(game.rates)]);
            record.winnings += game.winnings();
            record.shares.add((on_best as usize * BINS / pulls).min(BINS - 1));
        }
    }
}
