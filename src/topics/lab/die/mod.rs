//! A die that may be loaded.

mod data;
pub mod model;
pub(super) mod results;

pub use data::{Concentration, Die};
