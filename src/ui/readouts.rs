//! The results in a part of a figure that is out of sight, where only scripts can read them.

use super::{Node, Rich, raw};
use crate::chart::svg::escaped;

/// One piece of markup, which is far quicker to keep up to date than the tables that they stand in.
pub fn readouts(nodes: &[Node]) -> Node {
    let mut markup = String::new();
    let mut add = |text: &Rich| {
        for leaf in text.leaves() {
            if let Rich::Number { stat, value, text } = leaf
                && !stat.is_empty()
            {
                let [stat, text] = [stat, text].map(|text| escaped(text));
                markup += &format!("<data data-stat=\"{stat}\" value=\"{value}\">{text}</data>");
            }
        }
    };
    for node in nodes {
        node.walk(&mut |node| match node {
            Node::Text(text) => add(text),
            Node::Table(table) => table.rows.iter().flat_map(|row| &row.cells).for_each(&mut add),
            _ => {}
        });
    }
    raw(format!("<div>{markup}</div>"))
}
