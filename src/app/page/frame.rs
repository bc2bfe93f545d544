//! The header and the footer.

use crate::deck::{Chapter, Deck, Mode, Position, link};
use crate::ui::action::{Dialog, Go, Request};
use crate::ui::controls::quiet_button;
use crate::ui::{Control, Element, el};
use std::ops::Range;

fn link_to(deck: &Deck, place: usize) -> Element {
    el("a").attr("href", &link::to_story(deck.course, Position::start_of(place)))
}

/// A link to the start of each section.
pub fn sections(deck: &Deck) -> Element {
    let (course, here) = (deck.course, deck.course.chapter_of(deck.at().place).section);
    let opens_section = |(_, places): &(&Chapter, Range<usize>)| {
        course.section_of(places.start).start == places.start
    };
    let section = |(chapter, places): (&Chapter, Range<usize>)| {
        link_to(deck, places.start)
            .attr_if(chapter.section == here, "aria-current", "true")
            .text(chapter.section)
    };
    el("nav").children(course.chapters().filter(opens_section).map(section))
}

pub fn header(deck: &Deck) -> Element {
    let (course, place) = (deck.course, deck.at().place);
    let tools = el("div.tools").child(quiet_button("Contents", Dialog::Contents));
    let tools = match deck.mode {
        Mode::Presenting => tools
            .child(quiet_button("Keys", Dialog::Keys))
            .child(quiet_button("Notes", Request::OpenNotes))
            .child(quiet_button("Stop presenting", Request::Present(false))),
        Mode::Notes => tools
            .child(quiet_button("Keys", Dialog::Keys))
            .child(quiet_button("Restart timer", Request::RestartClock))
            .child(el("span.clock").attr("role", "timer")),
        Mode::Reading | Mode::Embedded => tools
            .child(quiet_button("Share", Request::Share))
            .child(quiet_button("Present", Request::Present(true)).class("present")),
    };
    let steps = course.positions(course.part_of(place));
    let done = steps.iter().position(|&at| at == deck.at()).unwrap_or(0) as f64
        / (steps.len() - 1).max(1) as f64;
    let progress = el("div.progress").attr("style", &format!("--p:{done:.3}")).attr_if(
        done == 0.0 || !course.section_of(0).contains(&place),
        "hidden",
        "",
    );
    el("header")
        .child(link_to(deck, 0).class("brand").text("Bayes Live"))
        .child(sections(deck).class("sections").attr("aria-label", "Sections"))
        .child(tools)
        .child(progress)
}

pub fn footer(deck: &Deck) -> Element {
    if deck.mode == Mode::Embedded {
        let link = el("a").attr("href", &deck.link(Mode::Reading)).attr("target", "_blank");
        return el("footer").child(link.text("Open the full lesson in Bayes Live"));
    }
    let (course, at) = (deck.course, deck.at());
    let title = |place: usize| course.panel(place).prose.title;
    let is_code = |place: usize| course.panel(place).is_code;
    let coming = deck.ahead().map(|next| match next.place {
        place if place == at.place => course.step(next).name,
        place if !course.part_of(at.place).contains(&place) => course.chapter_of(place).part,
        place if is_code(place) && !is_code(at.place) => "Code (optional)",
        place => title(place),
    });
    let coming = coming.map(|name| format!(": {name}"));
    let arrow = |arrow: &str| el("span").attr("aria-hidden", "true").text(arrow);
    let back = el("button.back")
        .control("Back", Control::Press(Go::Back.into()))
        .child(arrow("←"))
        .text("Back");
    let label =
        el("span.label").text("Next").child(el("span.coming").text(&coming.unwrap_or_default()));
    // Next is never locked, but it stands out only once there is nothing left to do here.
    let is_waiting =
        deck.task().is_some() && deck.attempt().outcome.is_none() && deck.mode == Mode::Reading;
    let next = el(if is_waiting { "button.next" } else { "button.next main" })
        .control("Next", Control::Press(Go::Next.into()));
    // The last part is several sections, and Next stays within one.
    let (part, section) = (course.part_of(at.place), course.section_of(at.place));
    let part = if section.len() < part.len() { section } else { part };
    let position = match deck.mode {
        Mode::Notes => format!("Next panel: {}", deck.next_panel().map_or("none", title)),
        _ => format!(
            "{} · {} of {}",
            course.chapter_of(at.place).name,
            at.place + 1 - part.start,
            part.len()
        ),
    };
    el("footer")
        .attr_if(deck.behind().or(deck.ahead()).is_none(), "hidden", "")
        .child(back.available(deck.behind().is_some()))
        .child(el("p.position").text(&position))
        .child(next.child(label).child(arrow("→")).available(deck.ahead().is_some()))
}
