//! The teacher's choice of problems, and the link that it makes.

use super::Homework;
use super::assignment::{MOST_OF_A_SKILL, OwnTable};
use crate::input::Value;
use crate::panel::Scene;
use crate::topics::practice::Skill;
use crate::ui::action::Request;
use crate::ui::controls::{action_menu, main_button, quiet_button};
use crate::ui::{Element, Figure, el};
use crate::words::{counted, shortened};

pub fn figure(scene: &Scene<Homework>) -> Figure {
    let assignment = scene.data.assignment();
    let mut figure = Figure::new(match assignment.size() {
        0 => "Choose how many problems to set in each skill.".to_owned(),
        size => format!(
            "Each student gets {}. Send them all the same link, and keep it: you will need it to mark.",
            counted(size as u64, "problem")
        ),
    });
    let skill = |skill: Skill| {
        let option = |count: usize| {
            let edit = scene.edit(move |homework| {
                homework.assignment_mut().map(|assignment| assignment.set_count(skill, count))
            });
            (count.to_string(), edit.own().into())
        };
        let menu = action_menu(
            skill.title(),
            (0..=MOST_OF_A_SKILL).map(option).collect(),
            assignment.count(skill),
        );
        el("label").child(menu).child(
            el("span").child(el("b").text(skill.title())).child(el("small").text(skill.aim())),
        )
    };
    figure.show(el("div.skills").children(Skill::ALL.map(skill)));
    let tables =
        assignment.tables().iter().enumerate().map(|(place, table)| own_table(scene, place, table));
    figure.show(el("div.own-tables").children(tables));
    let (link, is_ready) = (assignment.link(), assignment.size() > 0);
    figure.control(
        main_button("Copy the students’ link", Request::CopyLink(link.as_str().into()))
            .available(is_ready),
    );
    figure.controls.push(
        is_ready.then(|| el("a.button").attr("href", &link).text("Try it as a student")).into(),
    );
    figure
}

pub fn fields(scene: &Scene<Homework>) -> Element {
    let title = scene.data_field("Title", scene.data.assignment().title.get(), |homework, text| {
        homework.assignment_mut()?.title = Value::read(text)?;
        Ok(())
    });
    let name = "Link to a table of your own";
    let link = scene.data_field(name, "", |homework, text| match text.trim() {
        "" => Ok(()),
        link => homework.assignment_mut()?.add_table(link),
    });
    let how = el("p.muted")
        .text("Build it on the ")
        .child(el("a").attr("href", "#/workbench").attr("target", "_blank").text("workbench"))
        .text(", press Share, and paste the link here.");
    el("div.settings")
        .child(el("label.stacked").text("Title").child(title.attr("placeholder", "such as Week 3")))
        .child(el("label.stacked").text(name).child(link))
        .child(how)
}

fn own_table(scene: &Scene<Homework>, place: usize, table: &OwnTable) -> Element {
    let name = format!("Question for table {}", place + 1);
    let question = scene.data_field(&name, table.question(), move |homework, text| {
        homework.assignment_mut()?.table(place)?.set_question(text)
    });
    let row = |(row, name): (usize, &String)| {
        let edit = scene.edit(move |homework| {
            homework.assignment_mut()?.table(place).map(|table| table.ask_about(row))
        });
        (shortened(name, 20), edit.into())
    };
    let asked = action_menu(
        &format!("Row asked for in table {}", place + 1),
        table.names().iter().enumerate().map(row).collect(),
        table.asked(),
    );
    let remove = scene.edit(move |homework| {
        homework.assignment_mut().map(|assignment| assignment.remove_table(place))
    });
    el("div").child(el("label.stacked").text(&name).child(question)).child(
        el("div.row")
            .text("The answer is the posterior of")
            .child(asked)
            .child(quiet_button(&format!("Remove table {}", place + 1), remove)),
    )
}
