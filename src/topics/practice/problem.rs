//! One problem: its words, and its working as cells that follow from one another.

use super::setting::Numbers;
use crate::bayes::{Prob, Update};
use crate::chart::Tone;
use crate::ui::format;
use crate::words::{capitalized, trimmed};

/// How a cell follows from earlier ones, which are known by their places.
#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    Given,
    Same(usize),
    Product(usize, usize),
    Sum(Vec<usize>),
    Quotient(usize, usize),
    /// The chance that these odds stand for.
    ChanceOf(usize),
    /// Two products, added.
    Weighted([(usize, usize); 2]),
    Least(usize, usize),
    /// The larger less the smaller.
    Gap(usize, usize),
}

impl Rule {
    pub fn sources(&self) -> Vec<usize> {
        match *self {
            Self::Given => Vec::new(),
            Self::Same(cell) | Self::ChanceOf(cell) => vec![cell],
            Self::Product(one, other)
            | Self::Quotient(one, other)
            | Self::Least(one, other)
            | Self::Gap(one, other) => vec![one, other],
            Self::Weighted(terms) => terms.into_iter().flat_map(<[usize; 2]>::from).collect(),
            Self::Sum(ref cells) => cells.clone(),
        }
    }

    /// `None` if it is given, or divides by 0.
    pub fn apply(&self, values: &[Prob]) -> Option<Prob> {
        Some(match *self {
            Self::Given => return None,
            Self::Same(cell) => values[cell],
            Self::Product(one, other) => values[one] * values[other],
            Self::Sum(ref cells) => cells.iter().map(|&cell| values[cell]).sum(),
            Self::Quotient(top, bottom) => {
                (!values[bottom].is_zero()).then(|| values[top] / values[bottom])?
            }
            Self::ChanceOf(odds) => values[odds].share(Prob::ONE),
            Self::Weighted(terms) => {
                terms.iter().map(|&(one, other)| values[one] * values[other]).sum()
            }
            Self::Least(one, other) => values[one].min(values[other]),
            Self::Gap(one, other) => values[one].gap(values[other]),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Chance,
    Odds,
    /// A count or a factor, which is never rounded.
    Number,
    /// A loss or a rate.
    Amount,
}

/// A known way of going wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slip {
    /// For a teacher's tally.
    pub name: &'static str,
    /// What to say, with `{claim}`, `{seen}` and `{unseen}` for the problem's own words.
    pub reply: &'static str,
}

#[derive(Clone, Debug)]
pub struct Cell {
    /// What it is, such as "prior".
    pub name: &'static str,
    /// The hypothesis that it is about, if it is about one.
    pub row: Option<usize>,
    /// The piece of evidence that it is about.
    pub step: usize,
    pub unit: Unit,
    pub rule: Rule,
    /// The sum in the setting that gives it.
    pub source: &'static str,
    /// What to say of a wrong entry that is no known slip.
    pub nudge: &'static str,
    pub slips: Vec<(Slip, Prob)>,
}

/// Cells set out as a table, for filling in.
#[derive(Clone)]
pub struct Grid {
    pub caption: &'static str,
    pub step: usize,
    pub head: Vec<&'static str>,
    pub rows: Vec<(String, Vec<Option<usize>>)>,
}

#[derive(Clone)]
pub struct Choice {
    pub label: String,
    pub reply: String,
    pub is_right: bool,
}

#[derive(Clone)]
pub struct Question {
    pub ask: &'static str,
    /// In the order shown.
    pub choices: Vec<Choice>,
}

/// What a worked answer is drawn as.
#[derive(Clone, Default)]
pub enum Picture {
    #[default]
    None,
    /// A column for each hypothesis: the cells that give its width and its shaded height.
    Areas(Vec<(usize, usize)>),
    /// Two rivals' names, and beliefs in the first under their headings.
    Bars([&'static str; 2], Vec<(&'static str, Prob)>),
    /// Amounts as bars on one scale, in the unit of the answer.
    Lengths(Vec<(String, Tone, Prob)>),
}

#[derive(Clone, Default)]
pub struct Problem {
    pub title: String,
    /// With `{names}` where its `numbers` go.
    pub story: &'static str,
    pub(super) numbers: Numbers,
    pub question: String,
    /// For a teacher's table, what the student is given.
    pub givens: Vec<String>,
    /// For each hypothesis: its label, and the clause that says that it is true.
    pub hypotheses: Vec<(String, String)>,
    /// For each piece of evidence: the clause that says what happened, and the opposite.
    pub evidence: Vec<(String, String)>,
    pub cells: Vec<Cell>,
    /// For each cell.
    pub values: Vec<Prob>,
    /// The place of the cell that is asked for.
    pub asked: usize,
    pub grids: Vec<Grid>,
    /// The Bayes tables that the first of the grids are.
    pub updates: Vec<Update>,
    /// What is asked before the answer, once the grids have been taken away.
    pub setup: Vec<Question>,
    /// Not empty if the answer is a choice, and no number.
    pub choices: Vec<Choice>,
    pub hints: Vec<&'static str>,
    pub reasoning: &'static str,
    pub picture: Picture,
}

impl Problem {
    pub fn is_choice(&self) -> bool {
        !self.choices.is_empty()
    }

    pub fn answer(&self) -> Prob {
        self.values[self.asked]
    }

    /// Fills in a reply or a hint with the words that go with `cell`.
    pub fn say(&self, template: &str, cell: usize) -> String {
        let (row, step) = self.cells.get(cell).map_or((None, 0), |cell| (cell.row, cell.step));
        let claim = row.map_or("", |row| &self.hypotheses[row].1);
        let (seen, unseen) =
            self.evidence.get(step).map_or(("", ""), |(seen, unseen)| (seen, unseen));
        let word = |(place, part): (usize, &str)| match part {
            _ if place % 2 == 0 => part.to_owned(),
            "claim" => claim.to_owned(),
            "seen" => seen.to_owned(),
            "unseen" => unseen.to_owned(),
            name => self.numbers.text(name).unwrap_or_default().to_owned(),
        };
        template.split(['{', '}']).enumerate().map(word).collect()
    }

    /// The story as its pieces, each with the name of the number that it is, if it is one.
    pub fn told(&self) -> impl Iterator<Item = (String, Option<&'static str>)> {
        self.story.split(['{', '}']).enumerate().map(|(place, part)| {
            match self.numbers.text(part) {
                Some(text) if place % 2 == 1 => (text.to_owned(), Some(part)),
                _ => (part.replace('\n', " "), None),
            }
        })
    }

    /// All that the student reads.
    pub fn text(&self) -> String {
        let story: String = self.told().map(|(text, _)| text).collect();
        [&[story][..], &self.givens, std::slice::from_ref(&self.question)]
            .concat()
            .join(" ")
            .trim()
            .to_owned()
    }

    /// "Old kiln: prior".
    pub fn label(&self, cell: usize) -> String {
        let Cell { name, row, .. } = &self.cells[cell];
        match row.filter(|_| self.hypotheses.len() > 1) {
            Some(row) => format!("{}: {name}", self.hypotheses[row].0),
            None => capitalized(name),
        }
    }

    /// A cell's right value, exactly and as people say it.
    pub fn shown(&self, cell: usize) -> String {
        let value = self.values[cell];
        match (self.cells[cell].unit, value.fraction()) {
            (Unit::Odds, Some((top, bottom))) => format!("{top}\u{a0}to\u{a0}{bottom}"),
            (Unit::Chance, _) if value.value() < 0.01 => {
                format::both_ways(value, &format::small_percent(value))
            }
            (Unit::Chance, _) => {
                format::both_ways(value, &(trimmed(100.0 * value.value(), 1) + "%"))
            }
            (Unit::Amount, _) => format::both_ways(value, &trimmed(value.value(), 3)),
            _ => format::fraction(value),
        }
    }

    /// A value in the unit of the answer, as a decimal or a percentage.
    pub fn rounded(&self, value: Prob) -> String {
        match self.cells[self.asked].unit {
            Unit::Chance => trimmed(100.0 * value.value(), 1) + "%",
            _ if value.value() >= 1000.0 => format::amount(value),
            _ => trimmed(value.value(), 3),
        }
    }

    /// The same as `shown`, for a narrow column.
    pub fn shown_briefly(&self, cell: usize) -> String {
        let value = self.values[cell];
        let is_short_decimal = value.fraction().is_some_and(|(_, bottom)| 100 % bottom == 0);
        match self.cells[cell].unit {
            Unit::Amount if is_short_decimal && value.value().fract() > 0.0 => {
                trimmed(value.value(), 2)
            }
            _ => format::fraction(value),
        }
    }

    /// The answer as it could be typed.
    pub fn key(&self) -> String {
        match self.choices.iter().position(|choice| choice.is_right) {
            Some(place) => (place + 1).to_string(),
            None => self.answer().fraction().map_or_else(
                || format::precise(self.answer()),
                |(top, bottom)| format!("{top}/{bottom}"),
            ),
        }
    }

    pub(super) fn given(&mut self, cell: Cell, value: Prob) -> usize {
        self.cells.push(cell);
        self.values.push(value);
        self.cells.len() - 1
    }

    pub(super) fn derived(&mut self, cell: Cell, rule: Rule) -> usize {
        let value = rule.apply(&self.values).unwrap_or(Prob::ZERO);
        self.given(Cell { rule, ..cell }, value)
    }
}

impl Cell {
    pub(super) fn new(name: &'static str, unit: Unit, nudge: &'static str) -> Self {
        Self {
            name,
            row: None,
            step: 0,
            unit,
            rule: Rule::Given,
            source: "",
            nudge,
            slips: Vec::new(),
        }
    }

    pub(super) fn about(self, row: usize, step: usize) -> Self {
        Self { row: Some(row), step, ..self }
    }

    pub(super) fn from(self, source: &'static str) -> Self {
        Self { source, ..self }
    }

    pub(super) fn slipping(mut self, name: &'static str, value: Prob, reply: &'static str) -> Self {
        self.slips.push((Slip { name, reply }, value));
        self
    }
}
