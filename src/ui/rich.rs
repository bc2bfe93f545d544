//! Text with coloured terms, formulas, names and readouts in it.

use super::{format, mathml::mathml};
use crate::bayes::Prob;
use crate::chart::Tone;

#[derive(Clone, Debug, PartialEq)]
pub enum Rich {
    Text(String),
    Tint(Tone, Box<Rich>),
    /// The reader's own words, which may be long, or run from right to left.
    Name(String),
    Math {
        formula: &'static str,
        markup: String,
    },
    /// A result shown as `text`, with its `value` at full precision. Scripts find it by `stat`.
    Number {
        stat: String,
        value: String,
        text: String,
    },
    Run(Vec<Rich>),
}

/// Like `format!` with named arguments, each of which is text or rich text.
#[macro_export]
macro_rules! rich {
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // Makes the compiler check the names. `concat!` stops it from capturing others.
        let _ = format_args!(concat!($template) $(, $name = "")*);
        $crate::ui::Rich::fill($template, &[$((stringify!($name), $crate::rich!(@part $name $($value)?))),*])
    }};
    (@part $name:ident $value:expr) => { $crate::ui::Rich::from($value) };
    (@part $name:ident) => { $crate::ui::Rich::from($name) };
}

impl Rich {
    pub fn fill(template: &str, parts: &[(&str, Self)]) -> Self {
        let piece = |(place, text): (usize, &str)| match parts.iter().find(|part| part.0 == text) {
            Some((_, part)) if place % 2 == 1 => part.clone(),
            _ => text.into(),
        };
        Self::Run(template.split(['{', '}']).enumerate().map(piece).collect())
    }

    /// The pieces that have no others inside them, in order.
    pub fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::Tint(_, inner) => inner.leaves(),
            Self::Run(pieces) => pieces.iter().flat_map(Self::leaves).collect(),
            leaf => vec![leaf],
        }
    }

    pub fn plain(&self) -> String {
        match self {
            Self::Text(text) | Self::Name(text) | Self::Number { text, .. } => text.clone(),
            Self::Math { formula, .. } => (*formula).to_owned(),
            Self::Tint(_, inner) => inner.plain(),
            Self::Run(pieces) => pieces.iter().map(Self::plain).collect(),
        }
    }
}

impl Default for Rich {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl From<String> for Rich {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Rich {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

pub fn tint(tone: Tone, text: impl Into<Rich>) -> Rich {
    Rich::Tint(tone, Box::new(text.into()))
}

pub fn strong(text: impl Into<Rich>) -> Rich {
    tint(Tone::Ink, text)
}

/// `formula` is in the notation of `mathml`.
pub fn math(formula: &'static str) -> Rich {
    Rich::Math { formula, markup: mathml(formula) }
}

pub fn number(stat: &str, value: f64, text: String) -> Rich {
    Rich::Number { stat: stat.to_owned(), value: value.to_string(), text }
}

pub fn prob(stat: &str, value: Prob, show: impl Fn(Prob) -> String) -> Rich {
    Rich::Number { stat: stat.to_owned(), value: format::precise(value), text: show(value) }
}

/// "a, b and c".
pub fn listed(items: Vec<Rich>) -> Rich {
    let last = items.len().saturating_sub(1);
    let joined = |(place, item): (usize, Rich)| match place {
        0 => [Rich::default(), item],
        _ if place == last => [" and ".into(), item],
        _ => [", ".into(), item],
    };
    Rich::Run(items.into_iter().enumerate().flat_map(joined).collect())
}
