//! Whether a table's groups run down it or across it.

use super::Column;
use crate::input::pasted::grid::Grid;
use crate::input::pasted::headings::Heading;
use crate::input::pasted::{Kind, Plan, Role, outcomes};

pub enum Orientation {
    /// Each row is a group or a case.
    Upright,
    Sideways,
    /// A two-by-two table, with outcomes for labels both ways.
    Either,
}

impl Orientation {
    pub fn of(grid: &Grid, kind: Kind, frame: &Plan) -> Self {
        if kind.has_faces() {
            return Self::Upright;
        }
        let columns = Column::all(grid, frame);
        if kind.roles().contains(&Role::No) && is_two_by_two(&columns) {
            Self::Either
        } else if is_sideways(&columns) {
            Self::Sideways
        } else {
            Self::Upright
        }
    }
}

fn is_two_by_two(columns: &[Column]) -> bool {
    let [labels, left, right, ..] = columns else { return false };
    let are_outcomes = |words: &[&str]| outcomes::first_is_yes(words).is_some();
    (labels.cells.len(), labels.kinds) == (2, 2)
        && are_outcomes(&labels.values)
        && are_outcomes(&[left.title, right.title])
        && left.is_numeric()
        && right.is_numeric()
}

/// True where the first column holds what would be headings, as with a row each for heads and tails.
fn is_sideways(columns: &[Column]) -> bool {
    let count = |wanted: &[Heading]| {
        columns[0].values.iter().filter(|cell| wanted.contains(&Heading::of(cell))).count()
    };
    let (yeses, sizes) = (count(&[Heading::Yes]), count(&[Heading::Trials, Heading::Exposure]));
    let numeric = columns[1..].iter().filter(|column| column.is_numeric()).count();
    let is_plain = columns
        .get(1)
        .is_some_and(|next| !matches!(next.heading, Heading::Count | Heading::Trials));
    match (yeses, count(&[Heading::No]), sizes) {
        (1, 1, _) => numeric > 1 && is_plain,
        (_, 0, 1) => numeric > 0 && (yeses == 1 || columns[0].values.len() == 2),
        _ => false,
    }
}
