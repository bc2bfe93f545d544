//! Two groups, compared by drawing a rate for each.

mod data;
pub mod model;
pub mod panels;
mod square;

pub use data::Experiment;

use crate::chart::Tone;

const NAMES: [&str; 2] = ["Old page", "New page"];
const TONES: [Tone; 2] = [Tone::Uniform, Tone::Triangle];
