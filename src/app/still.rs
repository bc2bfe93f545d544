//! A page as the app would first show it, for a reader whose code has yet to load or never will.

use super::page::{self, Slots};
use crate::chart::stretchy::Stretchy;
use crate::deck::Deck;
use crate::ui::render::Renderer;
use crate::ui::{Node, Picture, el, raw};
use yew::{Callback, Html, LocalServerRenderer, Properties, function_component};

/// A chart's width and height in pixels, in a narrow box and in a broad one. They are on the small side,
/// since a label moves clear of its curve when stretched, and runs into it when squeezed.
const SIZES: [(&str, f64, f64); 2] = [("narrow", 325.0, 185.0), ("broad", 700.0, 330.0)];
/// A drawing to scale has its text scaled too, so it is laid out nearer its real size.
const TO_SCALE: f64 = 1.25;
/// The frames whose height is set by the style.
const FLAT: [(&str, f64); 3] = [("bar", 98.0), ("gauge", 84.0), ("ruler", 56.0)];

#[derive(PartialEq, Properties)]
struct Props {
    page: Html,
}

#[function_component]
fn Ready(props: &Props) -> Html {
    props.page.clone()
}

pub fn text_of(page: Html) -> String {
    futures::executor::block_on(
        LocalServerRenderer::<Ready>::with_props(Props { page }).hydratable(false).render(),
    )
}

pub fn markup(deck: &Deck) -> String {
    let (on_term, send) = (Callback::noop(), Callback::noop());
    let slots = Slots { is_live: false, lit: None, dialog: None, on_term, send };
    let page = page::page(deck, &deck.figure(), slots);
    text_of(Renderer { draw: Some(drawing), ..Renderer::default() }.html(&page.into()))
}

fn drawing(picture: &Picture) -> Node {
    let flat = FLAT.iter().find(|(class, _)| picture.frame.split(' ').any(|own| own == *class));
    let versions = SIZES.map(|(name, width, height)| {
        let usual = if picture.chart.to_scale { height * TO_SCALE } else { height };
        (name, Stretchy::new(&picture.chart, width, flat.map_or(usual, |(_, height)| *height)))
    });
    let margins: String = versions.iter().map(|(name, version)| version.margins(name)).collect();
    let plot = el("div.plot")
        .attr("role", "img")
        .attr("aria-label", &picture.chart.alternative)
        .children(versions.iter().map(|(name, version)| raw(version.markup(name))));
    el("div")
        .class(picture.frame)
        .class("still")
        .attr("style", &margins)
        .child(plot)
        .children(picture.handles.clone())
        .into()
}
