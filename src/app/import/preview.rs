//! The pasted table as it is being read, with the controls that change that.

use super::Input;
use crate::input::pasted::{Paste, PreviewRow, Question};
use crate::ui::controls::menu;
use crate::ui::render::typed;
use crate::ui::{Element, Rich, el};
use crate::words::{capitalized, grouped};
use web_sys::Event;
use yew::Callback;
use yew::virtual_dom::ListenerKind::{onchange, onclick};

/// A list that is one long row shows only its start.
const MOST_OF_A_LIST: usize = 12;

fn revising(
    take: &Callback<Input>,
    change: impl Fn(&mut Paste) + Copy + 'static,
) -> Callback<Event> {
    take.reform(move |_| Input::Revise(Box::new(change)))
}

pub fn questions(paste: &Paste, take: &Callback<Input>) -> Element {
    let question = |(place, Question { ask, choices, chosen }): (usize, &Question)| {
        let button = |choice: usize| {
            el("button")
                .on(onclick, revising(take, move |paste| paste.answer(place, choice)))
                .state("aria-pressed", *chosen == Some(choice))
                .text(&capitalized(&choices[choice].label))
        };
        el("fieldset.asking").child(el("legend").text(ask)).children((0..choices.len()).map(button))
    };
    el("div")
        .attr("aria-live", "polite")
        .children(paste.questions().iter().enumerate().map(question))
}

pub fn table(paste: &Paste, take: &Callback<Input>) -> Element {
    let (plan, kind) = (paste.plan(), paste.kind);
    let width =
        plan.roles.len().min(if plan.further.is_some() { MOST_OF_A_LIST } else { usize::MAX });
    let names: Vec<String> = kind.roles().iter().map(|role| role.name(kind).to_owned()).collect();
    let role_menu = |column: usize| {
        let pick = move |event: Event| {
            let role =
                typed(&event).and_then(|place| kind.roles().get(place.parse::<usize>().ok()?));
            Input::Revise(Box::new(move |paste| {
                role.into_iter().for_each(|&role| paste.set_role(column, role))
            }))
        };
        let chosen = kind.roles().iter().position(|&role| role == plan.roles[column]).unwrap_or(0);
        let menu = menu(&format!("Column {} holds", column + 1), &names, chosen);
        el("td").child(
            menu.class(if chosen == 0 { "muted" } else { "" }).on(onchange, take.reform(pick)),
        )
    };
    let cells = |tag: &'static str, cells: &[String]| -> Vec<Element> {
        cells.iter().take(width).map(|cell| el(tag).child(Rich::Name(cell.clone()))).collect()
    };
    let row = |(shown, PreviewRow { place, cells: texts, is_used }): (usize, &PreviewRow)| {
        let (place, line) = (*place, grouped(*place as u64 + 1));
        let follows_gap = shown > 0 && paste.preview()[shown - 1].place + 1 < place;
        let toggle = el("button.quiet use")
            .attr("aria-label", &format!("Use line {line}"))
            .state("aria-pressed", *is_used)
            .on(onclick, revising(take, move |paste| paste.toggle_row(place)));
        el(if *is_used { "tr" } else { "tr.out" })
            .class(if follows_gap { "after-gap" } else { "" })
            .child(el("th").attr("scope", "row").child(toggle.text(&line)))
            .children(cells("td", texts))
    };
    let corner = |text: &str| el("th").attr("scope", "row").text(text);
    let head =
        el("thead")
            .child(el("tr").child(corner("Holds")).children((0..width).map(role_menu)))
            .child(paste.headings().map(|titles| {
                el("tr.titles").child(corner("Line")).children(cells("td", &titles))
            }));
    let body = el("tbody").children(paste.preview().iter().enumerate().map(row));
    let switch = |label: &str, is_on: bool, change: fn(&mut Paste)| {
        el("button.quiet use")
            .state("aria-pressed", is_on)
            .on(onclick, revising(take, change))
            .text(label)
    };
    let is_running = plan.is_running == Some(true);
    let switches = el("div.row")
        .child(switch("Has headings", plan.header.is_some(), Paste::toggle_header))
        .child(switch("Rows and columns swapped", paste.is_swapped(), Paste::swap))
        .child(
            plan.has_tallies()
                .then(|| switch("Counts are running totals", is_running, Paste::toggle_running)),
        );
    let region =
        el("div.table").attr("role", "region").attr("aria-label", "Preview").attr("tabindex", "0");
    el("div.preview").child(region.child(el("table").child(head).child(body))).child(switches)
}
