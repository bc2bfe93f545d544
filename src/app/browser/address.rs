//! Keeps the address bar and the history in step with what is on screen.
//!
//! Each panel gets an entry. So does an open dialog, a spare one, so that Back closes the dialog.

use super::{document, site::Site};
use web_sys::window;

/// The history states that mark an entry as the app's own.
const OWN: &str = "bayes-live";
const SPARE: &str = "bayes-live-spare";
/// Safari allows 100 history writes in 30 seconds.
const WRITE_GAP_MS: f64 = 400.0;
/// How many writes may come at once before they are spaced out.
const BURST: f64 = 20.0;

pub fn fragment() -> String {
    window().and_then(|window| window.location().hash().ok()).unwrap_or_default()
}

/// With no fragment, a page opens the panel that it was made for.
pub fn opening() -> String {
    let own = || document()?.document_element()?.get_attribute("data-opens");
    Some(fragment()).filter(|link| !link.is_empty()).or_else(own).unwrap_or_default()
}

fn mark() -> Option<String> {
    window()?.history().ok()?.state().ok()?.as_string()
}

pub fn is_own_entry() -> bool {
    matches!(mark().as_deref(), Some(OWN | SPARE))
}

/// What the address should stand for.
#[derive(Clone, Default, PartialEq)]
pub struct Showing {
    pub link: String,
    pub place: usize,
    pub has_dialog: bool,
}

/// What a move through the history asks of the app.
pub enum Arrival {
    CloseDialog,
    /// It only left a closed dialog's entry, and is going on.
    Passing,
    Visit {
        is_return: bool,
    },
}

#[derive(Default)]
pub struct Address {
    showing: Showing,
    is_written: bool,
    /// The next write has to add an entry.
    owes_entry: bool,
    is_on_spare: bool,
    /// When the next write is allowed.
    due: f64,
}

impl Address {
    /// Takes the current entry to stand for this. A faulty address stays as it is, for the reader to mend.
    pub fn adopt(&mut self, showing: Showing, is_faulty: bool) {
        (self.showing, self.is_written, self.owes_entry) = (showing, is_faulty, false);
        self.is_on_spare = mark().as_deref() == Some(SPARE);
    }

    /// A new entry is written at once. Other changes wait for `write`.
    pub fn show(&mut self, showing: Showing) {
        let turns = showing.place != self.showing.place;
        let reuses_spare = self.is_on_spare && (self.showing.has_dialog || !turns);
        if (turns || (showing.has_dialog && !self.showing.has_dialog)) && !reuses_spare {
            self.write();
            self.owes_entry = true;
        }
        self.is_on_spare = if turns {
            showing.has_dialog
        } else {
            self.is_on_spare || self.owes_entry && showing.has_dialog
        };
        self.is_written &= showing.link == self.showing.link && !self.owes_entry;
        self.showing = showing;
        if turns || self.owes_entry {
            self.write();
        }
    }

    /// How long until `write` should be called. `None` if there is nothing to write.
    pub fn wait_ms(&self) -> Option<u32> {
        (!self.is_written).then(|| (self.due - js_sys::Date::now()).clamp(0.0, WRITE_GAP_MS) as u32)
    }

    /// A browser may refuse, loudly or in silence. The write then stays due.
    pub fn write(&mut self) {
        let Some(history) =
            window().and_then(|window| window.history().ok()).filter(|_| !self.is_written)
        else {
            return;
        };
        let mark = if self.is_on_spare { SPARE } else { OWN }.into();
        let address = Site::here().relative_address(&self.showing.link, self.showing.place == 0);
        let outcome = match self.owes_entry {
            true => history.push_state_with_url(&mark, "", Some(&address)),
            false => history.replace_state_with_url(&mark, "", Some(&address)),
        };
        self.is_written = outcome.is_ok() && fragment() == self.showing.link;
        self.owes_entry &= !self.is_written;
        let now = js_sys::Date::now();
        let earliest = if self.is_written { now - BURST * WRITE_GAP_MS } else { now };
        self.due = self.due.clamp(earliest, now) + WRITE_GAP_MS;
    }

    /// What the address says, or will once it is written.
    pub fn latest(&self) -> String {
        if self.is_written { fragment() } else { self.showing.link.clone() }
    }

    /// `place` is the panel that the address now names.
    pub fn arrive(&mut self, place: Option<usize>) -> Arrival {
        if !(self.is_on_spare
            && mark().as_deref() == Some(OWN)
            && place == Some(self.showing.place))
        {
            return Arrival::Visit { is_return: is_own_entry() };
        }
        (self.is_on_spare, self.is_written) = (false, false);
        self.write();
        if self.showing.has_dialog {
            return Arrival::CloseDialog;
        }
        let _ = window().and_then(|window| window.history().ok()).map(|history| history.back());
        Arrival::Passing
    }
}
