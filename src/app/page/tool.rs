//! What stands beside the card on a page that is a tool: its tabs, its fields and its small print.

use crate::deck::{Deck, Position, link};
use crate::ui::{Element, Figure, el, raw};

/// A tab for each page of the chapter, named after its step.
pub fn heading(deck: &Deck) -> Element {
    let (course, here) = (deck.course, deck.at().place);
    let tab = |place: usize| {
        let at = Position::start_of(place);
        let tab = el("a").attr("href", &link::to_story(course, at));
        tab.attr_if(place == here, "aria-current", "page").text(course.step(at).name)
    };
    let places = course.chapters().map(|(_, places)| places).find(|places| places.contains(&here));
    let tabs = places
        .filter(|places| places.len() > 1)
        .map(|places| el("nav.tabs").attr("aria-label", "Pages").children(places.map(tab)));
    let title = el("h1").attr("tabindex", "-1").text(deck.panel().prose.title);
    el("div.words").child(tabs).child(el("div.heading").child(title))
}

pub fn inputs(deck: &Deck, figure: &Figure) -> Element {
    el("div.inputs")
        .key(&format!("{} inputs", deck.panel().prose.slug))
        .children(figure.inputs.clone())
}

pub fn small_print(deck: &Deck) -> Element {
    el("div.prose").child(raw(format!("<div>{}</div>", deck.course.text(deck.at()).html)))
}
