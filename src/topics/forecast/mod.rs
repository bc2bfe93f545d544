//! What will the next ten spins do?

mod data;
pub mod model;
pub mod panels;

pub use data::Forecast;
