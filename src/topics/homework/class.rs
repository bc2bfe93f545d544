//! A class's codes, found in any text and marked afresh.

use super::assignment::{Assignment, identity};
use super::code::{self, HandIn, START, Tries};
use crate::input::{Refusal, limits, pasted};
use crate::topics::practice::Problem;
use crate::topics::practice::marking::{Mark, mark_answer};
use crate::ui::rich::number;
use crate::ui::{Rich, Table};
use crate::words::quoted;

const MOST_CODES: usize = 2000;
/// A wrong answer that is none of the known slips.
const OTHER: &str = "Some other mistake";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    RightFirstTime,
    RightInTheEnd,
    Wrong,
    Shown,
    NotTried,
}

pub struct Marked {
    pub tries: Tries,
    pub outcome: Outcome,
    /// What went wrong on the first try, or else on the last.
    pub mistake: Option<&'static str>,
}

pub struct Student {
    pub name: String,
    pub problems: Vec<Marked>,
}

#[derive(Default)]
pub struct Class {
    pub students: Vec<Student>,
    /// Codes that were not counted, and why.
    pub complaints: Vec<String>,
}

impl Outcome {
    pub fn words(self) -> &'static str {
        ["right first time", "right in the end", "wrong", "shown", "not tried"][self as usize]
    }

    fn is_right(self) -> bool {
        matches!(self, Self::RightFirstTime | Self::RightInTheEnd)
    }
}

fn mark(problem: &Problem, mut tries: Tries) -> Marked {
    let mark = |text: &str| (!text.is_empty()).then(|| mark_answer(problem, text));
    let first = mark(&tries.first);
    let last = if tries.last == tries.first { first.clone() } else { mark(&tries.last) };
    let outcome = match (&first, &last) {
        _ if tries.is_shown => Outcome::Shown,
        (Some(Mark::Right), _) => Outcome::RightFirstTime,
        (_, Some(Mark::Right)) => Outcome::RightInTheEnd,
        (None, _) => Outcome::NotTried,
        _ => Outcome::Wrong,
    };
    let marks = || [&first, &last].into_iter().flatten();
    let named = marks().find_map(|mark| {
        if let Mark::Wrong(slip) = mark { slip.map(|slip| slip.name) } else { None }
    });
    let unnamed = if problem.is_choice() { "Misread a result" } else { OTHER };
    let mistake = named.or(marks().any(|mark| *mark != Mark::Right).then_some(unnamed));
    // A choice's number means nothing to the teacher, since each student's are shuffled.
    for text in [&mut tries.first, &mut tries.last] {
        if let Some(choice) = text
            .parse::<usize>()
            .ok()
            .and_then(|number| problem.choices.get(number.checked_sub(1)?))
        {
            text.clone_from(&choice.label);
        }
    }
    Marked { tries, outcome, mistake }
}

/// Each word that starts as a code does, in capitals, with its line.
fn codes(text: &str) -> impl Iterator<Item = (usize, String)> {
    let is_apart = |c: char| !c.is_ascii_alphanumeric() && c != '-';
    let is_code = |word: &&str| {
        word.get(..START.len()).is_some_and(|start| start.eq_ignore_ascii_case(START))
    };
    let in_line = move |(line, text)| {
        str::split(text, is_apart)
            .filter(is_code)
            .map(move |word| (line, word.to_ascii_uppercase()))
    };
    (1..).zip(text.lines()).flat_map(in_line)
}

impl Class {
    pub fn read(assignment: &Assignment, text: &str) -> Result<Self, Refusal> {
        pasted::check_size(text.len())?;
        let codes: Vec<(usize, String)> = codes(text).take(MOST_CODES + 1).collect();
        limits::at_most(codes.len() as u64, MOST_CODES as u64, "codes")?;
        let (tag, mut complaints) = (code::tag(assignment.id()), Vec::new());
        let mut counted: Vec<(String, HandIn)> = Vec::new();
        for (line, code) in codes {
            let whose = code::student_in(&code)
                .map_or("a code".to_owned(), |name| format!("the code from {}", quoted(&name)));
            let mut complain =
                |fault: &str| complaints.push(format!("Line {line}: {whose} {fault}"));
            match HandIn::read(&code) {
                None => complain("is damaged, and is not counted. Ask for it again."),
                Some(hand_in)
                    if hand_in.assignment != tag || hand_in.problems.len() != assignment.size() =>
                {
                    complain("is for another assignment, and is not counted.")
                }
                Some(hand_in) => {
                    let student = identity(&hand_in.student);
                    match counted.iter_mut().find(|earlier| earlier.0 == student) {
                        Some(earlier) if earlier.1 == hand_in => {
                            complain("is a repeat, and is counted once.")
                        }
                        Some(earlier) => {
                            complain(
                                "is a second one under that name, and is counted in place of the first.",
                            );
                            earlier.1 = hand_in;
                        }
                        None => counted.push((student, hand_in)),
                    }
                }
            }
        }
        counted.sort_by(|one, other| one.0.cmp(&other.0));
        let student = |(_, HandIn { student, problems, .. }): (String, HandIn)| {
            let marked =
                |(place, tries): (usize, Tries)| mark(&assignment.problem(&student, place), tries);
            Student {
                problems: problems.into_iter().enumerate().map(marked).collect(),
                name: student,
            }
        };
        Ok(Self { students: counted.into_iter().map(student).collect(), complaints })
    }

    /// Each mistake with how often it was made, the commonest first.
    pub fn mistakes(&self) -> Vec<(&'static str, usize)> {
        let mut tally: Vec<(&str, usize)> = Vec::new();
        for mistake in self
            .students
            .iter()
            .flat_map(|student| &student.problems)
            .filter_map(|marked| marked.mistake)
        {
            match tally.iter_mut().find(|entry| entry.0 == mistake) {
                Some(entry) => entry.1 += 1,
                None => tally.push((mistake, 1)),
            }
        }
        tally.sort_by_key(|&(mistake, times)| (mistake == OTHER, !times));
        tally
    }

    /// A row for each student, with everything, for a spreadsheet.
    pub fn table(&self, assignment: &Assignment) -> Table {
        let mut table = Table::new("Class", &["Student", "Right", "Out of"]);
        for number in 1..=assignment.size() {
            table.head.extend(
                ["result", "first try", "last try", "hints", "mistake"]
                    .map(|part| format!("{number} {part}").into()),
            );
        }
        let count = |count: usize| number("", count as f64, count.to_string());
        // A spreadsheet would take 3/4 for a date.
        let given = |text: &str| {
            Rich::from(if text.contains('/') { text.replace('/', " ÷ ") } else { text.to_owned() })
        };
        for student in &self.students {
            let mut cells = vec![
                Rich::Name(student.name.clone()),
                count(student.score()),
                count(assignment.size()),
            ];
            for Marked { tries, outcome, mistake } in &student.problems {
                cells.extend([
                    outcome.words().into(),
                    given(&tries.first),
                    given(&tries.last),
                    count(tries.hints),
                    mistake.unwrap_or_default().into(),
                ]);
            }
            table.row(cells);
        }
        table
    }
}

impl Student {
    pub fn score(&self) -> usize {
        self.problems.iter().filter(|marked| marked.outcome.is_right()).count()
    }
}
