//! The limits that hold for every topic. Each topic's own are with its data.

use super::Refusal;

/// Observations of one kind.
pub const COUNT: u64 = 1_000_000_000;
/// The highest face in a sequence of rolls.
pub const FACE: u8 = 100;
/// Groups that are compared.
pub const GROUPS: usize = 10;
/// Characters in a name.
pub const NAME: usize = 80;
/// Characters in one typed number.
pub const NUMBER: usize = 30;
pub const PASTED_BYTES: usize = 20_000_000;
pub const LINK: usize = 100_000;

/// Refuses an `amount` of `what` that is past `limit`.
pub fn at_most(amount: u64, limit: u64, what: &'static str) -> Result<(), Refusal> {
    if amount <= limit { Ok(()) } else { Err(Refusal::TooMany { limit, what }) }
}
