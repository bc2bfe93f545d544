//! A record of spins as a strip of beads, with heads above the tails.

use super::Sides;
use crate::input::Value;
use crate::ui::{Element, Node, el, raw};

/// There is room for at least `room` spins.
pub fn beads(sides: &Sides, room: usize) -> Node {
    let row = |side: bool, class: &str, y: f64| {
        let places = sides.all().iter().enumerate().filter(|(_, is_head)| **is_head == side);
        let dots: String = places.map(|(place, _)| format!("M{place}.5 {y}v1.2")).collect();
        format!("<path class=\"{class}\" d=\"{dots}\"/>")
    };
    raw(format!(
        "<svg class=\"beads\" viewBox=\"0 0 {} 4.4\" aria-hidden=\"true\">{}{}</svg>",
        sides.all().len().max(room),
        row(true, "likelihood", 0.5),
        row(false, "prior", 2.7)
    ))
}

pub fn captioned(caption: &str, sides: &Sides, room: usize) -> Element {
    el("div.strip")
        .child(el("span.muted").text(caption))
        .child(beads(sides, room))
        .child(el("span.unseen").text(&sides.write()))
}
