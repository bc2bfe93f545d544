mod fit_a_line;

pub use fit_a_line::FitALine;
