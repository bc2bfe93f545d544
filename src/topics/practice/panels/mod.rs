mod chapter_ends;
mod practice;

pub use chapter_ends::{DiceProblems, EuroProblems, ProbabilityProblems, ZooProblems};
pub use practice::Practice;
