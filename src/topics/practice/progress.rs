//! How far the reader is with a skill, and so how much help they get.

use super::{Help, Skill};
use crate::input::Notes;

/// Problems solved with the table, and then with the set-up, before that help is taken away.
const WITH_EACH_HELP: u8 = 2;
const UNAIDED_FROM: u8 = 2 * WITH_EACH_HELP;
pub const IN_A_ROW: u8 = 3;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Progress {
    points: u8,
    /// The seed of the last problem that counted, which cannot count again.
    counted: Option<u32>,
}

impl Progress {
    fn note(skill: Skill) -> String {
        format!("skill {}", skill.name())
    }

    pub fn of(skill: Skill, notes: &Notes) -> Self {
        let read = |(points, seed): (&str, &str)| {
            Some(Self { points: points.parse().ok()?, counted: seed.parse().ok() })
        };
        notes.get(&Self::note(skill)).split_once(' ').and_then(read).unwrap_or_default()
    }

    pub fn help(self) -> Help {
        Help::ALL[usize::from(self.points / WITH_EACH_HELP).min(2)].0
    }

    pub fn streak(self) -> u8 {
        self.points.saturating_sub(UNAIDED_FROM).min(IN_A_ROW)
    }

    pub fn is_finished(self) -> bool {
        self.streak() == IN_A_ROW
    }

    /// From 0 to 1.
    pub fn share(self) -> f64 {
        (f64::from(self.points) / f64::from(UNAIDED_FROM + IN_A_ROW)).min(1.0)
    }

    /// Counts a problem as soon as it is solved or, with no help laid out, as soon as help is taken.
    pub fn record(
        skill: Skill,
        (seed, help): (u32, Help),
        is_solved: bool,
        is_unaided: bool,
        notes: &mut Notes,
    ) {
        let before = Self::of(skill, notes);
        let least = help as u8 * WITH_EACH_HELP;
        let points = match help {
            _ if before.is_finished() || before.counted == Some(seed) => return,
            Help::None if !is_unaided => before.points.min(UNAIDED_FROM),
            _ if is_solved && help >= before.help() => before.points.max(least) + 1,
            _ => return,
        };
        notes.put(&Self::note(skill), format!("{points} {seed}"));
    }
}
