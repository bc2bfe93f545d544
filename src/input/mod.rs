//! What a reader supplies: typed numbers, link values and pasted tables, with their limits.

mod amount;
pub mod answer;
mod draws;
pub mod limits;
pub mod lists;
mod notes;
pub mod number;
pub mod pasted;
mod progress;
mod query;
mod records;
mod refusal;
mod rolls;
mod topic;
mod value;

pub use amount::{Chance, Weight};
pub use draws::Draws;
pub use notes::Notes;
pub use progress::Progress;
pub use query::Query;
pub use records::{Cover, Records};
pub use refusal::{Refusal, require};
pub use rolls::Rolls;
pub use topic::{AnyTopic, Data, Part, Summary, Topic};
pub use value::{Level, Limits, Real, Seed, Value, Whole};
