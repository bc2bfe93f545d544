//! Why some input was not taken. Each kind carries the bad value, and is put into words here.

use super::limits;
use crate::words::{grouped, quoted};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    NotAllowed {
        text: String,
        allowed: String,
    },
    NotACount(String),
    CountTooLarge(String),
    /// A separator that may be a decimal point, or may group thousands.
    TwoMeanings(String),
    TooMany {
        limit: u64,
        what: &'static str,
    },
    InLink {
        key: &'static str,
        text: String,
        why: Box<Refusal>,
    },
    OnLine(usize, String),
    /// Values that are each fine break a rule together. Their topic says which.
    Rule(String),
}

impl Refusal {
    /// `allowed` completes "Use …".
    pub fn not_allowed(text: &str, allowed: &str) -> Self {
        Self::NotAllowed { text: text.to_owned(), allowed: allowed.to_owned() }
    }
}

impl From<&str> for Refusal {
    fn from(rule: &str) -> Self {
        Self::Rule(rule.to_owned())
    }
}

pub fn require(allowed: bool, rule: &str) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(rule.into()) }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let most = grouped(limits::COUNT);
        match self {
            Self::NotAllowed { text, allowed } => {
                write!(out, "{} is not allowed. Use {allowed}.", quoted(text))
            }
            Self::NotACount(text) => {
                write!(out, "{} is not a count. Use a whole number from 0 to {most}.", quoted(text))
            }
            Self::CountTooLarge(text) => {
                write!(out, "{} is past the limit of {most}.", quoted(text))
            }
            Self::TwoMeanings(text) => write!(
                out,
                "{} could be a decimal, or it could be {}. Write it without the separator.",
                quoted(text),
                text.trim().replace([',', '.'], "")
            ),
            Self::TooMany { limit, what } => {
                write!(out, "The limit is {} {what}.", grouped(*limit))
            }
            Self::InLink { key, text, why } => {
                write!(out, "The link has a bad value, {}. {why}", quoted(&format!("{key}={text}")))
            }
            Self::OnLine(line, why) => write!(out, "On line {line}, {why}"),
            Self::Rule(rule) => out.write_str(rule),
        }
    }
}
