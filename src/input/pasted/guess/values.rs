//! Readings in which each cell holds an outcome or a face, and the choice between those and counts.

use super::{Column, MOST_CHOICES, Table, places};
use crate::input::number;
use crate::input::pasted::cells::{self, holds_faces, holds_outcomes};
use crate::input::pasted::headings::{self, Heading};
use crate::input::pasted::{Choice, Kind, Plan, Role, margins};

impl Table<'_> {
    fn has_headings(&self) -> bool {
        self.columns.iter().skip(1).any(|column| !column.title.is_empty())
    }

    fn is_ragged(&self) -> bool {
        let last = &self.columns[self.columns.len() - 1];
        last.cells.iter().filter(|cell| cell.is_empty()).count() * 4 > self.height()
    }

    fn list_of(&self, role: Role) -> Vec<Choice> {
        let roles = vec![role; self.columns.len()];
        vec![Choice::new(
            "Each value in turn",
            Plan { roles, further: Some(role), ..self.blank.clone() },
        )]
    }

    fn is_list_of_outcomes(&self) -> bool {
        let counts = self.those(&|column| column.mostly(cells::is_count)).len();
        let are_bits = self.columns.iter().all(Column::is_zeros_and_ones);
        match (self.columns.len(), self.height()) {
            _ if self.has_headings() => false,
            (1, _) => self.blank.header.is_none(),
            (_, 1) => are_bits || counts != 2,
            (width, _) => {
                (counts == 0 && self.columns[0].holds_words())
                    || self.is_ragged()
                    || (are_bits && width > 2)
            }
        }
    }

    pub(super) fn yeses_and_noes(&self) -> Vec<Choice> {
        if self.is_list_of_outcomes() {
            return self.list_of(Role::Outcome);
        }
        let mut choices = self.named_tallies();
        let (is_named, has_noes) =
            (!choices.is_empty(), choices.iter().any(|choice| choice.plan.has(Role::No)));
        let holds_bits = |column: &Column| {
            let is_row_number =
                column.place == 0 && column.is_numbering() && self.columns.len() > 1;
            let is_all_bits = column.is_zeros_and_ones() || column.heading == Heading::Outcome;
            column.mostly(holds_outcomes)
                && is_all_bits
                && !(has_noes || is_row_number || column.is_label())
        };
        let mut known = self
            .those(&|column| !column.is_running() && (column.holds_words() || holds_bits(column)));
        if !known.iter().all(|column| column.names_groups()) {
            known.retain(|column| !column.names_groups());
        }
        let has_words = known.iter().any(|column| column.holds_words());
        // In a short table, zeros and ones may be small counts.
        let may_be_counts =
            self.height() <= 30 && known.iter().all(|column| column.heading == Heading::Unknown);
        let has_pair = may_be_counts && (self.counts().len() == 2 || !self.has_headings());
        if !is_named && !has_words && (known.is_empty() || has_pair) {
            choices.extend(self.unnamed_tallies());
        }
        choices.extend(self.values(&known, Role::Outcome));
        if self.columns.len() > known.len()
            && self.columns.iter().all(Column::is_zeros_and_ones)
            && !is_named
        {
            let all: Vec<usize> = (0..self.columns.len()).collect();
            choices.push(Choice::new(
                "Each column holds a group’s outcomes",
                self.blank.with(Role::Outcome, &all),
            ));
        }
        let names_sides =
            |cell: &str| cells::is_run(cell) || headings::mentions(cell, "heads tails");
        let are_spins =
            self.kind == Kind::Spins && known.iter().any(|column| column.mostly(names_sides));
        let is_counted = known.is_empty() && self.counts().len() == 1;
        let own = self.those(&|column| {
            let is_pair = column.kinds == 2 && (column.has_repeats() || is_counted);
            let is_plain = self.columns.len() == 1 || column.heading == Heading::Outcome;
            let is_likely = is_plain || (is_pair && !column.is_label() && !column.is_numeric());
            is_likely && !(is_named || are_spins || places(&known).contains(&column.place))
        });
        choices.extend(self.values(&own, Role::Outcome));
        choices
    }

    pub(super) fn rolls(&self) -> Vec<Choice> {
        let titles: Vec<&str> = self.columns.iter().map(|column| column.title).collect();
        let (numbered, first) = (margins::face_columns(&titles), &self.columns[0]);
        if !numbered.is_empty() {
            return self.face_tallies(&numbered);
        }
        if !self.has_headings() && (self.height() < 2 || self.is_ragged() || titles.len() == 1) {
            return self.list_of_faces();
        }
        let names_rolls =
            |column: &Column| column.heading == Heading::Outcome && !column.is_numbering();
        let is_numbered = self.has_headings()
            && first.is_numbering()
            && (first.title.is_empty()
                || headings::mentions(first.title, "roll") && self.columns.iter().any(names_rolls));
        let faces = self.those(&|column| {
            let is_other =
                matches!(column.heading, Heading::Count | Heading::Share | Heading::Trials);
            (column.mostly(holds_faces) || names_rolls(column))
                && !(is_other || column.is_label() || (column.place == 0 && is_numbered))
        });
        if self.has_headings() {
            return self.values(&faces, Role::Face);
        }
        let all = |label: &str, columns: &[&Column]| {
            Choice::new(label, self.blank.with(Role::Face, &places(columns)))
        };
        let mut choices = vec![all("All the values, in order", &faces)];
        if let [first, later @ ..] = &faces[..] {
            let label = format!("All but those in {}", first.name());
            choices.extend((!later.is_empty()).then(|| all(&label, later)));
            choices.extend(self.with_counts(first, Role::Face).into_iter().skip(1).take(2));
        }
        choices
    }

    /// A list of rolls, unless it is as long as a die has faces and may be their counts.
    fn list_of_faces(&self) -> Vec<Choice> {
        let first = &self.columns[0];
        let all: Vec<usize> = (0..self.columns.len()).collect();
        let role = if all.len() == 1 { Role::Count } else { Role::FaceCount };
        let counts = Choice::new("The count of each face, from 1 up", self.blank.with(role, &all));
        let numbers =
            self.columns.iter().flat_map(|column| &column.values).map(|cell| number::natural(cell));
        let numbers: Vec<u64> = numbers.collect::<Option<_>>().unwrap_or_default();
        let may_count = self.kind == Kind::Faces
            && (all.len() == 1 || self.height() == 1)
            && [4, 6, 8, 10, 12, 20].contains(&numbers.len())
            && numbers.iter().any(|&count| count == 0 || count > numbers.len().max(6) as u64);
        match first.heading {
            Heading::Count if all.len() == 1 => vec![counts],
            _ if first.is_label() && first.is_numbering() => Vec::new(),
            _ => self.list_of(Role::Face).into_iter().chain(may_count.then_some(counts)).collect(),
        }
    }

    /// Readings in which one or all of `columns` hold an outcome or a face in each row.
    fn values(&self, columns: &[&Column], role: Role) -> Vec<Choice> {
        let all = Choice::new("All of those columns", self.blank.with(role, &places(columns)));
        let are_groups = self.kind == Kind::Groups && columns.len() == self.columns.len();
        let are_alike = |column: &&Column| {
            column.is_one_of_a_series()
                || (column.holds_words() && (are_groups || !self.has_headings()))
        };
        if columns.len() > 1 && columns.iter().all(are_alike) {
            return vec![all];
        }
        let each =
            columns.iter().take(MOST_CHOICES).flat_map(|column| self.with_counts(column, role));
        each.chain((columns.len() > 1).then_some(all)).collect()
    }

    /// One column of values, and any numbers beside it that may be how often each came up.
    fn with_counts(&self, values: &Column, role: Role) -> Vec<Choice> {
        let alone = self.blank.with(role, &[values.place]);
        let counted = |count: &&Column| {
            let label = format!("{}, with {} as how often", values.name(), count.name());
            Choice::new(&label, alone.with(Role::Count, &[count.place]))
        };
        let mut beside = self.counts();
        beside.retain(|column| column.place != values.place);
        let is_pair = self.height() == 2
            && !values.has_repeats()
            && !values.is_numeric()
            && beside.len() == 1;
        let is_sure = |column: &&Column| {
            column.heading == Heading::Count || (is_pair && !column.is_numbering())
        };
        if beside.iter().any(is_sure) {
            return beside.iter().filter(|column| is_sure(column)).map(counted).collect();
        }
        let is_summary = self.has_distinct_rows(values, role);
        beside.retain(|column| {
            is_summary || (column.heading == Heading::Trials && !column.is_numbering())
        });
        let has_shares = self.columns.iter().any(|column| column.heading == Heading::Share);
        if is_summary && has_shares && beside.is_empty() && role == Role::Outcome {
            return Vec::new();
        }
        let each = Choice::new(&format!("Each value in {}", values.name()), alone.clone());
        let label = format!("{}, with all the counts beside it", values.name());
        let all = (beside.len() > 1)
            .then(|| Choice::new(&label, alone.with(Role::Count, &places(&beside))));
        [each].into_iter().chain(beside.iter().map(counted)).chain(all).collect()
    }

    /// Whether no two rows have the same value in the same group, as in a table of counts.
    fn has_distinct_rows(&self, values: &Column, role: Role) -> bool {
        let is_key =
            |column: &Column| column.has_repeats() && (column.is_label() || !column.is_numeric());
        let keys = self.those(&|column| column.place == values.place || is_key(column));
        let differ = |one: usize, other: usize| {
            keys.iter().any(|column| column.cells[one] != column.cells[other])
        };
        self.height() >= if role == Role::Face { 3 } else { 2 }
            && (0..self.height()).all(|row| (0..row).all(|above| differ(row, above)))
    }
}
