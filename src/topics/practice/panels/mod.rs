mod chapter_ends;
mod practice;

pub use chapter_ends::{
    ChoosingProblems, DiceProblems, EuroProblems, PredictingProblems, ProbabilityProblems,
    RateProblems, ResultProblems, ZooProblems,
};
pub use practice::Practice;
