//! The story rule: which state each way of arriving at a step opens.

use super::link::{self, Link, Mode};
use super::shelf::Kept;
use super::{Attempt, Deck, History, Origin, Overlay, Position, State};
use crate::input::Part;
use crate::ui::View;
use crate::ui::action::{Change, Dialog, Go, Notice};
use std::ops::Range;

impl Deck {
    /// Where Next leads, if anywhere.
    pub fn ahead(&self) -> Option<Position> {
        if self.at.step < self.panel().prose.last_step() {
            return Some(Position { step: self.at.step + 1, ..self.at });
        }
        self.next_panel().map(Position::start_of)
    }

    pub fn next_panel(&self) -> Option<usize> {
        self.places_ahead().find(|&place| self.is_on_path(place))
    }

    pub(super) fn places_ahead(&self) -> Range<usize> {
        self.at.place + 1..self.course.section_of(self.at.place).end
    }

    /// Where Back leads, if anywhere.
    pub fn behind(&self) -> Option<Position> {
        if self.at.step > 0 {
            return Some(Position { step: self.at.step - 1, ..self.at });
        }
        let place = (self.course.section_of(self.at.place).start..self.at.place)
            .rfind(|&place| self.is_on_path(place))?;
        Some(Position { place, step: self.course.panel(place).prose.last_step() })
    }

    pub(super) fn is_on_path(&self, place: usize) -> bool {
        !(self.work.skips_code && self.course.panel(place).is_code)
    }

    pub fn skips_code(&self) -> bool {
        self.work.skips_code
    }

    /// Where Continue leads, unless the reader is there.
    pub fn bookmark(&self) -> Option<Position> {
        self.work.bookmark.filter(|&at| at != self.at)
    }

    pub(super) fn destination(&self, go: Go) -> Option<Position> {
        match go {
            Go::Next => self.ahead(),
            Go::Back => self.behind(),
            Go::Continue => self.bookmark(),
            Go::Step(step) | Go::Onto(step) => Some(Position { step, ..self.at }),
            Go::Carrying(slug) => self.course.place_of(slug).map(Position::start_of),
            Go::SkipCode(false) => None,
            Go::SkipCode(true) => self
                .places_ahead()
                .find(|&place| !self.course.panel(place).is_code)
                .map(Position::start_of),
        }
    }

    pub(super) fn go(&mut self, go: Go) {
        let arrive: fn(&mut Self, Position) = match go {
            Go::Step(step) if step == self.at.step => return self.change(Change::Reset),
            Go::Next | Go::Onto(_) => Self::turn_to,
            Go::Back | Go::Continue => Self::return_to,
            Go::Step(_) => Self::open_story,
            Go::Carrying(_) => Self::carry_to,
            Go::SkipCode(skips) => {
                self.work.skips_code = skips;
                Self::open_story
            }
        };
        if let Some(at) =
            self.destination(go).filter(|at| self.course.panel(at.place).has_arrived())
        {
            self.read_arrivals();
            arrive(self, at);
        }
    }

    /// Own data stays through a panel's steps. Otherwise the story opens.
    fn turn_to(&mut self, at: Position) {
        if self.now.is_own() && at.place == self.at.place {
            self.return_to(at)
        } else {
            self.open_story(at)
        }
    }

    fn open_story(&mut self, at: Position) {
        self.leave();
        self.work.shelf.stop_resuming(&|kept| kept.fits(at) && kept.state.is_own());
        self.arrive(at, None);
    }

    /// Opens a step as the reader left it.
    fn return_to(&mut self, at: Position) {
        self.leave();
        let kept = self.work.shelf.take(&|kept| kept.resumes && kept.fits(at));
        self.arrive(at, kept);
        self.resume_view_and_task();
    }

    fn carry_to(&mut self, at: Position) {
        let from = self.now.clone();
        self.leave();
        let own =
            self.work.shelf.take(&|kept| kept.resumes && kept.fits(at) && kept.state.is_own());
        self.arrive(at, own);
        self.take(
            if from.is_own() { &[Part::Prior, Part::Observations] } else { &[Part::Prior] },
            &from.data,
        );
    }

    /// Goes to an address. `is_return` if it is one that the app wrote, as after a reload.
    pub fn visit(&mut self, fragment: &str, is_return: bool) {
        self.read_arrivals();
        match link::read(self.course, fragment) {
            Ok(link) => self.open_link(link, is_return),
            Err(unknown) => {
                self.overlay.notice = Some(Notice::Refusal(unknown.to_string()));
                self.overlay.dialog = Some(Dialog::Contents);
            }
        }
        self.update_job();
    }

    /// Follows a link in the page, which changes no mode.
    pub fn follow(&mut self, fragment: &str) {
        let mode = self.mode;
        self.visit(fragment, false);
        self.mode = mode;
    }

    fn open_link(&mut self, link: Link, is_return: bool) {
        let Link { at, state, view, mode, guess, fault } = link;
        self.mode = mode;
        self.open_story(at);
        let shelf = &mut self.work.shelf;
        // The address can lag behind the last few clicks, which then are on the shelf.
        let is_later =
            |kept: &Kept| is_return && kept.fits(at) && kept.state.origin == state.origin;
        let kept = shelf
            .take(&|kept| kept.fits(at) && kept.state == state)
            .or_else(|| shelf.take(&is_later));
        if kept.is_some() {
            self.arrive(at, kept);
        } else if state.origin != Origin::Story {
            let replaced = shelf.all().iter().find(|kept| kept.fits(at));
            self.history.undo.extend(replaced.map(|kept| kept.state.clone()));
            self.now = state;
        }
        self.view = view;
        if is_return {
            self.resume_task();
        }
        if let Some(choice) = guess {
            self.choose(choice);
        }
        self.overlay.notice =
            fault.map(|why| Notice::Refusal(format!("{why} The starting data is shown instead.")));
    }

    /// Puts what is on screen on the shelf.
    pub(super) fn keep(&mut self, resumes: bool) {
        let history = if resumes { std::mem::take(&mut self.history) } else { History::default() };
        let order = self.work.shelf.next_order();
        self.work.shelf.put(Kept { at: self.at, state: self.now.clone(), history, order, resumes });
    }

    pub(super) fn leave(&mut self) {
        self.interrupt();
        self.keep(true);
        let at = self.at;
        self.work.views.retain(|(other, _)| *other != at);
        self.work.views.push((at, std::mem::take(&mut self.view)));
    }

    fn arrive(&mut self, at: Position, kept: Option<Kept>) {
        let story = State::story(self.course.panel(at.place), at.step);
        (self.now, self.history) = match kept {
            Some(Kept { at: left_at, state, mut history, .. }) => {
                if left_at != at {
                    history.move_to(&story);
                }
                (state, history)
            }
            None => (story, History::default()),
        };
        (self.at, self.view, self.attempt, self.overlay) =
            (at, View::default(), Attempt::default(), Overlay::default());
        if at.place > 0
            && self.course.section_of(0).contains(&at.place)
            && self.mode != Mode::Embedded
        {
            self.work.bookmark = Some(at);
        }
    }

    fn resume_view_and_task(&mut self) {
        let left = self.work.views.iter().find(|(at, _)| *at == self.at);
        self.view = left.map(|(_, view)| view.clone()).unwrap_or_default();
        self.resume_task();
    }
}
