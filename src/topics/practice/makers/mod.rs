//! From a skill and a seed to a problem.
//!
//! This is a stored format: an assignment must give the same problems in every release. A change to
//! what is drawn, or to what is rejected, needs a new version, and `tests/core/practice.rs` pins this one.

mod beta;
mod compare;
mod conditional;
mod decide;
mod odds;
mod tables;

pub use tables::from_table;

use super::Skill;
use super::problem::{Choice, Problem, Question, Slip, Unit};
use super::setting::{self, Setting};
use crate::bayes::Prob;
use crate::bayes::random::Random;
use crate::words::capitalized;
use std::sync::LazyLock;

/// How far, as a ratio, each slip must be from the answer, so that no rounding confuses the two.
const CLEARANCE: f64 = 1.12;
const MOST_DRAWS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub skill: Skill,
    pub seed: u32,
    /// How many of the skill's settings it picks from, so that later ones change nothing.
    pub variety: usize,
}

impl Recipe {
    /// Each skill's settings in the first release.
    pub const FIRST_VARIETY: usize = 6;

    pub fn problem(self) -> Problem {
        let setting = &self.skill.settings()[self.seed as usize % self.variety];
        let mut random = Random::new(self.seed, self.skill as u32);
        let mut problem = draw(maker(self.skill), setting, &mut random);
        for _ in 0..MOST_DRAWS {
            if is_fair(&problem) {
                break;
            }
            problem = draw(maker(self.skill), setting, &mut random);
        }
        problem
    }
}

static CLASSICS: LazyLock<Vec<Setting>> =
    LazyLock::new(|| setting::read(include_str!("../settings/classics.md")));

/// Links count these from 1, so new ones go at the end.
pub fn classics() -> Vec<&'static str> {
    CLASSICS.iter().map(|setting| setting.title).collect()
}

pub fn classic(place: usize) -> Problem {
    let mut problem = draw(tables::work_out, &CLASSICS[place], &mut Random::new(0, 0));
    // Their numbers are fixed, and with equal priors some slips do no harm.
    let answer = problem.answer();
    problem.cells[problem.asked].slips.retain(|(_, value)| !value.ties_with(answer));
    problem
}

/// Fills in a problem's working, given its setting and the line of its question.
type Maker = fn(&mut Problem, &Setting, &[&'static str]);

fn maker(skill: Skill) -> Maker {
    match skill {
        Skill::Conditional => conditional::work_out,
        Skill::Test | Skill::Table | Skill::Again | Skill::Predict => tables::work_out,
        Skill::Odds => odds::work_out,
        Skill::Beta => |problem, setting, _| beta::work_out(problem, setting),
        Skill::Decide => |problem, setting, _| decide::work_out(problem, setting),
        Skill::Compare => |problem, setting, _| compare::work_out(problem, setting),
        Skill::Reading => |problem, setting, _| offer_readings(problem, setting),
    }
}

fn draw(work_out: Maker, setting: &'static Setting, random: &mut Random) -> Problem {
    let (numbers, questions) = (setting.draw(random), setting.lines("Question"));
    let question = questions[random.below(questions.len())];
    let reasoning = setting.lines("Reasoning").first().map_or("", |line| line[0]);
    let mut problem = Problem {
        title: setting.title.to_owned(),
        story: setting.story,
        numbers,
        reasoning,
        ..Problem::default()
    };
    problem.question = problem.say(question[0], 0);
    work_out(&mut problem, setting, question);
    problem.setup.iter_mut().for_each(|question| shuffle(&mut question.choices, random));
    shuffle(&mut problem.choices, random);
    problem
}

fn shuffle(choices: &mut [Choice], random: &mut Random) {
    (1..choices.len()).for_each(|place| choices.swap(place, random.below(place + 1)));
}

/// The answer is believable, and no known slip would pass for it or for another slip.
fn is_fair(problem: &Problem) -> bool {
    if problem.is_choice() {
        return true;
    }
    let (cell, answer) = (&problem.cells[problem.asked], problem.answer());
    let is_believable = match cell.unit {
        Unit::Chance => (0.001..=0.97).contains(&answer.value()),
        Unit::Amount => answer.value() >= 0.1,
        Unit::Odds | Unit::Number => true,
    };
    let is_alone = |(slip, value): &(Slip, Prob)| {
        cell.slips.iter().all(|(other, its)| other.name == slip.name || !its.ties_with(*value))
    };
    is_believable
        && cell.slips.iter().all(|(_, value)| (value.ln() - answer.ln()).abs() > CLEARANCE.ln())
        && cell.slips.iter().all(is_alone)
}

fn offer_readings(problem: &mut Problem, setting: &Setting) {
    for (key, is_right) in [("Right", true), ("Wrong", false)] {
        for line in setting.lines(key) {
            let [label, reply] = [line[0], line[1]].map(|text| problem.say(text, 0));
            problem.choices.push(Choice { label, reply, is_right });
        }
    }
    problem.hints = vec![
        "For each choice, ask what it takes as given, and what it then says is likely.",
        "Is the number about a hypothesis or about data? And is it about how sure, or how large?",
    ];
}

/// The first choice is the right one, until they are shuffled.
fn question(ask: &'static str, choices: &[(&str, &str)]) -> Question {
    let choice = |(place, &(label, reply)): (usize, &(&str, &str))| Choice {
        label: capitalized(label),
        reply: reply.to_owned(),
        is_right: place == 0,
    };
    Question { ask, choices: choices.iter().enumerate().map(choice).collect() }
}
