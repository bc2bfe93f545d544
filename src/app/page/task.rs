//! The box that sets the step's task and answers it, or the strip that stands in for it.

use crate::deck::{Attempt, Deck, Mode, Outcome};
use crate::panel::prose::{Choice, Kind, TaskText};
use crate::ui::action::{Change, Task};
use crate::ui::controls::quiet_button;
use crate::ui::{Element, Node, el, raw};

fn markup(html: &str) -> Node {
    raw(format!("<span>{html}</span>"))
}

fn line(lead: &str, html: &str) -> Element {
    el("p").child(el("b").text(lead)).child(markup(html))
}

pub fn task(deck: &Deck) -> Option<Element> {
    let (task, attempt) = (deck.task()?, deck.attempt());
    let help = match attempt {
        Attempt { outcome: Some(_), .. } => None,
        Attempt { has_hint: false, .. } => Some(quiet_button("Hint", Task::Hint)),
        Attempt { has_hint: true, .. } => Some(quiet_button("Show me", Task::ShowMe)),
    };
    let hint = (attempt.has_hint && attempt.outcome.is_none())
        .then(|| line("Hint. ", task.hint).class("hint"));
    let (class, body) = match task.kind {
        Kind::Answer { choices, right } => {
            ("section.task question", question(task, choices, right, attempt, hint))
        }
        // On a projector the speaker sets these.
        Kind::Reach { .. } | Kind::Predict { .. } if deck.mode == Mode::Presenting => return None,
        Kind::Reach { .. } | Kind::Predict { .. } => ("section.task", goal(deck, task, hint)),
    };
    let frame = el(class)
        .attr("aria-label", "Task")
        .attr("tabindex", "-1")
        .attr("data-task", attempt.outcome.map_or("open", Outcome::name));
    // Keyed, so that a new step's task is not announced as a change to the last one's.
    Some(
        frame
            .key(task.ask)
            .child(el("i.tick"))
            .child(body)
            .child(help.map(|help| help.class("help"))),
    )
}

fn goal(deck: &Deck, task: &TaskText, hint: Option<Element>) -> Element {
    let (goal, outcome) = (deck.goal(), deck.attempt().outcome);
    let remark = goal
        .filter(|goal| goal.is_met == outcome.is_some() && !goal.remark.is_empty())
        .map(|goal| goal.remark);
    let (asking, answer) = match outcome {
        None => {
            let lead =
                if matches!(task.kind, Kind::Predict { .. }) { "Predict. " } else { "Try it. " };
            (
                Some(
                    line(lead, task.ask)
                        .child(remark.map(|remark| el("span.muted").text(&format!(" {remark}")))),
                ),
                hint,
            )
        }
        Some(outcome) => {
            let lead = if outcome == Outcome::Done { "Done." } else { "Like this." };
            (None, Some(line(&format!("{} ", remark.as_deref().unwrap_or(lead)), task.lesson())))
        }
    };
    el("div.said").child(asking).child(el("div").attr("aria-live", "polite").child(answer))
}

fn question(
    task: &TaskText,
    choices: &[Choice],
    right: usize,
    attempt: Attempt,
    hint: Option<Element>,
) -> Element {
    let option = |(place, choice): (usize, &Choice)| {
        let is_picked = attempt.choice == Some(place);
        let class = if !is_picked {
            ""
        } else if place == right {
            "right"
        } else {
            "wrong"
        };
        let button = el("button").class(class).state("aria-pressed", is_picked);
        button.presses(choice.name, Task::Choose(place)).child(markup(choice.label))
    };
    let reply = attempt.choice.map(|place| {
        let lead = match (place == right, attempt.outcome) {
            (true, Some(Outcome::Shown)) => "This one. ",
            (true, _) => "Right. ",
            (false, _) => "Not quite. ",
        };
        line(lead, choices[place].reply)
    });
    el("div.said")
        .child(el("p.ask").child(markup(task.ask)))
        .child(el("div.choices").children(choices.iter().enumerate().map(option)))
        .child(el("div.reply").attr("aria-live", "polite").child(reply.or(hint)))
}

/// An embed's data is its author's, and has no story around it.
pub fn own_strip(deck: &Deck) -> Option<Element> {
    let summary = deck.now().data.describe();
    (deck.now().is_own() && deck.mode != Mode::Embedded).then(|| {
        let whose =
            el("p").child(el("b").text(&format!("Your {}: ", summary.noun))).text(&summary.detail);
        el("div.own-strip")
            .key("own")
            .child(whose)
            .child(quiet_button("Back to the story", Change::Reset))
    })
}
