//! Groups against each other, whether they count yeses among trials or events over exposure.

mod analysis;
mod charts;
mod data;
mod fields;
pub(super) mod page;
mod tables;
mod words;

pub use analysis::Analysis;
pub use data::Groups;
