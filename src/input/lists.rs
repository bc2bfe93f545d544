//! Values that hold several numbers or words, as they stand in a link or a field.

use super::{Refusal, Value, limits};
use crate::words::is_invisible;

/// The items between commas, semicolons or spaces.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', ' ', '\t']).filter(|item| !item.is_empty())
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
