//! What a teacher needs, on one page.

use crate::panel::{Goal, Panel, Scene};
use crate::prose;
use crate::ui::action::{Dialog, Request};
use crate::ui::controls::{button, copies, main_button};
use crate::ui::{Element, Figure, el};

prose!("teach");

pub struct Teach;

/// The minutes, the step to open, its name, and what to do there.
const TALK: [(&str, &str, &str, &str); 7] = [
    ("0–3", "welcome", "A bent coin", "Spin, take guesses, and reveal."),
    ("3–12", "theorem", "A positive test", "Vote first, then count the dots."),
    ("12–22", "dice-table", "The table", "Have the class fill in each column."),
    ("22–29", "five-coins", "Five coins", "Go from the table to a curve."),
    ("29–36", "euro-priors", "Two priors", "Groups spin real coins. Paste their tallies."),
    ("36–43", "euro-verdict", "The verdict", "Vote, then go as far as the ratio."),
    ("43–45", "homework", "Homework", "Give out one link. Codes come back, marked here."),
];

impl Panel for Teach {
    type Data = ();
    type Step = Step;
    const KEYS: &[&str] = &[];

    fn story(_: Step) {}

    fn goal(task: Try, _: &Scene<()>) -> Goal {
        match task {}
    }

    fn figure(_: Step, _: &Scene<()>) -> Figure {
        let mut figure = Figure::new(
            "The whole lesson fills four classes. These seven stops make a 45-minute talk.",
        );
        let stop = |&(minutes, slug, name, action): &(&str, &str, &str, &str)| -> Element {
            let link =
                el("a").attr("href", &format!("#/{slug}")).child(el("span.muted").text(minutes));
            el("li").child(link.child(el("b").text(name)).child(el("span.action").text(action)))
        };
        figure.show(
            el("ol.plan").attr("aria-label", "A 45-minute talk").children(TALK.iter().map(stop)),
        );
        figure.control(main_button("Start presenting", Request::PresentLesson));
        figure.control(button("Keys", Dialog::Keys));
        copies().into_iter().for_each(|link| figure.control(link));
        figure
    }
}
