//! Problems made from settings and a seed, and marked against the mistakes that people make.

mod attempt;
mod makers;
pub mod marking;
pub mod panels;
pub mod problem;
pub mod progress;
mod setting;
mod skill;
pub mod view;
mod work;

pub use attempt::{Attempt, Source};
pub use makers::{Recipe, classic, classics, from_table};
pub use problem::Problem;
pub use skill::Skill;
pub use work::{Help, Work};
