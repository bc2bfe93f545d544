//! A temperature, read on a noisy thermometer. The posterior is a weighted average.

mod beam;
mod data;
pub mod model;
pub mod panels;

pub use data::Room;
