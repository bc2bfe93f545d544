//! The step's heading and text.

use crate::deck::Deck;
use crate::ui::action::Go;
use crate::ui::controls::{button, quiet_button};
use crate::ui::{Element, el, raw};
use web_sys::Event;
use yew::Callback;
use yew::virtual_dom::ListenerKind::{
    onclick, onfocusin, onfocusout, onkeydown, onpointerout, onpointerover,
};

pub fn words(deck: &Deck, on_term: &Callback<Event>) -> Element {
    let step = deck.course.text(deck.at());
    let kinds = [onclick, onkeydown, onpointerover, onpointerout, onfocusin, onfocusout];
    let prose =
        kinds.into_iter().fold(el("div.prose"), |prose, kind| prose.on(kind, on_term.clone()));
    let mark = deck.now().is_own().then(|| {
        el("p.story-mark").text("This text is about the story. The figure shows your data.")
    });
    el("div.words")
        .child(heading(deck))
        .child(mark)
        .child(prose.child(raw(format!("<div>{}</div>", step.html))))
}

/// The panel's title is small above a step's name, unless the panel has only one step.
fn heading(deck: &Deck) -> Element {
    let (prose, step) = (deck.panel().prose, deck.at().step);
    let (title, has_steps) =
        (el("h1").attr("tabindex", "-1").text(prose.title), prose.steps.len() > 1);
    let skip = match deck.skips_code() {
        true => quiet_button("Stop skipping code", Go::SkipCode(false)),
        false => quiet_button("Skip the code", Go::SkipCode(true)),
    };
    el(if has_steps { "div.heading stepped" } else { "div.heading" })
        .child(title)
        .child(
            has_steps.then(|| {
                el("p.count-of").text(&format!("· {} of {}", step + 1, prose.steps.len()))
            }),
        )
        .child(has_steps.then(|| el("h2").attr("tabindex", "-1").text(prose.steps[step].name)))
        .child(deck.panel().is_code.then(|| skip.class("skip")))
}

pub fn continue_button(deck: &Deck) -> Option<Element> {
    let title = deck.course.panel(deck.bookmark()?.place).prose.title;
    Some(button(&format!("Continue: {title}"), Go::Continue).class("main"))
}

/// The first screen's way in.
pub fn start(deck: &Deck) -> Element {
    let (start, resume) =
        (button("Start the lesson", Go::Next).class("next onward"), continue_button(deck));
    let note = resume.is_none().then(|| el("span.muted").text("Fractions are all you need."));
    el("div.row start")
        .child(resume)
        .child(start.class(if note.is_some() { "main" } else { "" }))
        .child(note)
}
