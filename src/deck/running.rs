//! What goes on by itself between the reader's actions. The app asks when to tick, and ticks.

use super::Deck;
use crate::ui::{Edit, Knob};

const BEAT_MS: u32 = 80;
const SWEEP_FRAMES: f64 = 125.0;
/// About how long "Show me" takes, and the least and most between two of its moves.
const DEMO_MS: (u32, u32, u32) = (2400, 70, 550);

pub(super) enum Running {
    Repeat(Edit),
    /// The other window is repeating an edit.
    RepeatElsewhere,
    Sweep(&'static Knob),
    /// "Show me", about to make this move of the solution.
    Demo {
        next: usize,
        pace: u32,
    },
}

/// When `Action::Tick` is due.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// For a simulation or a sweep, which is slow only so that it can be watched.
    EachFrame,
    AfterMs(u32),
}

impl Running {
    pub(super) fn demo(moves: usize) -> Self {
        let (whole, least, most) = DEMO_MS;
        Self::Demo { pace: (whole / moves.max(1) as u32).clamp(least, most), next: 0 }
    }
}

impl Deck {
    pub(super) fn is_playing(&self) -> bool {
        matches!(self.running, Some(Running::Repeat(_) | Running::RepeatElsewhere))
    }

    pub fn is_calculating(&self) -> bool {
        self.job.as_ref().is_some_and(|job| !job.is_done())
    }

    /// `None` while the deck is idle.
    pub fn next_tick(&self) -> Option<Pace> {
        if let Some(job) = self.job.as_ref().filter(|job| !job.is_done()) {
            return Some(if job.is_paced() { Pace::EachFrame } else { Pace::AfterMs(0) });
        }
        match self.running.as_ref()? {
            Running::Sweep(_) => Some(Pace::EachFrame),
            Running::Repeat(_) => Some(Pace::AfterMs(BEAT_MS)),
            Running::Demo { pace, .. } => Some(Pace::AfterMs(*pace)),
            Running::RepeatElsewhere => None,
        }
    }

    /// For pages that are made ahead of time, and for tests, which can wait.
    pub fn finish_job(&mut self) {
        while self.is_calculating() {
            self.tick();
        }
    }

    /// For a reader who has asked for less motion.
    pub fn skip_sweep(&mut self) {
        while matches!(self.running, Some(Running::Sweep(_))) {
            self.tick();
        }
        self.check_goal();
    }

    pub(super) fn update_job(&mut self) {
        self.job = (self.panel().code().job)(self.at.step, &*self.now.data, self.job.take());
    }

    pub(super) fn tick(&mut self) {
        if let Some(job) = self.job.as_mut().filter(|job| !job.is_done()) {
            return job.advance();
        }
        self.running = match self.running.take() {
            Some(Running::Repeat(edit)) => self.repeat(edit),
            Some(Running::Sweep(knob)) => {
                self.view.turn(knob, self.view.get(knob) + knob.high / SWEEP_FRAMES);
                (self.view.get(knob) < knob.high).then_some(Running::Sweep(knob))
            }
            Some(Running::Demo { next, pace }) => self.demonstrate(next, pace),
            idle @ (Some(Running::RepeatElsewhere) | None) => idle,
        };
    }

    /// The solution is asked for afresh, since a move may depend on what chance has brought.
    fn demonstrate(&mut self, next: usize, pace: u32) -> Option<Running> {
        let solution = self.goal()?.solution();
        self.perform(solution.get(next)?.action(&self.figure())?);
        self.settle();
        if next + 1 < solution.len() {
            Some(Running::Demo { next: next + 1, pace })
        } else {
            self.running.take()
        }
    }

    fn repeat(&mut self, edit: Edit) -> Option<Running> {
        let state = self.edited(&self.now, &edit).inspect_err(|why| self.refuse(why)).ok()?;
        self.revise("play", Some(state));
        Some(Running::Repeat(edit))
    }
}
