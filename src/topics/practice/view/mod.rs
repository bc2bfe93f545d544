//! A problem on the page: its words, its fields, and the reply to them.

mod grids;
mod pictures;
mod reply;

pub use grids::worked;

use super::marking::Mark;
use super::problem::{Choice, Unit};
use super::{Help, Problem, Work};
use crate::chart::Tone;
use crate::input::Refusal;
use crate::ui::controls::{button, field, main_button, quiet_button};
use crate::ui::rich::{strong, tint};
use crate::ui::{Edit, Element, Figure, Node, Rich, el};
use std::rc::Rc;

pub const ANSWER: &str = "Your answer";
pub const CHECK: &str = "Check";

pub type Change = Box<dyn Fn(&mut Work) -> Result<(), Refusal>>;

/// One problem and the work on it, wherever in a page's data that is kept.
pub struct Desk<'a> {
    pub problem: Rc<Problem>,
    pub work: &'a Work,
    pub help: Help,
    marks: Vec<Option<Mark>>,
    /// Makes a change to the work into an edit of the page's data.
    edit: Rc<dyn Fn(Change) -> Edit>,
}

impl<'a> Desk<'a> {
    pub fn new(
        problem: Problem,
        work: &'a Work,
        help: Help,
        edit: Rc<dyn Fn(Change) -> Edit>,
    ) -> Self {
        Self { marks: work.marks(&problem), problem: Rc::new(problem), work, help, edit }
    }

    pub fn is_over(&self) -> bool {
        self.work.is_over(&self.problem)
    }

    fn change(&self, change: impl Fn(&mut Work, &Problem) + 'static) -> Edit {
        let problem = self.problem.clone();
        (self.edit)(Box::new(move |work| {
            change(work, &problem);
            Ok(())
        }))
    }

    /// The first cell that is wrong in itself.
    fn fault(&self) -> Option<usize> {
        self.marks.iter().position(|mark| matches!(mark, Some(Mark::Wrong(_) | Mark::Unclear(_))))
    }

    /// The story and the question. The numbers that a wrong cell should have come from are lit.
    pub fn words(&self) -> Element {
        let source = self
            .fault()
            .and_then(|cell| self.problem.cells.get(cell))
            .map_or("", |cell| cell.source);
        words(&self.problem, source)
    }

    fn field(&self, name: &str, cell: usize) -> Element {
        let (problem, edit) = (self.problem.clone(), self.edit.clone());
        let typing = move |text: &str| {
            let (problem, text) = (problem.clone(), text.to_owned());
            edit(Box::new(move |work| work.enter(&problem, cell, &text)))
        };
        let (mark, about) = (&self.marks[cell], &self.problem.cells[cell]);
        let id = about
            .row
            .filter(|_| name != ANSWER && self.problem.hypotheses.len() > 1)
            .map_or(String::new(), |row| format!("h{}.", row + 1));
        let id = if name == ANSWER {
            "answer".to_owned()
        } else {
            id + &about.name.to_ascii_lowercase().replace(" + ", " plus ").replace(' ', "-")
        };
        // The full keyboard, since a phone's keypad for numbers has no / or %.
        let input = field(name, self.work.text(&self.problem, cell), Rc::new(typing))
            .attr("data-cell", &id)
            .attr("autocapitalize", "off")
            .attr("spellcheck", "false")
            .attr("enterkeyhint", "done")
            .attr_if(
                matches!(mark, Some(Mark::Wrong(_) | Mark::Unclear(_))),
                "aria-invalid",
                "true",
            )
            .attr_if(
                name == ANSWER,
                "placeholder",
                match about.unit {
                    Unit::Chance => "such as 1/4 or 25%",
                    Unit::Odds => "a to b",
                    Unit::Number | Unit::Amount => "a number",
                },
            )
            .entering(Some(self.change(Work::check).into()));
        let (class, said) = match mark {
            Some(Mark::Right) => ("span.cell right", "right"),
            Some(Mark::Follows) => ("span.cell follows", "follows from an earlier slip"),
            Some(Mark::Wrong(_) | Mark::Unclear(_)) => ("span.cell wrong", ""),
            None => ("span.cell", ""),
        };
        el(class).child(input).child(el("span.unseen").text(said))
    }

    fn answer_field(&self) -> Element {
        el("label.answer").text(ANSWER).child(self.field(ANSWER, self.problem.asked))
    }

