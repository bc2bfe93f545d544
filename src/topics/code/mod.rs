//! Hypotheses as a value in Rust.

pub mod panels;
