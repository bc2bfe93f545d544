//! The teacher's box for codes, and the class's results. They are too long for a link, so they are not kept.

use super::assignment::Assignment;
use super::class::{Class, Marked, Outcome, Student};
use crate::input::Refusal;
use crate::ui::render::{Renderer, typed};
use crate::ui::{Element, Node, Rich, el, files};
use crate::words::{counted, shortened};
use web_sys::Event;
use yew::virtual_dom::ListenerKind::oninput;
use yew::{Component, Context, Html, Properties, html};

/// More rows than this are slow to lay out, and are better read in the CSV.
const MOST_SHOWN: usize = 100;
const MOST_COMPLAINTS: usize = 50;

#[derive(PartialEq, Properties)]
struct Props {
    assignment: Assignment,
}

#[derive(Default)]
struct Marker {
    text: String,
    results: Node,
}

pub fn view(assignment: &Assignment) -> Node {
    Node::Component(html! { <Marker key={assignment.id()} assignment={assignment.clone()} /> })
}

impl Component for Marker {
    type Message = String;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, text: String) -> bool {
        let assignment = &context.props().assignment;
        let class = (!text.trim().is_empty()).then(|| Class::read(assignment, &text));
        (self.results, self.text) = (class.map(|class| results(assignment, class)).into(), text);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let name = "Paste the codes";
        let codes = el("textarea")
            .attr("aria-label", name)
            .attr("spellcheck", "false")
            .attr("wrap", "off")
            .attr("value", &self.text)
            .on(oninput, context.link().callback(|event: Event| typed(&event).unwrap_or_default()));
        let body = el("div.marker")
            .child(el("label.stacked").text(name).child(codes))
            .child(self.results.clone());
        Renderer::default().html(&body.into())
    }
}

fn results(assignment: &Assignment, class: Result<Class, Refusal>) -> Element {
    let alert = |text: &str| el("p.refusal").attr("role", "alert").text(text);
    let class = match class {
        Ok(class) if class.students.is_empty() && class.complaints.is_empty() => {
            return alert("There is no code in that. Each one starts with BL1-.");
        }
        Ok(class) => class,
        Err(why) => return alert(&why.to_string()),
    };
    let complaints =
        class.complaints.iter().take(MOST_COMPLAINTS).map(|complaint| el("p").text(complaint));
    let unlisted = class.complaints.len().saturating_sub(MOST_COMPLAINTS);
    let complaints = el("div.cautions")
        .children(complaints)
        .child((unlisted > 0).then(|| el("p").text(&format!("And {unlisted} more."))));
    let size = class.students.len();
    let shown = if size > MOST_SHOWN {
        format!(" The first {MOST_SHOWN} are shown, and the CSV has them all.")
    } else {
        String::new()
    };
    let summary = el("p")
        .attr("role", "status")
        .child(el("b").text(&format!("{} marked.", counted(size as u64, "student"))))
        .text(&shown);
    let csv = files::csv_url(&class.table(assignment).values()).unwrap_or_default();
    let download =
        el("a.button").attr("href", &csv).attr("download", "class.csv").text("Download CSV");
    let mistake = |(name, times): (&str, usize)| el("li").text(&format!("{name}: {times}"));
    let mistakes = class.mistakes();
    let mistakes = (!mistakes.is_empty()).then(|| {
        el("div")
            .child(el("h3").text("The commonest mistakes"))
            .child(el("ol.mistakes").children(mistakes.into_iter().take(5).map(mistake)))
    });
    let key = el("p.muted")
        .text("✓ right first time · ↻ right in the end · ✗ wrong · S shown · – not tried");
    el("div.marker")
        .child(complaints)
        .child(el("div.apart").child(summary).child(download))
        .child(mistakes)
        .child(grid(assignment, &class))
        .child(key)
}

fn grid(assignment: &Assignment, class: &Class) -> Element {
    let column = |text: &str| el("th").attr("scope", "col").text(text);
    let problem = |place: usize| column(&format!("{}. {}", place + 1, assignment.topic(place)));
    let head = el("tr")
        .child(column("Student"))
        .child(column("Right"))
        .children((0..assignment.size()).map(problem));
    let row = |student: &Student| {
        el("tr")
            .child(el("th").attr("scope", "row").child(Rich::Name(student.name.clone())))
            .child(el("td").text(&format!("{} of {}", student.score(), assignment.size())))
            .children(student.problems.iter().map(cell))
    };
    let table = el("table.class")
        .child(el("thead").child(head))
        .child(el("tbody").children(class.students.iter().take(MOST_SHOWN).map(row)));
    el("div.table")
        .attr("role", "region")
        .attr("aria-label", "The class")
        .attr("tabindex", "0")
        .child(table)
}

fn cell(Marked { tries, outcome, mistake }: &Marked) -> Element {
    let (class, sign) = match outcome {
        Outcome::RightFirstTime => ("td.right", "✓"),
        Outcome::RightInTheEnd => ("td.right", "↻"),
        Outcome::Wrong => ("td.wrong", "✗"),
        Outcome::Shown => ("td", "S"),
        Outcome::NotTried => ("td", "–"),
    };
    let [first, last] = [&tries.first, &tries.last].map(|text| shortened(text, 14));
    let given = if tries.first == tries.last { first } else { format!("{first} → {last}") };
    let hints = (tries.hints > 0).then(|| counted(tries.hints as u64, "hint"));
    let notes: Vec<String> = mistake.map(str::to_owned).into_iter().chain(hints).collect();
    el(class)
        .attr("title", outcome.words())
        .text(&format!("{sign} {given}"))
        .child((!notes.is_empty()).then(|| el("small").text(&notes.join(", "))))
}
