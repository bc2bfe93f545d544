//! The latest nights, drawn.

use super::model::Nights;
use crate::ui::{Element, el, icons::icon};

const SHOWN: usize = 10;
const FLAKE: &str = "<path d=\"M24 5v38M7.5 14.5l33 19m0-19-33 19M19 8l5 5 5-5M19 40l5-5 5 5M7 21l7-3-1-7m28 10-7-3 1-7M7 27l7 3-1 7m28-10-7 3 1 7\"/>";
const MOON: &str = "<path class=\"brass\" d=\"M27 7a17 17 0 1 0 14 23A15 15 0 0 1 27 7Z\"/>";

pub fn latest(nights: &Nights) -> Element {
    let night = |(place, &is_frost): (usize, &bool)| {
        let picture = if is_frost { icon("flake", FLAKE) } else { icon("moon", MOON) };
        el("span").key(&format!("{place} {is_frost}")).child(picture)
    };
    let shown = nights.0.iter().enumerate().skip(nights.0.len().saturating_sub(SHOWN));
    el("div.pins nights").attr("aria-hidden", "true").children(shown.map(night))
}
