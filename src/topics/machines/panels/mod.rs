mod bandits;

pub use bandits::Bandits;
