//! A panel with its types erased, so that the deck is compiled once and knows no topic.

use super::prose::StepText;
use super::{Goal, Job, Panel, Prose, Scene, Steps};
use crate::input::{AnyTopic, Data, Query, Refusal, Topic};
use crate::lazy::Lazy;
use crate::ui::{Figure, Knob};
use std::rc::Rc;

type AnyScene<'a> = Scene<'a, dyn AnyTopic>;
type Running = Option<Box<dyn Job>>;

pub struct Entry {
    pub prose: &'static Prose,
    pub is_code: bool,
    /// The chunk that holds its code, unless that comes with the app.
    pub chunk: Option<&'static str>,
    pub code: Lazy<Code>,
}

/// All of a panel but its outline. Steps are given by their place in `prose.steps`.
pub struct Code {
    pub texts: &'static [StepText],
    pub about: &'static str,
    pub keys: &'static [&'static str],
    /// The keys that hold observations.
    pub observed: &'static [&'static str],
    pub knobs: &'static [&'static Knob],
    pub uses_prior: bool,
    pub story: fn(usize) -> Data,
    pub read: fn(&Query) -> Result<Data, Refusal>,
    pub goal: fn(usize, &AnyScene) -> Option<Goal>,
    pub figure: fn(usize, &AnyScene) -> Figure,
    pub job: fn(usize, &dyn AnyTopic, Running) -> Running,
}

impl Entry {
    /// A panel whose code comes with the app.
    pub const fn of<P: Panel>() -> Self {
        Self::with_code::<P>(None, Lazy::Linked(const { &Code::of::<P>() }))
    }

    pub const fn with_code<P: Panel>(chunk: Option<&'static str>, code: Lazy<Code>) -> Self {
        Self { prose: P::Step::PROSE, is_code: P::IS_CODE, chunk, code }
    }

    pub fn has_arrived(&self) -> bool {
        self.code.get().is_some()
    }

    /// For a panel that is open, or that has been.
    pub fn code(&self) -> &'static Code {
        self.code.get().expect("no panel opens before its code has arrived")
    }
}

impl Code {
    pub const fn of<P: Panel>() -> Self {
        Self {
            texts: P::Step::TEXTS,
            about: P::Step::ABOUT,
            keys: P::KEYS,
            observed: P::Data::OBSERVED,
            knobs: P::KNOBS,
            uses_prior: P::USES_PRIOR,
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
