//! A coin whose chance of heads is unknown.

mod belief;
mod curves;
mod data;
mod drawing;
pub mod model;
mod mystery;
pub mod panels;
mod prior_text;
mod slow_update;
mod spins;
mod verdict_charts;
mod verdict_words;

pub use data::Coin;

use crate::ui::{Node, icons};

pub fn door() -> Node {
    icons::coin("€")
}
