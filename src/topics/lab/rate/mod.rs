//! One rate: what it is, whether it is past some mark, and what it predicts.

mod answer;
pub(super) mod charts;
mod data;
pub(super) mod words;

pub use answer::Answer;
pub use data::{Interval, Rate, noes};
