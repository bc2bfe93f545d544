//! State over time: steps, Undo, play and own data, tasks and progress. It knows no browser and no topic.

mod arrivals;
mod editing;
pub mod link;
pub mod mirror;
mod navigation;
mod offers;
mod outline;
mod running;
mod saved;
mod shelf;
mod state;
mod tasks;

pub use link::Mode;
pub use offers::Offer;
pub use outline::{Chapter, Course, Door, Position};
pub use running::Pace;
pub use saved::Record;
pub use state::{History, Origin, State};
pub use tasks::{Attempt, Outcome};

use crate::input::{AnyTopic, Notes};
use crate::panel::{Entry, Job, Scene};
use crate::ui::action::{Change, Dialog, Look, Notice};
use crate::ui::{Action, Draft, Figure, View};
use editing::Gesture;
use running::Running;
use shelf::Shelf;
use std::rc::Rc;

pub struct Deck {
    pub course: &'static Course,
    at: Position,
    now: State,
    history: History,
    view: View,
    attempt: Attempt,
    /// The reader's lasting work, apart from what is on screen.
    work: Work,
    pub mode: Mode,
    pub overlay: Overlay,
    drafts: Vec<Draft>,
    gesture: Option<Gesture>,
    is_dragging: bool,
    running: Option<Running>,
    job: Option<Box<dyn Job>>,
}

#[derive(Default)]
struct Work {
    shelf: Shelf,
    /// The one "your prior", in the state in which it was made.
    prior: Option<(Position, State)>,
    progress: Vec<(Position, Outcome)>,
    /// Where Continue goes.
    bookmark: Option<Position>,
    skips_code: bool,
    notes: Notes,
    /// Saved records of panels whose code had not arrived. They are saved again as they are.
    unread: Vec<Record>,
    /// How each step's view was left. It is not saved.
    views: Vec<(Position, View)>,
}

/// What is open over or beside the figure.
#[derive(Default)]
pub struct Overlay {
    pub notice: Option<Notice>,
    pub dialog: Option<Dialog>,
    pub more: bool,
    pub blank: bool,
}

impl Deck {
    pub fn new(course: &'static Course) -> Self {
        Self {
            course,
            at: Position::default(),
            now: State::story(course.panel(0), 0),
            history: History::default(),
            view: View::default(),
            attempt: Attempt::default(),
            work: Work::default(),
            mode: Mode::Reading,
            overlay: Overlay::default(),
            drafts: Vec::new(),
            gesture: None,
            is_dragging: false,
            running: None,
            job: None,
        }
    }

    /// At a step of the story, with its figure finished. For pages that are made ahead of time.
    pub fn showing(course: &'static Course, at: Position) -> Self {
        let mut deck = Self::new(course);
        deck.visit(&link::to_story(course, at), false);
        deck.finish_job();
        deck
    }

    pub fn at(&self) -> Position {
        self.at
    }

    pub fn panel(&self) -> &'static Entry {
        self.course.panel(self.at.place)
    }

    pub fn now(&self) -> &State {
        &self.now
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn drafts(&self) -> &[Draft] {
        &self.drafts
    }

    pub fn link(&self, mode: Mode) -> String {
        link::write(self.course, self.at, &self.now, &self.view, mode)
    }

    fn scene(&self) -> Scene<'_, dyn AnyTopic> {
        Scene {
            data: &*self.now.data,
            previous: self.history.undo.last().map(|before| &*before.data),
            is_own: self.now.is_own(),
            may_tell: self.now.is_own() || self.attempt.outcome.is_some(),
            is_playing: self.is_playing(),
            view: &self.view,
            drafts: &self.drafts,
            job: self.job.as_deref(),
            notes: &self.work.notes,
        }
    }

    pub fn figure(&self) -> Figure {
        (self.panel().code().figure)(self.at.step, &self.scene())
    }

    pub fn apply(&mut self, action: Action) {
        self.attempt.is_shown &= match action {
            Action::Change(Change::Settle | Change::Release) => true,
            Action::Change(_) | Action::Both(_) | Action::Look(Look::Drag(..)) => false,
            Action::Go(_) | Action::Task(_) | Action::Look(_) | Action::Ask(_) | Action::Tick => {
                true
            }
        };
        let may_reach_goal = !matches!(action, Action::Go(_));
        let before = self.now.data.clone();
        self.perform(action);
        if may_reach_goal && !Rc::ptr_eq(&before, &self.now.data) && !self.attempt.is_shown {
            self.now.data.take_notes(&mut self.work.notes);
        }
        self.overlay.blank &= self.mode != Mode::Reading;
        self.update_job();
        if may_reach_goal {
            self.check_goal();
        }
    }

    fn perform(&mut self, action: Action) {
        match action {
            Action::Change(change) => self.change(change),
            Action::Go(go) => self.go(go),
            Action::Task(task) => self.work_on(task),
            Action::Look(look) => self.look(look),
            Action::Tick => self.tick(),
            Action::Both(both) => both.iter().for_each(|action| self.perform(action.clone())),
            // The app carries these out.
            Action::Ask(_) => {}
        }
    }

    fn look(&mut self, look: Look) {
        match look {
            Look::Turn(knob, value) => self.view.turn(knob, value),
            Look::Drag(knob, value) => {
                (self.running, self.is_dragging) = (None, true);
                self.view.turn(knob, value);
            }
            Look::Sweep(knob) => {
                self.view.turn(knob, 0.0);
                self.running = Some(Running::Sweep(knob));
            }
            Look::More => self.overlay.more = !self.overlay.more,
            Look::Dialog(dialog) => (self.overlay.dialog, self.overlay.notice) = (dialog, None),
            Look::Blank => self.overlay.blank = !self.overlay.blank,
            Look::Notice(notice) => self.overlay.notice = notice,
        }
    }

    /// Ends whatever was going on.
    fn interrupt(&mut self) {
        self.drafts.clear();
        (self.gesture, self.is_dragging, self.running) = (None, false, None);
        (self.overlay.notice, self.overlay.blank) = (None, false);
    }
}
