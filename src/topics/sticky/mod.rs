//! A coin that tends to repeat itself, and how to notice that a model is wrong.

mod data;
pub mod model;
pub mod panels;
mod strip;

pub use data::{Sequence, Sides};
