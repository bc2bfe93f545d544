//! A Bayes table of the reader's own.

mod data;
mod editor;
pub mod panels;
mod table;

pub use data::Bench;
pub use table::{Cell, Line, Sheet};
