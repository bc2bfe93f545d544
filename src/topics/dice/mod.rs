//! Which die from the box is being rolled?

mod data;
mod icon;
pub mod model;
pub mod panels;
mod rolls;
mod working;

pub use data::Dice;

pub fn door() -> crate::ui::Node {
    icon::die(12, 6)
}
