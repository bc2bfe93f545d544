//! What a column looks like, judging by its heading and its first values.

use crate::input::number;
use crate::input::pasted::cells::{self, at, is_missing, is_same_word};
use crate::input::pasted::grid::{Grid, Row};
use crate::input::pasted::headings::{self, Heading};
use crate::input::pasted::{Plan, margins};
use crate::words::quoted;

pub struct Column<'a> {
    pub place: usize,
    pub title: &'a str,
    pub heading: Heading,
    /// One for each row, even where it is missing.
    pub cells: Vec<&'a str>,
    /// Those that are not missing.
    pub values: Vec<&'a str>,
    /// How many different values there are, counting no further than `MANY`.
    pub kinds: usize,
}

/// More different values than a column of groups can have.
const MANY: usize = 11;

impl<'a> Column<'a> {
    pub fn all(grid: &'a Grid, plan: &Plan) -> Vec<Self> {
        let header = plan.header.and_then(|place| grid.row(place));
        let mut rows = grid.sample(plan.start);
        rows.retain(|&row| !margins::is_summary(row, header));
        let width = match header {
            Some(header) if header.cells().nth(1).is_some() => header.first_cells().len(),
            _ => rows.iter().map(|row| row.width()).max().unwrap_or(1),
        };
        let titles = header.map(Row::first_cells).unwrap_or_default();
        let rows: Vec<Vec<&str>> = rows.into_iter().map(Row::first_cells).collect();
        let column = |place: usize| {
            let cells: Vec<&str> = rows.iter().map(|row| at(row, place)).collect();
            let values: Vec<&str> =
                cells.iter().copied().filter(|cell| !is_missing(cell)).collect();
            let mut kinds: Vec<&str> = Vec::new();
            for value in &values {
                if kinds.len() < MANY && !kinds.iter().any(|kind| is_same_word(kind, value)) {
                    kinds.push(value);
                }
            }
            let title = at(&titles, place);
            Self { place, title, heading: Heading::of(title), cells, values, kinds: kinds.len() }
        };
        (0..width).map(column).collect()
    }

    pub fn name(&self) -> String {
        if self.title.is_empty() {
            format!("column {}", self.place + 1)
        } else {
            quoted(self.title)
        }
    }

    pub fn mostly(&self, holds: fn(&str) -> bool) -> bool {
        self.values.iter().filter(|cell| holds(cell)).count() * 2 >= self.values.len().max(1)
    }

    pub fn has_repeats(&self) -> bool {
        self.kinds < self.values.len().min(MANY)
    }

    pub fn has_few_kinds(&self) -> bool {
        (1..MANY).contains(&self.kinds)
    }

    pub fn is_zeros_and_ones(&self) -> bool {
        let is_bit = |cell: &&str| number::natural(cell).is_some_and(|n| n <= 1);
        !self.values.is_empty() && self.values.iter().all(is_bit)
    }

    /// Counts up in ones from 0 or 1.
    pub fn is_numbering(&self) -> bool {
        let number = |cell: &&str| number::natural(cell.trim_end_matches(['.', ')', ':']));
        let counts_from =
            |first: u64| self.values.iter().map(number).zip(first..).all(|(n, due)| n == Some(due));
        self.values.len() > 1 && (0..2).any(counts_from)
    }

    fn numbers(&self) -> impl Iterator<Item = Option<u64>> {
        self.cells.iter().map(|cell| number::natural(cell))
    }

    /// Rises by equal steps, as the times of readings do.
    pub fn is_evenly_spaced(&self) -> bool {
        let numbers: Vec<Option<u64>> = self.numbers().collect();
        let step = |pair: &[Option<u64>]| pair[1]?.checked_sub(pair[0]?).filter(|&step| step > 0);
        numbers.len() > 2
            && numbers.windows(2).all(|pair| step(pair).is_some() && step(pair) == step(&numbers))
    }

    pub fn is_sum_of(&self, one: &Self, other: &Self) -> bool {
        let sums = one.numbers().zip(other.numbers()).map(|(one, other)| one?.checked_add(other?));
        self.numbers()
            .zip(sums)
            .all(|(total, sum)| total.zip(sum).is_none_or(|(total, sum)| total == sum))
    }

    /// It only tells rows or groups apart.
    pub fn is_label(&self) -> bool {
        matches!(self.heading, Heading::Label | Heading::Group) && !self.is_one_of_a_series()
    }

    /// "Spin 2" or "roll_3": one of several columns that hold the same kind of thing.
    pub fn is_one_of_a_series(&self) -> bool {
        headings::mentions(self.title, "spin flip toss throw roll trial try die")
            && self.title.contains(|c: char| c.is_ascii_digit())
    }

    pub fn is_running(&self) -> bool {
        headings::mentions(self.title, "cumulative cum running far")
    }

    pub fn is_numeric(&self) -> bool {
        self.mostly(cells::is_number)
    }

    /// Known outcomes that are not digits.
    pub fn holds_words(&self) -> bool {
        self.mostly(cells::holds_outcomes) && !self.is_numeric()
    }

    /// Groups such as M and F, or T and C, of which only one could be an outcome.
    pub fn names_groups(&self) -> bool {
        self.heading == Heading::Group
            && !self.values.iter().all(|cell| cells::holds_outcomes(cell))
    }

    /// Whether no value is above its row's value in `whole`.
    pub fn fits_within(&self, whole: &Self) -> bool {
        self.numbers()
            .zip(whole.numbers())
            .all(|(part, whole)| part.zip(whole).is_none_or(|(part, whole)| part <= whole))
    }

    /// Numbers that may count or measure something.
    pub fn is_quantity(&self) -> bool {
        let is_row_number = self.place == 0 && self.values.len() > 2 && self.is_numbering();
        let is_named = matches!(self.heading, Heading::Yes | Heading::Trials | Heading::Exposure);
        self.is_numeric()
            && self.heading != Heading::Share
            && !self.is_label()
            && (is_named || !is_row_number)
    }
}
