//! Some text, what it is taken to mean so far, and the questions that stand between it and one reading.

use super::grid::{self, Grid, Row};
use super::guess::Orientation;
use super::{Found, Kind, Plan, Role, check_size, guess, margins, named_totals, reader, totals};
use crate::input::{Refusal, require};
use crate::words::{quoted, shortened};

/// The rows that the preview shows at the start, and at the end.
const PREVIEWED: (usize, usize) = (5, 2);
/// How many of the rows that are left out it also shows.
const MOST_LEFT_OUT: usize = 12;

pub struct Choice {
    pub label: String,
    pub(super) plan: Plan,
    /// The plan is for this grid, as it came or swapped, and not for the one in use.
    turned: Option<Turned>,
}

#[derive(Clone)]
struct Turned {
    grid: Grid,
    unswapped: Option<Grid>,
}

impl Choice {
    pub(super) fn new(label: &str, plan: Plan) -> Self {
        Self { label: label.to_owned(), plan, turned: None }
    }
}

pub struct Question {
    pub ask: &'static str,
    pub choices: Vec<Choice>,
    pub chosen: Option<usize>,
}

pub struct PreviewRow {
    /// From 0, so one less than its line.
    pub place: usize,
    pub cells: Vec<String>,
    pub is_used: bool,
}

pub struct Paste {
    pub kind: Kind,
    grid: Grid,
    /// The grid as it came, while its rows and columns are swapped.
    unswapped: Option<Grid>,
    plan: Plan,
    /// In the order that they arose. Only the last can be open.
    questions: Vec<Question>,
    reading: Result<Found, Refusal>,
    preview: Vec<PreviewRow>,
}

