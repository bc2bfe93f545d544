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

    /// Whether this is a right way to give `exact`. A fraction must equal it. A decimal or a
    /// percentage may be rounded, if it keeps two significant digits and is not 0 or 1.
    pub fn stands_for(&self, exact: Prob) -> bool {
        let (text, given) = (&*self.0.text, self.prob());
        if text.contains('/') || given.is_zero() || given.is_one() || given.ties_with(exact) {
            return given.ties_with(exact);
        }
        let mantissa = text.split(['e', 'E']).next().unwrap_or(text);
        let digits =
            mantissa.chars().filter(char::is_ascii_digit).skip_while(|&c| c == '0').count();
        let last_place = 10_f64.powf((given.log10() + 1e-12).floor() + 1.0 - digits as f64);
        digits >= 2 && (given.value() - exact.value()).abs() <= last_place * 0.500_000_001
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
