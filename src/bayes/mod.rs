//! Inference that knows nothing of coins, dice, zoos or browsers.

pub mod contest;
pub mod dirichlet;
pub mod kernel;
mod law;
pub mod metropolis;
mod pmf;
mod prob;
pub mod quadrature;
pub mod random;
mod strength;
mod suite;
pub mod table;
mod total;
mod update;

pub use kernel::Family;
pub use law::Law;
pub use pmf::{Impossible, Pmf, leaders};
pub use prob::Prob;
pub use strength::Strength;
pub use suite::Suite;
pub use total::Total;
pub use update::{Row, Update};

/// ln Γ(x) for positive x. Stepping up past ½ keeps statrs's reflection, and sine, out of the app.
pub fn ln_gamma(x: f64) -> f64 {
    if x < 0.5 { ln_gamma(x + 1.0) - x.ln() } else { statrs::function::gamma::ln_gamma(x) }
}
