mod predicting;

pub use predicting::Predicting;
