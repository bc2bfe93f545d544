//! The credits, beside a glossary to try oneself on.

use crate::panel::{Goal, Panel, Scene};
use crate::ui::action::Look;
use crate::ui::controls::choice;
use crate::ui::{Figure, Knob, el, rich::strong};
use crate::{prose, rich};

prose!("credits");

pub struct Credits;

pub struct Term {
    pub name: &'static str,
    /// To a step that uses it.
    pub link: &'static str,
    pub meaning: &'static str,
}

include!(concat!(env!("OUT_DIR"), "/glossary.rs"));

static TERM: Knob = Knob { key: "term", high: (GLOSSARY.len() - 1) as f64, start: 2.0 };

impl Panel for Credits {
    type Data = ();
    type Step = Step;
    const KEYS: &[&str] = &[];
    const KNOBS: &[&Knob] = &[&TERM];

    fn story(_: Step) {}

    fn goal(task: Try, _: &Scene<()>) -> Goal {
        match task {}
    }

    fn figure(_: Step, scene: &Scene<()>) -> Figure {
        let chosen = scene.view.get(&TERM) as usize;
        let Term { name, link, meaning } = GLOSSARY[chosen];
        let mut figure = Figure::new(rich!("{name}: {meaning}", name = strong(name), meaning));
        let term = |(place, term): (usize, &Term)| {
            choice(term.name, place == chosen, Look::Turn(&TERM, place as f64))
        };
        figure.show(el("div.terms").children(GLOSSARY.iter().enumerate().map(term)));
        figure.control(el("a.button").attr("href", link).text("See it in the lesson"));
        let entry = |term: &Term| [el("dt").text(term.name), el("dd").text(term.meaning)];
        figure.under_more(el("dl.glossary").children(GLOSSARY.iter().flat_map(entry)));
        figure
    }
}
