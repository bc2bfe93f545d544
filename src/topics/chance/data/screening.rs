//! A test for an illness.

use crate::bayes::{Impossible, Update, table::two_way};
use crate::input::{Chance, Query, Refusal, Summary, Topic};
use crate::ui::format;

#[derive(Clone, PartialEq)]
pub struct Screening {
    pub ill: Chance,
    pub caught: Chance,
    pub alarms: Chance,
    /// Whether the figure keeps only the people whom the step is about.
    pub zoom: bool,
}

impl Screening {
    pub fn of_the_story() -> Self {
        Self {
            ill: Chance::near(0.01),
            caught: Chance::near(0.9),
            alarms: Chance::near(0.09),
            zoom: false,
        }
    }

    /// Ill against healthy, after a positive test.
    pub fn update(&self) -> Result<Update, Impossible> {
        two_way(self.ill.prob(), self.caught.prob(), self.alarms.prob())
    }
}

impl Topic for Screening {
    fn read(query: &Query) -> Result<Self, Refusal> {
        let usual = Self::of_the_story();
        Ok(Self {
            ill: query.get("ill", usual.ill)?,
            caught: query.get("caught", usual.caught)?,
            alarms: query.get("alarms", usual.alarms)?,
            zoom: query.get("zoom", usual.zoom)?,
        })
    }

    fn write(&self, query: &mut Query) {
        query.put("ill", &self.ill);
        query.put("caught", &self.caught);
        query.put("alarms", &self.alarms);
        query.put("zoom", &self.zoom);
    }

    fn summary(&self) -> Summary {
        let [ill, caught, alarms] =
            [&self.ill, &self.caught, &self.alarms].map(|rate| format::setting(rate.prob()));
        Summary {
            noun: "rates",
            detail: format!("{ill} ill, {caught} caught, {alarms} false alarms"),
        }
    }
}
