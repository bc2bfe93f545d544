mod compare;
mod counts;
mod fair_die;
mod rate;

pub use compare::Compare;
pub use counts::Counts;
pub use fair_die::FairDie;
pub use rate::OneRate;
