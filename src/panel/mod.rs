//! What a panel is made of. Topics implement this, and the deck runs it.

mod entry;
mod goal;
pub mod prose;
mod scene;
mod simulation;

pub use entry::{Code, Entry};
pub use goal::{Goal, Move};
pub use prose::Prose;
pub use scene::Scene;
pub use simulation::{Simulation, Trials};

use crate::input::Topic;
use crate::ui::{Figure, Knob};
use std::any::Any;

/// Brings in `Step` and `Try`, the enums that the build makes from the Markdown of this name.
#[macro_export]
macro_rules! prose {
    ($name:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $name, ".prose.rs"));
    };
}

pub trait Steps: Copy + 'static {
    /// The steps whose task needs a goal. Matching on it is what makes each one have a solution.
    type Try;
    const PROSE: &'static Prose;
    const TEXTS: &'static [prose::StepText];
    /// Its page's description, in plain text.
    const ABOUT: &'static str;
    const ALL: &'static [Self];

    fn goal(self) -> Option<Self::Try>;
}

pub trait Panel: 'static {
    type Data: Topic;
    type Step: Steps;

    /// The keys of its data that its links carry. Its controls must change no others.
    const KEYS: &'static [&'static str];
    const KNOBS: &'static [&'static Knob] = &[];
    /// It takes the reader's one prior, and an edit to its prior makes that one.
    const USES_PRIOR: bool = false;
    /// A reader who does not program can skip it.
    const IS_CODE: bool = false;

    /// The data that the step's text was written for.
    fn story(step: Self::Step) -> Self::Data;

    fn goal(task: <Self::Step as Steps>::Try, scene: &Scene<Self::Data>) -> Goal;

    fn figure(step: Self::Step, scene: &Scene<Self::Data>) -> Figure;

    /// The long calculation that this data needs. It may carry on from the one that is `running`.
    fn job(
        _step: Self::Step,
        _data: &Self::Data,
        _running: Option<Box<dyn Job>>,
    ) -> Option<Box<dyn Job>> {
        None
    }
}

/// Work that is done a slice at a time between renders.
pub trait Job: Any {
    /// Does what fits well inside a frame.
    fn advance(&mut self);
    fn is_done(&self) -> bool;
    /// Its slices are there to be watched, so they come one a frame. Otherwise they come at once.
    fn is_paced(&self) -> bool {
        false
    }
}
