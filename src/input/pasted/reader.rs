//! Reads a table by one plan, checking every cell that it uses.

use super::cells::{self, at, is_missing};
use super::grid::{Grid, Row, SAMPLE};
use super::headings::{self, Heading, Summary};
use super::outcomes::{self, Outcomes};
use super::tallies::{self, Amounts, Tallies};
use super::{Found, Kind, Plan, Role, Tally, margins};
use crate::input::{Refusal, limits, number, require};
use crate::words::quoted;

/// The most groups that can each have their own running totals, where they are then pooled.
const MOST_RUNNING: usize = 200;

struct Reader<'a> {
    kind: Kind,
    plan: &'a Plan,
    titles: Vec<&'a str>,
    naming: Naming,
    /// The latest row that names its group.
    named: Option<Row<'a>>,
    /// For each group that has no name: the row or column that it stands in.
    places: Vec<Option<usize>>,
    tallies: Tallies<'a>,
    outcomes: Outcomes<'a>,
    /// For running totals: each group's latest row.
    latest: Vec<Amounts>,
    /// All the groups' yeses and trials so far.
    so_far: (u64, u64),
    found: Found,
}

/// What tells the groups apart.
#[derive(PartialEq)]
enum Naming {
    Columns(Vec<usize>),
    /// Each column of outcomes, or set of counts, is a group.
    Lanes,
    Rows,
    Nothing,
}

pub fn read(grid: &Grid, kind: Kind, plan: &Plan) -> Result<Found, Refusal> {
    check_roles(kind, plan)?;
    let header = plan.header.and_then(|place| grid.row(place));
    let titles = header.map(Row::first_cells).unwrap_or_default();
    let tallies = Tallies::new(kind, plan, titles.clone());
    let naming = naming(grid, kind, plan, tallies.lanes.len());
    let (named, places, outcomes, latest, so_far, found) = Default::default();
    let mut reader = Reader {
        kind,
        plan,
        titles,
        naming,
        named,
        places,
        tallies,
        outcomes,
        latest,
        so_far,
        found,
    };
    let rows: Box<dyn Iterator<Item = Row>> = match is_newest_first(grid, plan) {
        true => Box::new(grid.rows_backwards()),
        false => Box::new(grid.rows()),
    };
    let (mut totals, mut last_total, mut blanks) = (0, None, 0);
    for row in rows.filter(|row| row.place >= plan.start) {
        let is_toggled = plan.toggled.contains(&row.place);
        if row.is_blank() {
            blanks += 1;
        } else if margins::is_summary(row, header) != is_toggled {
            reader.found.left_out.push(row.place);
            reader.tallies.start_subtotal();
            if !is_toggled && margins::summary(row) == Some(Summary::Total) {
                (totals, last_total) = (totals + 1, Some(row));
            }
        } else {
            // In a single column, an empty line between values is a blank cell.
            let has_gaps = plan.roles.len() == 1 && plan.header.is_some() && reader.found.rows > 0;
            reader.found.missing += if has_gaps { blanks } else { 0 };
            (blanks, last_total) = (0, None);
            reader.row(row)?;
        }
    }
    let is_checkable = totals == 1 && plan.toggled.is_empty() && plan.is_running != Some(true);
    if let Some(total) = last_total.filter(|_| is_checkable && reader.found.missing == 0) {
        reader.tallies.check_total(total)?;
    }
    reader.finish()
}

fn check_roles(kind: Kind, plan: &Plan) -> Result<(), Refusal> {
    let has_values = plan.has(Role::Outcome)
        || plan.has(Role::Face)
        || (kind.has_faces() && plan.has(Role::Count));
    let has_counts = [Role::Yes, Role::No, Role::FaceCount].iter().any(|&role| plan.has(role));
    require(
        has_values || has_counts,
        "No column seems to hold outcomes or counts. Percentages will not do, and a cell such as 14/20 needs a column for each number. Choose what each column holds.",
    )?;
    require(
        !(has_values && plan.has_tallies()),
        "Some columns are marked as single outcomes, and others as counts. Ignore one kind.",
    )?;
    require(
        has_values || kind == Kind::Events || !plan.has(Role::Count),
        "“How often” needs a column of outcomes beside it.",
    )
}

