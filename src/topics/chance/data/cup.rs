//! A coin under a cup, and witnesses who glimpsed it.

use crate::bayes::{Prob, table::two_way};
use crate::input::{Chance, Cover, Query, Refusal, Seed, Summary, Topic, Whole, require};
use crate::ui::format;
use crate::words::counted;

/// Once the cup is lifted, the belief and the clues stand as they were.
#[derive(Clone, PartialEq)]
pub struct Cup {
    belief: Chance,
    clues: Whole<0, 30>,
    is_lifted: bool,
    seed: Seed,
    /// Whether the hundred cups keep only those whose witness says heads.
    pub zoom: bool,
}

impl Cup {
    /// How often a witness is right.
    pub const RELIABILITY: f64 = 0.75;

    pub fn new(belief: f64, clues: usize) -> Self {
        Self {
            belief: Chance::near(belief),
            clues: Whole::near(clues),
            is_lifted: false,
            seed: Seed::of(2),
            zoom: false,
        }
    }

    pub fn starting_belief(&self) -> &Chance {
        &self.belief
    }

    pub fn set_starting_belief(&mut self, belief: f64) {
        if !self.is_lifted {
            self.belief = Chance::near(belief);
        }
    }

    pub fn ask(&mut self) -> Result<(), Refusal> {
        require(!self.is_lifted, "The cup has been lifted. Take a new coin.")?;
        self.clues.add(1, "clues")
    }

    pub fn lift(&mut self) {
        self.is_lifted = true;
    }

    pub fn new_coin(&mut self) {
        (self.clues, self.is_lifted, self.seed) = (Whole::near(0), false, Seed::fresh());
    }

    fn landed_heads(&self) -> bool {
        self.seed.stream(0).unit() < 0.5
    }

    /// Whether it is heads, once the reader has looked.
    pub fn seen(&self) -> Option<bool> {
        self.is_lifted.then(|| self.landed_heads())
    }

    /// Whether each witness says heads.
    pub fn clues(&self) -> Vec<bool> {
        let (mut random, heads) = (self.seed.stream(1), self.landed_heads());
        (0..self.clues.get()).map(|_| (random.unit() < Self::RELIABILITY) == heads).collect()
    }

    pub fn updated(belief: Prob, says_heads: bool) -> Prob {
        let if_heads =
            Prob::decimal(if says_heads { Self::RELIABILITY } else { 1.0 - Self::RELIABILITY });
        two_way(belief, if_heads, if_heads.complement())
            .map_or(belief, |table| table.rows[0].posterior)
    }

    /// The belief in heads before any clue, and after each.
    pub fn beliefs(&self) -> Vec<Prob> {
        let mut beliefs = vec![self.belief.prob()];
        for says_heads in self.clues() {
            beliefs.push(Self::updated(beliefs[beliefs.len() - 1], says_heads));
        }
        beliefs
    }

    pub fn belief(&self) -> Prob {
        self.clues().into_iter().fold(self.belief.prob(), Self::updated)
    }
}

impl Topic for Cup {
    const OBSERVED: &[&str] = &["clues", "mystery"];

    fn read(query: &Query) -> Result<Self, Refusal> {
        let usual = Self::new(0.5, 0);
        Ok(Self {
            belief: query.get("belief", usual.belief)?,
            clues: query.get("clues", usual.clues)?,
            is_lifted: query.get("mystery", None)? == Some(Cover::Revealed),
            seed: query.get("seed", usual.seed)?,
            zoom: query.get("zoom", usual.zoom)?,
        })
    }

    fn write(&self, query: &mut Query) {
        query.put("belief", &self.belief);
        query.put("clues", &self.clues);
        query.put("mystery", &if self.is_lifted { Cover::Revealed } else { Cover::Hidden });
        query.put("seed", &self.seed);
        query.put("zoom", &self.zoom);
    }

    fn summary(&self) -> Summary {
        let detail = format!(
            "{} at the start, and {}",
            format::setting(self.belief.prob()),
            counted(self.clues.get() as u64, "clue")
        );
        Summary { noun: "belief", detail }
    }
}
