//! The things that a reader can learn to do.

use super::setting::{self, Setting};
use crate::input::{Refusal, Value};
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skill {
    Conditional,
    Test,
    Table,
    Again,
    Odds,
    Predict,
    Beta,
    Reading,
    Decide,
    Compare,
}

/// By `Skill`: its name in links, what the reader can then do, and its Markdown.
const ABOUT: [(&str, &str, &str); Skill::COUNT] = [
    (
        "conditional",
        "Find a chance within a group, from counts",
        include_str!("settings/conditional.md"),
    ),
    (
        "test",
        "Turn a base rate and two error rates into a chance",
        include_str!("settings/test.md"),
    ),
    ("table", "Weigh two to four hypotheses", include_str!("settings/table.md")),
    ("again", "Use one posterior as the next prior", include_str!("settings/again.md")),
    ("odds", "Move between chances and odds, and apply a factor", include_str!("settings/odds.md")),
    ("predict", "Weight each prediction by its posterior", include_str!("settings/predict.md")),
    ("beta", "Add counts to a prior, and find its mean", include_str!("settings/beta.md")),
    ("reading", "Say what a result does and does not mean", include_str!("settings/reading.md")),
    ("decide", "Choose by expected loss", include_str!("settings/decide.md")),
    (
        "compare",
        "Find the gap between two chances or two rates",
        include_str!("settings/compare.md"),
    ),
];

impl Skill {
    pub const COUNT: usize = 10;
    /// A skill's place here picks its stream of random numbers, so new ones go at the end.
    pub const ALL: [Self; Self::COUNT] = [
        Self::Conditional,
        Self::Test,
        Self::Table,
        Self::Again,
        Self::Odds,
        Self::Predict,
        Self::Beta,
        Self::Reading,
        Self::Decide,
        Self::Compare,
    ];

    pub fn name(self) -> &'static str {
        ABOUT[self as usize].0
    }

    pub fn title(self) -> &'static str {
        ABOUT[self as usize].2.lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    pub fn aim(self) -> &'static str {
        ABOUT[self as usize].1
    }

    pub(super) fn settings(self) -> &'static [Setting] {
        static READ: [OnceLock<Vec<Setting>>; Skill::COUNT] =
            [const { OnceLock::new() }; Skill::COUNT];
        READ[self as usize].get_or_init(|| setting::read(ABOUT[self as usize].2))
    }

    /// How many settings it has in this release.
    pub fn variety(self) -> usize {
        self.settings().len()
    }
}

impl Value for Skill {
    fn read(text: &str) -> Result<Self, Refusal> {
        let refusal = || {
            Refusal::not_allowed(text, &format!("one of {}", Self::ALL.map(Self::name).join(", ")))
        };
        Self::ALL.into_iter().find(|skill| skill.name() == text).ok_or_else(refusal)
    }

    fn write(&self) -> String {
        self.name().to_owned()
    }
}
