mod measuring;

pub use measuring::Measuring;
