//! The sampler as a job, with the estimates that it has passed on its way.

use super::Walk;
use super::sampler::{Estimate, Sampler};
use crate::panel::Job;
use std::any::Any;

/// Random numbers per slice, which keeps a slice well inside a frame.
const SLICE: u64 = 1600;

/// Everything that decides the draws.
#[derive(PartialEq)]
struct Subject {
    size: usize,
    counts: Vec<u64>,
    concentration: f64,
    seed: u32,
}

pub struct Run {
    subject: Subject,
    target: u64,
    sampler: Sampler,
    /// The estimate at draws that grow by about a tenth each time.
    checkpoints: Vec<Estimate>,
}

/// The size of the zoo that is sampled, which must hold every species seen.
pub fn sampled_size(walk: &Walk) -> usize {
    walk.size.get().max(walk.seen().iter().filter(|&&count| count > 0).count()).min(walk.species())
}

impl Run {
    /// Carries on from `running` if that was on its way to the same draws.
    pub fn towards(walk: &Walk, running: Option<Box<dyn Job>>) -> Box<Self> {
        let (counts, concentration, seed) =
            (walk.seen().to_vec(), walk.concentration.get(), walk.seed.get());
        let (subject, target) = (
            Subject { size: sampled_size(walk), counts, concentration, seed },
            walk.draws.get() as u64,
        );
        let running = running.and_then(|job| (job as Box<dyn Any>).downcast::<Self>().ok());
        let mut run = running
            .filter(|run| run.subject == subject && run.draws() <= target)
            .unwrap_or_else(|| {
                let sampler = Sampler::new(subject.size, &subject.counts, concentration, seed);
                Box::new(Self { subject, target, sampler, checkpoints: Vec::new() })
            });
        run.target = target;
        run
    }

    pub fn draws(&self) -> u64 {
        self.sampler.draws()
    }

    pub fn latest(&self) -> Option<Estimate> {
        (self.draws() > 0).then(|| self.sampler.estimate())
    }

    pub fn estimates(&self) -> Vec<Estimate> {
        self.checkpoints.iter().copied().chain(self.latest()).collect()
    }
}

impl Job for Run {
    fn advance(&mut self) {
        let stop = self.target.min(self.draws() + SLICE.div_ceil(self.sampler.cost()));
        while self.draws() < stop {
            let next = self.checkpoints.last().map_or(1, |last| last.draws + 1 + last.draws / 10);
            self.sampler.draw_until(next.min(stop));
            self.checkpoints.extend((self.draws() == next).then(|| self.sampler.estimate()));
        }
    }

    fn is_done(&self) -> bool {
        self.draws() == self.target
    }
}
