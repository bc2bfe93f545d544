//! Small inline SVGs, all with one outline weight and one fill.

use super::{Node, raw};

/// `body` is drawn in a square of 48 units.
pub fn icon(class: &str, body: &str) -> Node {
    raw(format!(
        "<svg class=\"icon {class}\" viewBox=\"0 0 48 48\" aria-hidden=\"true\">{body}</svg>"
    ))
}

/// A coin with this on its face.
pub fn coin(face: &str) -> Node {
    let rim = "<circle class=\"rim\" cx=\"24\" cy=\"24\" r=\"22\"/><circle class=\"studs\" cx=\"24\" cy=\"24\" r=\"19\" pathLength=\"12\"/>";
    icon(
        "coin",
        &format!(
            "{rim}<circle cx=\"24\" cy=\"24\" r=\"16\"/><text x=\"24\" y=\"30.5\">{face}</text>"
        ),
    )
}
