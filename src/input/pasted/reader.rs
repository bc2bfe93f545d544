//! Reads a table by one plan, checking every cell that it uses.

use super::layout::Layout;
use super::margins;
use super::outcome::{HEADS, Kind, TAILS, mentions, tokens};
use super::plan::Plan;
use super::{Found, Reading};
use crate::input::{Refusal, limits, number, require};
use crate::words::quoted;

const TOTALS: &[&str] = &["total", "spins", "flips", "tosses", "throws", "n"];

pub fn read(table: &Layout, plan: &Plan) -> Reading {
    let mut reader = Reader { table, found: Found::default(), lettered: None };
    let found = reader.follow(plan).and_then(|()| {
        let total = reader.found.heads + reader.found.tails + reader.found.rolls.total();
        require(total > 0, "There are no spins or rolls in this.")
    });
    Reading { source: plan.source(table), found: found.map(|()| reader.found) }
}

struct Reader<'a> {
    table: &'a Layout<'a>,
    found: Found,
    /// Whether the spins so far were letters. A digit among letters is a slip or a row number.
    lettered: Option<bool>,
}

impl Reader<'_> {
    fn follow(&mut self, plan: &Plan) -> Result<(), Refusal> {
        let (table, grid) = (self.table, &self.table.grid);
        match plan {
            Plan::Sequence { first, with_header } => {
                for &row in table.header.iter().filter(|_| *with_header).chain(&table.body) {
                    grid.cells(row)
                        .skip(*first)
                        .try_for_each(|cell| self.outcomes(row, cell, 1))?;
                }
            }
            Plan::Column(column) => {
                for &row in &table.body {
                    self.check_width(row)?;
                    self.outcomes(row, grid.cell(row, *column), 1)?;
                }
            }
            Plan::Counted { outcomes: column, counts } => {
                for &row in &table.body {
                    self.check_width(row)?;
                    for &place in counts {
                        self.outcomes(row, grid.cell(row, *column), self.count(row, place)?)?;
                    }
                }
            }
            Plan::Tally { last_is_total } => {
                self.tally(&table.body[..table.body.len() - usize::from(*last_is_total)])?
            }
        }
        Ok(())
    }

    fn refuse(&self, row: usize, why: &str) -> Refusal {
        Refusal::OnLine(self.table.grid.line(row), why.to_owned())
    }

    /// Cells beyond the header mean that the row's columns have slipped.
    fn check_width(&self, row: usize) -> Result<(), Refusal> {
        let grid = &self.table.grid;
        let width = self.table.header.map_or(self.table.width, |header| grid.cells(header).count());
        if grid.width(row) <= width {
            Ok(())
        } else {
            Err(self.refuse(row, "there are more cells than the table has columns."))
        }
    }

    fn outcomes(&mut self, row: usize, cell: &str, times: u64) -> Result<(), Refusal> {
        let kind = self.table.kind;
        for token in tokens(cell) {
            let lettered = token.starts_with(char::is_alphabetic);
            let matches_rest = *self.lettered.get_or_insert(lettered) == lettered;
            let expected =
                if !kind.read(token, &mut |outcome| kind.add(&mut self.found, outcome, times)) {
                    kind.expected()
                } else if !matches_rest {
                    "like the values before it. Use letters or digits, not both"
                } else {
                    continue;
                };
            return Err(self.refuse(row, &format!("{} is not {expected}.", quoted(token))));
        }
        Ok(())
    }

    fn count(&self, row: usize, column: usize) -> Result<u64, Refusal> {
        match self.table.grid.cell(row, column) {
            "" => Err(self.refuse(
                row,
                &format!("{} is empty. Write 0 if that is meant.", self.table.column_name(column)),
            )),
            cell => number::natural(cell)
                .filter(|&n| n <= limits::COUNT)
                .map_or_else(|| number::count(cell), Ok)
                .map_err(|why| self.refuse(row, &why.to_string())),
        }
    }

    fn tally(&mut self, rows: &[usize]) -> Result<(), Refusal> {
        let table = self.table;
        // A group that has not reported yet has a name and nothing else.
        let reported =
            |row: &&usize| table.tallied.iter().any(|t| !table.grid.cell(**row, t.0).is_empty());
        let rows: Vec<usize> = rows.iter().filter(reported).copied().collect();
        for &row in &rows {
            self.check_width(row)?;
            if rows.len() > 1 && margins::is_total(&table.grid, row) {
                return Err(self.refuse(
                    row,
                    "a total stands among the rows. Remove it, or move it to the end.",
                ));
            }
        }
        let sum =
            |column: usize| rows.iter().map(|&row| self.count(row, column)).sum::<Result<u64, _>>();
        let mut sums = Vec::new();
        for &(column, outcome) in &table.tallied {
            let sum = sum(column)?;
            if let Some(row) = table.totals.filter(|&row| !table.grid.cell(row, column).is_empty())
                && self.count(row, column)? != sum
            {
                return Err(self.refuse(
                    row,
                    &format!("the total of {} should be {sum}.", table.column_name(column)),
                ));
            }
            sums.push((outcome, sum));
        }
        if table.kind == Kind::Spins {
            let has = |wanted: u8| sums.iter().any(|&(side, _)| side == wanted);
            require(
                sums.len() < 2 || (sums.len() == 2 && has(HEADS) && has(TAILS)),
                "Several columns count the same side. Keep one for heads and one for tails.",
            )?;
            if let [(side, own)] = sums[..] {
                let column = table.tallied[0].0;
                let is_total = |c: &usize| *c != column && mentions(table.heading(*c), TOTALS);
                let spins = match (0..table.width).find(is_total) {
                    Some(total) => sum(total)?,
                    None if rows
                        .iter()
                        .all(|&row| self.count(row, column).is_ok_and(|n| n <= 1)) =>
                    {
                        rows.len() as u64
                    }
                    None => return Err(
                        "Only one side is counted. Add a column for the other, or for the total."
                            .into(),
                    ),
                };
                sums.push((
                    HEADS - side,
                    spins
                        .checked_sub(own)
                        .ok_or("One side is counted more often than there are spins.")?,
                ));
            }
        }
        sums.into_iter()
            .for_each(|(outcome, times)| table.kind.add(&mut self.found, outcome, times));
        Ok(())
    }
}
