//! Three slot machines of unknown generosity: learning and earning at once.

mod data;
mod floor;
pub mod model;
pub mod panels;

pub use data::Casino;
