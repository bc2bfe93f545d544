//! View state, such as a page number or a cursor. Links carry it, and Undo leaves it alone.

use crate::input::{Query, Refusal, number};

/// One number from 0 to `high`.
#[derive(Debug, PartialEq)]
pub struct Knob {
    pub key: &'static str,
    pub high: f64,
    pub start: f64,
}

/// The knobs that are not where they start.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View(Vec<(&'static Knob, f64)>);

impl View {
    pub fn read(knobs: &[&'static Knob], query: &Query) -> Result<Self, Refusal> {
        let mut view = Self::default();
        for &knob in knobs {
            if let Some(text) = query.text(knob.key) {
                let value = number::within(text, 0.0, knob.high);
                view.turn(knob, value.map_err(|why| query.blame(knob.key, why))?);
            }
        }
        Ok(view)
    }

    pub fn write(&self, query: &mut Query) {
        self.0.iter().for_each(|(knob, value)| query.put_text(knob.key, value.to_string()));
    }

    pub fn get(&self, knob: &Knob) -> f64 {
        self.0.iter().find(|turned| turned.0 == knob).map_or(knob.start, |turned| turned.1)
    }

    pub fn turn(&mut self, knob: &'static Knob, value: f64) {
        let value = number::rounded(value.clamp(0.0, knob.high));
        self.0.retain(|turned| turned.0 != knob);
        if value != knob.start {
            // In the order of their keys, so that equal views compare equal.
            let place = self.0.partition_point(|turned| turned.0.key < knob.key);
            self.0.insert(place, (knob, value));
        }
    }
}
