//! The assignment on paper: a sheet for each version, and then a worked key for each.

use super::Homework;
use super::student::title;
use crate::input::{Value, Whole};
use crate::panel::Scene;
use crate::topics::practice::{Problem, view};
use crate::ui::action::Request;
use crate::ui::controls::main_button;
use crate::ui::{Element, Figure, el};
use crate::words::counted;

const LETTERS: [&str; 4] = ["A", "B", "C", "D"];

pub fn fields(scene: &Scene<Homework>) -> Element {
    let name = "Number of versions";
    let field = scene.field(name, &scene.data.versions.write(), |homework, text| {
        Whole::read(text).map(|versions| homework.versions = versions)
    });
    el("label.stacked").text(name).child(field.class("short").attr("inputmode", "numeric"))
}

pub fn figure(scene: &Scene<Homework>) -> Figure {
    let (assignment, versions) = (scene.data.assignment(), scene.data.versions.get());
    let mut figure = Figure::new(format!(
        "{}, each on its own page, and then the key.",
        counted(versions as u64, "worksheet")
    ));
    // A version is a student of that name, so its problems can also be done on screen.
    let version = |number: usize| {
        let name = format!("Version {number}");
        let problems: Vec<Problem> =
            (0..assignment.size()).map(|place| assignment.problem(&name, place)).collect();
        (name, problems)
    };
    let versions: Vec<(String, Vec<Problem>)> = (1..=versions).map(version).collect();
    let sheet = |heading: String, problems: &[Problem], item: fn(&Problem) -> Element| {
        let problem =
            |problem: &Problem| el("li").child(el("h3").text(&problem.title)).child(item(problem));
        el("div.paper")
            .child(title(scene))
            .child(el("p.muted").text(&heading))
            .child(el("ol").children(problems.iter().map(problem)))
    };
    let sheets = versions.iter().map(|(name, problems)| {
        sheet(format!("{name}. Name: ______________________________"), problems, posed)
    });
    let keys = versions
        .iter()
        .map(|(name, problems)| sheet(format!("Key to {}", name.to_lowercase()), problems, solved));
    figure.show(
        el("div.papers")
            .attr("role", "region")
            .attr("aria-label", "Worksheets")
            .attr("tabindex", "0")
            .children(sheets.chain(keys)),
    );
    figure.control(main_button("Print these", Request::Print));
    figure
}

fn posed(problem: &Problem) -> Element {
    let choices = LETTERS
        .iter()
        .zip(&problem.choices)
        .map(|(letter, choice)| el("p").text(&format!("{letter}. {}.", choice.label)));
    let room = (!problem.is_choice()).then(|| el("p.room").text("Answer: ______________"));
    el("div").child(view::words(problem, "")).children(choices).child(room)
}

fn solved(problem: &Problem) -> Element {
    match LETTERS.iter().zip(&problem.choices).find(|(_, choice)| choice.is_right) {
        Some((letter, choice)) => el("p")
            .child(el("b").text(&format!("{letter}. ")))
            .text(&format!("{}. {}", choice.label, choice.reply)),
        None => el("div")
            .child(
                el("p")
                    .text(&problem.question)
                    .child(el("b").text(&format!(" {}", problem.shown(problem.asked)))),
            )
            .child(view::worked(problem)),
    }
}
