//! The walker's settings, and how far it has gone.

use crate::input::{Draws, Limits, Query, Real, Refusal, Summary, Topic, Whole};
use crate::words::counted;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stride;

impl Limits for Stride {
    const LOW: f64 = 0.001;
    const HIGH: f64 = 5.0;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hike {
    /// Of the grid that sampling replaces.
    pub unknowns: Whole<1, 16>,
    /// The furthest that one proposal can be.
    pub stride: Real<Stride>,
    pub has_four_walkers: bool,
    /// The next proposal is on show, and not yet decided.
    pub is_proposing: bool,
    pub steps: Draws<20_000>,
}

impl Hike {
    pub fn new(stride: f64, steps: usize) -> Self {
        Self {
            unknowns: Whole::near(1),
            stride: Real::near(stride),
            has_four_walkers: false,
            is_proposing: false,
            steps: Draws::new(steps, 1),
        }
    }

    pub fn walk(&mut self, steps: usize) -> Result<(), Refusal> {
        self.is_proposing = false;
        self.steps.add(steps, "steps")
    }
}

impl Topic for Hike {
    fn read(query: &Query) -> Result<Self, Refusal> {
        let usual = Self::new(0.1, 0);
        Ok(Self {
            unknowns: query.get("unknowns", usual.unknowns)?,
            stride: query.get("stride", usual.stride)?,
            has_four_walkers: query.get("four", false)?,
            is_proposing: query.get("proposing", false)?,
            steps: Draws::read(query)?,
        })
    }

    fn write(&self, query: &mut Query) {
        query.put("unknowns", &self.unknowns);
        query.put("stride", &self.stride);
        query.put("four", &self.has_four_walkers);
        query.put("proposing", &self.is_proposing);
        self.steps.write(query);
    }

    fn summary(&self) -> Summary {
        Summary { noun: "walk", detail: counted(self.steps.count() as u64, "step") }
    }
}
