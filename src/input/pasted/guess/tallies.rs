//! Readings in which columns hold counts.

use super::{Column, MOST_CHOICES, Table, places};
use crate::input::pasted::headings::{self, Heading};
use crate::input::pasted::{Choice, Plan, Role, cells};
use crate::words::quoted;

impl Table<'_> {
    /// Counts whose headings say what they are.
    pub(super) fn named_tallies(&self) -> Vec<Choice> {
        // Totals so far only repeat what a plain column beside them says.
        let is_plain = |column: &Column| {
            !column.is_running() && (column.heading == Heading::Yes || column.holds_words())
        };
        let has_plain = self.columns.iter().any(is_plain);
        let [yeses, noes, mut trials] =
            [Heading::Yes, Heading::No, Heading::Trials].map(|heading| {
                let is_wanted =
                    |column: &Column| column.is_quantity() && !(has_plain && column.is_running());
                self.those(&|column| column.heading == heading && is_wanted(column))
            });
        let sides = [&yeses[..], &noes].concat();
        if !sides.is_empty() && sides.iter().all(|column| column.is_zeros_and_ones()) {
            trials.retain(|column| !column.is_numbering());
        }
        match (&yeses[..], &noes[..], &trials[..]) {
            ([], [], [whole]) => {
                let is_part =
                    |part: &&Column| part.heading != Heading::Trials && part.fits_within(whole);
                let parts = self.counts().into_iter().filter(is_part);
                parts.map(|part| self.pair((Role::Yes, part), (Role::Trials, whole))).collect()
            }
            ([], [], _) | (_, [], []) => Vec::new(),
            ([], ..) => self.blocks((Role::No, &noes), (Role::Trials, &trials)),
            (_, [], _) => self.blocks((Role::Yes, &yeses), (Role::Trials, &trials)),
            // A total that is more than the two sides holds some third outcome.
            ([yes], [no], [all]) if !all.is_sum_of(yes, no) => {
                [(Role::Trials, *all), (Role::No, *no)]
                    .map(|other| self.pair((Role::Yes, yes), other))
                    .into()
            }
            _ => self.blocks((Role::Yes, &yeses), (Role::No, &noes)),
        }
    }

    /// Each of `leads` with its partner, and where they stand side by side in sets, all of them.
    fn blocks(
        &self,
        (lead, leads): (Role, &[&Column]),
        (role, partners): (Role, &[&Column]),
    ) -> Vec<Choice> {
        let plan = |leads: &[&Column], partners: &[&Column]| Plan {
            is_running: leads.iter().all(|column| column.is_running()).then_some(true),
            ..self.blank.with(lead, &places(leads)).with(role, &places(partners))
        };
        if leads.len() == 1 && partners.len() < 2 {
            return vec![Choice::new("The counts under their headings", plan(leads, partners))];
        }
        if leads.len() != partners.len() {
            let pairs = leads.iter().flat_map(|one| partners.iter().map(move |other| (one, other)));
            let pairs = pairs.take(MOST_CHOICES + 1);
            return pairs.map(|(one, other)| self.pair((lead, one), (role, other))).collect();
        }
        let block = |(one, other): (&&Column, &&Column)| {
            Choice::new(&self.block_name(one), plan(&[one], &[other]))
        };
        let all = Choice::new("All of them", plan(leads, partners));
        leads.iter().zip(partners).take(MOST_CHOICES).map(block).chain([all]).collect()
    }

    /// The title above a set of columns that stands beside others like it.
    fn block_name(&self, column: &Column) -> String {
        let above =
            self.grid.sample(0).into_iter().rfind(|row| Some(row.place) < self.blank.header);
        let titles = above.map(|row| row.first_cells()).unwrap_or_default();
        let has_several = titles.iter().filter(|title| !title.is_empty()).count() > 1;
        match titles.iter().take(column.place + 1).rfind(|title| !title.is_empty()) {
            Some(title) if has_several => quoted(title),
            _ => format!("{}, in column {}", column.name(), column.place + 1),
        }
    }

    fn pair(&self, (lead, one): (Role, &Column), (role, other): (Role, &Column)) -> Choice {
        let [counted, rest] = [lead, role].map(|role| role.name(self.kind).to_ascii_lowercase());
        let joint = if role == Role::Trials { "" } else { " in" };
        let label = format!("{counted} in {}, {rest}{joint} {}", one.name(), other.name());
        Choice::new(&label, self.blank.with(lead, &[one.place]).with(role, &[other.place]))
    }

    /// Every way in which columns of numbers could be counts of the two sides.
    pub(super) fn unnamed_tallies(&self) -> Vec<Choice> {
        let counts = self.counts();
        let has_named = counts.iter().any(|column| column.heading == Heading::Yes);
        let yeses = counts.iter().filter(|column| !has_named || column.heading == Heading::Yes);
        let mut choices = Vec::new();
        for &yes in yeses.take(MOST_CHOICES) {
            for &other in counts.iter().filter(|other| other.place != yes.place) {
                let pair = |role: Role| self.pair((Role::Yes, yes), (role, other));
                choices.extend(yes.fits_within(other).then(|| pair(Role::Trials)));
                choices.push(pair(Role::No));
            }
            if has_named && counts.len() == 1 {
                choices.push(Choice::new("", self.blank.with(Role::Yes, &[yes.place])));
            }
        }
        choices
    }

    pub(super) fn events(&self) -> Vec<Choice> {
        let is_exposure = |column: &Column| match column.heading {
            Heading::Exposure | Heading::Trials => {
                column.mostly(|cell| cell.starts_with(|c: char| c.is_ascii_digit()))
            }
            _ => headings::mentions(column.title, "time") && column.is_numeric(),
        };
        let exposures = self.those(&is_exposure);
        let others = self.those(&|column| column.is_quantity() && !is_exposure(column));
        let is_named = |column: &&Column| matches!(column.heading, Heading::Yes | Heading::Count);
        let has_named = others.iter().any(is_named);
        let may_count =
            |column: &&&Column| column.mostly(cells::is_count) && (is_named(column) || !has_named);
        let mut choices = Vec::new();
        if let [events, periods] = &self.columns[..]
            && events.is_numbering()
            && events.values[0] == "0"
            && !events.is_label()
        {
            choices.push(self.pair((Role::Yes, events), (Role::Count, periods)));
        }
        for &count in others.iter().filter(may_count).take(MOST_CHOICES + 1) {
            let partners = if exposures.is_empty() { &others } else { &exposures };
            let partners = partners.iter().filter(|other| other.place != count.place);
            choices.extend(
                partners.map(|other| self.pair((Role::Yes, count), (Role::Exposure, other))),
            );
            let is_clock = matches!(exposures[..], [only] if only.is_evenly_spaced());
            if is_clock || (exposures.is_empty() && (others.len() == 1 || !count.title.is_empty()))
            {
                let label = format!("Events in {}, each row a period", count.name());
                choices.push(Choice::new(&label, self.blank.with(Role::Yes, &[count.place])));
            }
        }
        choices
    }

    /// Columns headed 1, 2, 3 and on: counts of those faces, unless every cell could be a roll.
    pub(super) fn face_tallies(&self, numbered: &[usize]) -> Vec<Choice> {
        let choice = |label: &str, role: Role| Choice::new(label, self.blank.with(role, numbered));
        let mut choices = vec![choice("Counts of each face", Role::FaceCount)];
        let could_be_rolls = |&place: &usize| {
            let Column { title, values, .. } = &self.columns[place];
            cells::is_count(title) && values.iter().all(|cell| cells::face(cell).is_some())
        };
        if numbered.iter().all(could_be_rolls) {
            choices.push(choice("Rolls, under numbered headings", Role::Face));
            if numbered.len() == self.columns.len() {
                let mut all = choice("Rolls, the first row too", Role::Face);
                all.plan.start = all.plan.header.take().unwrap_or(0);
                choices.push(all);
            }
        }
        choices
    }
}
