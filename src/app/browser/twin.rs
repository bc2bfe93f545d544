//! The line between the presenting window and its notes window.
//!
//! It uses `postMessage`, which unlike a broadcast channel also works between files on disk.

use super::site::Site;
use crate::deck::{Deck, mirror::Mirror};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Window, window};

/// The first word of each kind of message.
const GREETING: &str = "bayes-live-hello";
const REMINDER: &str = "bayes-live-notes";
const SNAPSHOT: &str = "bayes-live";

#[derive(Default)]
pub struct Twin {
    other: Option<Window>,
    has_greeted: bool,
    mirror: Mirror,
}

/// Files on disk have no origin to name.
fn audience() -> &'static str {
    if Site::here().is_on_disk() { "*" } else { "/" }
}

/// `None` if the browser blocked the window.
pub fn open_notes(address: &str) -> Option<Window> {
    window()?
        .open_with_url_and_target_and_features(address, REMINDER, "popup,width=1180,height=760")
        .ok()?
}

impl Twin {
    /// A window that has closed hears nothing, and this one works on alone.
    fn post(&self, kind: &str, rest: &str) {
        if let Some(other) = &self.other {
            let _ = other.post_message(&format!("{kind} {rest}").into(), audience());
        }
    }

    /// A notes window introduces itself to its opener, which answers with what it shows.
    /// It then keeps calling, since an opener that reloads forgets it.
    pub fn call_opener(&mut self) {
        if std::mem::replace(&mut self.has_greeted, true) {
            return self.post(REMINDER, &self.mirror.turn().to_string());
        }
        let opener = window().and_then(|window| window.opener().ok()).filter(JsValue::is_object);
        self.other = opener.map(JsCast::unchecked_into);
        self.post(GREETING, "0");
    }

    pub fn adopt(&mut self, notes: Window) {
        self.other = Some(notes);
    }

    pub fn tell(&mut self, deck: &Deck, by_reader: bool) {
        self.other.take_if(|other| other.closed() == Ok(true));
        if let Some(message) = self.other.as_ref().and_then(|_| self.mirror.tell(deck, by_reader)) {
            self.post(SNAPSHOT, &message);
        }
    }

    /// Answers a greeting, or gives the snapshot that the other window has sent.
    pub fn hear(&mut self, event: &MessageEvent, deck: &Deck) -> Option<String> {
        let (source, text) = trusted(event)?;
        let is_known = self.other.as_ref() == Some(&source);
        let (kind, rest) = text.split_once(' ')?;
        let is_newcomer = self.other.is_none() && [GREETING, REMINDER].contains(&kind);
        if is_newcomer || (kind == GREETING && is_known) {
            self.other = Some(source);
            self.mirror.start_over(rest.parse().unwrap_or_default());
            self.tell(deck, true);
        }
        (kind == SNAPSHOT && is_known).then(|| rest.to_owned())
    }

    /// True if the deck has changed.
    pub fn take_snapshot(&mut self, deck: &mut Deck, snapshot: &str) -> bool {
        self.mirror.hear(deck, snapshot)
    }
}

/// A message's sender and text, if it is from this site, in the opener or in a window that this one opened.
fn trusted(event: &MessageEvent) -> Option<(Window, String)> {
    let (own, source) = (window()?, event.source()?.unchecked_into::<Window>());
    let opened = |child: &Window, parent: &Window| {
        child.opener().is_ok_and(|opener| opener == JsValue::from(parent))
    };
    let is_same_site = audience() == "*" || event.origin() == own.location().origin().ok()?;
    let text = event
        .data()
        .as_string()
        .filter(|_| is_same_site && (opened(&source, &own) || opened(&own, &source)))?;
    Some((source, text))
}
