//! What a topic remembers from visit to visit, apart from the data on any one page.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes(Vec<(String, String)>);

impl Notes {
    /// Blank if there is no such note.
    pub fn get(&self, name: &str) -> &str {
        self.0.iter().find(|note| note.0 == name).map_or("", |note| &note.1)
    }

    /// Neither may hold a tab or a line break.
    pub fn put(&mut self, name: &str, text: String) {
        match self.0.iter_mut().find(|note| note.0 == name) {
            Some(note) => note.1 = text,
            None => self.0.push((name.to_owned(), text)),
        }
    }

    pub fn all(&self) -> &[(String, String)] {
        &self.0
    }
}