fn naming(grid: &Grid, kind: Kind, plan: &Plan, lanes: usize) -> Naming {
    let (columns, rows) = (plan.columns(Role::Group), grid.sample(plan.start));
    let names: Vec<String> = rows.iter().map(|row| name(&row.first_cells(), &columns)).collect();
    let has_repeats = (1..names.len()).any(|row| names[..row].contains(&names[row]));
    let is_running = plan.is_running == Some(true);
    let has_lanes = lanes > 1 || (plan.header.is_some() && plan.columns(Role::Outcome).len() > 1);
    let is_bare = kind == Kind::Groups || (plan.has(Role::Exposure) && !plan.has(Role::Ignore));
    match kind.keeps_groups() {
        // Running totals go on from row to row, whatever the rows are called.
        _ if !columns.is_empty() && (has_repeats || !is_running) => Naming::Columns(columns),
        true if has_lanes && !is_running => Naming::Lanes,
        true if plan.has_tallies() && !is_running && is_bare && rows.len() <= limits::GROUPS => {
            Naming::Rows
        }
        _ => Naming::Nothing,
    }
}

fn name(cells: &[&str], columns: &[usize]) -> String {
    columns.iter().map(|&column| at(cells, column)).collect::<Vec<_>>().join(", ")
}

pub fn is_newest_first(grid: &Grid, plan: &Plan) -> bool {
    let size = |row: &Row| {
        let counts = row.cells().zip(&plan.roles).filter(|(_, role)| role.is_tally());
        counts.filter_map(|(cell, _)| number::natural(cell)).fold(0, u64::saturating_add)
    };
    let rows = grid.sample(plan.start);
    let steps = rows.array_windows().map(|[row, next]| size(next).cmp(&size(row)) as i32);
    let has_groups = plan.has(Role::Group) && rows.len() == SAMPLE;
    plan.is_running == Some(true)
        && !has_groups
        && steps.sum::<i32>() < 0
        && rows.last().map(size) < rows.first().map(size)
}

impl<'a> Reader<'a> {
    fn row(&mut self, row: Row<'a>) -> Result<(), Refusal> {
        let plan = self.plan;
        if plan.further.is_none() && row.cells().skip(plan.roles.len()).any(|cell| !cell.is_empty())
        {
            return Err(row.refusal("there are more cells than the table has columns."));
        }
        if let Naming::Columns(columns) = &self.naming {
            let is_named =
                |(column, cell): (usize, &str)| columns.contains(&column) && !cell.is_empty();
            if row.cells().enumerate().any(is_named) {
                self.named = Some(row);
            } else if self.kind.keeps_groups() && !plan.has_tallies() && !plan.has(Role::Count) {
                // A table of counts names each group once. In a log, a case with no group has none.
                self.found.missing += 1;
                return Ok(());
            }
        }
        if plan.has_tallies() { self.counts(row) } else { self.values(row) }
    }

    /// The place among the groups of the one that this row, or this column in it, belongs to.
    fn group(&mut self, row: Row, column: usize) -> Result<usize, Refusal> {
        let (groups, is_running) = (&mut self.found.groups, self.plan.is_running == Some(true));
        let title = at(&self.titles, column);
        let is_titled = || self.titles.iter().filter(|other| **other == title).count() == 1;
        let (name, place) = match &self.naming {
            Naming::Nothing if !groups.is_empty() => return Ok(0),
            // Pooled groups are told apart only to say that there are several.
            _ if groups.len() > 1 && !self.kind.keeps_groups() && !is_running => return Ok(0),
            Naming::Nothing => (String::new(), None),
            Naming::Columns(columns) => {
                (name(&self.named.unwrap_or(row).first_cells(), columns), None)
            }
            Naming::Lanes if is_titled() => (title.to_owned(), None),
            Naming::Lanes => (String::new(), Some(column)),
            Naming::Rows => (String::new(), Some(row.place)),
        };
        let find = |is_same: fn(&str, &str) -> bool| {
            let mut met = groups.iter().zip(&self.places);
            met.position(|(group, &its)| its == place && is_same(&group.name, &name))
        };
        if let Some(known) = find(str::eq).or_else(|| find(cells::is_same_word)) {
            return Ok(known);
        }
        let most = if self.kind.keeps_groups() { limits::GROUPS } else { MOST_RUNNING };
        limits::at_most(groups.len() as u64 + 1, most as u64, "groups")?;
        groups.push(Tally { name, ..Tally::default() });
        self.places.push(place);
        Ok(groups.len() - 1)
    }

