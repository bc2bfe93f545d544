//! Many seeded trials as a job, which carries on from where it was when more are asked for.

use super::Job;
use std::any::Any;
use std::rc::Rc;

/// Trials that the reader adds arrive over about this many slices, so that they can be watched.
const SLICES_TO_WATCH: usize = 45;

/// What a run of trials has found. The default is what no trials have.
pub trait Trials: Clone + Default + 'static {
    /// Everything that decides the draws.
    type Setup: PartialEq + 'static;

    /// As many trials as fit well inside a frame.
    fn most_per_slice(setup: &Self::Setup) -> usize;

    /// Trials are run in order, from 0.
    fn run(&mut self, setup: &Self::Setup, trial: usize);
}

pub struct Simulation<T: Trials> {
    setup: T::Setup,
    done: usize,
    target: usize,
    per_slice: usize,
    pub(super) results: Rc<T>,
}

impl<T: Trials> Simulation<T> {
    /// The job that runs `target` trials. It goes on from `running` if that was on the way there.
    pub fn towards(
        setup: T::Setup,
        target: usize,
        running: Option<Box<dyn Job>>,
    ) -> Option<Box<dyn Job>> {
        let most = T::most_per_slice(&setup);
        let running = running.and_then(|job| (job as Box<dyn Any>).downcast::<Self>().ok());
        let mut job = match running.filter(|job| job.setup == setup && job.done <= target) {
            Some(job) if job.target == target => return Some(job),
            Some(mut job) => {
                job.per_slice = (target - job.done).div_ceil(SLICES_TO_WATCH).min(most);
                job.target = target;
                job
            }
            None => {
                Box::new(Self { setup, done: 0, target, per_slice: most, results: Rc::default() })
            }
        };
        // A single trial then shows with the press that asked for it.
        job.advance();
        Some(job)
    }
}

impl<T: Trials> Job for Simulation<T> {
    fn advance(&mut self) {
        let (stop, results) =
            (self.target.min(self.done + self.per_slice), Rc::make_mut(&mut self.results));
        (self.done..stop).for_each(|trial| results.run(&self.setup, trial));
        self.done = stop;
    }

    fn is_done(&self) -> bool {
        self.done == self.target
    }

    fn is_paced(&self) -> bool {
        true
    }
}
