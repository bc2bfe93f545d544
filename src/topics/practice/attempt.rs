//! The problem that the reader is on, if any, and their work on it.

use super::progress::Progress;
use super::{Help, Problem, Recipe, Skill, Work, classic, classics};
use crate::input::{Notes, Query, Refusal, Seed, Summary, Topic, Value, number, require};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Made(Recipe),
    /// By its place.
    Classic(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// `None` while the reader is choosing.
    source: Option<Source>,
    pub help: Help,
    /// The next problem may be of any skill.
    pub is_mixed: bool,
    pub work: Work,
}

impl Attempt {
    pub const KEYS: &[&str] = &["skill", "seed", "settings", "problem", "help", "mix", "work"];

    pub fn choosing() -> Self {
        Self { source: None, help: Help::Table, is_mixed: false, work: Work::default() }
    }

    pub fn at(source: Source, help: Help) -> Self {
        Self { source: Some(source), help, ..Self::choosing() }
    }

    pub fn source(&self) -> Option<Source> {
        self.source
    }

    pub fn problem(&self) -> Option<Problem> {
        self.source.map(|source| match source {
            Source::Made(recipe) => recipe.problem(),
            Source::Classic(place) => classic(place),
        })
    }

    /// The classic that `problem` names, from 1. A 0 is none.
    pub fn read_classic(query: &Query) -> Result<Option<Source>, Refusal> {
        let number = query
            .read("problem", 0, |text| number::whole_within(text, 0, classics().len() as u64))?;
        Ok((number as usize).checked_sub(1).map(Source::Classic))
    }
}

impl Topic for Attempt {
    const OBSERVED: &[&str] = Self::KEYS;

    fn read(query: &Query) -> Result<Self, Refusal> {
        let recipe = |skill: Skill| {
            let variety =
                query.read("settings", Recipe::FIRST_VARIETY, |text| skill.read_variety(text))?;
            Ok::<_, Refusal>(Source::Made(Recipe {
                skill,
                seed: query.get("seed", Seed::default())?.get(),
                variety,
            }))
        };
        let made = query.get("skill", None)?.map(recipe).transpose()?;
        let Some(source) = made.or(Self::read_classic(query)?) else { return Ok(Self::choosing()) };
        let help = query.get("help", if made.is_some() { Help::Table } else { Help::None })?;
        Ok(Self {
            is_mixed: query.get("mix", false)?,
            work: query.get("work", Work::default())?,
            ..Self::at(source, help)
        })
    }

    fn write(&self, query: &mut Query) {
        match self.source {
            None => return query.put_text("skill", String::new()),
            Some(Source::Classic(place)) => query.put_text("problem", (place + 1).to_string()),
            Some(Source::Made(Recipe { skill, seed, variety })) => {
                query.put("skill", &skill);
                query.put("seed", &Seed::of(seed));
                if variety != Recipe::FIRST_VARIETY {
                    query.put_text("settings", variety.to_string());
                }
            }
        }
        query.put("help", &self.help);
        if self.is_mixed {
            query.put("mix", &true);
        }
        if !self.work.write().is_empty() {
            query.put("work", &self.work);
        }
    }

    fn summary(&self) -> Summary {
        Summary {
            noun: "problem",
            detail: self.problem().map(|problem| problem.title).unwrap_or_default(),
        }
    }

    fn remember(&self, notes: &mut Notes) {
        if let Some(Source::Made(recipe)) = self.source {
            let is_solved = self.work.is_solved(&recipe.problem());
            Progress::record(
                recipe.skill,
                (recipe.seed, self.help),
                is_solved,
                self.work.is_unaided(),
                notes,
            );
        }
    }
}

impl Skill {
    /// A number of settings that this release has.
    pub fn read_variety(self, text: &str) -> Result<usize, Refusal> {
        let variety = number::whole_within(text, 1, 1000)? as usize;
        require(
            variety <= self.variety(),
            "It was made by a later release, which has more problems. Reload the page.",
        )?;
        Ok(variety)
    }
}
