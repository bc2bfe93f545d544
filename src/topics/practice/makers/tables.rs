//! Problems that are Bayes tables: one update or two, and perhaps a prediction.

use super::question;
use crate::bayes::{Prob, table};
use crate::topics::practice::problem::{Cell, Grid, Picture, Problem, Question, Rule, Unit};
use crate::topics::practice::setting::Setting;
use crate::ui::format;

const COMPLEMENT: &str = "Gave the complement";
const ADDED: &str = "Added in place of multiplying";
const UNCHANGED: &str = "Left the prior unchanged";
const NOT_NORMALIZED: &str = "Did not divide by the sum";

/// A number for each hypothesis, with the sum in the setting that gives it.
type Column = Vec<(Prob, &'static str)>;

fn values(column: &Column) -> Vec<Prob> {
    column.iter().map(|given| given.0).collect()
}

fn chance(name: &'static str, nudge: &'static str) -> Cell {
    Cell::new(name, Unit::Chance, nudge)
}

/// One row's part of the sum, when each row is `combine` of its place.
fn share(rows: usize, row: usize, combine: &dyn Fn(usize) -> Prob) -> Prob {
    combine(row) / (0..rows).map(combine).sum::<Prob>()
}

/// `asked` is the question's line: its text, a row from 1 or `next`, and what is seen, as in `+1 -2`.
pub fn work_out(problem: &mut Problem, setting: &Setting, asked: &[&'static str]) {
    let (rows, evidence) = (setting.lines("Hypothesis"), setting.lines("Evidence"));
    problem.hypotheses = rows.iter().map(|row| (row[0].to_owned(), row[1].to_owned())).collect();
    let priors: Column = rows.iter().map(|row| (problem.numbers.value(row[2]), row[2])).collect();
    let mut columns: Vec<Column> = Vec::new();
    for sign in asked[2].split(' ') {
        let (happened, kind) = (sign.starts_with('+'), usize::from(sign.ends_with('2')));
        let words = match setting.lines("Then").first() {
            Some(&second_time) if !columns.is_empty() => second_time,
            _ => evidence[kind],
        };
        let [seen, unseen] =
            [!happened, happened].map(|is_opposite| words[usize::from(is_opposite)].to_owned());
        problem.evidence.push((seen, unseen));
        let likelihood = |row: &&[&'static str]| {
            let chance = problem.numbers.value(row[3 + kind]);
            (if happened { chance } else { chance.complement() }, row[3 + kind])
        };
        columns.push(rows.iter().map(likelihood).collect());
    }
    match asked[1].parse::<usize>() {
        Ok(row) => ask_posterior(problem, &priors, &columns, row - 1),
        Err(_) => ask_prediction(problem, &priors, &columns[0], &columns[1]),
    }
    problem.setup = setup(problem, columns.len() - usize::from(asked[1] == "next"));
}

/// A teacher's own table: its question, its rows' names, its observations' names, and its numbers.
pub fn from_table(
    question: &str,
    names: Vec<String>,
    observations: &[String],
    priors: &[Prob],
    columns: &[Vec<Prob>],
    row: usize,
) -> Problem {
    let total: Prob = priors.iter().copied().sum();
    let given = |(place, name): (usize, &String)| {
        let likelihoods = observations.iter().zip(columns).map(|(seen, column)| {
            format!("; chance of “{seen}” {}", format::fraction(column[place]))
        });
        format!(
            "{name}: prior {}{}.",
            format::fraction(priors[place] / total),
            likelihoods.collect::<String>()
        )
    };
    let mut problem = Problem {
        title: "Your teacher’s problem".to_owned(),
        question: question.to_owned(),
        givens: names.iter().enumerate().map(given).collect(),
        hypotheses: names.iter().map(|name| (name.clone(), format!("“{name}” is true"))).collect(),
        evidence: vec![(
            format!("you see “{}”", observations.join("” and “")),
            "you do not".to_owned(),
        )],
        ..Problem::default()
    };
    let joint = |row: usize| (columns.iter().map(|column| column[row]).product(), "");
    let priors: Column = priors.iter().map(|&prior| (prior / total, "")).collect();
    ask_posterior(&mut problem, &priors, &[(0..names.len()).map(joint).collect()], row);
    let answer = problem.answer();
    problem.cells[problem.asked]
        .slips
        .retain(|(_, value)| value.ln().is_finite() && !value.ties_with(answer));
    problem
}

fn first_priors(problem: &mut Problem, priors: &Column) -> Vec<usize> {
    let prior = |(row, &(value, source)): (usize, &(Prob, &'static str))| {
        let cell =
            chance("prior", "The prior is the chance that {claim}, before you have seen anything.")
                .about(row, 0)
                .from(source)
                .slipping(
                    COMPLEMENT,
                    value.complement(),
                    "That is the chance of the opposite. The prior is the chance that {claim}.",
                );
        problem.given(cell, value)
    };
    priors.iter().enumerate().map(prior).collect()
}

fn likelihoods(
    problem: &mut Problem,
    name: &'static str,
    column: &Column,
    step: usize,
) -> Vec<usize> {
    let likelihood = |(row, &(value, source)): (usize, &(Prob, &'static str))| {
        let cell = chance(name, "Suppose that {claim}. How likely is it then that {seen}?")
            .about(row, step)
            .from(source)
            .slipping(
                COMPLEMENT,
                value.complement(),
                "That is the chance that {unseen}, if {claim}. You need the chance that {seen}.",
            );
        problem.given(cell, value)
    };
    column.iter().enumerate().map(likelihood).collect()
}

fn products(
    problem: &mut Problem,
    name: &'static str,
    [left, right]: [&[usize]; 2],
    step: usize,
) -> Vec<usize> {
    let product = |row: usize| {
        let sum = problem.values[left[row]] + problem.values[right[row]];
        let cell = chance(name, "Multiply the two numbers to its left.").about(row, step).slipping(
            ADDED,
            sum,
            "That is their sum. Multiply them, since both things have to happen.",
        );
        problem.derived(cell, Rule::Product(left[row], right[row]))
    };
    (0..left.len()).map(product).collect()
}

/// Sets columns of cells out by hypothesis, with `sum` under the one at the place given.
fn set_out(
    problem: &mut Problem,
    (caption, step): (&'static str, usize),
    head: &[&'static str],
    columns: &[&[usize]],
    (under, sum): (usize, usize),
) {
    let row = |(row, (label, _)): (usize, &(String, String))| {
        (label.clone(), columns.iter().map(|column| Some(column[row])).collect())
    };
    let last = (
        "Sum".to_owned(),
        (0..columns.len()).map(|column| (column == under).then_some(sum)).collect(),
    );
    let rows = problem.hypotheses.iter().enumerate().map(row).chain([last]).collect();
    problem.grids.push(Grid { caption, step, head: head.to_vec(), rows });
}

/// Adds one Bayes table, and returns its posteriors.
fn update(problem: &mut Problem, priors: &[usize], column: &Column, step: usize) -> Vec<usize> {
    let [likelihood, product, sum, posterior] = match step {
        0 => ["likelihood", "product", "sum", "posterior"],
        _ => ["second likelihood", "second product", "second sum", "second posterior"],
    };
    let likelihoods = likelihoods(problem, likelihood, column, step);
    let products = products(problem, product, [priors, &likelihoods], step);
    let sum = problem
        .derived(Cell { step, ..chance(sum, "Add up the products.") }, Rule::Sum(products.clone()));
    let undivided = match step {
        0 => {
            "That is the chance both that {claim} and that {seen}. Divide it by the sum of all the products."
        }
        _ => {
            "That is the first posterior times the second likelihood. Divide it by the sum of the second table’s products."
        }
    };
    let posterior = |(row, &product): (usize, &usize)| {
        let cell = chance(posterior, "Multiply each prior by the chance that {seen}. Then divide the product for “{claim}” by the sum of them all.")
            .about(row, step)
            .slipping(NOT_NORMALIZED, problem.values[product], undivided);
        problem.derived(cell, Rule::Quotient(product, sum))
    };
    let posteriors: Vec<usize> = products.iter().enumerate().map(posterior).collect();
    let head = ["Hypothesis", "Prior", "× Likelihood", "= Product", "Posterior"];
    let caption = if step == 0 { "The evidence: {seen}" } else { "Then {seen}" };
    set_out(
        problem,
        (caption, step),
        &head,
        &[priors, &likelihoods, &products, &posteriors],
        (2, sum),
    );
    let before: Vec<Prob> = priors.iter().map(|&cell| problem.values[cell]).collect();
    problem.updates.extend(table::update(&before, &[&values(column)]));
    problem.picture = Picture::Areas(priors.iter().copied().zip(likelihoods).collect());
    posteriors
}

fn ask_posterior(problem: &mut Problem, priors: &Column, columns: &[Column], row: usize) {
    let mut cells = first_priors(problem, priors);
    for (step, column) in columns.iter().enumerate() {
        if step > 0 {
            let hand_over = |(row, &posterior): (usize, &usize)| {
                let cell = chance("second prior", "The first table’s posterior is this one’s prior.")
                    .about(row, step)
                    .slipping("Reused the old prior", priors[row].0, "That is the old prior. You have learned something since: use the first posterior.");
                problem.derived(cell, Rule::Same(posterior))
            };
            cells = cells.iter().enumerate().map(hand_over).collect();
        }
        cells = update(problem, &cells, column, step);
    }
    problem.asked = cells[row];
    let (rows, answer, last) = (priors.len(), problem.answer(), &columns[columns.len() - 1]);
    let joint = |row: usize| columns.iter().map(|column| column[row].0).product::<Prob>();
    let total = |row: usize| columns.iter().map(|column| column[row].0).sum::<Prob>();
    let mut cell = problem.cells[problem.asked]
        .clone()
        .slipping("Gave the likelihood as the posterior", joint(row), "That is the chance of what you saw, if {claim}. The question runs the other way: how likely is it that {claim}?")
        .slipping("Ignored the base rate", share(rows, row, &joint), "That would be right if the hypotheses had started out equally likely. How likely was it beforehand that {claim}?")
        .slipping(UNCHANGED, priors[row].0, "That is the chance that {claim} before any evidence. Now use all of the evidence that you are given.")
        .slipping(COMPLEMENT, answer.complement(), "That is the chance of the opposite. You were asked for the chance that {claim}.")
        .slipping(ADDED, share(rows, row, &|row| priors[row].0 + total(row)), "That comes from adding each prior to its likelihood. Multiply them, since both things have to happen.")
        .slipping("Read odds as a chance", answer / answer.complement(), "Those are the odds that {claim}. For a chance, divide by the sum of all the products, this one included.");
    problem.hints = vec![
        "List the hypotheses. Before you see anything, how likely is it that {claim}? And the rest?",
        "Suppose each hypothesis in turn. How likely is it then that {seen}?",
        "Multiply each prior by its likelihood, and divide each product by the sum of them all.",
    ];
    if let [first, _] = columns {
        let after = |column: &Column| share(rows, row, &|row| priors[row].0 * column[row].0);
        if !after(last).ties_with(after(first)) {
            cell = cell.slipping("Reused the old prior", after(last), "That starts the second update from the old prior. Start it from the first posterior.");
        }
        cell = cell
            .slipping("Stopped after one update", after(first), "That is the chance that {claim} after the first piece of evidence alone. Use it as the prior for the second.")
            .slipping(NOT_NORMALIZED, priors[row].0 * joint(row), "That is the chance both that {claim} and that you see what you did. Divide it by the sum of all the products.");
        problem.hints[1] = "Make a table for the first piece of evidence alone.";
        problem.hints[2] =
            "Use its posteriors as the priors of a second table, for the news that {seen}.";
    }
    problem.cells[problem.asked] = cell;
}

fn ask_prediction(problem: &mut Problem, priors: &Column, seen: &Column, next: &Column) {
    let cells = first_priors(problem, priors);
    let posteriors = update(problem, &cells, seen, 0);
    let weight = |(row, &posterior): (usize, &usize)| {
        problem.derived(
            chance("weight", "Each hypothesis is weighted by its posterior.").about(row, 1),
            Rule::Same(posterior),
        )
    };
    let weights: Vec<usize> = posteriors.iter().enumerate().map(weight).collect();
    let predictions = likelihoods(problem, "prediction", next, 1);
    let parts = products(problem, "part", [&weights, &predictions], 1);

    let rows = 0..priors.len();
    let weighted = |weight: &dyn Fn(usize) -> Prob| {
        rows.clone().map(|row| weight(row) * next[row].0).sum::<Prob>()
    };
    let belief = |row: usize| problem.values[posteriors[row]];
    let favourite = rows
        .clone()
        .max_by(|&one, &other| belief(one).ln().total_cmp(&belief(other).ln()))
        .unwrap_or(0);
    let cell = Cell { step: 1, ..chance("overall chance", "Update first. Then weight each hypothesis’s chance that {seen} by its posterior, and add up.") }
        .slipping("Used the favourite’s prediction alone", next[favourite].0, "That assumes that the hypothesis that is now likeliest is true. It may not be, so weight each one’s prediction by its posterior.")
        .slipping("Reused the old prior", weighted(&|row| priors[row].0), "That weights each chance that {seen} by the prior. You have seen something since: use the posterior.")
        .slipping("Ignored the base rate", weighted(&|row| share(priors.len(), row, &|row| seen[row].0)), "That would be right if the hypotheses had started out equally likely. They did not.")
        .slipping(NOT_NORMALIZED, weighted(&|row| priors[row].0 * seen[row].0), "That is the chance of both things happening. The first already has, so divide by its chance.")
        .slipping(COMPLEMENT, weighted(&belief).complement(), "That is the chance that {unseen}.");
    problem.asked = problem.derived(cell, Rule::Sum(parts.clone()));
    let head = ["Hypothesis", "Posterior", "× Its prediction", "= Part"];
    set_out(
        problem,
        ("How likely is it that {seen}?", 1),
        &head,
        &[&weights, &predictions, &parts],
        (2, problem.asked),
    );
    problem.picture = Picture::Areas(weights.into_iter().zip(predictions).collect());
    problem.hints = vec![
        "First make a Bayes table for what you have already seen.",
        "Suppose each hypothesis in turn. How likely is it then that {seen}?",
        "Multiply each of those by its hypothesis’s posterior, and add them up.",
    ];
}

/// The hypotheses, and the first `seen` pieces of evidence, as choices.
fn setup(problem: &Problem, seen: usize) -> Vec<Question> {
    let claims: Vec<&str> = problem.hypotheses.iter().map(|hypothesis| &*hypothesis.1).collect();
    let (first, opposite) = &problem.evidence[0];
    let told: Vec<&str> = problem.evidence[..seen].iter().map(|evidence| &*evidence.0).collect();
    let turned = [&[&**opposite], &told[1..]].concat();
    vec![
        question(
            "What are the hypotheses?",
            &[
                (&claims.join(", or "), "Exactly one of those is true, and you do not know which."),
                (
                    &format!("{first}, or {opposite}"),
                    "Those are things that you might see. A hypothesis is what lies hidden behind them.",
                ),
            ],
        ),
        question(
            "What is the evidence?",
            &[
                (&told.join(", and then "), "Each likelihood is a chance of seeing that."),
                (
                    &turned.join(", and then "),
                    "That is not what happened. Read the question again.",
                ),
                (claims[0], "You do not know that. It is one of the hypotheses."),
            ],
        ),
    ]
}
