//! The ways into the lesson: Contents, with the reader's progress, and the first screen's doors.

use super::{frame, words::continue_button};
use crate::deck::{Chapter, Course, Deck, Position, link};
use crate::ui::action::Dialog;
use crate::ui::controls::quiet_button;
use crate::ui::{Element, el};
use std::ops::Range;

/// An estimate, at a minute for each step and its task.
fn length(course: &Course, places: Range<usize>) -> String {
    format!("about {}\u{a0}min", course.positions(places).len())
}

pub fn contents(deck: &Deck) -> Element {
    let course = deck.course;
    let entry = |place: usize| {
        let tasks: Vec<Position> = course
            .positions(place..place + 1)
            .into_iter()
            .filter(|&at| course.step(at).has_task)
            .collect();
        let done = tasks.iter().filter(|&&at| deck.outcome_at(at).is_some()).count();
        let mark = match done {
            0 => el("i.tick untouched"),
            _ if done == tasks.len() => {
                el("i.tick finished").attr("role", "img").attr("aria-label", "Finished:")
            }
            _ => el("i.tick").attr("style", &format!("--p:{}%", 100 * done / tasks.len())),
        };
        let count = (0 < done && done < tasks.len())
            .then(|| el("small").text(&format!("{done} of {}", tasks.len())));
        let link = el("a").attr("href", &link::to_story(course, Position::start_of(place)));
        let link = link.attr_if(place == deck.at().place, "aria-current", "page");
        el("li").child(link.child(mark).text(course.panel(place).prose.title).child(count))
    };
    let heading = |tag: &'static str, name: &str, places: Range<usize>| {
        let is_lesson = course.section_of(0).contains(&places.start);
        el(tag).text(name).child(is_lesson.then(|| el("small").text(&length(course, places))))
    };
    let chapter = |(chapter, places): &(&Chapter, Range<usize>)| {
        el("div")
            .child(heading("h4", chapter.name, places.clone()))
            .child(el("ol").children(places.clone().map(entry)))
    };
    let part = |chapters: &[(&Chapter, Range<usize>)]| {
        let (first, places) = &chapters[0];
        [
            heading("h3", first.part, course.part_of(places.start)),
            el("div.chapters").children(chapters.iter().map(chapter)),
        ]
    };
    let chapters: Vec<(&Chapter, Range<usize>)> = course.chapters().collect();
    let parts = chapters.chunk_by(|one, next| one.0.part == next.0.part).flat_map(part);
    el("div.body")
        .child(
            frame::sections(deck).class("tabs narrow-only").attr("aria-label", "Parts of the site"),
        )
        .child(continue_button(deck).map(|resume| el("div.row").child(resume)))
        .child(el("nav.contents").attr("aria-label", "Panels").children(parts))
        .child(
            el("div.row muted")
                .text("Your progress and data are kept in this browser.")
                .child(quiet_button("Forget my work", Dialog::Forget).class("link")),
        )
}

pub fn doors(course: &Course) -> Element {
    let door = |(chapter, places): (&Chapter, Range<usize>)| {
        let door = chapter.door.as_ref()?;
        let name = el("b").text(chapter.name).child(el("small").text(&length(course, places)));
        let link = el("a").attr("href", &format!("#/{}", door.opens));
        Some(link.child((door.picture)()).child(name).child(el("span.blurb").text(door.blurb)))
    };
    el("nav.doors").attr("aria-label", "Chapters").children(course.chapters().filter_map(door))
}
