//! The window's events that the app listens to.

use super::{App, Message};
use crate::app::browser::events;
use crate::app::shortcuts;
use crate::deck::Deck;
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Event;
use yew::html::Scope;

/// What an event asks for, if the app takes it over from the browser.
type Claim = fn(&Event, &Deck) -> Option<Message>;

const CLAIMS: [(&str, Claim); 4] = [
    ("keydown", |event, deck| shortcuts::meaning(event.dyn_ref()?, deck).map(Message::Act)),
    ("click", |event, _| events::clicked_link(event).map(Message::Follow)),
    ("dragover", dragged_file),
    ("drop", dragged_file),
];

fn dragged_file(event: &Event, deck: &Deck) -> Option<Message> {
    events::dragged_file(event).filter(|_| deck.figure().importer.is_some()).map(Message::Dropped)
}

pub fn listen(scope: &Scope<App>) -> Vec<EventListener> {
    let Some(window) = web_sys::window() else { return Vec::new() };
    // These are decided at once. Yew may put a message off until the default has happened.
    let claim = |(kind, claim): (&'static str, Claim)| {
        let scope = scope.clone();
        EventListener::new_with_options(
            &window,
            kind,
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                if let Some(message) = scope.get_component().and_then(|app| claim(event, &app.deck))
                {
                    event.prevent_default();
                    scope.send_message(message);
                }
            },
        )
    };
    let forward = |kind: &'static str| {
        let scope = scope.clone();
        EventListener::new(&window, kind, move |event| {
            scope.send_message(Message::Window(event.clone()))
        })
    };
    // Not by message either, since the page may be gone before Yew gets to it.
    let leave = |kind: &'static str| {
        let scope = scope.clone();
        EventListener::new(&window, kind, move |_| {
            scope.get_component().inspect(|app| app.leave());
        })
    };
    CLAIMS
        .map(claim)
        .into_iter()
        .chain(["pagehide", "beforeunload"].map(leave))
        .chain(["popstate", "message", "beforeunload", "blur"].map(forward))
        .collect()
}
