//! The glossary, as cards to try oneself on, a part of the lesson at a time.

use crate::rich;
use crate::ui::action::Look;
use crate::ui::controls::{choice, link_button, segments};
use crate::ui::{Figure, Knob, View, el, rich::strong};

pub struct Term {
    pub name: &'static str,
    /// The part of the lesson that brings it in.
    pub part: &'static str,
    /// To a step that uses it.
    pub link: &'static str,
    pub meaning: &'static str,
}

include!(concat!(env!("OUT_DIR"), "/glossary.rs"));

/// The place of the term on show, which starts at this one.
pub const fn knob(start: usize) -> Knob {
    Knob { key: "term", high: (GLOSSARY.len() - 1) as f64, start: start as f64 }
}

pub fn figure(knob: &'static Knob, view: &View) -> Figure {
    let chosen = view.get(knob) as usize;
    let Term { name, part, link, meaning } = GLOSSARY[chosen];
    let terms = || GLOSSARY.iter().enumerate();
    let in_part = || terms().filter(|(_, term)| term.part == part);
    let turn = |label: &str, is_chosen: bool, place: usize| {
        choice(label, is_chosen, Look::Turn(knob, place as f64))
    };
    let mut figure = Figure::new(rich!("{name}: {meaning}", name = strong(name), meaning));
    let card = |(place, term): (usize, &Term)| turn(term.name, place == chosen, place);
    figure.show(el("div.terms").children(in_part().map(card)));
    figure.control(link_button("See it used", link));
    let starts =
        terms().filter(|&(place, term)| place == 0 || GLOSSARY[place - 1].part != term.part);
    figure.control(segments(
        starts.map(|(place, term)| turn(term.part, term.part == part, place)).collect(),
    ));
    let entry = |(_, term): (usize, &Term)| [el("dt").text(term.name), el("dd").text(term.meaning)];
    figure.under_more(el("dl.glossary").children(in_part().flat_map(entry)));
    figure
}
