//! Which species does the zoo keep, and which animal comes next?

mod candidates;
mod data;
mod icons;
pub mod model;
pub mod panels;
pub mod sampler;
mod sampling;
mod sightings;
mod tables;

pub use data::Walk;

pub fn door() -> crate::ui::Node {
    icons::elephant()
}
