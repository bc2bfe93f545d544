//! A Bayes factor in words.

use super::format;
use crate::bayes::{Prob, Strength};

pub struct Evidence {
    pub factor: Prob,
    /// What a factor below 1 favours, and what one above 1 does.
    pub sides: [&'static str; 2],
}

impl Evidence {
    fn side(&self) -> &'static str {
        self.sides[usize::from(self.factor.ln() > 0.0)]
    }

    /// "moderate evidence for fair".
    pub fn finding(&self) -> String {
        let strength = match Strength::of(self.factor) {
            Strength::NotEnough => return "not enough evidence".to_owned(),
            Strength::Moderate => "moderate",
            Strength::Strong => "strong",
            Strength::VeryStrong => "very strong",
        };
        format!("{strength} evidence for {}", self.side())
    }

    /// "2.1 to 1", the word `towards`, and the side that is favoured.
    pub fn odds(&self, towards: &str) -> String {
        let (odds, size) = (format::odds(self.factor), self.factor.ln().abs().exp());
        // Rounding must not carry the odds over the edge of their band.
        let bands =
            [(2.95, Strength::NotEnough), (9.95, Strength::Moderate), (29.5, Strength::Strong)];
        let is_rounded_up =
            bands.iter().any(|&(least, band)| size >= least && Strength::of(self.factor) == band);
        let edge = if is_rounded_up { "just under " } else { "" };
        match size {
            ..1.000_001 => "1 to 1".to_owned(),
            ..1.05 => "almost 1 to 1".to_owned(),
            _ => format!("{edge}{odds} {towards} {}", self.side()),
        }
    }
}
