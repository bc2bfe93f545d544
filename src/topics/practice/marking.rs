//! Whether an entry is right, and if not, which known slip it is.

use super::problem::{Problem, Rule, Slip, Unit};
use crate::bayes::Prob;
use crate::input::answer::Answer;

/// Rounding along the way moves an answer by less than this ratio, so beyond it none is tried.
const MOST_DRIFT: f64 = 1.5;

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Right,
    /// Wrong only because an earlier cell is.
    Follows,
    Wrong(Option<Slip>),
    /// Not counted as a try, for this reason.
    Unclear(String),
}

/// Marks `text` as the entry for `cell`, or as the choice. `entered` gives any earlier cell's entry.
pub fn mark(
    problem: &Problem,
    cell: usize,
    text: &str,
    entered: &dyn Fn(usize) -> Option<Prob>,
) -> Mark {
    if problem.is_choice() {
        return if text == problem.key() { Mark::Right } else { Mark::Wrong(None) };
    }
    let answer = match Answer::read(text.trim().trim_matches(['€', '£', '$'])) {
        Ok(answer) => answer,
        Err(why) => return Mark::Unclear(why.to_string()),
    };
    let (about, exact) = (&problem.cells[cell], problem.values[cell]);
    if answer.stands_for(exact) {
        return Mark::Right;
    }
    let followed = from_entries(problem, cell, entered);
    if let Some((_, is_sound)) = followed.filter(|(value, _)| answer.stands_for(*value)) {
        return if is_sound { Mark::Right } else { Mark::Follows };
    }
    if let Some((slip, _)) = about.slips.iter().find(|(_, value)| answer.stands_for(*value)) {
        return Mark::Wrong(Some(*slip));
    }
    let is_near = (answer.value.ln() - exact.ln()).abs() < MOST_DRIFT.ln();
    if is_near
        && !answer.is_fraction()
        && rounded_along_the_way(problem, cell).any(|value| answer.stands_for(value))
    {
        return Mark::Right;
    }
    let as_percentage =
        Answer::read(&format!("{text}%")).is_ok_and(|percentage| percentage.stands_for(exact));
    match about.unit {
        Unit::Chance if as_percentage => {
            Mark::Unclear("If that is a percentage, add the % sign.".to_owned())
        }
        _ if answer.is_rounded_from(exact) => {
            Mark::Unclear("Give it to more digits, or as a fraction.".to_owned())
        }
        _ => Mark::Wrong(None),
    }
}

/// The mark for the answer alone.
pub fn mark_answer(problem: &Problem, text: &str) -> Mark {
    mark(problem, problem.asked, text, &|_| None)
}

/// What the cell comes to from the earlier entries, and whether those were all right.
fn from_entries(
    problem: &Problem,
    cell: usize,
    entered: &dyn Fn(usize) -> Option<Prob>,
) -> Option<(Prob, bool)> {
    let (mut values, mut sound) = (problem.values.clone(), vec![true; cell + 1]);
    (0..cell).find_map(entered)?;
    for place in 0..=cell {
        let rule = &problem.cells[place].rule;
        let due = rule.apply(&values).unwrap_or(values[place]);
        values[place] = entered(place).filter(|_| place < cell).unwrap_or(due);
        let is_rounding =
            problem.cells[place].unit != Unit::Number && is_rounding_of(values[place], due);
        sound[place] = (values[place].ties_with(due) || is_rounding)
            && rule.sources().iter().all(|&source| sound[source]);
    }
    Some((values[cell], sound[cell]))
}

fn rounded(value: Prob, digits: i32, nudge: f64) -> Prob {
    let unit = 10_f64.powi((value.log10() + 1e-12).floor().max(-300.0) as i32 + 1 - digits);
    Prob::inexact((value.value() / unit + nudge).round() * unit)
}

/// Ties go up, and down.
const NUDGES: [f64; 2] = [1e-7, -1e-7];

fn is_rounding_of(given: Prob, exact: Prob) -> bool {
    (2..10).any(|digits| NUDGES.iter().any(|&nudge| rounded(exact, digits, nudge).ties_with(given)))
}

/// What the cell comes to when each kind of earlier value is, or is not, rounded to two to four digits.
fn rounded_along_the_way(problem: &Problem, cell: usize) -> impl Iterator<Item = Prob> {
    let kind = |rule: &Rule| match rule {
        Rule::Given => 1,
        Rule::Product(..) => 2,
        Rule::Sum(_) | Rule::Weighted(_) => 4,
        Rule::Same(_)
        | Rule::Quotient(..)
        | Rule::ChanceOf(_)
        | Rule::Least(..)
        | Rule::Gap(..) => 8,
    };
    let ways = (2..=4).flat_map(|digits| {
        NUDGES
            .into_iter()
            .flat_map(move |nudge| (1..16).map(move |kinds: u8| (digits, nudge, kinds)))
    });
    let inexact: Vec<Prob> =
        problem.values[..=cell].iter().map(|value| Prob::from_ln(value.ln())).collect();
    ways.map(move |(digits, nudge, kinds)| {
        let mut values = inexact.clone();
        for (place, about) in problem.cells[..=cell].iter().enumerate() {
            let value = about.rule.apply(&values).unwrap_or(values[place]);
            let rounds =
                place < cell && about.unit != Unit::Number && kinds & kind(&about.rule) > 0;
            values[place] = if rounds { rounded(value, digits, nudge) } else { value };
        }
        values[cell]
    })
}
