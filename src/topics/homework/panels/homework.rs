//! Homework: setting it, doing it, marking it and printing it.

use crate::panel::{Goal, Panel, Scene};
use crate::prose;
use crate::topics::homework::{Homework, View, marker, setting_up, student, worksheets};
use crate::ui::controls::{choice, segments};
use crate::ui::{Element, Figure};

prose!("homework");

pub struct HomeworkPage;

impl Panel for HomeworkPage {
    type Data = Homework;
    type Step = Step;
    const KEYS: &[&str] =
        &["v", "title", "set", "table", "seed", "view", "student", "work", "versions"];

    fn story(_: Step) -> Homework {
        Homework::blank()
    }

    fn goal(task: Try, _: &Scene<Homework>) -> Goal {
        match task {}
    }

    fn figure(_: Step, scene: &Scene<Homework>) -> Figure {
        let (mut figure, fields) = match scene.data.view() {
            View::Start => return student::start(scene),
            View::Problem(place) => return student::problem(scene, place),
            View::HandIn => return student::hand_in(scene),
            View::Set => (setting_up::figure(scene), Some(setting_up::fields(scene))),
            View::Print => (worksheets::figure(scene), Some(worksheets::fields(scene))),
            View::Mark => (marking(scene), None),
        };
        figure.inputs = vec![student::title(scene).into(), stages(scene).into(), fields.into()];
        figure
    }
}

fn marking(scene: &Scene<Homework>) -> Figure {
    let mut figure =
        Figure::new("Paste the students’ codes, or a whole sheet that has them in a column.");
    figure.show(marker::view(scene.data.assignment()));
    figure
}

fn stages(scene: &Scene<Homework>) -> Element {
    let stage = |(view, label): (View, &str)| {
        let is_open = view == View::Set || scene.data.assignment().size() > 0;
        choice(label, scene.data.view() == view, student::turn(scene, view)).available(is_open)
    };
    segments(
        [(View::Set, "Set"), (View::Mark, "Mark"), (View::Print, "Worksheets")].map(stage).into(),
    )
}
