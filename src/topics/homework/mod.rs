//! Homework with no server: a link goes out, and a code comes back.

pub mod assignment;
pub mod class;
pub mod code;
mod data;
mod marker;
pub mod panels;
mod setting_up;
mod student;
mod worksheets;

pub use data::{Homework, View};

/// FNV-1a. Links and codes depend on it, so it cannot be the standard library's, which may change.
fn hash(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
