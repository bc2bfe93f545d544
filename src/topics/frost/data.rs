//! The chance of frost, what is at stake, and the nights that have been lived.

use super::euros;
use super::model::Stakes;
use crate::input::{Chance, Draws, Query, Refusal, Summary, Topic, Whole};
use crate::ui::format;

pub type Euros = Whole<0, 1_000_000_000>;

#[derive(Clone, Debug, PartialEq)]
pub struct Vineyard {
    pub frost: Chance,
    /// Of covering the vines.
    pub cost: Euros,
    /// To uncovered vines, from a frost.
    pub damage: Euros,
    /// The chance that the late forecast is right, on a night of either kind.
    pub accuracy: Chance,
    pub nights: Draws<10_000>,
}

impl Vineyard {
    pub fn new(frost: f64, damage: usize) -> Self {
        Self {
            frost: Chance::near(frost),
            cost: Euros::near(200),
            damage: Euros::near(damage),
            accuracy: Chance::near(0.9),
            nights: Draws::new(0, 19),
        }
    }

    pub fn stakes(&self) -> Stakes {
        let [cost, damage] = [self.cost, self.damage].map(|amount| amount.get() as f64);
        Stakes { frost: self.frost.get(), cost, damage }
    }
}

impl Topic for Vineyard {
    fn read(query: &Query) -> Result<Self, Refusal> {
        let usual = Self::new(0.2, 1500);
        Ok(Self {
            frost: query.get("frost", usual.frost)?,
            cost: query.get("cost", usual.cost)?,
            damage: query.get("damage", usual.damage)?,
            accuracy: query.get("accuracy", usual.accuracy)?,
            nights: Draws::read(query)?,
        })
    }

    fn write(&self, query: &mut Query) {
        query.put("frost", &self.frost);
        query.put("cost", &self.cost);
        query.put("damage", &self.damage);
        query.put("accuracy", &self.accuracy);
        self.nights.write(query);
    }

    fn summary(&self) -> Summary {
        let Stakes { cost, damage, .. } = self.stakes();
        let frost = format::setting(self.frost.prob());
        let detail = format!("{} to cover, against {frost} of {}", euros(cost), euros(damage));
        Summary { noun: "stakes", detail }
    }
}
