//! Counts added to a Beta prior.

use super::question;
use crate::bayes::Prob;
use crate::topics::practice::problem::{Cell, Grid, Picture, Problem, Rule, Unit};
use crate::topics::practice::setting::Setting;

pub fn work_out(problem: &mut Problem, setting: &Setting) {
    let (prior, data) = (setting.line("Prior"), setting.line("Data"));
    let [a, b, yes, no] =
        [prior[0], prior[1], data[1], data[3]].map(|sum| problem.numbers.value(sum));
    problem.evidence = vec![(data[0].to_owned(), data[2].to_owned())];
    let number = |name: &'static str, nudge: &'static str| Cell::new(name, Unit::Number, nudge);

    let prior_nudge =
        "In Beta(a, b), a counts successes and b counts failures. The uniform prior is Beta(1, 1).";
    let before = [("a before", prior[0], a), ("b before", prior[1], b)]
        .map(|(name, sum, value)| problem.given(number(name, prior_nudge).from(sum), value));
    let yeses = problem.given(number("successes", "Count the {seen}.").from(data[1]), yes);
    let noes = number("failures", "Count the {unseen}.").from(data[3]).slipping(
        "Added the total to b",
        yes + no,
        "That is all of them. Count only the {unseen}.",
    );
    let noes = problem.given(noes, no);
    let after =
        [("a after", before[0], yeses), ("b after", before[1], noes)].map(|(name, old, more)| {
            problem.derived(
                number(name, "Add the count to the prior’s number."),
                Rule::Sum(vec![old, more]),
            )
        });
    let total =
        problem.derived(number("a + b", "Add the two new numbers."), Rule::Sum(after.into()));
    let (old, seen, new) = (a.share(b), yes.share(no), (a + yes).share(b + no));
    let mean = Cell::new(
        "mean",
        Unit::Chance,
        "Add the {seen} to a, and the {unseen} to b. The mean is a ÷ (a + b).",
    )
    .slipping(
        "Ignored the prior",
        seen,
        "That is the share of {seen} in the data alone. The prior’s two numbers count as well.",
    )
    .slipping("Left the prior unchanged", old, "That is the prior’s mean, before any of the data.")
    .slipping(
        "Gave the complement",
        new.complement(),
        "That is the mean for the other side, the {unseen}.",
    )
    .slipping(
        "Read odds as a chance",
        (a + yes) / (b + no),
        "That is a ÷ b, which is odds. The mean is a ÷ (a + b).",
    )
    .slipping(
        "Added the total to b",
        (a + yes).share(b + yes + no),
        "That comes from adding the total to b. Add only the {unseen}.",
    );
    problem.asked = problem.derived(mean, Rule::Quotient(after[0], total));

    let row = |label: &str, cells: [usize; 2]| (label.to_owned(), cells.map(Some).to_vec());
    let rows = vec![row("Prior", before), row("+ Data", [yeses, noes]), row("= Posterior", after)];
    let summary = vec![
        ("a + b".to_owned(), vec![Some(total)]),
        ("Mean, a ÷ (a + b)".to_owned(), vec![Some(problem.asked)]),
    ];
    problem.grids = vec![
        Grid { caption: "", step: 0, head: vec!["Beta(a, b)", "a", "b"], rows },
        Grid { caption: "", step: 0, head: vec!["Then", "Value"], rows: summary },
    ];
    problem.setup = vec![
        question(
            "What is added to a?",
            &[
                (data[0], "a counts what the chance is the chance of."),
                (data[2], "Those go to b."),
                ("Both kinds", "Only one kind goes to a."),
            ],
        ),
        question(
            "What is added to b?",
            &[
                (data[2], "b counts the rest."),
                (data[0], "Those go to a."),
                ("Both kinds", "Then the first kind would be counted twice."),
            ],
        ),
    ];
    problem.hints = vec![
        prior_nudge,
        "Add the {seen} to a, and the {unseen} to b.",
        "The mean of Beta(a, b) is a ÷ (a + b). It is also the chance of a success next time.",
    ];
    let bars: Vec<(&str, Prob)> = vec![("Prior", old), ("Data", seen), ("Posterior", new)];
    problem.picture = Picture::Bars(["success", "failure"], bars);
}
