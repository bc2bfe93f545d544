mod belief;
mod conditional;
mod frequency;
mod theorem;

pub use belief::Belief;
pub use conditional::Conditional;
pub use frequency::Frequency;
pub use theorem::Theorem;
