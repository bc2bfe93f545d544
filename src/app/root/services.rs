//! What the app does only when asked: dialogs, requests to the browser, and the notes window.
//! Their code is a chunk, which is the first that every page fetches once it is live.

use super::{App, Message};
use crate::app::page;
use crate::deck::Deck;
use crate::lazy::{Lazy, lazy};
use crate::ui::Node;
use crate::ui::action::Request;
use web_sys::MessageEvent;
use yew::html::Scope;

pub struct Services {
    pub dialog: fn(&Deck, Node) -> Option<page::OpenDialog>,
    pub carry_out: fn(&mut App, Request, &Scope<App>),
    pub keep_time: fn(&mut App, &Scope<App>),
    pub tell_twin: fn(&mut App, bool),
    pub hear_twin: fn(&mut App, &MessageEvent, &Scope<App>) -> bool,
    pub take_snapshot: fn(&mut App, &str) -> bool,
}

pub static SERVICES: Lazy<Services> = lazy!(services in services: Services = Services {
    dialog: page::open_dialog,
    carry_out: App::carry_out,
    keep_time: App::keep_time,
    tell_twin: |app, by_reader| app.twin.tell(&app.deck, by_reader),
    hear_twin: |app, event, scope| {
        let snapshot = app.twin.hear(event, &app.deck);
        snapshot.is_some_and(|snapshot| app.receive(Message::Snapshot(snapshot), scope))
    },
    take_snapshot: |app, snapshot| app.twin.take_snapshot(&mut app.deck, snapshot),
});
