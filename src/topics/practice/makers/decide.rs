//! Two choices, each with a loss for each of two states of the world.

use super::question;
use crate::bayes::Prob;
use crate::chart::Tone;
use crate::topics::practice::problem::{Cell, Grid, Picture, Problem, Rule, Unit};
use crate::topics::practice::setting::Setting;

const WEIGHING: &str = "For each choice, multiply each loss by its chance, and add.";

pub fn work_out(problem: &mut Problem, setting: &Setting) {
    let (states, choices) = (setting.lines("State"), setting.lines("Choice"));
    problem.hypotheses =
        choices.iter().map(|choice| (choice[0].to_owned(), String::new())).collect();
    let chances =
        [("first chance", states[0][1]), ("second chance", states[1][1])].map(|(name, sum)| {
            let cell = Cell::new(name, Unit::Chance, "The two chances must add up to 1.").from(sum);
            problem.given(cell, problem.numbers.value(sum))
        });
    let plans = [0, 1].map(|row| plan(problem, row, choices[row], chances));
    let [first, second] = plans.map(|(_, expected)| expected);

    let is_first_better = problem.values[first].ln() < problem.values[second].ln();
    let ((losses, _), other) = if is_first_better { (plans[0], second) } else { (plans[1], first) };
    let ([one, two], [p, q]) =
        (losses.map(|cell| problem.values[cell]), chances.map(|cell| problem.values[cell]));
    let least = Cell::new("the better one", Unit::Amount, "Work out both expected losses, and take the smaller.")
        .slipping("Picked the worse choice", problem.values[other], "That is the expected loss of one choice, but the other loses less.")
        .slipping("Assumed the likelier state", if p.ln() > q.ln() { one } else { two }, "That is the loss if the likelier thing happens. The other may happen too, so weight both by their chances.")
        .slipping("Gave the states equal weight", (one + two) / Prob::ratio(2, 1), "That is halfway between two losses. They are not equally likely, so weight each by its chance.")
        .slipping("Swapped the chances", one * q + two * p, "That pairs each loss with the other one’s chance.");
    problem.asked = problem.derived(least, Rule::Least(first, second));

    let mut rows = vec![("Chance".to_owned(), vec![Some(chances[0]), Some(chances[1]), None])];
    for (choice, ([one, two], expected)) in choices.iter().zip(plans) {
        rows.push((choice[0].to_owned(), [one, two, expected].map(Some).into()));
    }
    let verdict = vec![("The better one".to_owned(), vec![Some(problem.asked)])];
    problem.grids = vec![
        Grid {
            caption: "",
            step: 0,
            head: vec!["Loss", states[0][0], states[1][0], "Expected"],
            rows,
        },
        Grid { caption: "", step: 0, head: vec!["Then", "Expected loss"], rows: verdict },
    ];
    let bar = |(choice, (_, expected)): (&&[&str], ([usize; 2], usize))| {
        let tone = if expected == other { Tone::Prior } else { Tone::Posterior };
        (format!("{}, expected loss", choice[0]), tone, problem.values[expected])
    };
    problem.picture = Picture::Lengths(choices.iter().zip(plans).map(bar).collect());
    problem.setup = vec![
        question(
            "What do you compare between the two choices?",
            &[
                ("The average loss", "That weighs each loss by its chance."),
                ("The likeliest loss", "That would ignore a rare but large one."),
                ("The worst loss", "That would ignore how unlikely it is."),
            ],
        ),
        question(
            "What do you multiply each loss by?",
            &[
                ("Its chance", "Then add the two."),
                ("One half", "Only if the two were equally likely."),
            ],
        ),
    ];
    problem.hints = vec![
        "List the four losses: one for each choice, in each case.",
        WEIGHING,
        "The better choice is the one with the smaller total.",
    ];
}

/// The cells of one choice's two losses, and of their weighted average.
fn plan(
    problem: &mut Problem,
    row: usize,
    choice: &[&'static str],
    chances: [usize; 2],
) -> ([usize; 2], usize) {
    let amount = |name: &'static str, nudge: &'static str| {
        Cell::new(name, Unit::Amount, nudge).about(row, 0)
    };
    let losses = [("first loss", choice[1]), ("second loss", choice[2])].map(|(name, sum)| {
        let cell = amount(name, "Give all that this choice loses in this case.").from(sum);
        problem.given(cell, problem.numbers.value(sum))
    });
    let terms = [0, 1].map(|state| (chances[state], losses[state]));
    (losses, problem.derived(amount("expected loss", WEIGHING), Rule::Weighted(terms)))
}
