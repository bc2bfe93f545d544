//! The page as markup, made from the deck and its figure. Nothing here changes anything.

mod card;
mod contents;
mod dialogs;
mod frame;
mod task;
mod tool;
mod words;

pub use dialogs::{OpenDialog, open_dialog, shared_link};

use crate::chart::Tone;
use crate::deck::{Deck, Mode};
use crate::ui::action::{Look, Notice, Request};
use crate::ui::controls::button;
use crate::ui::{Action, Element, Figure, el};
use web_sys::Event;
use yew::Callback;

/// What only the running app can supply.
pub struct Slots {
    /// The colour of the term that the reader is pointing at.
    pub lit: Option<Tone>,
    pub is_live: bool,
    pub dialog: Option<OpenDialog>,
    pub on_term: Callback<Event>,
    pub send: Callback<Action>,
}

pub fn page(deck: &Deck, figure: &Figure, slots: Slots) -> Element {
    let (slug, is_first_screen) =
        (deck.panel().prose.slug, deck.at().place == 0 && deck.mode == Mode::Reading);
    let class = match deck.mode {
        Mode::Reading if is_first_screen => "app first-screen",
        Mode::Embedded if figure.is_tool() => "app tool framed",
        Mode::Presenting if figure.is_tool() => "app tool projected",
        Mode::Notes if figure.is_tool() => "app tool notes",
        Mode::Reading if figure.is_tool() => "app tool",
        Mode::Reading => "app",
        Mode::Embedded => "app embedded",
        Mode::Presenting => "app presenting",
        Mode::Notes => "app notes",
    };
    let has_footer = !is_first_screen && (!figure.is_tool() || deck.mode == Mode::Embedded);
    let messages = Some(messages(deck, !figure.explains_refusals));
    let (in_page, in_dialog) =
        if slots.dialog.is_some() { (None, messages) } else { (messages, None) };
    // Keyed, so that one panel's fields and canvases are never reused for another's.
    let card =
        card::card(deck, figure).key(slug).attr("data-lit", slots.lit.map_or("", Tone::name));
    let (words, beside, small_print) = match figure.is_tool() {
        true => {
            (tool::heading(deck), Some(tool::inputs(deck, figure)), Some(tool::small_print(deck)))
        }
        false => {
            let task = task::task(deck).or_else(|| task::own_strip(deck));
            (words::words(deck, &slots.on_term), task, None)
        }
    };
    let work = el("div.work").child(beside).child(card);
    let blank = deck
        .overlay
        .blank
        .then(|| button("The screen is blank. Press B to show it.", Look::Blank).class("blank"));
    let main = el("main")
        .attr("data-page", slug)
        // Scripts take this to mean that the page is live.
        .attr_if(slots.is_live, "data-panel", slug)
        .attr("data-step", deck.course.step(deck.at()).id)
        .child(el("div.screen").child(words).child(card::offers(deck)).child(work))
        .child(el("div.under").child(figure.afterword.clone()).child(small_print))
        .child(is_first_screen.then(|| words::start(deck)))
        .child(is_first_screen.then(|| contents::doors(deck.course)))
        .child(in_page)
        .child(el("p.unseen").attr("id", "announcer").attr("aria-live", "polite"))
        .child(blank);
    el("div")
        .class(class)
        .child((deck.mode != Mode::Embedded).then(|| frame::header(deck)))
        .child(main)
        .child(has_footer.then(|| frame::footer(deck)))
        .child(dialogs::dialog(in_dialog, slots))
}

fn unloaded() -> Element {
    let why = "That part could not be loaded. Check your connection and try again. If the site has been updated, reload. Your work is kept.";
    let ways = el("div.row")
        .child(button("Try again", Request::Retry))
        .child(button("Reload", Request::Reload));
    el("div.refusal")
        .key("unloaded")
        .child(el("div").child(el("p").attr("role", "alert").text(why)).child(ways))
}

fn messages(deck: &Deck, with_drafts: bool) -> Element {
    let dismiss = || el("button.quiet").presses("Dismiss", Look::Notice(None)).text("×");
    let message = |class: &'static str, role: &str, text: &str| {
        el(class).key(role).child(el("p").attr("role", role).text(text)).child(dismiss())
    };
    el("div.messages").child(match &deck.overlay.notice {
        Some(Notice::Refusal(why)) => Some(message("div.refusal", "alert", why)),
        Some(Notice::News(news)) => Some(message("div.news", "status", news)),
        Some(Notice::Unloaded) => Some(unloaded().child(dismiss())),
        None => deck
            .drafts()
            .iter()
            .rev()
            .filter(|_| with_drafts)
            .find_map(|draft| Some(draft.alert()?.key(&draft.text))),
    })
}
