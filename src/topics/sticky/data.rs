//! Spins in the order that they fell.

use crate::bayes::random::Random;
use crate::input::{Chance, Draws, Query, Records, Refusal, Summary, Topic, Value, Whole, limits};
use crate::topics::coin::model::Spins;
use crate::words::counted;

const MOST_SPINS: u64 = 100;
/// The length of the story's record, and of each one from the sticky coin.
pub const LENGTH: usize = 60;

/// True is a head.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sides(Vec<bool>);

impl Sides {
    /// Runs of these lengths, starting with heads.
    pub fn in_runs(lengths: &[usize]) -> Self {
        let run = |(place, &length): (usize, &usize)| vec![place % 2 == 0; length];
        Self(lengths.iter().enumerate().flat_map(run).collect())
    }

    /// Each spin's chance of heads depends on the spin before, if there was one.
    pub fn spun(length: usize, random: &mut Random, chance: &dyn Fn(Option<bool>) -> f64) -> Self {
        let mut sides = Vec::with_capacity(length);
        for _ in 0..length {
            sides.push(random.unit() < chance(sides.last().copied()));
        }
        Self(sides)
    }

    pub fn all(&self) -> &[bool] {
        &self.0
    }

    pub fn spins(&self) -> Spins {
        let heads = self.0.iter().filter(|&&is_head| is_head).count();
        Spins::new(heads as u64, (self.0.len() - heads) as u64)
    }

    /// The stretches of one side.
    pub fn runs(&self) -> impl Iterator<Item = &[bool]> {
        self.0.chunk_by(|one, next| one == next)
    }
}

impl Value for Sides {
    fn read(text: &str) -> Result<Self, Refusal> {
        let letters = || text.chars().filter(|&c| !c.is_whitespace() && !matches!(c, ',' | ';'));
        limits::at_most(letters().count() as u64, MOST_SPINS, "spins")?;
        let side = |letter: char| match letter {
            'H' | 'h' | '1' => Ok(true),
            'T' | 't' | '0' => Ok(false),
            _ => Err(Refusal::not_allowed(&letter.to_string(), "H for a head and T for a tail")),
        };
        letters().map(side).collect::<Result<_, _>>().map(Self)
    }

    fn write(&self) -> String {
        self.0.iter().map(|&is_head| if is_head { 'H' } else { 'T' }).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sequence {
    pub records: Records<Sides>,
    /// The row of the line-up that the reader has picked, from 1.
    pub pick: Option<Whole<1, 5>>,
    /// The sticky coin's chance of repeating itself.
    pub stickiness: Chance,
    /// How many records the sticky coin has given.
    rounds: Whole<0, 1_000_000>,
    pub draws: Draws<10_000>,
}

impl Sequence {
    pub fn of(sides: Sides) -> Self {
        Self {
            records: Records::of(sides),
            pick: None,
            stickiness: Chance::near(0.9),
            rounds: Whole::near(0),
            draws: Draws::new(0, 1),
        }
    }

    pub fn sides(&self) -> &Sides {
        self.records.shown()
    }

    pub fn add(&mut self, is_head: bool) -> Result<(), Refusal> {
        let mut sides = self.records.real().clone();
        sides.0.push(is_head);
        limits::at_most(sides.0.len() as u64, MOST_SPINS, "spins")?;
        self.records.set_real(sides);
        Ok(())
    }

    pub fn spin_sticky_coin(&mut self) {
        self.rounds = Whole::near(self.rounds.get() + 1);
        self.set_stickiness(self.stickiness.get());
    }

    /// Replays the latest round with the same luck.
    pub fn set_stickiness(&mut self, repeats: f64) {
        // Counted down from the top, clear of the streams that the model's own draws use.
        let mut random = self.draws.seed.stream(u32::MAX - self.rounds.get() as u32);
        let chance = |last: Option<bool>| match last {
            None => 0.5,
            Some(true) => repeats,
            Some(false) => 1.0 - repeats,
        };
        *self.records.simulate() = Sides::spun(LENGTH, &mut random, &chance);
        self.stickiness = Chance::near(repeats);
    }
}

impl Topic for Sequence {
    const OBSERVED: &[&str] = &["spins", "mystery", "real", "simulated"];

    fn read(query: &Query) -> Result<Self, Refusal> {
        let usual = Self::of(Sides::default());
        Ok(Self {
            records: Records::read(query, query.get("spins", Sides::default())?)?,
            pick: query.get("pick", None)?,
            stickiness: query.get("stickiness", usual.stickiness)?,
            rounds: query.get("rounds", usual.rounds)?,
            draws: Draws::read(query)?,
        })
    }

    fn write(&self, query: &mut Query) {
        query.put("spins", self.sides());
        self.records.write(query);
        query.put("pick", &self.pick);
        query.put("stickiness", &self.stickiness);
        query.put("rounds", &self.rounds);
        self.draws.write(query);
    }

    fn summary(&self) -> Summary {
        let (spins, runs) = (self.sides().spins().total(), self.sides().runs().count() as u64);
        let detail = format!("{} in {}", counted(spins, "spin"), counted(runs, "run"));
        Summary { noun: "spins", detail }
    }
}
