use crate::populations;
use crate::support::{close, exactly};
use bayes_live::input::Query;
use bayes_live::topics::homework::assignment::Assignment;
use bayes_live::topics::homework::class::{Class, Outcome};
use bayes_live::topics::homework::code::{self, HandIn, Tries};
use bayes_live::topics::practice::marking::{Mark, mark_answer};
use bayes_live::topics::practice::{Problem, Recipe, Skill, Work, classic};
use std::collections::BTreeSet;
use wasm_bindgen_test::wasm_bindgen_test;

fn problems(skill: Skill, seeds: u32) -> impl Iterator<Item = Problem> {
    (0..seeds).map(move |seed| Recipe { skill, seed, variety: skill.variety() }.problem())
}

/// To this many significant digits.
fn rounded(value: f64, digits: i32) -> String {
    format!(
        "{value:.places$}",
        places = (digits - 1 - value.log10().floor() as i32).max(1) as usize
    )
}

#[wasm_bindgen_test(unsupported = test)]
fn every_answer_is_right_and_every_known_mistake_is_named() {
    let mut named = BTreeSet::new();
    for problem in Skill::ALL
        .into_iter()
        .filter(|&skill| skill != Skill::Reading)
        .flat_map(|skill| problems(skill, 1000))
    {
        let (expected, text) = (populations::answer(&problem), problem.text());
        close(problem.answer().value(), expected, 1e-12, &text);
        let (top, bottom) = problem.answer().fraction().unwrap();
        for given in
            [format!("{top}/{bottom}"), rounded(expected, 2), rounded(100.0 * expected, 3) + "%"]
        {
            assert_eq!(mark_answer(&problem, &given), Mark::Right, "{given} for {text}");
        }
        for (slip, value) in &problem.cells[problem.asked].slips {
            let (top, bottom) = value.fraction().unwrap();
            for given in [format!("{top}/{bottom}"), rounded(value.value(), 3)] {
                assert!(
                    matches!(mark_answer(&problem, &given), Mark::Wrong(Some(_))),
                    "{given}, {} for {text}",
                    slip.name
                );
            }
            let marked = mark_answer(&problem, &format!("{top}/{bottom}"));
            assert!(
                matches!(marked, Mark::Wrong(Some(found)) if found.name == slip.name),
                "{} as {marked:?} for {text}",
                slip.name
            );
            named.insert(slip.name);
        }
    }
    for kind in [
        "likelihood as",
        "base rate",
        "by the sum",
        "complement",
        "Added in",
        "old prior",
        "odds as",
        "favourite",
        "unchanged",
    ] {
        assert!(named.iter().any(|name| name.contains(kind)), "{kind}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn each_skill_has_variety_and_whole_sentences() {
    for skill in Skill::ALL {
        let all = Vec::from_iter(problems(skill, 300));
        let distinct =
            |part: fn(&Problem) -> String| BTreeSet::from_iter(all.iter().map(part)).len();
        assert!(
            distinct(|problem| problem.title.clone()) >= 6 && distinct(Problem::text) > 30,
            "{skill:?}"
        );
        for problem in &all {
            let replies = problem.cells.iter().enumerate().flat_map(|(place, cell)| {
                let slips = cell.slips.iter().map(|slip| slip.0.reply);
                slips.chain([cell.nudge]).map(move |reply| problem.say(reply, place))
            });
            let hints = problem.hints.iter().map(|hint| problem.say(hint, problem.asked));
            for text in replies.chain(hints).chain([problem.text()]) {
                assert!(
                    !["{", "  ", " .", " ,", " ?"].iter().any(|gap| text.contains(gap)),
                    "{text}"
                );
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_reading_has_one_right_choice_in_any_place() {
    let mut keys = BTreeSet::new();
    for problem in problems(Skill::Reading, 1000) {
        let is_right = |choice: &usize| mark_answer(&problem, &choice.to_string()) == Mark::Right;
        let [right] = (1..=4).filter(is_right).collect::<Vec<_>>()[..] else {
            panic!("{}", problem.title)
        };
        let source = include_str!("../../src/topics/practice/settings/reading.md");
        let reply = &problem.choices[right - 1].reply;
        assert!(source.lines().any(|line| line.starts_with("- Right") && line.ends_with(reply)));
        assert!(problem.choices.iter().all(|choice| choice.reply.len() > 20));
        keys.insert(right);
    }
    assert_eq!(keys.len(), 4);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_classics_have_their_known_answers_and_the_marking_its_rules() {
    for (place, answer) in ["3/5", "2/3", "20/27", "2/3", "100/199"].into_iter().enumerate() {
        exactly(classic(place).answer(), answer);
    }
    let two_tests = classic(4);
    for given in
        ["100/199", "100 in 199", "0.50", "50.3%", "0,503", "50 %", "0.0081 / (0.0081 + 0.008019)"]
    {
        assert_eq!(mark_answer(&two_tests, given), Mark::Right, "{given}");
    }
    for given in ["1/2", "51%", "0%", "100%", "0.6"] {
        std::assert_matches!(mark_answer(&two_tests, given), Mark::Wrong(_), "{given}");
    }
    for given in ["0.5", "50.3", "half", "1/0", "((", "1 - 2"] {
        std::assert_matches!(mark_answer(&two_tests, given), Mark::Unclear(_), "{given}");
    }
    // Monty Hall with 1/3 as 0.33: 0.165 rounds to 0.17, and 0.33 / (0.17 + 0.33) = 0.66.
    assert_eq!(mark_answer(&classic(1), "0.66"), Mark::Right);
    assert_eq!(mark_answer(&classic(1), "66/100"), Mark::Wrong(None));
}

#[wasm_bindgen_test(unsupported = test)]
fn one_slip_is_not_counted_again() {
    let (cookies, mut work) = (classic(0), Work::default());
    // Priors, likelihoods, products, the sum and the posteriors, with 1/4 in place of 3/4.
    for (cell, text) in ["1/2", "0.5", "1/4", "50%", "1/2 × 1/4", "0.25", "0.38", "0.33", "0.9"]
        .into_iter()
        .enumerate()
    {
        work.enter(&cookies, cell, text).unwrap();
    }
    work.check(&cookies);
    let kinds = work.marks(&cookies).into_iter().map(|mark| match mark.unwrap() {
        Mark::Right => 'R',
        Mark::Follows => 'F',
        Mark::Wrong(Some(_)) => 'N',
        _ => 'W',
    });
    assert_eq!(kinds.collect::<String>(), "RRNRFRFFW");
    assert!(!work.is_solved(&cookies));
}

const ASSIGNMENT: &str = "v=1&set=conditional:6:6,test:6:6,table:6:6,again:6:6,odds:6:6,predict:6:6,beta:6:6,reading:6:6&seed=7";

/// Recorded from the release that brought each skill. Lines must never change.
#[wasm_bindgen_test(unsupported = test)]
fn an_assignment_of_format_1_gives_the_same_problems_and_its_codes_still_count() {
    let lines = |(query, problems): (&str, usize)| {
        let assignment = Assignment::read(&Query::parse(query)).unwrap();
        let line = |(student, place): (&str, usize)| {
            let problem = assignment.problem(student, place);
            let numbers =
                Vec::from_iter(problem.told().filter_map(|(text, name)| name.map(|_| text)));
            format!("{student}\t{}\t{}\t{}\n", problem.title, numbers.join("; "), problem.key())
        };
        let all = ["Ada", "Zoë 17"]
            .into_iter()
            .flat_map(|student| (0..problems).map(move |place| (student, place)));
        all.map(line).collect::<String>()
    };
    let all = [(ASSIGNMENT, 48), ("v=1&set=decide:6:6,compare:6:6&seed=7", 12)].map(lines).concat();
    assert_eq!(all, include_str!("../homework-format-1.tsv"));

    let small = Assignment::read(&Query::parse("v=1&set=table:2:6&seed=7")).unwrap();
    let class = Class::read(&small, "BL1-EFD5BF-5A6FC3AB-11S2N11S41Z10D99-29ED2C").unwrap();
    let outcomes = Vec::from_iter(class.students[0].problems.iter().map(|marked| marked.outcome));
    assert_eq!(
        (&*class.students[0].name, outcomes),
        ("Zoë", vec![Outcome::RightInTheEnd, Outcome::Wrong])
    );
}

fn hand_in(assignment: &Assignment, student: &str, tries: &[(&str, &str)]) -> String {
    let problem = |&(first, last): &(&str, &str)| Tries {
        first: first.into(),
        last: last.into(),
        hints: 1,
        is_shown: false,
    };
    HandIn {
        assignment: code::tag(assignment.id()),
        student: student.into(),
        problems: tries.iter().map(problem).collect(),
    }
    .code()
}

#[wasm_bindgen_test(unsupported = test)]
fn any_change_to_a_code_is_caught_and_the_rest_still_count() {
    let [assignment, other] = [7, 8]
        .map(|seed| Assignment::read(&Query::parse(&format!("set=odds:1:6&seed={seed}"))).unwrap());
    assert_eq!(
        assignment.problem(" ada  LOVELACE", 0).text(),
        assignment.problem("Ada Lovelace", 0).text()
    );
    let key = assignment.problem("Ada", 0).key();
    let ada = hand_in(&assignment, "Ada", &[("(1+2)*0.5%", &key)]);
    for place in 4..ada.len() {
        for damaged in [
            [&ada[..place], &ada[place + 1..]].concat(),
            [&ada[..place], "Q", &ada[place + 1..]].concat(),
        ] {
            assert_eq!(HandIn::read(&damaged), None, "{damaged}");
        }
    }
    let text = format!(
        "x,\"{}\"\n{ada}\n{}\n{}\n{}",
        ada.to_lowercase(),
        &ada[..ada.len() - 2],
        hand_in(&other, "Bo", &[("", "")]),
        hand_in(&assignment, "Cy", &[("", "")])
    );
    let class = Class::read(&assignment, &text).unwrap();
    assert_eq!(Vec::from_iter(class.students.iter().map(|student| student.score())), [1, 0]);
    assert_eq!(class.students[0].problems[0].tries.first, "(1+2)*0.5%");
    for (complaint, expected) in class.complaints.iter().zip([
        "2: the code from “Ada” is a repeat",
        "3: the code from “Ada” is damaged",
        "4: the code from “Bo” is for another",
    ]) {
        assert!(complaint.contains(expected), "{complaint}");
    }
    assert_eq!(class.complaints.len(), 3);
}
