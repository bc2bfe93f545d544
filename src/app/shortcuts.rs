//! What each key does.

use super::browser::events::target;
use crate::deck::{Deck, Mode};
use crate::ui::Action;
use crate::ui::action::{Change, Dialog, Go, Look, Request};
use web_sys::KeyboardEvent;

pub fn meaning(event: &KeyboardEvent, deck: &Deck) -> Option<Action> {
    if deck.overlay.dialog.is_some() || event.alt_key() || event.default_prevented() {
        return None;
    }
    let is =
        |selector: &str| target(event).is_some_and(|target| target.matches(selector) == Ok(true));
    let (key, on_stage) =
        (event.key().to_ascii_lowercase(), matches!(deck.mode, Mode::Presenting | Mode::Notes));
    let uses_arrows = is("input,select,[role=slider],.code,.table") || event.shift_key();
    let uses_letters = is("input:not([type=range],[inputmode]),select");
    let has_modifier = event.ctrl_key() || event.meta_key();
    Some(match key.as_str() {
        "z" | "y" if has_modifier && is("input:not([type=range])") => return None,
        "z" if has_modifier && !event.shift_key() => Change::Undo.into(),
        "z" | "y" if has_modifier => Change::Redo.into(),
        _ if has_modifier => return None,
        "escape" if deck.overlay.more => Look::More.into(),
        _ if deck.mode == Mode::Embedded => return None,
        "pagedown" => Go::Next.into(),
        "pageup" => Go::Back.into(),
        "arrowright" if !uses_arrows => Go::Next.into(),
        "arrowleft" if !uses_arrows => Go::Back.into(),
        "escape" if deck.mode == Mode::Presenting => Request::Present(false).into(),
        _ if !on_stage || uses_letters => return None,
        " " if !is("button,a,input") => Go::Next.into(),
        "u" => Change::Undo.into(),
        "r" => Change::Redo.into(),
        "b" => Look::Blank.into(),
        // Many clickers send a full stop for their blank button.
        "." if !is("input:not([type=range])") => Look::Blank.into(),
        "c" => Dialog::Contents.into(),
        "?" => Dialog::Keys.into(),
        "n" if deck.mode == Mode::Presenting => Request::OpenNotes.into(),
        "f" if deck.mode == Mode::Presenting => Request::Present(true).into(),
        other => return deck.figure().shortcut(other.parse().ok()?),
    })
}
