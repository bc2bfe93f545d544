//! A panel's data at one moment, and the moments before and after it.

use crate::input::{Data, Query, Refusal, limits};
use crate::panel::Entry;
use std::rc::Rc;

const UNDO_STEPS: usize = 500;
/// Large tables get fewer steps, since the second window is sent them all.
const UNDO_BYTES: usize = 2_000_000;
/// Room in a link for the panel's name, its step, its view and its mode.
const LINK_OVERHEAD: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Story,
    /// The story as the reader changed it. It belongs to one step.
    Play,
    /// The reader's own data. It stays through a panel's steps.
    Own,
}

#[derive(Clone)]
pub struct State {
    pub origin: Origin,
    pub data: Data,
    /// The data as it stands in a link. Empty for the story.
    pub query: Rc<str>,
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.origin == other.origin && self.data.equals(&*other.data)
    }
}

impl State {
    pub fn story(panel: &Entry, step: usize) -> Self {
        Self { origin: Origin::Story, data: (panel.code().story)(step), query: "".into() }
    }

    /// Data that is not the reader's own is play, unless it is the story. Refuses what no link could hold.
    pub fn new(panel: &Entry, step: usize, data: Data, is_own: bool) -> Result<Self, Refusal> {
        if !is_own && data.equals(&*(panel.code().story)(step)) {
            return Ok(Self::story(panel, step));
        }
        let query = needed_pairs(panel, &data).encode();
        limits::at_most(
            (query.len() + LINK_OVERHEAD) as u64,
            limits::LINK as u64,
            "characters for a link",
        )?;
        Ok(Self {
            origin: if is_own { Origin::Own } else { Origin::Play },
            data,
            query: query.into(),
        })
    }

    pub fn is_own(&self) -> bool {
        self.origin == Origin::Own
    }
}

/// The observations, and each setting that some step of the story has otherwise.
fn needed_pairs(panel: &Entry, data: &Data) -> Query {
    let stories: Vec<Query> =
        (0..panel.prose.steps.len()).map(|step| (panel.code().story)(step).query()).collect();
    let mut all = data.query();
    all.retain(&|key, _| panel.code().keys.contains(&key));
    let mut needed = all.clone();
    needed.retain(&|key, value| {
        panel.code().observed.contains(&key)
            || stories.iter().any(|story| story.text(key) != Some(value))
    });
    // With no pair at all, the link would open the story.
    if needed.is_empty() { all } else { needed }
}

#[derive(Clone, Default)]
pub struct History {
    pub undo: Vec<State>,
    pub redo: Vec<State>,
}

impl History {
    /// Makes `before` the latest step of Undo.
    pub fn record(&mut self, before: State) {
        self.undo.push(before);
        self.redo.clear();
        let mut bytes = 0;
        let fits = |state: &&State| {
            bytes += state.query.len();
            bytes <= UNDO_BYTES
        };
        let kept = self.undo.iter().rev().take(UNDO_STEPS).take_while(fits).count();
        self.undo.drain(..self.undo.len() - kept);
    }

    /// For own data that moves to another step: play does not come along, so `story` stands in for it.
    pub fn move_to(&mut self, story: &State) {
        for states in [&mut self.undo, &mut self.redo] {
            states
                .iter_mut()
                .filter(|state| !state.is_own())
                .for_each(|state| *state = story.clone());
            states.dedup();
        }
    }
}
