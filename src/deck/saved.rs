//! The reader's work as records of text. This is a stored format; see `docs/links.md`.
//!
//! Each piece of work is its own record, named by its link. A tab writes only the records that it
//! changed, so two tabs cannot erase each other's.

use super::shelf::Kept;
use super::{Deck, History, Origin, Outcome, Position, State, Work, link};

/// A name and a value.
pub type Record = (String, String);

fn order_of(value: &str) -> Option<u64> {
    value.split_once(' ')?.0.parse().ok()
}

impl Deck {
    /// The record of what is on screen, unless that is the story.
    pub fn current_record(&self) -> Option<Record> {
        let order = self.work.shelf.next_order();
        (self.now.origin != Origin::Story)
            .then(|| self.work_record(self.at, &self.now, order, true))
    }

    fn work_record(&self, at: Position, state: &State, order: u64, resumes: bool) -> Record {
        let standing = if resumes { "left" } else { "replaced" };
        (format!("work {}", link::to_state(self.course, at, state)), format!("{order} {standing}"))
    }

    pub fn records(&self) -> Vec<Record> {
        let Work { shelf, prior, progress, bookmark, skips_code, notes, unread, views: _ } =
            &self.work;
        let step = |at: Position| link::to_step(self.course, at);
        let kept = |kept: &Kept| self.work_record(kept.at, &kept.state, kept.order, kept.resumes);
        let mut records: Vec<Record> =
            shelf.all().iter().map(kept).chain(self.current_record()).collect();
        records.extend(
            progress
                .iter()
                .map(|(at, outcome)| (format!("task {}", step(*at)), outcome.name().to_owned())),
        );
        records.extend(
            prior
                .iter()
                .map(|(at, state)| ("prior".to_owned(), link::to_state(self.course, *at, state))),
        );
        records
            .extend(notes.all().iter().map(|(name, text)| (format!("note {name}"), text.clone())));
        // A prior that the reader has made since then takes the place of an unread one.
        records
            .extend(unread.iter().filter(|(name, _)| name != "prior" || prior.is_none()).cloned());
        records.extend(bookmark.map(|at| ("bookmark".to_owned(), step(at))));
        records.extend(skips_code.then(|| ("skip-code".to_owned(), "1".to_owned())));
        records
    }

    /// Makes these the reader's work. A record that cannot be read is passed over.
    pub fn load(&mut self, records: &[Record]) {
        let old = std::mem::take(&mut self.work);
        self.work.views = old.views;
        // Reading a link again would be slow, and would lose its Undo.
        let known: Vec<String> = old
            .shelf
            .all()
            .iter()
            .map(|kept| link::to_state(self.course, kept.at, &kept.state))
            .collect();
        for record @ (name, value) in records {
            match name.split_once(' ').unwrap_or((name, "")) {
                _ if self.awaited_place(record).is_some() => {
                    self.work.shelf.reserve(order_of(value).unwrap_or_default());
                    self.work.unread.push(record.clone());
                }
                ("work", link) => {
                    let known = known
                        .iter()
                        .position(|known| known == link)
                        .map(|place| &old.shelf.all()[place]);
                    if let Some(kept) = self.kept(link, value, known) {
                        self.work.shelf.put(kept);
                    }
                }
                ("task", link) => {
                    let at = link::position(self.course, link);
                    self.work.progress.extend(at.zip(Outcome::named(value)));
                }
                ("note", name) => self.work.notes.put(name, value.clone()),
                ("prior", _) => self.work.prior = self.read(value),
                ("bookmark", _) => self.work.bookmark = link::position(self.course, value),
                ("skip-code", _) => self.work.skips_code = true,
                _ => {}
            }
        }
    }

    pub(super) fn read(&self, link: &str) -> Option<(Position, State)> {
        link::read(self.course, link)
            .ok()
            .filter(|link| link.fault.is_none())
            .map(|link| (link.at, link.state))
    }

    /// The panel whose code it takes to read this record, if that has not arrived.
    pub(super) fn awaited_place(&self, (name, value): &Record) -> Option<usize> {
        let link = if name == "prior" { value } else { name.strip_prefix("work ")? };
        link::place(self.course, link).filter(|&place| !self.course.panel(place).has_arrived())
    }

    /// Takes in the saved work of panels whose code has arrived since it was loaded. True if there was any.
    pub fn read_arrivals(&mut self) -> bool {
        let waiting = self.work.unread.len();
        for record in std::mem::take(&mut self.work.unread) {
            let (name, value) = &record;
            match name.strip_prefix("work ") {
                _ if self.awaited_place(&record).is_some() => self.work.unread.push(record),
                Some(link) => match self.kept(link, value, None) {
                    Some(kept) => self.work.shelf.put(kept),
                    // Dropping it would remove it from storage, and a later release may read it.
                    None => self.work.unread.push(record),
                },
                None => self.work.prior = self.work.prior.take().or_else(|| self.read(value)),
            }
        }
        self.work.unread.len() < waiting
    }

    fn kept(&self, link: &str, value: &str, known: Option<&Kept>) -> Option<Kept> {
        let (order, resumes) = (order_of(value)?, value.ends_with(" left"));
        let read = || {
            self.read(link).map(|(at, state)| Kept {
                at,
                state,
                history: History::default(),
                order,
                resumes,
            })
        };
        known.map(|kept| Kept { order, resumes, ..kept.clone() }).or_else(read)
    }

    /// Drops all of the reader's work, and goes to the start.
    pub fn forget(&mut self) {
        *self = Self { mode: self.mode, ..Self::new(self.course) };
    }
}
