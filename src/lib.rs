//! Bayes Live. `docs/architecture.md` is the map.

pub mod app;
pub mod bayes;
pub mod chart;
pub mod course;
pub mod deck;
pub mod input;
pub mod lazy;
pub mod panel;
pub mod topics;
pub mod ui;
pub mod words;
