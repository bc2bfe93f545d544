//! The reader's work that is not on screen, the latest first.

use super::{History, Origin, Position, State};

/// Sets of own data for each panel, and plays for each step. The oldest gives way.
const MOST_KEPT: usize = 10;

#[derive(Clone)]
pub struct Kept {
    pub at: Position,
    pub state: State,
    pub history: History,
    /// Higher is later.
    pub order: u64,
    /// The reader only walked away from it, so Back restores it. Otherwise it is only offered.
    pub resumes: bool,
}

impl Kept {
    /// Whether it could be shown at this step.
    pub fn fits(&self, at: Position) -> bool {
        self.at.place == at.place && (self.state.is_own() || self.at.step == at.step)
    }
}

#[derive(Default)]
pub struct Shelf(Vec<Kept>);

impl Shelf {
    pub fn all(&self) -> &[Kept] {
        &self.0
    }

    pub fn next_order(&self) -> u64 {
        self.0.first().map_or(1, |latest| latest.order.saturating_add(1))
    }

    /// The story needs no keeping.
    pub fn put(&mut self, kept: Kept) {
        if kept.state.origin == Origin::Story {
            return;
        }
        let (at, origin) = (kept.at, kept.state.origin);
        self.take(&|other| other.fits(at) && other.state == kept.state);
        self.0.insert(self.0.partition_point(|other| other.order > kept.order), kept);
        let mut alike = 0;
        self.0.retain_mut(|other| {
            let is_alike = other.fits(at) && other.state.origin == origin;
            alike += usize::from(is_alike);
            // Back restores only the latest, so the others need no Undo.
            if is_alike && alike > 1 {
                other.history = History::default();
            }
            !is_alike || alike <= MOST_KEPT
        });
    }

    /// Takes down the latest that is wanted.
    pub fn take(&mut self, wanted: &dyn Fn(&Kept) -> bool) -> Option<Kept> {
        Some(self.0.remove(self.0.iter().position(wanted)?))
    }

    /// From now on these are only offered.
    pub fn stop_resuming(&mut self, which: &dyn Fn(&Kept) -> bool) {
        self.0.iter_mut().filter(|kept| which(kept)).for_each(|kept| kept.resumes = false);
    }
}
