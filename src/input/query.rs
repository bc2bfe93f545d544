//! The `key=value&…` part of a link.

use super::{Refusal, Value};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query(Vec<(String, String)>);

impl Query {
    pub fn parse(text: &str) -> Self {
        Self(form_urlencoded::parse(text.as_bytes()).into_owned().collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Every value of a key that may be repeated.
    pub fn all(&self, key: &str) -> Vec<&str> {
        self.0.iter().filter(|pair| pair.0 == key).map(|pair| pair.1.as_str()).collect()
    }

    /// Where a key is repeated, its last value.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.all(key).pop()
    }

    pub fn has_any(&self, keys: &[&str]) -> bool {
        self.0.iter().any(|pair| keys.contains(&pair.0.as_str()))
    }

    /// Names `key` and its value as the cause of a refusal.
    pub fn blame(&self, key: &'static str, why: Refusal) -> Refusal {
        let text = self.text(key).unwrap_or_default().to_owned();
        Refusal::InLink { key, text, why: Box::new(why) }
    }

    /// The value of `key`, or `usual` if the key is absent.
    pub fn get<V: Value>(&self, key: &'static str, usual: V) -> Result<V, Refusal> {
        self.read(key, usual, V::read)
    }

    /// The same, for a value that has its own way of being read.
    pub fn read<V>(
        &self,
        key: &'static str,
        usual: V,
        read: impl Fn(&str) -> Result<V, Refusal>,
    ) -> Result<V, Refusal> {
        self.text(key).map_or(Ok(usual), read).map_err(|why| self.blame(key, why))
    }

    pub fn put(&mut self, key: &str, value: &impl Value) {
        self.put_text(key, value.write());
    }

    pub fn put_text(&mut self, key: &str, text: String) {
        self.0.push((key.to_owned(), text));
    }

    pub fn append(&mut self, mut other: Self) {
        self.0.append(&mut other.0);
    }

    pub fn retain(&mut self, wanted: &dyn Fn(&str, &str) -> bool) {
        self.0.retain(|(key, value)| wanted(key, value));
    }

    pub fn encode(&self) -> String {
        let pair = |(key, value): &(String, String)| [key, "=", &encoded(value)].concat();
        self.0.iter().map(pair).collect::<Vec<_>>().join("&")
    }
}

/// Leaves the punctuation of lists readable, except at the end, where chat apps would drop it.
fn encoded(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    for (place, byte) in value.bytes().enumerate() {
        let is_last = place + 1 == value.len();
        match byte {
            b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => text.push(byte.into()),
            b',' | b';' | b':' | b'/' | b'.' | b'-' if !is_last => text.push(byte.into()),
            b' ' if !is_last => text.push('+'),
            _ => text += &format!("%{byte:02X}"),
        }
    }
    text
}
