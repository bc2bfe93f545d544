mod metropolis;

pub use metropolis::Metropolis;
