//! A Bayes table of the reader's own, and problems to try on it.

mod data;
mod editor;
pub mod panels;
mod problems;
mod table;

pub use data::Bench;
pub use table::{Cell, Line, Sheet};
