//! How a task stands, and how to do it.

use crate::chart::Point;
use crate::ui::controls::typing;
use crate::ui::{Action, Control, Figure};

/// One use of the control that has this accessible name.
#[derive(Clone, Debug)]
pub enum Move {
    Press(&'static str),
    /// Like `Press`, for a button whose name depends on the data.
    Pick(String),
    Slide(&'static str, f64),
    Type(&'static str, String),
    Draw(&'static str, &'static [Point]),
}

pub struct Goal {
    pub is_met: bool,
    /// How near the reader is or, once it is met, what they got.
    pub remark: String,
    /// A goal is checked at every render, and some solutions take a search.
    solve: Box<dyn FnOnce() -> Vec<Move>>,
}

impl Goal {
    pub fn new(is_met: bool, solution: &[Move]) -> Self {
        let solution = solution.to_vec();
        Self::searching(is_met, || solution)
    }

    /// For a solution that takes some work to find.
    pub fn searching(is_met: bool, solve: impl FnOnce() -> Vec<Move> + 'static) -> Self {
        Self { is_met, remark: String::new(), solve: Box::new(solve) }
    }

    /// What meets the goal, starting from the story.
    pub fn solution(self) -> Vec<Move> {
        (self.solve)()
    }

    /// Solved by pressing one button so many times.
    pub fn pressing(is_met: bool, button: &'static str, times: usize) -> Self {
        Self::new(is_met, &vec![Move::Press(button); times])
    }

    /// Solved by pressing a button, which does `press` to the `story`, until `is_met` holds.
    pub fn repeating<D: 'static>(
        now: &D,
        is_met: fn(&D) -> bool,
        button: &'static str,
        (mut story, press): (D, fn(&mut D)),
    ) -> Self {
        const MOST_PRESSES: usize = 100;
        let solve = move || {
            let mut moves = Vec::new();
            while !is_met(&story) && moves.len() < MOST_PRESSES {
                press(&mut story);
                moves.push(Move::Press(button));
            }
            moves
        };
        Self::searching(is_met(now), solve)
    }

    pub fn then(self, last: Move) -> Self {
        let solve = self.solve;
        Self { solve: Box::new(|| [solve(), vec![last]].concat()), ..self }
    }

    /// The goal counts only while `holds`. Otherwise the reader is told what to do about that.
    pub fn provided(self, holds: bool, otherwise: &str) -> Self {
        if holds { self } else { Self { is_met: false, remark: otherwise.to_owned(), ..self } }
    }

    /// A remark for as long as the goal is not met.
    pub fn near(self, remark: String) -> Self {
        if self.is_met { self } else { Self { remark, ..self } }
    }

    /// A remark for once it is.
    pub fn result(self, remark: String) -> Self {
        if self.is_met { Self { remark, ..self } } else { self }
    }
}

impl Move {
    pub fn control(&self) -> &str {
        match self {
            Self::Press(name)
            | Self::Slide(name, _)
            | Self::Type(name, _)
            | Self::Draw(name, _) => name,
            Self::Pick(name) => name,
        }
    }

    /// `None` if the figure has no such control that can be used now.
    pub fn action(&self, figure: &Figure) -> Option<Action> {
        let (name, control) =
            figure.all_controls().into_iter().find(|(name, _)| **name == *self.control())?;
        match (self, control) {
            (Self::Press(_) | Self::Pick(_), Control::Press(action)) => Some(action.clone()),
            (Self::Slide(_, to), Control::Slide { scale, action, .. }) => {
                Some(action(scale.value(scale.notch(*to))))
            }
            (Self::Type(_, text), Control::Type { edit, .. }) => Some(typing(name, text, &**edit)),
            (Self::Draw(_, points), Control::Draw { stroke, .. }) => Some(stroke(points)),
            _ => None,
        }
    }
}
