//! A panel with its types erased, so that the deck is compiled once and knows no topic.

use super::{Goal, Job, Panel, Prose, Scene, Steps};
use crate::input::{AnyTopic, Data, Query, Refusal, Topic};
use crate::ui::{Figure, Knob};
use std::rc::Rc;

type AnyScene<'a> = Scene<'a, dyn AnyTopic>;
type Running = Option<Box<dyn Job>>;

/// Steps are given by their place in `prose.steps`.
pub struct Entry {
    pub prose: &'static Prose,
    pub keys: &'static [&'static str],
    /// The keys that hold observations.
    pub observed: &'static [&'static str],
    pub knobs: &'static [&'static Knob],
    pub uses_prior: bool,
    pub is_code: bool,
    pub story: fn(usize) -> Data,
    pub read: fn(&Query) -> Result<Data, Refusal>,
    pub goal: fn(usize, &AnyScene) -> Option<Goal>,
    pub figure: fn(usize, &AnyScene) -> Figure,
    pub job: fn(usize, &dyn AnyTopic, Running) -> Running,
}

impl Entry {
    pub const fn of<P: Panel>() -> Self {
        Self {
            prose: P::Step::PROSE,
            keys: P::KEYS,
            observed: P::Data::OBSERVED,
            knobs: P::KNOBS,
            uses_prior: P::USES_PRIOR,
            is_code: P::IS_CODE,
            story: |step| Rc::new(P::story(P::Step::ALL[step])),
            read: read::<P::Data>,
            goal: |step, scene| P::Step::ALL[step].goal().map(|task| P::goal(task, &scene.typed())),
            figure: |step, scene| P::figure(P::Step::ALL[step], &scene.typed()),
            job: |step, data, running| P::job(P::Step::ALL[step], data.get()?, running),
        }
    }
}

fn read<T: Topic>(query: &Query) -> Result<Data, Refusal> {
    Ok(Rc::new(T::read(query)?))
}
