//! The pulls of one game, and the tournament of many.

use super::model::{Game, MACHINES, Player};
use crate::input::{Draws, Query, Refusal, Summary, Topic, Value, limits};
use crate::words::counted;

pub const SHORT_GAME: usize = 50;
const LONG_GAME: usize = 500;

/// The machines pulled, in order.
#[derive(Clone, Debug, Default, PartialEq)]
struct Pulls(Vec<usize>);

impl Value for Pulls {
    fn read(text: &str) -> Result<Self, Refusal> {
        limits::at_most(text.chars().count() as u64, SHORT_GAME as u64, "pulls")?;
        let machine = |letter: char| {
            let place = MACHINES.iter().position(|&name| name == letter);
            place.ok_or_else(|| Refusal::not_allowed(&letter.to_string(), "A, B or C"))
        };
        text.chars().map(machine).collect::<Result<_, _>>().map(Self)
    }

    fn write(&self) -> String {
        self.0.iter().map(|&machine| MACHINES[machine]).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Casino {
    pulls: Pulls,
    /// The tournament's games are long ones.
    pub is_long: bool,
    pub games: Draws<1000>,
}

impl Casino {
    pub fn new(seed: u32, games: usize) -> Self {
        Self { pulls: Pulls::default(), is_long: false, games: Draws::new(games, seed) }
    }

    pub fn pulls(&self) -> &[usize] {
        &self.pulls.0
    }

    pub fn pulls_left(&self) -> usize {
        SHORT_GAME - self.pulls().len()
    }

    pub fn game_length(&self) -> usize {
        if self.is_long { LONG_GAME } else { SHORT_GAME }
    }

    /// The game as it stood after this many of its pulls.
    pub fn game_after(&self, pulls: usize) -> Game {
        let mut game = Game::new(self.games.seed, 0);
        self.pulls().iter().take(pulls).for_each(|&machine| game.pull(machine));
        game
    }

    pub fn game(&self) -> Game {
        self.game_after(SHORT_GAME)
    }

    /// What Thompson would draw from each belief after this many pulls.
    pub fn draws_after(&self, pulls: usize) -> [f64; 3] {
        // Counted down from the top, clear of the streams that the games use.
        let mut random = self.games.seed.stream(u32::MAX - pulls as u32);
        self.game_after(pulls).scores(Player::Thompson, &mut random)
    }

    pub fn pull(&mut self, machine: usize) {
        self.pulls.0.extend((self.pulls_left() > 0).then_some(machine));
    }

    pub fn let_thompson_play(&mut self, turns: usize) {
        for _ in 0..turns {
            self.pull(super::model::highest(self.draws_after(self.pulls().len())));
        }
    }

    pub fn start_again(&mut self) {
        self.pulls.0.clear();
        self.games.start_again();
    }
}

impl Topic for Casino {
    fn read(query: &Query) -> Result<Self, Refusal> {
        Ok(Self {
            pulls: query.get("pulls", Pulls::default())?,
            is_long: query.get("long", false)?,
            games: Draws::read(query)?,
        })
    }

    fn write(&self, query: &mut Query) {
        query.put("pulls", &self.pulls);
        query.put("long", &self.is_long);
        self.games.write(query);
    }

    fn summary(&self) -> Summary {
        Summary { noun: "game", detail: counted(self.pulls().len() as u64, "pull") }
    }
}