impl Paste {
    pub fn new(text: &str, kind: Kind) -> Result<Self, Refusal> {
        check_size(text.len())?;
        let is_text = |byte: u8| byte >= b' ' || byte.is_ascii_whitespace();
        require(
            text.bytes().all(is_text) && !text.starts_with("%PDF") && !text.starts_with("{\\rtf"),
            "This is not plain text. If it is a workbook, copy the cells and paste them here, or save it as CSV (UTF-8).",
        )?;
        let text =
            text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n") + "\n";
        let text =
            if text.trim_start().starts_with("[1] ") { without_indices(&text) } else { text };
        let has_data = |line: &str| !line.trim().is_empty() && !grid::is_note(line);
        require(text.lines().any(has_data), "There is nothing to read.")?;
        let in_words = match kind {
            Kind::Groups => named_totals::read(&text).or_else(|| totals::read(&text)),
            Kind::Spins | Kind::Rate => totals::read(&text),
            Kind::Events | Kind::Rolls | Kind::Faces => None,
        };
        let grid = in_words.unwrap_or_else(|| Grid::new(&text))?;
        drop(text);
        let (plan, reading) = (guess::frame(&grid, kind), Ok(Found::default()));
        let orientation = Orientation::of(&grid, kind, &plan);
        let (unswapped, questions, preview) = Default::default();
        let mut paste = Self { kind, grid, unswapped, plan, questions, reading, preview };
        match orientation {
            Orientation::Upright => paste.guess(),
            Orientation::Sideways => paste.swap(),
            Orientation::Either => paste.ask_which_way()?,
        }
        Ok(paste)
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// The one reading, or what is wrong with it. `None` while a question is open.
    pub fn reading(&self) -> Option<&Result<Found, Refusal>> {
        self.questions.iter().all(|question| question.chosen.is_some()).then_some(&self.reading)
    }

    pub fn is_swapped(&self) -> bool {
        self.unswapped.is_some()
    }

    pub fn headings(&self) -> Option<Vec<String>> {
        Some(self.shown(self.grid.row(self.plan.header?)?))
    }

    /// The lines above the data that are neither blank, notes, nor its headings.
    pub fn titles(&self) -> usize {
        let above = self.grid.rows().take_while(|row| row.place < self.plan.start);
        above.filter(|row| !row.is_blank() && Some(row.place) != self.plan.header).count()
    }

    pub fn preview(&self) -> &[PreviewRow] {
        &self.preview
    }

    pub fn answer(&mut self, question: usize, choice: usize) {
        self.questions.truncate(question + 1);
        let Some(asked) =
            self.questions.get_mut(question).filter(|asked| choice < asked.choices.len())
        else {
            return;
        };
        (asked.chosen, self.plan) = (Some(choice), asked.choices[choice].plan.clone());
        if let Some(Turned { grid, unswapped }) = asked.choices[choice].turned.clone() {
            (self.grid, self.unswapped) = (grid, unswapped);
        }
        self.settle();
    }

    pub fn set_role(&mut self, column: usize, role: Role) {
        self.revise(&|plan| {
            plan.roles.iter_mut().skip(column).take(1).for_each(|old| *old = role);
            plan.counted = None;
        });
    }

    pub fn toggle_row(&mut self, place: usize) {
        self.revise(&|plan| match plan.toggled.iter().position(|&other| other == place) {
            Some(found) => drop(plan.toggled.remove(found)),
            None => plan.toggled.push(place),
        });
    }

    pub fn toggle_running(&mut self) {
        self.revise(&|plan| plan.is_running = Some(plan.is_running != Some(true)));
    }

    /// Makes the headings a row of data, or the first row of data the headings.
    pub fn toggle_header(&mut self) {
        let first = self.grid.sample(self.plan.start).first().map(|row| row.place);
        (self.plan.header, self.plan.start) = match self.plan.header {
            Some(header) => (None, header),
            None => (first, first.map_or(0, |first| first + 1)),
        };
        self.guess();
    }

    pub fn swap(&mut self) {
        match self.unswapped.take() {
            Some(grid) => self.grid = grid,
            None => match self.grid.swapped(self.plan.header, self.plan.start) {
                Ok(swapped) => self.unswapped = Some(std::mem::replace(&mut self.grid, swapped)),
                Err(why) => {
                    (self.questions, self.reading) = (Vec::new(), Err(why));
                    return;
                }
            },
        }
        self.plan = guess::frame(&self.grid, self.kind);
        self.guess();
    }

    fn guess(&mut self) {
        let choices = guess::choices(&self.grid, self.kind, &self.plan);
        (self.plan, self.questions) = (choices[0].plan.clone(), Vec::new());
        if choices.len() > 1 {
            self.ask("This can be read in more than one way. Which columns hold what?", choices);
            self.make_preview();
        } else {
            self.settle();
        }
    }

    fn ask_which_way(&mut self) -> Result<(), Refusal> {
        let swapped = self.grid.swapped(self.plan.header, self.plan.start)?;
        let choice = |label: &str, grid: Grid, unswapped: Option<Grid>| {
            let frame = guess::frame(&grid, self.kind);
            let plan = guess::choices(&grid, self.kind, &frame).swap_remove(0).plan;
            Choice { turned: Some(Turned { grid, unswapped }), ..Choice::new(label, plan) }
        };
        let choices = vec![
            choice("Along the top", self.grid.clone(), None),
            choice("Down the side", swapped, Some(self.grid.clone())),
        ];
        self.plan = choices[0].plan.clone();
        self.ask("Both sets of labels could be outcomes. Which do you want to count?", choices);
        self.make_preview();
        Ok(())
    }

    /// A change by hand overrules the questions so far, but not the rows that they left out.
    fn revise(&mut self, change: &dyn Fn(&mut Plan)) {
        self.questions.clear();
        change(&mut self.plan);
        self.settle();
    }

    fn ask(&mut self, ask: &'static str, choices: Vec<Choice>) {
        self.questions.push(Question { ask, choices, chosen: None });
    }

    /// Reads by the plan, and asks about the first thing that it leaves in doubt.
    fn settle(&mut self) {
        self.reading = reader::read(&self.grid, self.kind, &self.plan);
        let plan = || self.plan.clone();
        match &self.reading {
            _ if self.may_be_running() => {
                let choice = |(label, running): (&str, bool)| {
                    Choice::new(label, Plan { is_running: Some(running), ..plan() })
                };
                let choices = [("Running totals", true), ("Separate rows", false)].map(choice);
                self.ask("Every count rises or falls in step. Are these running totals, or separate rows?", choices.into());
            }
            Ok(found) if !found.sums.is_empty() && !self.plan.knows_sums => {
                let toggled = [&self.plan.toggled[..], &found.sums].concat();
                let choices = vec![
                    Choice::new(
                        "A summary, so leave it out",
                        Plan { knows_sums: true, toggled, ..plan() },
                    ),
                    Choice::new("A row like the others", Plan { knows_sums: true, ..plan() }),
                ];
                self.ask("A row equals the sum, the least or the greatest of those above it. What is it?", choices);
            }
            Ok(found) if !found.own_words.is_empty() && self.plan.counted.is_none() => {
                let choice = |label: String, word: &str| {
                    Choice::new(&label, Plan { counted: Some(word.to_owned()), ..plan() })
                };
                let mut choices: Vec<Choice> =
                    found.own_words.iter().map(|word| choice(quoted(word), word)).collect();
                choices.extend(
                    (choices.len() == 1)
                        .then(|| choice("Another, which never came up".to_owned(), "")),
                );
                let ask = if self.kind == Kind::Spins {
                    "Which word counts as heads?"
                } else {
                    "Which word counts?"
                };
                self.ask(ask, choices);
            }
            _ => {}
        }
        self.make_preview();
    }

    fn may_be_running(&self) -> bool {
        if self.plan.is_running.is_some() || !self.plan.has_tallies() || self.plan.has(Role::Count)
        {
            return false;
        }
        let running = Plan { is_running: Some(true), ..self.plan.clone() };
        // Named groups are often sorted from the largest down, so a fall has to be longer to raise doubt.
        let may_be_sorted =
            running.has(Role::Group) && reader::is_newest_first(&self.grid, &running);
        let least = if may_be_sorted { 5 } else { 3 };
        reader::read(&self.grid, self.kind, &running)
            .is_ok_and(|found| found.rows >= least * found.groups.len().max(1))
    }

    fn shown(&self, row: Row) -> Vec<String> {
        let cells = row.cells().chain(std::iter::repeat("")).take(self.plan.roles.len());
        cells.map(|cell| shortened(cell, 24)).collect()
    }

    fn make_preview(&mut self) {
        let plan = &self.plan;
        let mut notable = match &self.reading {
            Ok(found) => [&found.sums[..], &found.left_out]
                .iter()
                .flat_map(|rows| rows.iter().take(MOST_LEFT_OUT))
                .copied()
                .collect(),
            Err(Refusal::OnLine(line, _)) => vec![line - 1],
            Err(_) => Vec::new(),
        };
        let is_data = |row: &Row| row.place >= plan.start && !row.is_blank();
        notable.extend(plan.toggled.iter().take(MOST_LEFT_OUT));
        let first = self.grid.rows().filter(is_data).take(PREVIEWED.0);
        let last = self.grid.rows_backwards().filter(is_data).take(PREVIEWED.1);
        let farthest = notable.iter().max().copied();
        let between = self.grid.rows().take_while(|row| Some(row.place) <= farthest);
        let mut rows: Vec<Row> =
            first.chain(last).chain(between.filter(|row| notable.contains(&row.place))).collect();
        rows.sort_unstable_by_key(|row| row.place);
        rows.dedup_by_key(|row| row.place);
        let header = plan.header.and_then(|place| self.grid.row(place));
        let preview = |row: Row| PreviewRow {
            place: row.place,
            cells: self.shown(row),
            is_used: margins::is_summary(row, header) == plan.toggled.contains(&row.place),
        };
        self.preview = rows.into_iter().map(preview).collect();
    }
}

/// R prints the place of each line's first value, in brackets.
fn without_indices(text: &str) -> String {
    text.split_inclusive('\n')
        .map(|line| line.split_once("] ").map_or(line, |parts| parts.1))
        .collect()
}
