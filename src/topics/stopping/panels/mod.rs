mod peeking;

pub use peeking::Peeking;