    /// Buttons for `choices`, of which `shown` are on offer.
    fn choices(
        choices: &[Choice],
        shown: usize,
        picked: Option<usize>,
        pick: &dyn Fn(usize) -> Edit,
    ) -> Element {
        let mut wrong = 0;
        let is_offered = |(_, choice): &(usize, &Choice)| {
            wrong += usize::from(!choice.is_right);
            choice.is_right || wrong < shown
        };
        let option = |(place, choice): (usize, &Choice)| {
            let class = match picked == Some(place) {
                true if choice.is_right => "right",
                true => "wrong",
                false => "",
            };
            button(&choice.label, pick(place))
                .class(class)
                .state("aria-pressed", picked == Some(place))
        };
        el("div.choices").children(choices.iter().enumerate().filter(is_offered).map(option))
    }

    fn chosen(&self) -> Option<usize> {
        self.work
            .text(&self.problem, 0)
            .parse::<usize>()
            .ok()?
            .checked_sub(1)
            .filter(|&place| place < self.problem.choices.len())
    }

    fn readings(&self) -> Element {
        let pick = |place: usize| {
            self.change(move |work, problem| {
                if !work.is_over(problem)
                    && work.enter(problem, 0, &(place + 1).to_string()).is_ok()
                {
                    work.check(problem);
                }
            })
        };
        let right = self.problem.choices.iter().position(|choice| choice.is_right);
        let picked = if self.work.is_shown { right } else { self.chosen() };
        // Here help fades by adding choices.
        Self::choices(&self.problem.choices, self.help as usize + 2, picked, &pick)
            .class("stacked-choices")
    }

    /// Each question in turn, and the field once they are all right.
    fn setup(&self) -> Element {
        let mut steps = el("div.setup");
        for (place, question) in self.problem.setup.iter().enumerate() {
            let picked = self.work.picked(place).filter(|&picked| picked < question.choices.len());
            let choices = Self::choices(&question.choices, usize::MAX, picked, &|choice| {
                self.change(move |work, _| work.pick(place, choice))
            });
            let reply = el("p.muted")
                .attr("aria-live", "polite")
                .text(picked.map_or("", |picked| &question.choices[picked].reply));
            steps = steps.child(
                el("fieldset").child(el("legend").text(question.ask)).child(choices).child(reply),
            );
            if picked.is_none_or(|picked| !question.choices[picked].is_right) {
                return steps;
            }
        }
        steps.child(self.answer_field())
    }

    /// The fields or, once it is over, the working. `offers_help` adds Hint and Show me.
    pub fn figure(&self, offers_help: bool) -> Figure {
        let (problem, is_over) = (&self.problem, self.is_over());
        let mut figure = Figure::new(self.verdict());
        figure.show(match self.help {
            _ if problem.is_choice() => self.readings(),
            _ if is_over => worked(problem),
            Help::Table => self.grids(),
            Help::Setup => self.setup(),
            Help::None => self.answer_field(),
        });
        // A reply that comes and goes must not move the picture of what is being typed.
        let mut rest = [self.reply().into(), self.picture().map(Node::from).unwrap_or_default()];
        if self.help == Help::None && !is_over {
            rest.reverse();
        }
        figure.blocks.extend(rest);
        if is_over {
            return figure;
        }
        if !problem.is_choice() {
            figure.control(
                main_button(CHECK, self.change(Work::check)).available(self.work.can_check()),
            );
        }
        if offers_help {
            figure.control(
                button("Hint", self.change(Work::take_hint))
                    .available(self.work.hints() < problem.hints.len()),
            );
            figure.control(quiet_button("Show me", self.change(|work, _| work.is_shown = true)));
        }
        figure
    }
}

/// A problem's text. The numbers that are named in `lit` stand out.
pub fn words(problem: &Problem, lit: &str) -> Element {
    let piece = |(text, name): (String, Option<&str>)| match name {
        Some(name) if lit.split(|c: char| !c.is_alphabetic()).any(|word| word == name) => {
            tint(Tone::Likelihood, text)
        }
        Some(_) => strong(text),
        None => Rich::from(text),
    };
    let story = (!problem.story.is_empty())
        .then(|| el("p").child(Rich::Run(problem.told().map(piece).collect())));
    let givens = problem.givens.iter().map(|given| el("p.given").child(Rich::Name(given.clone())));
    el("div.posed")
        .child(story)
        .children(givens)
        .child(el("p").child(Rich::Name(problem.question.clone())))
}
