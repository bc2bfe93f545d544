//! Fills in the roles of a table's columns. Where more than one reading is plausible, it gives them all.

mod column;
mod crosstab;
mod orientation;
mod tallies;
mod values;

use super::cells;
use super::grid::Grid;
use super::headings::Heading;
use super::{Choice, Kind, Plan, Role, margins};
use column::Column;
use crosstab::Crosstab;
pub use orientation::Orientation;

/// With more readings than this, the reader is better off setting the roles.
const MOST_CHOICES: usize = 12;

struct Table<'a> {
    kind: Kind,
    grid: &'a Grid,
    /// Ignores every column.
    blank: Plan,
    columns: Vec<Column<'a>>,
}

/// A plan that knows where the headings and the data are.
pub fn frame(grid: &Grid, kind: Kind) -> Plan {
    match Crosstab::find(grid, kind) {
        Some(Crosstab { plan, is_sure: true }) => plan,
        _ => margins::frame(grid),
    }
}

/// The plausible readings of the rows that `frame` marks out, of which there is at least one.
pub fn choices(grid: &Grid, kind: Kind, frame: &Plan) -> Vec<Choice> {
    match Crosstab::find(grid, kind) {
        Some(crosstab) if crosstab.plan.header == frame.header => vec![crosstab.choice(kind)],
        Some(crosstab) if frame.header.is_none() => {
            [crosstab.choice(kind)].into_iter().chain(by_columns(grid, kind, frame)).collect()
        }
        _ => by_columns(grid, kind, frame),
    }
}

fn by_columns(grid: &Grid, kind: Kind, frame: &Plan) -> Vec<Choice> {
    let columns = Column::all(grid, frame);
    let roles = vec![Role::Ignore; columns.len()];
    let blank = Plan { header: frame.header, start: frame.start, roles, ..Plan::default() };
    let table = Table { kind, grid, blank, columns };
    let choices = match kind {
        Kind::Rolls | Kind::Faces => table.rolls(),
        Kind::Events => table.events(),
        Kind::Spins | Kind::Rate | Kind::Groups => table.yeses_and_noes(),
    };
    let choices =
        choices.into_iter().take(MOST_CHOICES + 1).flat_map(|choice| table.grouped(choice));
    let choices: Vec<Choice> = choices.collect();
    match choices.len() {
        1..=MOST_CHOICES => choices,
        _ => vec![Choice::new("", table.blank)],
    }
}

fn places(columns: &[&Column]) -> Vec<usize> {
    columns.iter().map(|column| column.place).collect()
}

impl Table<'_> {
    fn those(&self, wanted: &dyn Fn(&Column) -> bool) -> Vec<&Column<'_>> {
        self.columns.iter().filter(|column| wanted(column)).collect()
    }

    fn counts(&self) -> Vec<&Column<'_>> {
        self.those(&|column| column.is_quantity() && column.mostly(cells::may_be_count))
    }

    fn height(&self) -> usize {
        self.columns[0].cells.len()
    }

    /// The same reading with each column that may name the groups.
    fn grouped(&self, choice: Choice) -> Vec<Choice> {
        let plan = &choice.plan;
        let is_free =
            |column: &Column| plan.roles[column.place] == Role::Ignore && column.kinds > 0;
        let mut names = self.those(&|column| is_free(column) && column.heading == Heading::Group);
        if names.is_empty() {
            names = self.those(&|column| {
                let is_few = column.has_few_kinds() && (plan.has_tallies() || column.has_repeats());
                is_free(column) && is_few && !column.is_numeric()
            });
        }
        if names.is_empty() && self.kind.keeps_groups() {
            let has_sizes =
                [Role::No, Role::Trials, Role::Exposure].iter().any(|&role| plan.has(role));
            let is_name = |column: &Column| {
                if has_sizes {
                    let counts = [Heading::Yes, Heading::No, Heading::Trials];
                    column.place == 0 && !(column.is_numeric() && counts.contains(&column.heading))
                } else {
                    !plan.has_tallies() && column.has_repeats()
                }
            };
            names =
                self.those(&|column| is_free(column) && column.has_few_kinds() && is_name(column));
        }
        let by = |column: &Column| plan.with(Role::Group, &[column.place]);
        let offer = |column: &&Column| {
            Choice::new(&format!("{}, by {}", choice.label, column.name()), by(column))
        };
        match names[..] {
            _ if names.is_empty() || self.kind.has_faces() => vec![choice],
            [_, _, ..] if self.kind.keeps_groups() => names.iter().map(offer).collect(),
            _ => vec![Choice::new(&choice.label, by(names[0]))],
        }
    }
}
