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
pub struct Shelf {
    kept: Vec<Kept>,
    /// The order of the latest work that is still to be put here.
    reserved: u64,
}

impl Shelf {
    pub fn all(&self) -> &[Kept] {
        &self.kept
    }

    pub fn next_order(&self) -> u64 {
        self.kept.first().map_or(0, |latest| latest.order).max(self.reserved).saturating_add(1)
    }

    /// New work will count as later than this.
    pub fn reserve(&mut self, order: u64) {
        self.reserved = self.reserved.max(order);
    }

    /// The story needs no keeping.
    pub fn put(&mut self, kept: Kept) {
        if kept.state.origin == Origin::Story {
            return;
        }
        let (at, origin) = (kept.at, kept.state.origin);
        self.take(&|other| other.fits(at) && other.state == kept.state);
        self.kept.insert(self.kept.partition_point(|other| other.order > kept.order), kept);
        let mut alike = 0;
        self.kept.retain_mut(|other| {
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
        Some(self.kept.remove(self.kept.iter().position(wanted)?))
    }

    /// From now on these are only offered.
    pub fn stop_resuming(&mut self, which: &dyn Fn(&Kept) -> bool) {
        self.kept.iter_mut().filter(|kept| which(kept)).for_each(|kept| kept.resumes = false);
    }
}
