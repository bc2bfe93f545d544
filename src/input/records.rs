//! Real observations and simulated ones, kept apart. Switching between them loses neither.

use super::{Query, Refusal, Value};

/// What the reader knows of the thing that the page simulates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cover {
    Hidden,
    Revealed,
    /// The reader set it.
    Chosen,
}

const COVERS: [(Cover, &str); 3] =
    [(Cover::Hidden, "hidden"), (Cover::Revealed, "revealed"), (Cover::Chosen, "chosen")];

impl Value for Cover {
    fn read(text: &str) -> Result<Self, Refusal> {
        let known = COVERS.iter().find(|(_, name)| *name == text);
        known
            .map(|(cover, _)| *cover)
            .ok_or_else(|| Refusal::not_allowed(text, "hidden, revealed or chosen"))
    }

    fn write(&self) -> String {
        COVERS[*self as usize].1.to_owned()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records<T> {
    real: T,
    simulated: Option<(T, Cover)>,
    shows_simulated: bool,
}

impl<T: Value + Default + PartialEq> Records<T> {
    pub fn of(real: T) -> Self {
        Self { real, simulated: None, shows_simulated: false }
    }

    /// `shown` is the record that the topic's own keys hold. The other is under `real` or `simulated`.
    pub fn read(query: &Query, shown: T) -> Result<Self, Refusal> {
        let Some(cover) = query.get("mystery", None)? else { return Ok(Self::of(shown)) };
        let shows_simulated = query.text("simulated").is_none();
        let (real, simulated) = match shows_simulated {
            true => (query.get("real", T::default())?, shown),
            false => (shown, query.get("simulated", T::default())?),
        };
        Ok(Self { real, simulated: Some((simulated, cover)), shows_simulated })
    }

    /// Writes all but the record on show.
    pub fn write(&self, query: &mut Query) {
        if let Some((simulated, cover)) = &self.simulated {
            query.put("mystery", cover);
            if !self.shows_simulated {
                query.put("simulated", simulated);
            } else if self.real != T::default() {
                query.put("real", &self.real);
            }
        }
    }

    pub fn real(&self) -> &T {
        &self.real
    }

    pub fn simulated(&self) -> Option<&T> {
        self.simulated.as_ref().map(|(record, _)| record)
    }

    pub fn shown(&self) -> &T {
        self.simulated().filter(|_| self.shows_simulated).unwrap_or(&self.real)
    }

    /// `None` while the real record is on show.
    pub fn cover(&self) -> Option<Cover> {
        self.simulated.as_ref().filter(|_| self.shows_simulated).map(|(_, cover)| *cover)
    }

    pub fn show_simulated(&mut self, wanted: bool) {
        self.shows_simulated = wanted && self.simulated.is_some();
    }

    pub fn set_real(&mut self, real: T) {
        (self.real, self.shows_simulated) = (real, false);
    }

    /// Shows the simulated record, which starts hidden and empty if there is none.
    pub fn simulate(&mut self) -> &mut T {
        self.shows_simulated = true;
        &mut self.simulated.get_or_insert_with(|| (T::default(), Cover::Hidden)).0
    }

    pub fn start_simulation(&mut self, cover: Cover) {
        (self.simulated, self.shows_simulated) = (Some((T::default(), cover)), true);
    }

    pub fn end_simulation(&mut self) {
        (self.simulated, self.shows_simulated) = (None, false);
    }

    pub fn reveal(&mut self) {
        if let Some((_, cover @ Cover::Hidden)) = &mut self.simulated {
            *cover = Cover::Revealed;
        }
    }

    /// Empties the record on show.
    pub fn clear(&mut self) {
        *(if self.shows_simulated { self.simulate() } else { &mut self.real }) = T::default();
    }
}
