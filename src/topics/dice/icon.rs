//! Dice, drawn.

use crate::input::Rolls;
use crate::ui::{Element, Node, el, icons::icon};

/// A die in the outline of its solid, with `shown` on its face.
pub fn die(sides: u8, shown: u8) -> Node {
    let (outline, facets, baseline) = match sides {
        4 => ("M24 4 46 42H2Z", "", 36),
        6 => ("M10 6h28l4 4v28l-4 4H10l-4-4V10Z", "", 30),
        8 => ("M24 2 43 13v22L24 46 5 35V13Z", "M24 2 43 35H5Z", 30),
        10 => ("M24 2 45 22 24 46 3 22Z", "M24 2 37 29 24 37 11 29Z", 30),
        12 => (
            "M24 2 37 6 45 17v14l-8 11-13 4-13-4-8-11V17L11 6Z",
            "M24 9 38 19 33 36H15L10 19ZM24 2v7M45 17l-7 2M37 42l-4-6M11 42l4-6M3 17l7 2",
            30,
        ),
        _ => ("M15 3h18l12 12v18L33 45H15L3 33V15Z", "", 30),
    };
    icon(
        "die",
        &format!(
            "<path d=\"{outline}\"/><path class=\"facets\" d=\"{facets}\"/><text x=\"24\" y=\"{baseline}\">{shown}</text>"
        ),
    )
}

/// The latest roll, which tumbles in each time there is a new one. Its shape gives no die away.
pub fn thrown(rolls: &Rolls) -> Element {
    let landed = |face: u8| {
        let blob = icon(
            "unknown",
            &format!("<circle cx=\"24\" cy=\"24\" r=\"21\"/><text x=\"24\" y=\"32\">{face}</text>"),
        );
        let tumbling = el("div.tumbling").key(&format!("{} {face}", rolls.total())).child(blob);
        el("div").child(tumbling).child(el("small").text("rolled"))
    };
    el("div.thrown").attr("aria-hidden", "true").child(rolls.last().map(landed))
}
