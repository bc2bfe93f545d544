//! A straight line through noisy points: two unknowns at once.

mod charts;
mod data;
pub mod model;
pub mod panels;

pub use data::Plot;
