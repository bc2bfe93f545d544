//! Two groups that share a prior, Beta or Gamma, and the gap between their posterior means.

use super::question;
use crate::chart::Tone;
use crate::topics::practice::problem::{Cell, Grid, Picture, Problem, Rule, Unit};
use crate::topics::practice::setting::Setting;

/// What differs between comparing chances and comparing rates.
struct Kind {
    unit: Unit,
    head: [&'static str; 4],
    prior: &'static str,
}

const CHANCES: Kind = Kind {
    unit: Unit::Chance,
    head: ["Posterior", "Yeses", "Trials", "Mean"],
    prior: "Beta(a, b) is like a yeses in a + b trials. The uniform prior is like 1 in 2.",
};

const RATES: Kind = Kind {
    unit: Unit::Amount,
    head: ["Posterior", "Events", "Time", "Mean"],
    prior: "Gamma(a, b) is like a events in b units of time, so its mean is a ÷ b.",
};

const ADDING: &str = "Add each group’s own data to what the prior is like.";
const DIVIDING: &str =
    "A posterior mean is the new count, divided by the new total that it is out of.";

pub fn work_out(problem: &mut Problem, setting: &Setting) {
    let (prior, groups) = (setting.line("Prior"), setting.lines("Group"));
    let kind = if prior[0] == "chance" { CHANCES } else { RATES };
    problem.hypotheses = groups.iter().map(|group| (group[0].to_owned(), String::new())).collect();
    let [counts, sizes] =
        [1, 2].map(|part| [0, 1].map(|row| problem.numbers.value(groups[row][part])));
    let rows = [0, 1].map(|row| {
        let [count, size] =
            [("count", 1, counts[row]), ("out of", 2, sizes[row])].map(|(name, part, seen)| {
                let cell =
                    Cell::new(name, Unit::Number, ADDING).about(row, 0).from(groups[row][part]);
                let cell = cell.slipping(
                    "Ignored the prior",
                    seen,
                    "That is the data alone. Add what the prior is like.",
                );
                problem.given(cell, seen + problem.numbers.value(prior[part]))
            });
        let mean = Cell::new("mean", kind.unit, DIVIDING).about(row, 0);
        [count, size, problem.derived(mean, Rule::Quotient(count, size))]
    });

    let [one, other] = rows.map(|row| problem.values[row[2]]);
    let mut gap = Cell::new(
        "gap",
        kind.unit,
        "Find both posterior means, and take the smaller from the larger.",
    )
    .slipping(
        "Ignored the prior",
        (counts[0] / sizes[0]).gap(counts[1] / sizes[1]),
        "That is the gap in the data alone. The prior pulls both groups towards its own mean.",
    )
    .slipping(
        "Gave one group’s mean",
        one.max(other),
        "That is the higher of the two means. Take the other away from it.",
    )
    .slipping(
        "Divided in place of subtracting",
        (one / other).max(other / one),
        "That is how many times the one mean is the other. You were asked for their difference.",
    );
    if kind.unit == Unit::Amount {
        gap = gap.slipping(
            "Compared counts, not rates",
            counts[0].gap(counts[1]),
            "That is the gap between the counts, which were made over different lengths of time.",
        );
    }
    problem.asked = problem.derived(gap, Rule::Gap(rows[0][2], rows[1][2]));

    let row =
        |(group, cells): (&&[&str], [usize; 3])| (group[0].to_owned(), cells.map(Some).into());
    let verdict = vec![("Larger − smaller".to_owned(), vec![Some(problem.asked)])];
    problem.grids = vec![
        Grid {
            caption: "Each row is the prior plus that group’s data.",
            step: 0,
            head: kind.head.into(),
            rows: groups.iter().zip(rows).map(row).collect(),
        },
        Grid { caption: "", step: 0, head: vec!["Then", "Gap"], rows: verdict },
    ];
    let bars = |row: usize| {
        let (name, mean) = (groups[row][0], problem.values[rows[row][2]]);
        [
            (format!("{name}, data alone"), Tone::Likelihood, counts[row] / sizes[row]),
            (format!("{name}, posterior mean"), Tone::Posterior, mean),
        ]
    };
    let usual = problem.numbers.value(prior[1]) / problem.numbers.value(prior[2]);
    let usual = ("Prior mean".to_owned(), Tone::Prior, usual);
    problem.picture = Picture::Lengths([&[usual][..], &bars(0), &bars(1)].concat());
    problem.setup = vec![
        question(
            "What is the unknown for each group?",
            &match kind.unit {
                Unit::Chance => [
                    ("A chance", "Each trial is a yes or a no, so the prior is a Beta."),
                    ("A rate over time", "There is a fixed number of trials, each a yes or a no."),
                ],
                _ => [
                    ("A rate over time", "Events can come at any moment, so the prior is a Gamma."),
                    ("A chance", "There are no trials here to count yeses among."),
                ],
            },
        ),
        question(
            "Which data updates each group?",
            &[
                ("Only its own", "Each starts from the same prior, and has its own posterior."),
                ("Both groups’ together", "Then the two could never differ."),
            ],
        ),
    ];
    problem.hints = vec![kind.prior, ADDING, DIVIDING];
}
