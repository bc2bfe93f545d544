//! Weights and chances that keep their spelling, so that 1/3 stays exact and 3/4 stays 3/4.

use super::{Refusal, Value, number};
use crate::bayes::Prob;
use std::rc::Rc;

/// A number of 0 or more.
#[derive(Clone, Debug, PartialEq)]
pub struct Weight {
    text: Rc<str>,
    value: Prob,
}

impl Weight {
    pub fn one() -> Self {
        Self { text: "1".into(), value: Prob::ONE }
    }

    pub fn prob(&self) -> Prob {
        self.value
    }
}

impl Value for Weight {
    fn read(text: &str) -> Result<Self, Refusal> {
        let value = number::amount(text, "a weight of 0 or more, such as 1, 1/4 or 25%")?;
        Ok(Self { text: number::respelled(text).into(), value })
    }

    fn write(&self) -> String {
        self.text.to_string()
    }
}

/// A number from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Chance(Weight);

impl Chance {
    /// The nearest chance of nine decimal places.
    pub fn near(value: f64) -> Self {
        let value = (value.clamp(0.0, 1.0) * 1e9).round().abs() / 1e9;
        Self(Weight { text: value.to_string().into(), value: Prob::decimal(value) })
    }

    pub fn prob(&self) -> Prob {
        self.0.value
    }

    pub fn get(&self) -> f64 {
        self.0.value.value()
    }
}

impl Value for Chance {
    fn read(text: &str) -> Result<Self, Refusal> {
        let value = number::probability(text)?;
        Ok(Self(Weight { text: number::respelled(text).into(), value }))
    }

    fn write(&self) -> String {
        self.0.write()
    }
}
