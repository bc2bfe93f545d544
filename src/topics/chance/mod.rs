//! What a probability is, up to Bayes' theorem.

mod data;
mod icons;
pub mod panels;

pub use icons::door;