    /// A row of outcomes or faces.
    fn values(&mut self, row: Row<'a>) -> Result<(), Refusal> {
        let plan = self.plan;
        let times = if plan.has(Role::Count) { self.how_often(row)? } else { 1 };
        self.found.rows += 1;
        if self.kind.has_faces() && !plan.has(Role::Face) {
            limits::at_most(self.found.rows as u64, limits::FACE.into(), "faces")?;
            self.roll(self.found.rows as u8, times);
        }
        let mut cells = row.cells();
        for column in 0.. {
            let cell = cells.next().or((column < plan.roles.len()).then_some(""));
            let Some(cell) = cell else { break };
            match plan.roles.get(column).copied().or(plan.further) {
                // A list may well end in a comma, or have lines of different lengths.
                Some(_) if cell.is_empty() && plan.further.is_some() => {}
                Some(Role::Outcome | Role::Face) if is_missing(cell) => self.found.missing += 1,
                Some(Role::Outcome) => self.outcomes(row, column, cell, times)?,
                Some(Role::Face) => self.faces(row, cell, times)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn how_often(&mut self, row: Row) -> Result<u64, Refusal> {
        let (cells, mut times) = (row.first_cells(), 0);
        for column in self.plan.columns(Role::Count) {
            match at(&cells, column) {
                cell if is_missing(cell) => self.found.missing += 1,
                cell => times += tallies::count(cell, row)?,
            }
        }
        Ok(times)
    }

    fn outcomes(
        &mut self,
        row: Row<'a>,
        column: usize,
        cell: &'a str,
        times: u64,
    ) -> Result<(), Refusal> {
        // "and", between the last two of a list, is no outcome.
        if cells::tokens(cell).next().is_none() {
            return Ok(());
        }
        let group = self.group(row, column)?;
        let is_ordered = self.kind == Kind::Rate && !self.plan.has(Role::Count);
        let (Found { groups, progress, .. }, so_far) = (&mut self.found, &mut self.so_far);
        self.outcomes.read(cell, row, &mut |side| {
            let group = &mut groups[group];
            *[&mut group.yes, &mut group.no][side] += times;
            if is_ordered {
                *so_far = (so_far.0 + u64::from(side == 0), so_far.1 + 1);
                progress.reach(so_far.0, so_far.1);
            }
        })
    }

    fn faces(&mut self, row: Row, cell: &str, times: u64) -> Result<(), Refusal> {
        for token in cells::tokens(cell) {
            let why = || {
                format!(
                    "{} is not a roll. Use whole numbers from 1 to {}.",
                    quoted(token),
                    limits::FACE
                )
            };
            self.roll(cells::face(token).ok_or_else(|| row.refusal(&why()))?, times);
        }
        Ok(())
    }

    fn roll(&mut self, face: u8, times: u64) {
        if self.plan.has(Role::Count) || self.plan.has(Role::FaceCount) {
            self.found.faces = self.found.faces.max(face);
        }
        self.found.rolls.push(face, times);
    }

    /// A row of counts.
    fn counts(&mut self, row: Row<'a>) -> Result<(), Refusal> {
        let (cells, is_running) = (row.first_cells(), self.plan.is_running == Some(true));
        let mut amounts = self.tallies.amounts(&cells, row)?;
        // The next row of running totals makes up for one with a gap.
        let gaps = amounts.iter().filter(|amount| amount.is_nan()).count();
        self.found.missing += gaps as u64;
        if gaps == amounts.len() || (is_running && gaps > 0) {
            return Ok(());
        }
        if is_running {
            amounts = self.growth(row, amounts)?;
        } else if self.tallies.is_extreme(&cells, &amounts) || self.tallies.is_sum(&amounts) {
            self.found.sums.push(row.place);
        }
        self.found.rows += usize::from(amounts.iter().any(|&amount| amount > 0.0));
        if self.kind.has_faces() {
            return self.face_counts(&amounts);
        }
        let times = if self.plan.has(Role::Count) { self.how_often(row)? } else { 1 };
        for lane in 0..self.tallies.lanes.len() {
            let lane = &self.tallies.lanes[lane];
            let Some(more) = self.tallies.tally(lane, &amounts, &cells, row)? else { continue };
            let group = self.group(row, self.tallies.columns[lane[0]].0)?;
            let group = &mut self.found.groups[group];
            (group.yes, group.no) =
                (group.yes.saturating_add(more.yes.saturating_mul(times)), group.no + more.no);
            group.exposure += more.exposure * times as f64;
            self.so_far = (self.so_far.0 + more.yes, self.so_far.1 + more.yes + more.no);
        }
        if is_running && self.kind == Kind::Rate {
            self.found.progress.reach(self.so_far.0, self.so_far.1);
        }
        Ok(())
    }

    /// What a row of running totals adds to the one before it in its group.
    fn growth(&mut self, row: Row, totals: Amounts) -> Result<Amounts, Refusal> {
        let group = self.group(row, 0)?;
        self.latest.resize(self.found.groups.len(), vec![0.0; totals.len()]);
        let grow = |(total, latest): (f64, &mut f64)| match total - *latest {
            ..0.0 => Err(row.refusal("a running total falls.")),
            growth => {
                *latest = total;
                Ok(growth)
            }
        };
        totals.into_iter().zip(&mut self.latest[group]).map(grow).collect()
    }

    /// The columns count the faces that their headings name, or else the faces from 1 up.
    fn face_counts(&mut self, amounts: &Amounts) -> Result<(), Refusal> {
        limits::at_most(amounts.len() as u64, limits::FACE.into(), "faces")?;
        let named = |column: &(usize, Role)| headings::face(at(&self.titles, column.0));
        let faces: Option<Vec<u8>> = self.tallies.columns.iter().map(named).collect();
        let faces = faces.unwrap_or_else(|| (1..=limits::FACE).collect());
        faces.into_iter().zip(amounts).for_each(|(face, &times)| self.roll(face, times as u64));
        Ok(())
    }

    fn finish(self) -> Result<Found, Refusal> {
        let Self { plan, titles, outcomes, mut found, .. } = self;
        let most = found.groups.iter().map(|group| group.yes).max().unwrap_or(0);
        limits::at_most(most, limits::COUNT, "for a count")?;
        let all = found.pooled();
        let is_empty = all.yes + all.no + found.rolls.total() == 0 && all.exposure == 0.0;
        require(!is_empty, "There is nothing to count in this.")?;
        let title = |role: Role| match plan.columns(role)[..] {
            [column] => at(&titles, column),
            _ => "",
        };
        let words = outcomes.words();
        let known = outcomes::first_is_yes(&words);
        let counted = plan.counted.as_deref().map(|counted| words.first() == Some(&counted));
        if known.or(counted) == Some(false) {
            found.groups.iter_mut().for_each(|group| (group.yes, group.no) = (group.no, group.yes));
            found.progress.turn_round();
        }
        if known.is_none() {
            found.own_words = words.iter().map(|&word| word.to_owned()).collect();
        }
        let named = [title(Role::Yes), title(Role::Outcome)].concat();
        let is_telling =
            named.len() > 3 && !matches!(Heading::of(&named), Heading::Outcome | Heading::Count);
        found.outcome = match &plan.counted {
            Some(word) if known.is_none() => word.clone(),
            _ if is_telling => named,
            _ => String::new(),
        };
        let unit = [title(Role::Trials), title(Role::Exposure)].concat();
        found.unit = if unit.ends_with(['s', 'S']) { unit.to_lowercase() } else { String::new() };
        if plan.has(Role::FaceCount) {
            // Tallies have no order, so each face is one run.
            let tally = std::mem::take(&mut found.rolls).tally();
            tally.into_iter().for_each(|(face, times)| found.rolls.push(face, times));
        }
        found.left_out.sort_unstable();
        Ok(found)
    }
}
