mod deciding;

pub use deciding::Deciding;
