//! The summary, the credits and the page for teachers.

mod data;
pub mod glossary;
pub mod panels;
mod proofs;
