mod how_many;

pub use how_many::HowMany;
