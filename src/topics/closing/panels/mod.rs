mod credits;
mod onward;
mod summary;
mod teach;

pub use credits::Credits;
pub use onward::Onward;
pub use summary::Summary;
pub use teach::Teach;
