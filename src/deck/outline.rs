//! The order of panels, and places within it.

use crate::panel::Entry;
use crate::panel::prose::{Heading, StepText};
use std::ops::Range;

pub struct Course {
    pub chapters: &'static [Chapter],
    /// For links of format 1, which numbered their steps: each panel's steps as they then stood.
    /// Where a step's story has changed since, `?` and the pairs that it had follow its name.
    pub numbered_steps: &'static [(&'static str, &'static [&'static str])],
}

pub struct Chapter {
    /// Its entry in the header. Next and Back stay within a section.
    pub section: &'static str,
    /// Its heading in Contents. Progress is shown within a part, so that each has its own end.
    pub part: &'static str,
    pub name: &'static str,
    /// How the first screen invites the reader to it.
    pub door: Option<Door>,
    pub panels: &'static [Entry],
}

pub struct Door {
    pub blurb: &'static str,
    pub picture: fn() -> crate::ui::Node,
    /// The name of the panel that it opens.
    pub opens: &'static str,
}

/// A step of the panel at this place in the course.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    pub place: usize,
    pub step: usize,
}

impl Position {
    pub fn start_of(place: usize) -> Self {
        Self { place, step: 0 }
    }
}

impl Course {
    pub fn panels(&self) -> impl Iterator<Item = &'static Entry> + use<> {
        self.chapters.iter().flat_map(|chapter| chapter.panels)
    }

    /// The panel at this place, or the first if there is none.
    pub fn panel(&self, place: usize) -> &'static Entry {
        self.panels().nth(place).unwrap_or(&self.chapters[0].panels[0])
    }

    pub fn step(&self, at: Position) -> &'static Heading {
        &self.panel(at.place).prose.steps[at.step]
    }

    /// For a panel whose code has arrived.
    pub fn text(&self, at: Position) -> &'static StepText {
        &self.panel(at.place).code().texts[at.step]
    }

    pub fn place_of(&self, slug: &str) -> Option<usize> {
        self.panels().position(|panel| panel.prose.slug == slug)
    }

    /// Each chapter with the places of its panels.
    pub fn chapters(&self) -> impl Iterator<Item = (&'static Chapter, Range<usize>)> + use<> {
        self.chapters.iter().scan(0, |next, chapter| {
            let first = std::mem::replace(next, *next + chapter.panels.len());
            Some((chapter, first..*next))
        })
    }

    pub fn chapter_of(&self, place: usize) -> &'static Chapter {
        let found = self.chapters().find(|(_, places)| places.contains(&place));
        found.map_or(&self.chapters[0], |(chapter, _)| chapter)
    }

    /// The places of all the panels in the same section as this one.
    pub fn section_of(&self, place: usize) -> Range<usize> {
        self.places_sharing(place, |chapter| chapter.section)
    }

    pub fn part_of(&self, place: usize) -> Range<usize> {
        self.places_sharing(place, |chapter| chapter.part)
    }

    fn places_sharing(&self, place: usize, name: fn(&Chapter) -> &str) -> Range<usize> {
        let shared = name(self.chapter_of(place));
        let ranges = self
            .chapters()
            .filter(|(chapter, _)| name(chapter) == shared)
            .map(|(_, places)| places);
        ranges.reduce(|all, more| all.start..more.end).unwrap_or_default()
    }

    /// Every step of the panels at these places, in order.
    pub fn positions(&self, places: Range<usize>) -> Vec<Position> {
        let steps = |place: usize| {
            (0..self.panel(place).prose.steps.len()).map(move |step| Position { place, step })
        };
        places.flat_map(steps).collect()
    }
}
