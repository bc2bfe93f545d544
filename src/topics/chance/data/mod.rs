//! What a reader can supply on each of the four panels.

mod cup;
mod pin;
mod screening;
mod weather;

pub use cup::Cup;
pub use pin::Pin;
pub use screening::Screening;
pub use weather::Weather;
