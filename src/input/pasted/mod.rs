//! Reads counts from pasted text or a CSV file. `docs/data.md` shows the accepted forms.
//!
//! The text becomes a `Grid`. A `Plan` says what its rows and columns mean, and `reader` follows the
//! plan to the letter. `guess` only fills a plan in, and `Paste` asks whatever is left in doubt.

mod cells;
mod found;
mod grid;
mod guess;
mod headings;
mod margins;
mod named_totals;
mod outcomes;
mod paste;
mod plan;
mod reader;
mod tallies;
mod totals;

use super::{Refusal, limits, require};
pub use cells::is_same_word;
pub use found::{Found, Tally};
pub use paste::{Choice, Paste, PreviewRow, Question};
pub use plan::{Kind, Plan, Role};

pub fn check_size(bytes: usize) -> Result<(), Refusal> {
    require(bytes <= limits::PASTED_BYTES, "That is more than the limit of 20 MB.")
}
