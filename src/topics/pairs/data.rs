//! Sign-ups on an old page and a new one.

use crate::bayes::{Family, Law};
use crate::input::{
    Draws, Limits, Query, Real, Refusal, Summary, Topic, Value, lists, number, require,
};
use crate::topics::lab::prior::{Count, Prior};
use crate::words::grouped;

/// Some yeses out of at least as many trials.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    yes: u64,
    size: u64,
}

impl Tally {
    /// The posterior's two Beta weights, from a uniform prior.
    pub fn weights(self) -> [f64; 2] {
        [self.yes, self.size - self.yes].map(|count| count as f64 + 1.0)
    }
}

impl Value for Tally {
    fn read(text: &str) -> Result<Self, Refusal> {
        let halves = text
            .split_once('/')
            .or_else(|| text.split_once("out of"))
            .or_else(|| text.split_once("of"));
        let (yes, size) =
            halves.ok_or_else(|| Refusal::not_allowed(text, "two counts, such as 120/2400"))?;
        let (yes, size) = (number::count(yes)?, number::count(size)?);
        require(yes <= size, "There cannot be more sign-ups than visitors.")?;
        Ok(Self { yes, size })
    }

    fn write(&self) -> String {
        format!("{}/{}", self.yes, self.size)
    }
}

/// A gap between two chances.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margin;

impl Limits for Margin {
    const LOW: f64 = -1.0;
    const HIGH: f64 = 1.0;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Experiment {
    pub tallies: [Tally; 2],
    pub margin: Real<Margin>,
    pub draws: Draws<1000>,
}

impl Experiment {
    pub fn of_the_story(draws: usize) -> Self {
        let tallies = [Tally { yes: 120, size: 2400 }, Tally { yes: 151, size: 2380 }];
        Self { tallies, margin: Real::near(0.0), draws: Draws::new(draws, 2) }
    }

    pub fn laws(&self) -> [Law; 2] {
        let flat = Prior::flat(Family::Beta);
        self.tallies.map(|Tally { yes, size }| flat.after(Count { yes, size: size as f64 }))
    }
}

impl Topic for Experiment {
    const OBSERVED: &[&str] = &["groups"];

    fn read(query: &Query) -> Result<Self, Refusal> {
        let usual = Self::of_the_story(0);
        let both = |text: &str| {
            let tallies: Vec<Tally> = lists::read(text, 2, "groups")?;
            tallies.try_into().map_err(|_| Refusal::from("There must be two groups."))
        };
        Ok(Self {
            tallies: query.read("groups", usual.tallies, both)?,
            margin: query.get("margin", usual.margin)?,
            draws: Draws::read(query)?,
        })
    }

    fn write(&self, query: &mut Query) {
        query.put_text("groups", lists::write(&self.tallies));
        query.put("margin", &self.margin);
        self.draws.write(query);
    }

    fn summary(&self) -> Summary {
        let [old, new] =
            self.tallies.map(|tally| format!("{} of {}", grouped(tally.yes), grouped(tally.size)));
        Summary { noun: "groups", detail: format!("{old} against {new}") }
    }
}
