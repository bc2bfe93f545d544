//! Counts for each group under the headings 0 and 1, as R, pandas and pivot tables print them.

use crate::input::number;
use crate::input::pasted::cells;
use crate::input::pasted::grid::{Grid, Row, WIDEST};
use crate::input::pasted::{Choice, Kind, Plan, Role, headings};

pub struct Crosstab {
    pub plan: Plan,
    /// False where the headings could be a group with a count of 0 and a count of 1.
    pub is_sure: bool,
}

impl Crosstab {
    pub fn find(grid: &Grid, kind: Kind) -> Option<Self> {
        if !kind.roles().contains(&Role::No) {
            return None;
        }
        let rows = grid.sample(0);
        let has_number = |row: &Row| row.cells().take(WIDEST).any(cells::is_number);
        let first = rows.iter().position(has_number)?;
        let (header, below) = rows[first..].split_first()?;
        let titles = &header.first_cells()[..header.width()];
        let roles = roles(titles)?;
        let has_own_headings = rows[..first].iter().any(|row| row.width() >= titles.len());
        // pandas names the column of groups on a line of its own.
        let has_index_name = below.first()?.width() == 1;
        let below = &below[usize::from(has_index_name)..];
        if has_own_headings || !below.iter().any(has_count_above_one) {
            return None;
        }
        let is_sure = titles[0].is_empty() || has_index_name || roles.contains(&Role::Trials);
        let plan =
            Plan { header: Some(header.place), start: below[0].place, roles, ..Plan::default() };
        Some(Self { plan, is_sure })
    }

    pub fn choice(self, kind: Kind) -> Choice {
        let [yeses, noes] = [Role::Yes, Role::No].map(|role| role.name(kind).to_ascii_lowercase());
        Choice::new(&format!("Headings first: {yeses} under 1, {noes} under 0"), self.plan)
    }
}

fn roles(titles: &[&str]) -> Option<Vec<Role>> {
    let [corner, left, right, further @ ..] = titles else { return None };
    let mut roles = vec![Role::Group, side(left)?, side(right)?];
    if cells::is_number(corner) || roles[1] == roles[2] {
        return None;
    }
    match further {
        [] => {}
        [total] if headings::summary(total) == Some(headings::Summary::Total) => {
            roles.push(Role::Trials)
        }
        _ => return None,
    }
    Some(roles)
}

fn side(title: &str) -> Option<Role> {
    match title {
        "0" | "0.0" => Some(Role::No),
        "1" | "1.0" => Some(Role::Yes),
        _ => None,
    }
}

/// With only zeros and ones, the table is a log of cases.
fn has_count_above_one(row: &Row) -> bool {
    row.cells().take(WIDEST).skip(1).filter_map(number::natural).any(|count| count > 1)
}
