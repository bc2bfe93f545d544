//! What goes on by itself between the reader's actions. The app asks when to tick, and ticks.

use super::Deck;
use crate::ui::{Edit, Knob};

const BEAT_MS: u32 = 80;
/// Less than a frame. The app then waits for the next one to begin.
const FRAME_MS: u32 = 8;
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

    /// A simulation or a sweep is going at a pace that is only there to be watched.
    pub fn is_animating(&self) -> bool {
        match self.job.as_ref().filter(|job| !job.is_done()) {
            Some(job) => job.is_paced(),
            None => matches!(self.running, Some(Running::Sweep(_))),
        }
    }

    /// How many milliseconds until `Action::Tick` is due. `None` while the deck is idle.
    pub fn next_tick(&self) -> Option<u32> {
        match &self.running {
            _ if self.is_animating() => Some(FRAME_MS),
            _ if self.is_calculating() => Some(0),
            Some(Running::Repeat(_)) => Some(BEAT_MS),
            Some(Running::Demo { pace, .. }) => Some(*pace),
            Some(Running::Sweep(_) | Running::RepeatElsewhere) | None => None,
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
