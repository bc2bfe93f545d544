//! The readings, the thermometer's noise and the prior.

use super::model::Normal;
use crate::input::{
    Level, Limits, Part, Query, Real, Refusal, Seed, Summary, Topic, Value, limits, lists,
};
use crate::words::counted;

const MOST_READINGS: usize = 200;
/// What the story's thermometer would read if it had no noise.
const TRUE_TEMPERATURE: f64 = 21.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place;

impl Limits for Place {
    const LOW: f64 = -1e6;
    const HIGH: f64 = 1e6;
    const UNIT: &'static str = "°";
}

/// A standard deviation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread;

impl Limits for Spread {
    const LOW: f64 = 0.0001;
    const HIGH: f64 = 1e6;
    const UNIT: &'static str = "°";
}

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    readings: Vec<Real<Place>>,
    pub noise: Real<Spread>,
    pub prior_mean: Real<Place>,
    pub prior_sd: Real<Spread>,
    pub level: Real<Level>,
    seed: Seed,
}

impl Room {
    pub fn after(readings: &[f64]) -> Self {
        Self {
            readings: readings.iter().copied().map(Real::near).collect(),
            noise: Real::near(1.5),
            prior_mean: Real::near(18.0),
            prior_sd: Real::near(2.0),
            level: Real::near(95.0),
            seed: Seed::of(1),
        }
    }

    pub fn readings(&self) -> Vec<f64> {
        self.readings.iter().map(Real::get).collect()
    }

    pub fn prior(&self) -> Normal {
        Normal { mean: self.prior_mean.get(), sd: self.prior_sd.get() }
    }

    pub fn posterior(&self) -> Normal {
        self.prior().after(&self.readings(), self.noise.get())
    }

    pub fn set_readings(&mut self, text: &str) -> Result<(), Refusal> {
        self.readings = lists::numbers(text, MOST_READINGS, "readings")?;
        Ok(())
    }

    /// Moves the reading at this place or, past the last one, the prior.
    pub fn shift(&mut self, place: usize, to: f64) {
        *self.readings.get_mut(place).unwrap_or(&mut self.prior_mean) = Real::near(to);
    }

    /// Adds a simulated reading, to a tenth of a degree.
    pub fn take_reading(&mut self) -> Result<(), Refusal> {
        limits::at_most(self.readings.len() as u64 + 1, MOST_READINGS as u64, "readings")?;
        let error = self.noise.get() * self.seed.stream(self.readings.len() as u32).normal();
        self.readings.push(Real::near(((TRUE_TEMPERATURE + error) * 10.0).round() / 10.0));
        Ok(())
    }

    pub fn clear(&mut self) {
        (self.readings, self.seed) = (Vec::new(), Seed::fresh());
    }
}

impl Topic for Room {
    const OBSERVED: &[&str] = &["readings"];

    fn read(query: &Query) -> Result<Self, Refusal> {
        let usual = Self::after(&[]);
        let prior = |text: &str| match text
            .strip_prefix("normal:")
            .and_then(|rest| rest.split_once(','))
        {
            Some((mean, sd)) => Ok((Real::read(mean)?, Real::read(sd)?)),
            None => Err(Refusal::not_allowed(text, "normal: with a mean and a standard deviation")),
        };
        let (prior_mean, prior_sd) =
            query.read("prior", (usual.prior_mean, usual.prior_sd), prior)?;
        let readings = |text: &str| lists::numbers(text, MOST_READINGS, "readings");
        Ok(Self {
            readings: query.read("readings", Vec::new(), readings)?,
            noise: query.get("noise", usual.noise)?,
            prior_mean,
            prior_sd,
            level: query.get("level", usual.level)?,
            seed: query.get("seed", usual.seed)?,
        })
    }

    fn write(&self, query: &mut Query) {
        query.put_text("readings", lists::write(&self.readings));
        query.put("noise", &self.noise);
        query.put_text(
            "prior",
            format!("normal:{},{}", self.prior_mean.write(), self.prior_sd.write()),
        );
        query.put("level", &self.level);
        query.put("seed", &self.seed);
    }

    fn summary(&self) -> Summary {
        let count = counted(self.readings.len() as u64, "reading");
        Summary {
            noun: "readings",
            detail: format!("{count}, with a noise of {}", self.noise.get()),
        }
    }

    fn name_of(&self, part: Part) -> Option<String> {
        let count = self.readings.len() as u64;
        (part == Part::Observations && count > 0).then(|| counted(count, "reading"))
    }

    fn take(&mut self, part: Part, from: &Self) {
        if part == Part::Observations {
            self.readings.clone_from(&from.readings);
        }
    }
}
