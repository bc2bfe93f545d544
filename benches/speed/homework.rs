//! Marking a large class, from the paste until the table is laid out.

use crate::harness::Page;
use bayes_live::input::Query;
use bayes_live::topics::homework::assignment::Assignment;
use bayes_live::topics::homework::code::{self, HandIn, Tries};
use bayes_live::topics::practice::Skill;
use serde_json::json;

const STUDENTS: usize = 500;

/// Every first try is a decimal that is no known slip, which is the slowest kind to mark.
fn code_of(assignment: &Assignment, number: usize) -> String {
    let student = format!("Student {number}");
    let tries = |place: usize| Tries {
        first: format!("0.{}", 1000 + (number * 37 + place * 101) % 9000),
        last: assignment.problem(&student, place).key(),
        ..Tries::default()
    };
    let problems = (0..assignment.size()).map(tries).collect();
    HandIn { assignment: code::tag(assignment.id()), student, problems }.code()
}

pub fn report() {
    for each in [1, 3] {
        let set = Skill::ALL.map(|skill| format!("{}:{each}:6", skill.name())).join(",");
        let query = format!("set={set}&seed=11&view=mark");
        let assignment = Assignment::read(&Query::parse(&query)).unwrap();
        let codes: Vec<String> = (0..STUDENTS).map(|number| code_of(&assignment, number)).collect();
        let page = Page::open(&format!("homework?{query}"));
        let time = page.run(&format!(
            "const box = all('textarea')[0]; box.value = {};
             const start = performance.now();
             box.dispatchEvent(new Event('input', {{ bubbles: true }}));
             while (!all('.class').length) await new Promise((next) => setTimeout(next));
             all('.class')[0].offsetHeight;
             return Math.round(performance.now() - start);",
            json!(codes.join("\n"))
        ));
        println!("{STUDENTS} students, {} problems each: {time} ms", assignment.size());
    }
}
