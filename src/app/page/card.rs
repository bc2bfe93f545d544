//! The card that holds a panel's figure, with the tools that every panel shares.

use crate::deck::{Deck, Mode, Offer, Origin};
use crate::ui::action::{Change, Dialog, Image, Look, Request};
use crate::ui::controls::{button, quiet_button};
use crate::ui::{Element, Figure, Node, el, readouts};

pub fn card(deck: &Deck, figure: &Figure) -> Element {
    let lead = el("div.lead")
        .child(el("p.takeaway").child(figure.takeaway.clone()))
        .child(figure.emblem.clone());
    let stage = el("div.stage")
        .state("aria-busy", deck.is_calculating())
        .child(lead)
        .child(el("div.blocks").children(figure.blocks.clone()));
    let is_open = deck.overlay.more;
    let extras = is_open.then(|| {
        el("div")
            .child(el("div.offers").children(offer_buttons(deck, false)))
            .child(exports(figure))
    });
    let more = el("div.more")
        .attr("id", "more")
        .attr("tabindex", "0")
        .attr_if(!is_open, "hidden", "")
        .child(match is_open {
            true => el("div").children(figure.more.clone()).into(),
            false => readouts(&figure.more),
        })
        .child(extras);
    el(if is_open { "section.card open" } else { "section.card" })
        .attr("aria-label", "Figure")
        .attr("tabindex", "-1")
        .child(stage)
        .child(
            el("div.controls")
                .child(el("div.own").children(figure.controls.clone()))
                .child(tools(deck, figure)),
        )
        .child(more)
}

fn tools(deck: &Deck, figure: &Figure) -> Element {
    let (history, is_story) = (deck.history(), deck.now().origin == Origin::Story);
    // Until there is something to take back these are out of sight, but hold their places.
    let idle =
        if is_story && history.undo.is_empty() && history.redo.is_empty() { "idle" } else { "" };
    let has_more = !(figure.more.is_empty() && figure.results().is_empty());
    el("div.shared")
        .child(quiet_button("Undo", Change::Undo).class(idle).available(!history.undo.is_empty()))
        .child(
            quiet_button("Redo", Change::Redo)
                .class("wide")
                .class(idle)
                .available(!history.redo.is_empty()),
        )
        .child(quiet_button("Reset", Change::Reset).class("wide").class(idle).available(!is_story))
        .child(
            figure
                .clear
                .clone()
                .map(|clear| quiet_button("Clear", clear.replacing()).class("wide")),
        )
        .child(
            figure
                .importer
                .as_ref()
                .filter(|_| !figure.is_tool())
                .map(|_| quiet_button("Your data", Dialog::Import).class("wide")),
        )
        .child(has_more.then(|| {
            quiet_button("More", Look::More)
                .state("aria-expanded", deck.overlay.more)
                .attr("aria-controls", "more")
        }))
}

fn offer_buttons(deck: &Deck, prominent: bool) -> Vec<Element> {
    let offers = deck
        .offers()
        .into_iter()
        .filter(|offer| offer.is_prominent == prominent && deck.mode != Mode::Embedded);
    offers.map(|Offer { label, change, .. }| quiet_button(&label, change)).collect()
}

/// On a phone these come before the task, so that they never push it off the figure's screen.
pub fn offers(deck: &Deck) -> Element {
    el("div.offers").children(offer_buttons(deck, true))
}

fn exports(figure: &Figure) -> Element {
    let mut charts = 0;
    let row = |(place, result): (usize, &Node)| {
        let (name, buttons) = match result {
            Node::Table(table) => (
                table.name,
                [
                    button("Copy table", Request::CopyTable(place)),
                    button("Download CSV", Request::SaveTable(place)),
                ],
            ),
            _ => {
                charts += 1;
                let save = |(label, image): (&str, Image)| {
                    button(label, Request::SaveCharts(Some(place), image))
                };
                (
                    if charts == 1 { "Chart" } else { "Second chart" },
                    [("Save as PNG", Image::Png), ("Save as SVG", Image::Svg)].map(save),
                )
            }
        };
        el("div.row")
            .attr("role", "group")
            .attr("aria-label", name)
            .child(el("span.caption").text(name))
            .children(buttons)
    };
    el("div.exports").children(figure.results().into_iter().enumerate().map(row))
}
