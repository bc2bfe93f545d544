//! The task of the step on screen, and the record of those that are finished.

use super::running::Running;
use super::{Deck, Origin, Position};
use crate::panel::prose::{Kind, TaskText};
use crate::panel::{Goal, Move};
use crate::ui::action::Task;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Done,
    /// "Show me" did it.
    Shown,
}

impl Outcome {
    pub const ALL: [Self; 2] = [Self::Done, Self::Shown];

    pub fn name(self) -> &'static str {
        match self {
            Self::Done => "done",
            Self::Shown => "shown",
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|outcome| outcome.name() == name)
    }
}

/// One visit's try at a task. Once it has an outcome, further play does not undo that.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Attempt {
    pub outcome: Option<Outcome>,
    pub has_hint: bool,
    /// The latest answer picked.
    pub choice: Option<usize>,
    /// "Show me" has made the latest moves.
    pub is_shown: bool,
}

impl Deck {
    /// Tasks are set on the story, so they step aside for own data.
    pub fn task(&self) -> Option<&'static TaskText> {
        self.course.text(self.at).task.as_ref().filter(|_| !self.now.is_own())
    }

    pub fn attempt(&self) -> Attempt {
        self.attempt
    }

    pub fn goal(&self) -> Option<Goal> {
        self.task().and_then(|_| (self.panel().code().goal)(self.at.step, &self.scene()))
    }

    pub fn outcome_at(&self, at: Position) -> Option<Outcome> {
        self.work.progress.iter().find(|(other, _)| *other == at).map(|(_, outcome)| *outcome)
    }

    pub(super) fn work_on(&mut self, task: Task) {
        match (task, self.task().map(|text| &text.kind)) {
            (_, None) => {}
            (Task::Choose(choice), _) => self.choose(choice),
            (Task::Hint, _) => (self.attempt.has_hint, self.attempt.choice) = (true, None),
            (Task::ShowMe, Some(Kind::Answer { right, .. })) => {
                self.attempt.is_shown = true;
                self.choose(*right);
            }
            (Task::ShowMe, Some(Kind::Reach { .. } | Kind::Predict { .. })) => {
                self.interrupt();
                self.reset();
                self.attempt = Attempt { has_hint: true, is_shown: true, ..Attempt::default() };
                self.running = self.goal().map(|goal| Running::demo(goal.solution().len()));
            }
        }
    }

    pub(super) fn choose(&mut self, choice: usize) {
        if let Some(Kind::Answer { choices, right }) = self.task().map(|text| &text.kind) {
            self.attempt.choice = (choice < choices.len()).then_some(choice);
            if choice == *right {
                self.illustrate();
                self.finish();
            }
        }
    }

    fn illustrate(&mut self) {
        let is_untouched = self.now.origin == Origin::Story && self.attempt.outcome.is_none();
        for &button in self.task().filter(|_| is_untouched).map_or(&[][..], |task| task.then) {
            if let Some(press) = Move::Press(button).action(&self.figure()) {
                self.perform(press);
            }
        }
    }

    /// A goal does not count while a slider, or "Show me", is only passing through it.
    pub(super) fn check_goal(&mut self) {
        let is_at_rest = !self.is_dragging && !matches!(self.running, Some(Running::Demo { .. }));
        if self.attempt.outcome.is_none()
            && is_at_rest
            && self.goal().is_some_and(|goal| goal.is_met)
        {
            self.finish();
        }
    }

    fn finish(&mut self) {
        let outcome = *self.attempt.outcome.get_or_insert(if self.attempt.is_shown {
            Outcome::Shown
        } else {
            Outcome::Done
        });
        match self.work.progress.iter_mut().find(|(at, _)| *at == self.at) {
            Some((_, best)) if outcome == Outcome::Done => *best = outcome,
            Some(_) => {}
            None => self.work.progress.push((self.at, outcome)),
        }
    }

    /// On a return to a step, its task stands as it was left.
    pub(super) fn resume_task(&mut self) {
        let is_as_left =
            self.now.origin == Origin::Play || self.goal().is_none_or(|goal| goal.is_met);
        self.attempt.outcome = self.outcome_at(self.at).filter(|_| is_as_left);
        if let (Some(_), Some(Kind::Answer { right, .. })) =
            (self.attempt.outcome, self.task().map(|text| &text.kind))
        {
            self.attempt.choice = Some(*right);
        }
    }
}
