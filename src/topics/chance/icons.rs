//! The drawing pin and the cup.

use crate::ui::{Node, icons::icon};

pub fn pin(is_point_up: bool) -> Node {
    let turn = if is_point_up { "" } else { "rotate(-112 24 26)" };
    icon(
        "pin",
        &format!(
            "<g transform=\"{turn}\"><path d=\"M22.5 35V14L24 6l1.5 8v21Z\"/><path class=\"brass\" d=\"M7 35h34q-3 9-17 9T7 35Z\"/></g>"
        ),
    )
}

pub fn cup() -> Node {
    icon(
        "cup",
        "<path d=\"M14 7h20l5 33H9Z\"/><path d=\"M6 40h36v4H6Z\"/><text x=\"24\" y=\"30\">?</text>",
    )
}

pub fn door() -> Node {
    cup()
}
