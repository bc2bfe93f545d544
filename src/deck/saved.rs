//! The reader's work as records of text. This is a stored format; see `docs/links.md`.
//!
//! Each piece of work is its own record, named by its link. A tab writes only the records that it
//! changed, so two tabs cannot erase each other's.

use super::shelf::Kept;
use super::{Deck, History, Origin, Outcome, Position, State, Work, link};

/// A name and a value.
pub type Record = (String, String);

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
        let Work { shelf, prior, progress, bookmark, skips_code, notes, views: _ } = &self.work;
        let step = |at: Position| {
            format!("#/{}?step={}", self.course.panel(at.place).prose.slug, self.course.step(at).id)
        };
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
        for (name, value) in records {
            match name.split_once(' ').unwrap_or((name, "")) {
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
                    self.work.progress.extend(self.position(link).zip(Outcome::named(value)))
                }
                ("note", name) => self.work.notes.put(name, value.clone()),
                ("prior", _) => self.work.prior = self.read(value),
                ("bookmark", _) => self.work.bookmark = self.position(value),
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

    fn position(&self, link: &str) -> Option<Position> {
        self.read(link).map(|(at, _)| at)
    }

    fn kept(&self, link: &str, value: &str, known: Option<&Kept>) -> Option<Kept> {
        let (order, standing) = value.split_once(' ')?;
        let (order, resumes) = (order.parse().ok()?, standing == "left");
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
