mod goals;

pub use goals::Goals;
