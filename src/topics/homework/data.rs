//! An assignment, which part of the round trip is on view, and one student's work on it.

use super::assignment::{Assignment, identity};
use crate::input::lists::Name;
use crate::input::{Notes, Query, Refusal, Summary, Topic, Value, Whole, require};
use crate::topics::practice::Work;
use crate::words::counted;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Set,
    Mark,
    Print,
    /// A student gives their name.
    Start,
    /// The problem at this place.
    Problem(usize),
    HandIn,
}

const VIEWS: [(View, &str); 5] = [
    (View::Set, "set"),
    (View::Mark, "mark"),
    (View::Print, "print"),
    (View::Start, "start"),
    (View::HandIn, "hand-in"),
];

impl Value for View {
    fn read(text: &str) -> Result<Self, Refusal> {
        match VIEWS.iter().find(|view| view.1 == text) {
            Some(view) => Ok(view.0),
            None => Whole::<1, 99>::read(text).map(|number| Self::Problem(number.get() - 1)),
        }
    }

    fn write(&self) -> String {
        match self {
            Self::Problem(place) => (place + 1).to_string(),
            _ => VIEWS.iter().find(|view| view.0 == *self).map_or("", |view| view.1).to_owned(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Homework {
    assignment: Assignment,
    view: View,
    student: Name,
    /// One for each problem once the student has started, and until then none.
    works: Vec<Work>,
    pub versions: Whole<1, 40>,
}

impl Homework {
    pub fn blank() -> Self {
        Self {
            assignment: Assignment::default(),
            view: View::Set,
            student: Name::default(),
            works: Vec::new(),
            versions: Whole::near(2),
        }
    }

    pub fn assignment(&self) -> &Assignment {
        &self.assignment
    }

    /// Only while it is being set, so that no student's work is left without its problem.
    pub fn assignment_mut(&mut self) -> Result<&mut Assignment, Refusal> {
        require(self.view == View::Set, "The assignment can only be changed under Set.")?;
        Ok(&mut self.assignment)
    }

    pub fn view(&self) -> View {
        self.view
    }

    /// A view that cannot be shown yet gives way to the one that has to come first.
    pub fn turn_to(&mut self, view: View) {
        self.view = match view {
            _ if self.assignment.size() == 0 => View::Set,
            View::Problem(_) | View::HandIn if self.works.is_empty() => View::Start,
            View::Problem(place) if place >= self.works.len() => View::HandIn,
            view => view,
        };
        if !matches!(self.view, View::Problem(_) | View::HandIn) {
            self.works.clear();
        }
    }

    pub fn student(&self) -> &str {
        self.student.get()
    }

    pub fn set_student(&mut self, name: &str) -> Result<(), Refusal> {
        require(self.works.is_empty(), "The name cannot change once the work has begun.")?;
        Name::read(name).map(|name| self.student = name)
    }

    /// The name of the note that keeps this student's work on this assignment.
    pub fn note(&self) -> String {
        format!("homework {} {}", self.assignment.id(), identity(self.student()))
    }

    /// Begins, or goes on from any work that this student has `saved`.
    pub fn start(&mut self, notes: &Notes) -> Result<(), Refusal> {
        require(!self.student().trim().is_empty(), "Give your name or number first.")?;
        self.works = notes
            .get(&self.note())
            .split('&')
            .map(|text| Work::read(text).unwrap_or_default())
            .collect();
        self.works.resize(self.assignment.size(), Work::default());
        self.turn_to(View::Problem(
            self.works.iter().position(|work| !work.is_tried()).unwrap_or(usize::MAX),
        ));
        Ok(())
    }

    pub fn works(&self) -> &[Work] {
        &self.works
    }

    pub fn work(&mut self, place: usize) -> Result<&mut Work, Refusal> {
        self.works.get_mut(place).ok_or("That problem is not open.".into())
    }
}

impl Topic for Homework {
    const OBSERVED: &[&str] = &["v", "title", "set", "table", "seed", "view", "student", "work"];

    fn read(query: &Query) -> Result<Self, Refusal> {
        let mut homework = Self {
            assignment: Assignment::read(query)?,
            student: query.get("student", Name::default())?,
            versions: query.get("versions", Whole::near(2))?,
            ..Self::blank()
        };
        let view = query.get("view", View::Start)?;
        if !homework.student().trim().is_empty() {
            let works = query.all("work").into_iter().map(Work::read).collect::<Result<_, _>>();
            homework.works = works.map_err(|why| query.blame("work", why))?;
            homework.works.resize(homework.assignment.size(), Work::default());
        }
        homework.turn_to(view);
        Ok(homework)
    }

    fn write(&self, query: &mut Query) {
        self.assignment.write(query);
        if self.view != View::Start {
            query.put("view", &self.view);
        }
        if !self.student().is_empty() {
            query.put("student", &self.student);
        }
        let begun = self.works.iter().rposition(|work| *work != Work::default());
        self.works[..begun.map_or(0, |last| last + 1)]
            .iter()
            .for_each(|work| query.put("work", work));
        query.put("versions", &self.versions);
    }

    fn summary(&self) -> Summary {
        let size = counted(self.assignment.size() as u64, "problem");
        let parts = [self.assignment.title.get(), &size, self.student()];
        Summary {
            noun: "homework",
            detail: parts
                .into_iter()
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join(", "),
        }
    }

    fn remember(&self, notes: &mut Notes) {
        if self.works.iter().any(|work| *work != Work::default()) {
            notes.put(
                &self.note(),
                self.works.iter().map(Work::write).collect::<Vec<_>>().join("&"),
            );
        }
    }
}
