//! Reads spins or rolls from pasted text or a CSV file. `docs/data.md` shows the accepted forms.

mod grid;
mod layout;
mod margins;
mod outcome;
mod plan;
mod reader;
mod totals;

use super::{Refusal, Rolls, limits, require};
pub use outcome::Kind;

/// What one way of reading the text gives.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    pub heads: u64,
    pub tails: u64,
    pub rolls: Rolls,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// Where in the text the data is, such as "the column “Roll”".
    pub source: String,
    pub found: Result<Found, Refusal>,
}

pub fn check_size(bytes: usize) -> Result<(), Refusal> {
    require(bytes <= limits::PASTED_BYTES, "That is more than the limit of 20 MB.")
}

/// Every sensible reading of the text. When there are several, the reader has to choose.
pub fn read(text: &str, kind: Kind) -> Result<Vec<Reading>, Refusal> {
    check_size(text.len())?;
    let is_text = |byte: u8| byte >= b' ' || byte.is_ascii_whitespace();
    require(
        text.bytes().all(is_text) && !text.starts_with("%PDF") && !text.starts_with("{\\rtf"),
        "This is not plain text. If it is a workbook, copy the cells and paste them here, or save it as CSV (UTF-8).",
    )?;
    let text = text.trim_start_matches('\u{feff}');
    require(!text.trim().is_empty(), "There is nothing to read.")?;
    if kind == Kind::Spins
        && let Some(found) = totals::read(text)
    {
        return Ok(vec![Reading { source: "the totals".to_owned(), found }]);
    }
    let layout = layout::Layout::of(text, kind)?;
    Ok(plan::candidates(&layout)?.iter().map(|plan| reader::read(&layout, plan)).collect())
}
