//! The columns of a table that are added up, a row at a time.

use super::cells::{at, is_missing, is_one_of};
use super::grid::Row;
use super::{Kind, Plan, Role, Tally};
use crate::input::{Refusal, limits, number, require};
use crate::words::quoted;

/// One row's numbers, for each of `Tallies::columns`.
pub type Amounts = Vec<f64>;

pub struct Tallies<'a> {
    kind: Kind,
    titles: Vec<&'a str>,
    pub columns: Vec<(usize, Role)>,
    /// Sets of the columns that go together, as where two coins stand side by side.
    pub lanes: Vec<Vec<usize>>,
    /// The sums of all the rows so far, and of those since the last subtotal, with how many each has.
    sums: [(Amounts, usize); 2],
    /// Each column's least and greatest so far.
    ranges: Vec<(f64, f64)>,
}

/// A count in a row, or what is wrong with it.
pub fn count(cell: &str, row: Row) -> Result<u64, Refusal> {
    let count = number::natural(cell).filter(|&count| count <= limits::COUNT);
    count.map_or_else(|| number::count(cell), Ok).map_err(|why| row.refusal(&why.to_string()))
}

impl<'a> Tallies<'a> {
    pub fn new(kind: Kind, plan: &Plan, titles: Vec<&'a str>) -> Self {
        let columns: Vec<(usize, Role)> =
            plan.roles.iter().copied().enumerate().filter(|column| column.1.is_tally()).collect();
        let of =
            |role: Role| (0..columns.len()).filter(|&i| columns[i].1 == role).collect::<Vec<_>>();
        let sets: Vec<Vec<usize>> = [Role::Yes, Role::No, Role::Trials, Role::Exposure]
            .map(of)
            .into_iter()
            .filter(|set| !set.is_empty())
            .collect();
        let lanes = match sets.first() {
            Some(first) if sets.iter().all(|set| set.len() == first.len()) => {
                (0..first.len()).map(|lane| sets.iter().map(|set| set[lane]).collect()).collect()
            }
            _ => vec![(0..columns.len()).collect()],
        };
        let sums = [0; 2].map(|_| (vec![0.0; columns.len()], 0));
        let ranges = vec![(f64::INFINITY, 0.0); columns.len()];
        Self { kind, titles, columns, lanes, sums, ranges }
    }

    fn name(&self, column: usize) -> String {
        match at(&self.titles, column) {
            "" => format!("column {}", column + 1),
            title => format!("the column {}", quoted(title)),
        }
    }

    /// The row's numbers, with NaN for those that are missing.
    pub fn amounts(&self, cells: &[&str], row: Row) -> Result<Amounts, Refusal> {
        let amount = |&(column, role): &(usize, Role)| match at(cells, column) {
            cell if is_missing(cell) => Ok(f64::NAN),
            cell if role == Role::Exposure => {
                number::measure(cell).map_err(|why| row.refusal(&why.to_string()))
            }
            cell => count(cell, row).map(|count| count as f64),
        };
        self.columns.iter().map(amount).collect()
    }

    /// One lane's counts in a row, or `None` if they are missing.
    pub fn tally(
        &self,
        lane: &[usize],
        amounts: &Amounts,
        cells: &[&str],
        row: Row,
    ) -> Result<Option<Tally>, Refusal> {
        let sum = |role: Role| {
            let mut own = lane.iter().filter(|&&i| self.columns[i].1 == role).peekable();
            own.peek().is_some().then(|| own.map(|&i| amounts[i].max(0.0)).sum::<f64>())
        };
        let [yes, no, trials, exposure] =
            [Role::Yes, Role::No, Role::Trials, Role::Exposure].map(sum);
        let sides = yes.unwrap_or(0.0) + no.unwrap_or(0.0);
        let gaps: Vec<usize> =
            lane.iter().filter(|&&i| amounts[i].is_nan()).map(|&i| self.columns[i].0).collect();
        let is_mark = sides == 1.0 && trials.is_none() && exposure.is_none();
        match gaps.first() {
            Some(_)
                if gaps.len() == lane.len()
                    || gaps.iter().any(|&gap| !at(cells, gap).is_empty()) =>
            {
                return Ok(None);
            }
            // Beside a number, a blank may be a 0 or a gap. Beside a single mark it can only be a 0.
            Some(&gap) if !is_mark => {
                return Err(row.refusal(&format!(
                    "{} is empty. Write 0 if that is meant, or leave the row out.",
                    self.name(gap)
                )));
            }
            _ => {}
        }
        if self.kind == Kind::Events {
            let exposure = exposure.unwrap_or(1.0);
            if exposure == 0.0 && sides > 0.0 {
                return Err(row.refusal("there are events but no exposure."));
            }
            return Ok(Some(Tally { yes: sides as u64, exposure, ..Tally::default() }));
        }
        let has_both = yes.is_some() && no.is_some();
        require(
            has_both || trials.is_some() || sides <= 1.0,
            "Only one side is counted. Add a column for the other, or for the total.",
        )?;
        let trials = trials.unwrap_or(if has_both { sides } else { 1.0 });
        if sides > trials || (has_both && sides < trials) {
            return Err(
                row.refusal(&format!("the counts come to {sides}, but the total says {trials}."))
            );
        }
        let yes = yes.unwrap_or(trials - sides);
        Ok(Some(Tally { yes: yes as u64, no: (trials - yes) as u64, ..Tally::default() }))
    }

    /// Whether a row is labelled as the least or greatest of those above, and is. "Max" may still be a name.
    pub fn is_extreme(&mut self, cells: &[&str], amounts: &Amounts) -> bool {
        let holds = |words: &[&str], end: fn(&(f64, f64)) -> f64| {
            self.ranges.iter().map(end).eq(amounts.iter().copied())
                && cells.iter().any(|cell| is_one_of(cell, words))
        };
        let is_extreme = holds(&["min", "minimum", "least", "lowest"], |range| range.0)
            || holds(&["max", "maximum", "most", "highest"], |range| range.1);
        for (range, &amount) in self.ranges.iter_mut().zip(amounts) {
            *range = (range.0.min(amount), range.1.max(amount));
        }
        is_extreme
    }

    /// Adds a row to the sums, unless it equals one of them, in which case this is true.
    pub fn is_sum(&mut self, amounts: &Amounts) -> bool {
        /// Smaller rows add up by chance.
        const LEAST: f64 = 4.0;
        let equals = |(sums, rows): &(Amounts, usize)| {
            *rows > 1 && sums.iter().zip(amounts).all(|(sum, amount)| (sum - amount).abs() < 1e-6)
        };
        if amounts.len() > 1 && amounts.iter().sum::<f64>() >= LEAST && self.sums.iter().any(equals)
        {
            self.start_subtotal();
            return true;
        }
        for (sums, rows) in &mut self.sums {
            sums.iter_mut().zip(amounts).for_each(|(sum, amount)| *sum += amount.max(0.0));
            *rows += 1;
        }
        false
    }

    pub fn start_subtotal(&mut self) {
        self.sums[1] = (vec![0.0; self.columns.len()], 0);
    }

    /// A total that disagrees with its rows means that one of them is wrong.
    pub fn check_total(&self, row: Row) -> Result<(), Refusal> {
        let cells = row.first_cells();
        for (&(column, role), &sum) in self.columns.iter().zip(&self.sums[0].0) {
            let total = number::natural(at(&cells, column)).filter(|_| role != Role::Exposure);
            if total.is_some_and(|total| total as f64 != sum) {
                return Err(
                    row.refusal(&format!("the total of {} should be {sum}.", self.name(column)))
                );
            }
        }
        Ok(())
    }
}
