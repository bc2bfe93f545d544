//! The settings of the summary's small proofs.

use crate::input::{Chance, Query, Refusal, Seed, Summary, Topic};
use crate::ui::format;

#[derive(Clone, PartialEq)]
pub struct Recap {
    pub belief: Chance,
    pub if_true: Chance,
    pub if_false: Chance,
    /// The simulated coin's chance of heads.
    pub bias: Chance,
    /// How often one onlooker thinks that a spin is misreported.
    pub doubt: Chance,
    pub seed: Seed,
}

impl Recap {
    pub fn of_the_story() -> Self {
        let [belief, if_true, if_false, bias, doubt] = [0.2, 0.8, 0.2, 0.7, 0.2].map(Chance::near);
        Self { belief, if_true, if_false, bias, doubt, seed: Seed::of(4) }
    }
}

impl Topic for Recap {
    fn read(query: &Query) -> Result<Self, Refusal> {
        let usual = Self::of_the_story();
        Ok(Self {
            belief: query.get("belief", usual.belief)?,
            if_true: query.get("if-true", usual.if_true)?,
            if_false: query.get("if-false", usual.if_false)?,
            bias: query.get("bias", usual.bias)?,
            doubt: query.get("doubt", usual.doubt)?,
            seed: query.get("seed", usual.seed)?,
        })
    }

    fn write(&self, query: &mut Query) {
        query.put("belief", &self.belief);
        query.put("if-true", &self.if_true);
        query.put("if-false", &self.if_false);
        query.put("bias", &self.bias);
        query.put("doubt", &self.doubt);
        query.put("seed", &self.seed);
    }

    fn summary(&self) -> Summary {
        let [belief, bias] =
            [&self.belief, &self.bias].map(|chance| format::setting(chance.prob()));
        Summary { noun: "settings", detail: format!("a prior of {belief}, a coin of {bias}") }
    }
}
