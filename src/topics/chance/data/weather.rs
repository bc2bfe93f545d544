//! Two events that overlap: rain and wind.

use crate::bayes::Prob;
use crate::input::{Chance, Query, Refusal, Summary, Topic, require};
use crate::ui::format;

#[derive(Clone, PartialEq)]
pub struct Weather {
    rainy: Chance,
    windy: Chance,
    /// No larger than either, and large enough for both to fit.
    both: Chance,
    /// Whether rain is what is given. `None` leaves that to the step.
    pub swap: Option<bool>,
}

impl Weather {
    pub fn of_the_story() -> Self {
        Self {
            rainy: Chance::near(0.3),
            windy: Chance::near(0.4),
            both: Chance::near(0.24),
            swap: None,
        }
    }

    pub fn rainy(&self) -> &Chance {
        &self.rainy
    }

    pub fn windy(&self) -> &Chance {
        &self.windy
    }

    pub fn both(&self) -> &Chance {
        &self.both
    }

    /// The chance of the other event, given this one. `None` if this one never happens.
    pub fn given(&self, event: &Chance) -> Option<Prob> {
        (!event.prob().is_zero()).then(|| self.both.prob() / event.prob())
    }

    pub fn set_rainy(&mut self, chance: f64) {
        self.rainy = Chance::near(chance);
        self.fit_overlap();
    }

    pub fn set_windy(&mut self, chance: f64) {
        self.windy = Chance::near(chance);
        self.fit_overlap();
    }

    pub fn set_both(&mut self, chance: f64) {
        self.both = Chance::near(chance);
        self.fit_overlap();
    }

    fn fit_overlap(&mut self) {
        let least = self.rainy.get() + self.windy.get() - 1.0;
        if self.both.get() < least - 1e-9 {
            self.both = Chance::near(least);
        }
        for event in [&self.rainy, &self.windy] {
            if self.both.get() > event.get() {
                self.both = event.clone();
            }
        }
    }
}

impl Topic for Weather {
    fn read(query: &Query) -> Result<Self, Refusal> {
        let usual = Self::of_the_story();
        let given = Self {
            rainy: query.get("a", usual.rainy)?,
            windy: query.get("b", usual.windy)?,
            both: query.get("both", usual.both)?,
            swap: query.get("swap", usual.swap)?,
        };
        let mut fitted = given.clone();
        fitted.fit_overlap();
        require(
            fitted == given,
            "The overlap cannot be larger than A or B, or too small for both to fit.",
        )?;
        Ok(given)
    }

    fn write(&self, query: &mut Query) {
        query.put("a", &self.rainy);
        query.put("b", &self.windy);
        query.put("both", &self.both);
        query.put("swap", &self.swap);
    }

    fn summary(&self) -> Summary {
        let [rainy, windy, both] =
            [&self.rainy, &self.windy, &self.both].map(|chance| format::setting(chance.prob()));
        Summary { noun: "weather", detail: format!("{rainy} rainy, {windy} windy, {both} both") }
    }
}
