//! How many coins have been watched.

use crate::input::{Draws, Query, Refusal, Summary, Topic};
use crate::words::counted;

#[derive(Clone, Debug, PartialEq)]
pub struct Watch {
    pub coins: Draws<5000>,
}

impl Topic for Watch {
    fn read(query: &Query) -> Result<Self, Refusal> {
        Ok(Self { coins: Draws::read(query)? })
    }

    fn write(&self, query: &mut Query) {
        self.coins.write(query);
    }

    fn summary(&self) -> Summary {
        Summary { noun: "simulation", detail: counted(self.coins.count() as u64, "coin") }
    }
}
