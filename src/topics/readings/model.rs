//! Normal beliefs and Normal noise, which combine like weights on a beam.

use crate::bayes::quadrature;
use statrs::function::erf::erf;
use std::f64::consts::{SQRT_2, TAU};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Normal {
    pub mean: f64,
    pub sd: f64,
}

impl Normal {
    /// The precision.
    pub fn weight(self) -> f64 {
        self.sd.powi(-2)
    }

    /// The posterior after readings with this standard deviation.
    pub fn after(self, readings: &[f64], noise: f64) -> Self {
        let each = noise.powi(-2);
        let weight = self.weight() + each * readings.len() as f64;
        let pull: f64 = readings.iter().map(|reading| each * (reading - self.mean)).sum();
        Self { mean: self.mean + pull / weight, sd: weight.powf(-0.5) }
    }

    pub fn density(self, x: f64) -> f64 {
        (-0.5 * ((x - self.mean) / self.sd).powi(2)).exp() / (self.sd * TAU.sqrt())
    }

    /// The central interval that holds `level` of the probability.
    pub fn interval(self, level: f64) -> (f64, f64) {
        let unit = Self { mean: 0.0, sd: 1.0 };
        let sds = quadrature::root(0.0, 5.0, &|z| (erf(z / SQRT_2) - level, 2.0 * unit.density(z)));
        (self.mean - sds * self.sd, self.mean + sds * self.sd)
    }
}
