//! A drawing pin, dropped again and again.

use crate::input::{Chance, Query, Refusal, Seed, Summary, Topic, Whole};
use crate::ui::format;
use crate::words::counted;

#[derive(Clone, PartialEq)]
pub struct Pin {
    pub trials: Whole<0, 100_000>,
    pub chance: Chance,
    pub seed: Seed,
}

impl Pin {
    pub fn dropped(trials: usize) -> Self {
        Self { trials: Whole::near(trials), chance: Chance::near(0.3), seed: Seed::of(37) }
    }

    /// Whether each drop landed point up.
    pub fn landings(&self) -> impl Iterator<Item = bool> + use<> {
        let (mut random, chance) = (self.seed.stream(0), self.chance.get());
        (0..self.trials.get()).map(move |_| random.unit() < chance)
    }
}

impl Topic for Pin {
    const OBSERVED: &[&str] = &["trials"];

    fn read(query: &Query) -> Result<Self, Refusal> {
        let usual = Self::dropped(0);
        Ok(Self {
            trials: query.get("trials", usual.trials)?,
            chance: query.get("chance", usual.chance)?,
            seed: query.get("seed", usual.seed)?,
        })
    }

    fn write(&self, query: &mut Query) {
        query.put("trials", &self.trials);
        query.put("chance", &self.chance);
        query.put("seed", &self.seed);
    }

    fn summary(&self) -> Summary {
        let detail = format!(
            "{}, at a chance of {}",
            counted(self.trials.get() as u64, "drop"),
            format::setting(self.chance.prob())
        );
        Summary { noun: "pin", detail }
    }
}
