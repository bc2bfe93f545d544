//! Why we sample a posterior, and how: a walker on the euro's curve.

mod charts;
mod data;
mod lattice;
pub mod model;
pub mod panels;

pub use data::Hike;
