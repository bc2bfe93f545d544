//! A chance within a group, from counts.

use super::question;
use crate::topics::practice::problem::{Cell, Grid, Picture, Problem, Rule, Unit};
use crate::topics::practice::setting::Setting;
use crate::words::capitalized;

pub fn work_out(problem: &mut Problem, setting: &Setting, asked: &[&'static str]) {
    let (events, counts) = (setting.lines("Event"), setting.line("Counts"));
    let (wanted, given) =
        if asked[1] == "1" { (events[0], events[1]) } else { (events[1], events[0]) };
    let [all_wanted, group, both, all] =
        [wanted[1], given[1], counts[1], counts[2]].map(|sum| problem.numbers.value(sum));
    let (noun, rest) = (counts[0], group.minus(both).unwrap_or(group));
    problem.hypotheses = vec![(String::new(), wanted[2].to_owned())];
    problem.evidence = vec![(given[2].to_owned(), noun.to_owned())];

    let cell =
        |name: &'static str, nudge: &'static str| Cell::new(name, Unit::Number, nudge).about(0, 0);
    let group_cell = cell("size of the group", "Count all of the {seen}.")
        .from(given[1])
        .slipping(
            "Counted everyone",
            all,
            "That is all of the {unseen}. You know more: this is one of the {seen}.",
        )
        .slipping(
            "Turned the condition round",
            all_wanted,
            "Those are the {claim}. What you know is that this is one of the {seen}.",
        );
    let group_cell = problem.given(group_cell, group);
    let both_cell =
        cell("count within it", "Of the {seen}, count only those that are also {claim}.")
            .from(counts[1])
            .slipping(
                "Ignored the condition",
                all_wanted,
                "That is all of the {claim}. Count only those among the {seen}.",
            );
    let both_cell = problem.given(both_cell, both);
    let chance = Cell {
        unit: Unit::Chance,
        ..cell("chance", "Start from the {seen}. What share of them are {claim}?")
    }
    .slipping(
        "Turned the condition round",
        both / all_wanted,
        "That is a share of the {claim}. The question runs the other way: start from the {seen}.",
    )
    .slipping(
        "Did not divide by the group",
        both / all,
        "That is a share of all the {unseen}. Divide by the number of {seen}.",
    )
    .slipping(
        "Ignored the condition",
        all_wanted / all,
        "That is the share of {claim} among all the {unseen}. Look only at the {seen}.",
    )
    .slipping(
        "Gave the complement",
        rest / group,
        "That is the share of the {seen} that are not {claim}.",
    )
    .slipping(
        "Read odds as a chance",
        both / rest,
        "Those are odds: some of the {seen} against the rest. A chance divides by all of them.",
    );
    problem.asked = problem.derived(chance, Rule::Quotient(both_cell, group_cell));

    let rows = [
        (capitalized(&problem.evidence[0].0), group_cell),
        (format!("Of those, the ones that {}", wanted[0]), both_cell),
        ("The second ÷ the first".to_owned(), problem.asked),
    ];
    let rows = rows.into_iter().map(|(label, cell)| (label, vec![Some(cell)])).collect();
    problem.grids = vec![Grid { caption: "", step: 0, head: vec!["Step", "Value"], rows }];
    problem.setup = vec![question(
        "Which group are you counting within?",
        &[
            (&problem.evidence[0].0, "That is what you are told, so nothing outside it matters."),
            (
                &problem.hypotheses[0].1,
                "That is what you are asked about. Which group are you told that it is in?",
            ),
            (&format!("All of the {noun}"), "You are told something that rules some of them out."),
        ],
    )];
    problem.hints = vec![
        "You are told that this is one of the {seen}. How many of those are there?",
        "How many of the {seen} are also {claim}? Divide that by the first number.",
    ];
    problem.picture = Picture::Bars(
        ["yes", "no"],
        vec![("Among all", all_wanted / all), ("Within the group", both / group)],
    );
}
