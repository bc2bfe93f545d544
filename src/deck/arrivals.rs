//! Whose code is needed now, and whose will be soon. The app does the fetching.

use super::{Deck, Mode, link};
use crate::lazy::Missing;
use crate::ui::action::Go;

impl Deck {
    pub fn missing_for(&self, go: Go) -> Option<&'static dyn Missing> {
        self.course.panel(self.destination(go)?.place).code.missing()
    }

    pub fn missing_for_link(&self, link: &str) -> Option<&'static dyn Missing> {
        self.course.panel(link::place(self.course, link)?).code.missing()
    }

    /// The panels that are worth fetching ahead, the likeliest first.
    pub fn wanted_soon(&self) -> Vec<usize> {
        let mut chapters = Vec::new();
        let in_this_chapter_or_next = |&place: &usize| {
            chapters.push(self.course.chapter_of(place).name);
            chapters.dedup();
            chapters.len() <= 2
        };
        let path = [self.at.place]
            .into_iter()
            .chain(self.places_ahead().filter(|&place| self.is_on_path(place)));
        let mut places: Vec<usize> = path.take_while(in_this_chapter_or_next).collect();
        places.extend([self.bookmark(), self.behind()].into_iter().flatten().map(|at| at.place));
        // Work from other panels may be on offer here.
        places.extend(self.work.unread.iter().filter_map(|record| self.awaited_place(record)));
        match self.mode {
            Mode::Reading => {}
            Mode::Embedded => places.clear(),
            // A talk must not depend on the hall's network.
            Mode::Presenting | Mode::Notes => places.extend(0..self.course.panels().count()),
        }
        places
    }
}
