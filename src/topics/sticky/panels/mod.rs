mod wrong_model;

pub use wrong_model::WrongModel;
