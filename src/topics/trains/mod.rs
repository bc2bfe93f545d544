//! How many trains does a railway own, given the numbers on a few of them?

mod data;
mod model;
pub mod panels;
mod track;

pub use data::Railway;

pub fn door() -> crate::ui::Node {
    track::train("2")
}
