//! Changes to the data on screen: whose it then is, what is kept, and what one Undo takes back.

use super::running::Running;
use super::{Attempt, Deck, History, Mode, Origin, Position, State};
use crate::input::{Data, Part, Refusal};
use crate::ui::action::{Change, Notice};
use crate::ui::{Draft, Edit};
use std::rc::Rc;

/// A run of edits from one control, which Undo takes back as one.
pub(super) struct Gesture {
    control: Rc<str>,
    before: State,
    history: History,
    prior: Option<(Position, State)>,
}

impl Deck {
    pub fn is_dragging(&self) -> bool {
        self.is_dragging
    }

    pub(super) fn change(&mut self, change: Change) {
        if !matches!(
            change,
            Change::Release
                | Change::Settle
                | Change::Type { .. }
                | Change::Drag(..)
                | Change::Extend(_)
        ) {
            self.interrupt();
        }
        match change {
            Change::Edit(edit) => self.edit(&edit),
            Change::Extend(edit) => {
                self.settle();
                self.edit(&edit);
            }
            Change::Drag(control, edit) => self.drag(control, &edit),
            Change::Type { field, text, edit } => {
                self.type_in(Draft { field, text, edit, refusal: None, settled: false })
            }
            Change::Release => self.is_dragging = false,
            Change::Settle => self.settle(),
            Change::Play(edit) => self.running = edit.map(Running::Repeat),
            Change::Undo => self.travel(|history| (&mut history.undo, &mut history.redo)),
            Change::Redo => self.travel(|history| (&mut history.redo, &mut history.undo)),
            Change::Reset => self.reset(),
            Change::Restore(place) => {
                if let Some(kept) =
                    self.work.shelf.all().get(place).filter(|kept| kept.fits(self.at))
                {
                    self.replace(kept.state.clone());
                }
            }
            Change::Take(part, from) => self.take(&[part], &from),
        }
    }

    pub(super) fn reset(&mut self) {
        let at = self.at;
        self.replace(State::story(self.panel(), at.step));
        self.work.shelf.stop_resuming(&|kept| kept.fits(at));
        (self.view, self.attempt) = (Default::default(), Attempt::default());
    }

    pub(super) fn take(&mut self, parts: &[Part], from: &Data) {
        let with = |data: Data, &part: &Part| data.with(part, &**from).unwrap_or(data);
        match State::new(
            self.panel(),
            self.at.step,
            parts.iter().fold(self.now.data.clone(), with),
            true,
        ) {
            Ok(state) => self.replace(state),
            Err(why) => self.refuse(&why),
        }
    }

    pub(super) fn refuse(&mut self, why: &Refusal) {
        self.overlay.notice = Some(Notice::Refusal(format!("{why} Nothing was changed.")));
    }

    fn edit(&mut self, edit: &Edit) {
        match self.edited(&self.now, edit) {
            Ok(state) => {
                self.overlay.dialog = None;
                self.note_prior(&state);
                if edit.replaces { self.replace(state) } else { self.commit(state) }
            }
            Err(why) => self.refuse(&why),
        }
    }

    pub(super) fn edited(&self, before: &State, edit: &Edit) -> Result<State, Refusal> {
        let data = (edit.apply)(&*before.data)?;
        let is_on_stage =
            matches!(self.mode, Mode::Presenting | Mode::Notes) && !self.attempt.is_shown;
        let observes = || before.data.with(Part::Observations, &*data).is_some();
        let is_own = before.is_own() || edit.is_own || (is_on_stage && observes());
        State::new(self.panel(), self.at.step, data, is_own)
    }

    /// A prior that the reader is about to make becomes "your prior".
    fn note_prior(&mut self, state: &State) {
        let is_theirs = self.panel().code().uses_prior && !self.attempt.is_shown;
        if is_theirs
            && state.data.part_name(Part::Prior).is_some()
            && self.now.data.with(Part::Prior, &*state.data).is_some()
        {
            self.work.prior = Some((self.at, state.clone()));
        }
    }

    /// Moves to `state`, as one step of Undo.
    fn commit(&mut self, state: State) {
        if state != self.now {
            self.history.record(self.now.clone());
            self.show(state);
        }
    }

    /// Like `commit`, but what was there stays on offer after the tab is closed.
    fn replace(&mut self, state: State) {
        if state != self.now {
            self.keep(false);
            self.commit(state);
        }
    }

    fn show(&mut self, state: State) {
        self.work.shelf.take(&|kept| kept.fits(self.at) && kept.state == state);
        self.now = state;
    }

    /// Undo or Redo. `stacks` gives the one to take from, and the one to leave this state on.
    fn travel(&mut self, stacks: fn(&mut History) -> (&mut Vec<State>, &mut Vec<State>)) {
        let (from, to) = stacks(&mut self.history);
        let Some(state) = from.pop() else { return };
        to.push(self.now.clone());
        let is_my_prior =
            |(_, mine): &(_, State)| self.now.data.with(Part::Prior, &*mine.data).is_none();
        if self.work.prior.as_ref().is_some_and(is_my_prior) && state.origin != Origin::Story {
            self.note_prior(&state);
        }
        self.show(state);
    }

    /// The gesture on `control`, which starts if need be.
    fn gesture_on(&mut self, control: &str) -> &mut Gesture {
        self.gesture.take_if(|gesture| &*gesture.control != control);
        self.gesture.get_or_insert_with(|| Gesture {
            control: control.into(),
            before: self.now.clone(),
            history: self.history.clone(),
            prior: self.work.prior.clone(),
        })
    }

    /// Makes `state` the outcome of the whole gesture so far. `None` takes the gesture back.
    pub(super) fn revise(&mut self, control: &str, state: Option<State>) {
        let Gesture { before, history, prior, .. } = self.gesture_on(control);
        (self.now, self.history, self.work.prior) =
            (before.clone(), history.clone(), prior.clone());
        if let Some(state) = state {
            self.note_prior(&state);
            self.commit(state);
        }
    }

    fn drag(&mut self, control: &str, edit: &Edit) {
        self.drafts.clear();
        (self.running, self.overlay.notice) = (None, None);
        self.is_dragging = true;
        let outcome = self.edited(&self.now, edit);
        if let Err(why) = &outcome {
            self.refuse(why);
        }
        self.revise(control, outcome.ok());
    }

    /// Text refused earlier is tried again after the new text, which may have made room for it.
    fn type_in(&mut self, mut draft: Draft) {
        if self.gesture.as_ref().is_none_or(|gesture| gesture.control != draft.field) {
            self.settle();
        }
        (self.running, self.overlay.notice) = (None, None);
        let before = self.gesture_on(&draft.field).before.clone();
        let mut outcome = self.edited(&before, &draft.edit);
        let mut others = std::mem::take(&mut self.drafts);
        others.retain(|other| other.field != draft.field);
        for other in &mut others {
            let retried = self.edited(outcome.as_ref().unwrap_or(&before), &other.edit);
            other.refusal = retried.as_ref().err().cloned();
            if outcome.is_ok() && retried.is_ok() {
                outcome = retried;
            }
        }
        draft.refusal = outcome.as_ref().err().cloned();
        self.revise(&draft.field, outcome.ok());
        others.push(draft);
        self.drafts = others;
    }

    pub(super) fn settle(&mut self) {
        self.is_dragging = false;
        self.gesture.take_if(|_| self.running.is_none());
        self.drafts.retain(|draft| draft.refusal.is_some());
        self.drafts.iter_mut().for_each(|draft| draft.settled = true);
    }
}
