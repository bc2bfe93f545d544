//! What happens to a test, and to an interval, when you may stop whenever you like.

mod charts;
mod data;
pub mod lines;
pub mod panels;
pub mod trials;

pub use data::Watch;
