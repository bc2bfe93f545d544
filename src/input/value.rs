//! Single values that a field or a link can hold. Each type can only be made within its limits.

use super::{Refusal, limits, number};
use crate::bayes::random::{Random, fresh_seed};
use std::marker::PhantomData;

/// `read` turns what `write` gives back into an equal value.
pub trait Value: Sized {
    fn read(text: &str) -> Result<Self, Refusal>;
    fn write(&self) -> String;
}

impl Value for bool {
    fn read(text: &str) -> Result<Self, Refusal> {
        Ok(number::whole_within(text, 0, 1)? == 1)
    }

    fn write(&self) -> String {
        u8::from(*self).to_string()
    }
}

/// A count.
impl Value for u64 {
    fn read(text: &str) -> Result<Self, Refusal> {
        number::count(text)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

/// Blank text is no value.
impl<V: Value> Value for Option<V> {
    fn read(text: &str) -> Result<Self, Refusal> {
        if text.trim().is_empty() { Ok(None) } else { V::read(text).map(Some) }
    }

    fn write(&self) -> String {
        self.as_ref().map(V::write).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Whole<const LOW: usize, const HIGH: usize>(usize);

impl<const LOW: usize, const HIGH: usize> Whole<LOW, HIGH> {
    pub const MOST: usize = HIGH;

    /// The nearest value within the limits.
    pub fn near(value: usize) -> Self {
        Self(value.clamp(LOW, HIGH))
    }

    pub fn get(self) -> usize {
        self.0
    }

    /// `what` names the things counted, should there be too many.
    pub fn add(&mut self, more: usize, what: &'static str) -> Result<(), Refusal> {
        limits::at_most((self.0 + more) as u64, HIGH as u64, what)?;
        self.0 += more;
        Ok(())
    }
}

impl<const LOW: usize, const HIGH: usize> Value for Whole<LOW, HIGH> {
    fn read(text: &str) -> Result<Self, Refusal> {
        Ok(Self(number::whole_within(text, LOW as u64, HIGH as u64)? as usize))
    }

    fn write(&self) -> String {
        self.0.to_string()
    }
}

pub trait Limits {
    const LOW: f64;
    const HIGH: f64;
    /// A sign that may follow the number, and changes nothing.
    const UNIT: &'static str = "";
}

/// A number to nine places.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Real<L>(f64, PhantomData<L>);

impl<L: Limits> Real<L> {
    /// The nearest value within the limits.
    pub fn near(value: f64) -> Self {
        Self(number::rounded(value).clamp(L::LOW, L::HIGH), PhantomData)
    }

    pub fn get(&self) -> f64 {
        self.0
    }
}

impl<L: Limits> Value for Real<L> {
    fn read(text: &str) -> Result<Self, Refusal> {
        let digits = text.trim().strip_suffix(L::UNIT).unwrap_or(text);
        number::within(digits, L::LOW, L::HIGH).map(Self::near)
    }

    fn write(&self) -> String {
        self.0.to_string()
    }
}

/// An interval's level, in percent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Level;

impl Limits for Level {
    const LOW: f64 = 50.0;
    const HIGH: f64 = 99.9;
    const UNIT: &'static str = "%";
}

/// What decides a simulation's draws. One that is not chosen yet acts as 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Seed(Option<u32>);

impl Seed {
    pub const fn of(seed: u32) -> Self {
        Self(Some(seed))
    }

    pub fn fresh() -> Self {
        Self::of(fresh_seed())
    }

    /// This seed, or a fresh one if none has been chosen.
    pub fn or_fresh(self) -> Self {
        self.0.map_or_else(Self::fresh, Self::of)
    }

    pub fn get(self) -> u32 {
        self.0.unwrap_or_default()
    }

    pub fn stream(self, stream: u32) -> Random {
        Random::new(self.get(), stream)
    }
}

impl Value for Seed {
    fn read(text: &str) -> Result<Self, Refusal> {
        let seed = Option::<Whole<0, { u32::MAX as usize }>>::read(text)?;
        Ok(Self(seed.map(|seed| seed.get() as u32)))
    }

    fn write(&self) -> String {
        self.0.map(|seed| seed.to_string()).unwrap_or_default()
    }
}
