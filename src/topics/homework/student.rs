//! A student's way through: their name, each problem, and the code to hand in.

use super::code::{self, HandIn, Tries};
use super::{Homework, View};
use crate::panel::Scene;
use crate::topics::practice::Help;
use crate::topics::practice::view::{Change, Desk};
use crate::ui::action::Request;
use crate::ui::controls::{button, main_button, quiet_button};
use crate::ui::{Action, Edit, Element, Figure, Rich, el};
use crate::words::counted;
use std::rc::Rc;

pub fn turn(scene: &Scene<Homework>, view: View) -> Edit {
    scene.change(move |homework| homework.turn_to(view))
}

pub fn start(scene: &Scene<Homework>) -> Figure {
    let (size, notes) =
        (counted(scene.data.assignment().size() as u64, "problem"), scene.notes.clone());
    let mut figure = Figure::new(format!("You have {size}, with numbers of your own."));
    let start = Action::from(scene.edit(move |homework| homework.start(&notes)));
    let name = "Your name or number";
    let field = scene
        .data_field(name, scene.data.student(), Homework::set_student)
        .entering(Some(start.clone()));
    let how = "Your numbers follow from what you type here, so use the same each time. Your work is kept in this browser, and you can come back to it. Your teacher sees your first and last tries, and any help that you take.";
    figure.show(
        el("div.setup").child(el("label.answer").text(name).child(field)).child(el("p").text(how)),
    );
    figure.control(main_button("Start", start));
    figure.inputs = vec![title(scene).into()];
    figure.afterword =
        quiet_button("I am the teacher", turn(scene, View::Mark)).class("link").into();
    figure
}

pub fn title(scene: &Scene<Homework>) -> Element {
    let title = Some(scene.data.assignment().title.get().trim()).filter(|title| !title.is_empty());
    el("h2").child(Rich::Name(title.unwrap_or("Bayes problems").to_owned()))
}

pub fn problem(scene: &Scene<Homework>, place: usize) -> Figure {
    let homework = scene.data;
    let edit = Rc::new(move |change: Change| {
        Edit::new(Box::new(move |homework: &mut Homework| change(homework.work(place)?)))
    });
    let desk = Desk::new(
        homework.assignment().problem(homework.student(), place),
        &homework.works()[place],
        Help::None,
        edit,
    );
    let mut figure = desk.figure(true);
    let onward = if place + 1 < homework.works().len() { "Next problem" } else { "Finish" };
    figure.control(
        button(onward, turn(scene, View::Problem(place + 1))).class(if desk.is_over() {
            "main"
        } else {
            "quiet"
        }),
    );
    figure.inputs = vec![
        el("h2").text(&format!("{}. {}", place + 1, desk.problem.title)).into(),
        desk.words().into(),
    ];
    figure.afterword = places(scene).into();
    figure
}

fn places(scene: &Scene<Homework>) -> Element {
    let homework = scene.data;
    let place = |place: usize| {
        let work = &homework.works()[place];
        let is_tried = work.is_tried();
        let name = format!("Problem {}{}", place + 1, if is_tried { ", tried" } else { "" });
        let button = el(if is_tried { "button.tried" } else { "button" })
            .presses(&name, turn(scene, View::Problem(place)));
        button
            .state("aria-pressed", homework.view() == View::Problem(place))
            .text(&(place + 1).to_string())
    };
    el("div.settings")
        .child(
            el("div.row")
                .children((0..homework.works().len()).map(place))
                .child(button("Hand in", turn(scene, View::HandIn))),
        )
        .child(
            el("div.row")
                .child(el("span.muted").child(Rich::Name(homework.student().to_owned())))
                .child(quiet_button("Not you?", turn(scene, View::Start)).class("link")),
        )
}

pub fn hand_in(scene: &Scene<Homework>) -> Figure {
    let homework = scene.data;
    let problems: Vec<Tries> = homework.works().iter().map(Tries::of).collect();
    let untried = problems.iter().filter(|tries| tries.first.is_empty() && !tries.is_shown).count();
    let mut figure = Figure::new(match untried {
        0 => "Copy this code, and paste it where your teacher asked.".to_owned(),
        _ => format!(
            "You have not tried {}. You can still hand in this code, or go back first.",
            counted(untried as u64, "problem")
        ),
    });
    let code = HandIn {
        assignment: code::tag(homework.assignment().id()),
        student: homework.student().to_owned(),
        problems,
    }
    .code();
    let note = el("p.muted").text("Nothing has been sent. The code holds your name and your answers, and changes if you do more.");
    figure.show(
        el("div.setup").child(el("p.hand-in").attr("translate", "no").text(&code)).child(note),
    );
    figure.control(main_button("Copy code", Request::Copy(code.into(), "Code copied.")));
    figure.inputs = vec![title(scene).into()];
    figure.afterword = places(scene).into();
    figure
}
