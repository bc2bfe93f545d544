//! The trains, drawn on their track.

use super::data::Serials;
use crate::ui::{Element, Node, el, raw};
use crate::words::grouped;

/// As many as fit across a phone.
pub const SHOWN: u64 = 4;

const ENGINE: &str = "<path d=\"M58 16 56 6h10l-2 10\"/>\
    <path class=\"paint\" d=\"M6 6h20v10h38q7 0 7 11t-7 11H6Z\"/>\
    <path d=\"M3 6h26M70 34l7 9h-9\"/><path class=\"brass\" d=\"M11 10h10v7H11ZM38 16q0-6 5-6t5 6\"/>\
    <circle cx=\"17\" cy=\"41\" r=\"6\"/><circle cx=\"41\" cy=\"42\" r=\"5\"/><circle cx=\"58\" cy=\"42\" r=\"5\"/>";

pub fn train(number: &str) -> Node {
    raw(format!(
        "<svg class=\"icon train\" viewBox=\"0 0 80 48\" aria-hidden=\"true\">{ENGINE}<text x=\"38\" y=\"32\">{number}</text></svg>"
    ))
}

/// The latest few, each keyed so that only a new one rolls in.
pub fn track(serials: &Serials) -> Element {
    let latest = || serials.all().enumerate().rev().take(SHOWN as usize);
    let car = |(place, serial): (usize, usize)| {
        el("span").key(&format!("{place} {serial}")).child(train(&serial.to_string()))
    };
    let numbers: Vec<String> = latest().map(|(_, serial)| grouped(serial as u64)).collect();
    let label = match numbers.is_empty() {
        true => "An empty track.".to_owned(),
        false => format!("Trains, latest first: {}.", numbers.join("; ")),
    };
    el("div.track").attr("role", "img").attr("aria-label", &label).children(latest().map(car))
}
