//! Values that hold several numbers or words, as they stand in a link or a field.

use super::{Refusal, Value, limits};
use crate::words::{is_invisible, quoted};

/// The items between commas, semicolons or spaces.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', ' ', '\t']).filter(|item| !item.is_empty())
}

/// Reads the `items` of a list of numbers.
pub fn numbers<V: Value>(text: &str, most: usize, what: &'static str) -> Result<Vec<V>, Refusal> {
    limits::at_most(items(text).count() as u64, most as u64, what)?;
    items(text).map(V::read).collect()
}

/// Refuses a typed list in which a comma may be part of a number, as in "1,200".
pub fn check_commas(text: &str, is_one_number: fn(&str) -> bool) -> Result<(), Refusal> {
    let mut words = text.split([';', ' ', '\t']).map(|word| word.trim_matches(','));
    match words.find(|word| word.contains(',') && is_one_number(word)) {
        Some(word) => Err(Refusal::Rule(format!(
            "{} could be one number or two. Write each number with no comma, and put spaces between them.",
            quoted(word)
        ))),
        None => Ok(()),
    }
}

/// Reads each comma-separated item. An empty one is an error, since the items go by position.
pub fn read<V: Value>(text: &str, most: usize, what: &'static str) -> Result<Vec<V>, Refusal> {
    limits::at_most(text.split(',').count() as u64, most as u64, what)?;
    text.split_terminator(',').map(V::read).collect()
}

pub fn write<V: Value>(values: &[V]) -> String {
    values.iter().map(V::write).collect::<Vec<_>>().join(",")
}

pub fn joined(items: &[impl ToString], separator: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}

/// A name is kept as typed, but for characters that nobody can see.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Name(String);

impl Name {
    /// As much of the text as a name can hold.
    pub fn near(text: &str) -> Self {
        Self(text.chars().take(limits::NAME).collect::<String>().replace(is_invisible, " "))
    }

    pub fn get(&self) -> &str {
        &self.0
    }
}

impl Value for Name {
    fn read(text: &str) -> Result<Self, Refusal> {
        limits::at_most(text.chars().count() as u64, limits::NAME as u64, "characters for a name")?;
        Ok(Self::near(text))
    }

    fn write(&self) -> String {
        self.0.clone()
    }
}
