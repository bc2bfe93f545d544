//! The app in a browser. `root` joins the deck to `page`, which is markup, and to `browser`, which is effects.

mod browser;
#[cfg(not(target_arch = "wasm32"))]
pub mod handout;
mod import;
mod page;
mod root;
mod shortcuts;

pub use browser::document;
pub use root::{App, Props};
