//! Where the reader's attention goes after a render: the title, focus, scrolling and announcements.

use super::{document, find};
use crate::deck::{Deck, Mode, Position};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, FocusOptions, HtmlDialogElement, HtmlElement, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};

/// How long the page must be still before a screen reader hears the takeaway.
const QUIET_MS: u32 = 700;

#[derive(Default)]
pub struct Attention {
    /// The step last rendered, and whether More was open.
    shown: Option<(Position, bool)>,
    /// What had the focus before the render, and where that should go if it is taken away.
    focused: Option<(Element, &'static str)>,
    announcement: Option<Timeout>,
    /// A link with own data has just been opened.
    pub opens_at_figure: bool,
}

pub fn focus(selector: &str) {
    let staying = FocusOptions::new();
    staying.set_prevent_scroll(true);
    let _ = find::<HtmlElement>(selector).map(|element| element.focus_with_options(&staying));
}

fn scroll_to(selector: &str, edge: ScrollLogicalPosition) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(edge);
    find::<Element>(selector)
        .inspect(|element| element.scroll_into_view_with_scroll_into_view_options(&options));
}

impl Attention {
    pub fn before_change(&mut self) {
        let Some(active) = document()
            .and_then(|page| page.active_element())
            .filter(|active| active.tag_name() != "BODY")
        else {
            return;
        };
        let refuges = [
            ("dialog", "dialog[open] button"),
            (".more, .wide", "[aria-controls=more]"),
            (".task", ".task"),
        ];
        let refuge = refuges
            .iter()
            .find(|(area, _)| active.closest(area).is_ok_and(|found| found.is_some()));
        self.focused = Some((active.clone(), refuge.map_or(".card", |(_, refuge)| refuge)));
    }

    pub fn after_render(&mut self, deck: &Deck) {
        let (at, more) = (deck.at(), deck.overlay.more);
        let before = self.shown.replace((at, more));
        sync_dialog();
        if before.is_none_or(|(was, _)| was.place != at.place) {
            document().inspect(|page| {
                page.set_title(&format!("{} · Bayes Live", deck.panel().prose.title))
            });
        }
        match before {
            None => {}
            Some((was, _)) if was != at => turn_page(deck.mode, was.place != at.place),
            // On a phone More opens below the fold, and would seem to have done nothing.
            Some((_, false)) if more => scroll_to(".more > * > *", ScrollLogicalPosition::Nearest),
            Some(_) => {}
        }
        if std::mem::take(&mut self.opens_at_figure) && deck.mode == Mode::Reading {
            scroll_to(".work", ScrollLogicalPosition::Start);
        }
        self.rescue_focus(before.is_some_and(|(_, was_open)| was_open && !more));
        self.announcement = before.map(|_| Timeout::new(QUIET_MS, announce));
    }

    fn rescue_focus(&mut self, has_closed_more: bool) {
        let Some((element, refuge)) = self.focused.take() else { return };
        let is_hidden = has_closed_more
            && element
                .dyn_ref::<HtmlElement>()
                .is_some_and(|element| element.offset_parent().is_none());
        let active = document().and_then(|page| page.active_element());
        if (is_hidden || !element.is_connected())
            && active.is_none_or(|active| active == element || active.tag_name() == "BODY")
        {
            focus(if find::<Element>(refuge).is_some() { refuge } else { ".card" });
        }
    }
}

/// A presenter's focus stays on its control from step to step. A reader's goes to the new text.
fn turn_page(mode: Mode, is_new_panel: bool) {
    match mode {
        _ if is_new_panel => focus("h1"),
        Mode::Reading => focus(".heading h2"),
        Mode::Embedded | Mode::Presenting | Mode::Notes => {}
    }
    web_sys::window().inspect(|window| window.scroll_to_with_x_and_y(0.0, 0.0));
}

/// The dialog is open whenever it has something in it.
fn sync_dialog() {
    let Some(dialog) = find::<HtmlDialogElement>("dialog") else { return };
    match (dialog.child_element_count() > 0, dialog.open()) {
        (true, false) => {
            let _ = dialog.show_modal();
            // Contents is longer than the screen, so it opens where the reader is.
            if let Some(here) = find::<Element>(".contents [aria-current]") {
                let options = ScrollIntoViewOptions::new();
                options.set_block(ScrollLogicalPosition::Center);
                here.scroll_into_view_with_scroll_into_view_options(&options);
            }
        }
        (false, true) => dialog.close(),
        _ => {}
    }
}

fn announce() {
    let takeaway = find::<Element>(".takeaway").and_then(|takeaway| takeaway.text_content());
    if let Some(region) =
        find::<Element>("#announcer").filter(|region| region.text_content() != takeaway)
    {
        region.set_text_content(takeaway.as_deref());
    }
}
