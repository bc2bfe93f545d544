//! The whole lesson as one static page, rendered from the same panels by Yew's server-side renderer.

use super::still;
use crate::chart::svg::svg;
use crate::course::COURSE;
use crate::deck::{Chapter, Deck, Position, link};
use crate::panel::prose::{Kind, TaskText};
use crate::ui::action::Task;
use crate::ui::render::Renderer;
use crate::ui::{Element, Node, Picture, el, raw};
use std::ops::Range;

/// A chart's width on paper, in pixels.
const WIDTH: f64 = 640.0;

pub fn markup() -> String {
    let in_lesson =
        |(_, places): &(&Chapter, Range<usize>)| COURSE.section_of(0).contains(&places.start);
    let chapter = |(chapter, places): (&Chapter, Range<usize>)| {
        let opens_part = COURSE.part_of(places.start).start == places.start;
        let part = opens_part.then(|| el("p.part").text(chapter.part));
        el("section").child(part).child(el("h2").text(chapter.name)).children(places.map(panel))
    };
    let about = "The whole lesson, with the story’s data and the answer to each task. Each title links to its live panel.";
    let page = el("main.handout")
        .child(el("h1").text("Bayes Live"))
        .child(el("p.muted").text(about))
        .children(COURSE.chapters().filter(in_lesson).map(chapter));
    still::text_of(Renderer { draw: Some(drawing), ..Renderer::default() }.html(&page.into()))
}

fn panel(place: usize) -> Element {
    let prose = COURSE.panel(place).prose;
    let live = link::page_address(&link::to_story(&COURSE, Position::start_of(place)));
    let step = |at: Position| {
        let (step, words) = (COURSE.step(at), COURSE.text(at));
        let text = el("div.step")
            .child((prose.steps.len() > 1).then(|| el("h4").text(step.name)))
            .child(raw(format!(
                "<div>{}</div>",
                words.html.replace(" role=\"button\" tabindex=\"0\" aria-expanded=\"false\"", "")
            )));
        let has_figure = step.is_printed || at.step == prose.last_step();
        [
            text.into(),
            has_figure.then(|| figure(at)).into(),
            words.task.as_ref().map(task).unwrap_or_default(),
        ]
    };
    let steps = COURSE.positions(place..place + 1).into_iter().flat_map::<[Node; 3], _>(step);
    el("article")
        .attr("id", prose.slug)
        .child(el("h3").child(el("a").attr("href", &live).text(prose.title)))
        .children(steps)
}

fn task(task: &TaskText) -> Node {
    let choices = match task.kind {
        Kind::Answer { choices, right } => {
            let item = |place: usize| {
                format!(
                    "<li><b>{}{}</b> {}</li>",
                    choices[place].label,
                    if place == right { ": yes." } else { ": no." },
                    choices[place].reply
                )
            };
            format!("<ul>{}</ul>", (0..choices.len()).map(item).collect::<String>())
        }
        Kind::Reach { done } | Kind::Predict { done } => {
            format!("<p><b>What it shows.</b> {done}</p>")
        }
    };
    raw(format!("<div class=\"try\"><p><b>Try it.</b> {}</p>{choices}</div>", task.ask))
}

fn figure(at: Position) -> Element {
    let mut deck = Deck::showing(&COURSE, at);
    if let Some(TaskText { kind: Kind::Answer { right, .. }, .. }) = deck.task() {
        deck.apply(Task::Choose(*right).into());
        deck.finish_job();
    }
    let figure = deck.figure();
    // Of what is under More, paper keeps only lists of terms.
    let is_list = |node: &Node| matches!(node, Node::Element(parts) if parts.tag == "dl");
    let blocks = figure.blocks.into_iter().chain(figure.more.into_iter().filter(is_list));
    el("figure").child(el("p.takeaway").child(figure.takeaway)).children(blocks)
}

fn drawing(picture: &Picture) -> Node {
    let drawing =
        raw(svg(&picture.chart, WIDTH, if picture.chart.has_handles() { 260.0 } else { 220.0 }));
    el("div.drawing")
        .attr("role", "img")
        .attr("aria-label", &picture.chart.alternative)
        .child(drawing)
        .into()
}
