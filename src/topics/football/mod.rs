//! Goals come at a rate. Which side is the stronger, and which will win next time?

mod charts;
mod data;
pub mod model;
pub mod panels;
mod timeline;

pub use data::Fixture;

use crate::chart::Tone;

const TEAMS: [&str; 2] = ["Reds", "Blues"];
const TONES: [Tone; 2] = [Tone::Triangle, Tone::Uniform];
