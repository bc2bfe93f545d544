mod credits;
mod summary;
mod teach;

pub use credits::{Credits, GLOSSARY};
pub use summary::Summary;
pub use teach::Teach;
