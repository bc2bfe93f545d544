//! Is my die fair?

use crate::input::pasted::Kind;
use crate::input::{Real, Value, Whole};
use crate::panel::{Goal, Panel, Scene};
use crate::prose;
use crate::topics::lab::die::{Die, model, results};
use crate::topics::lab::form::{self, Sources, checked, count_field, decimal, group, titled};
use crate::ui::controls::choice;
use crate::ui::{Element, Figure, el};

prose!("fair_die");

pub struct FairDie;

impl Panel for FairDie {
    type Data = Die;
    type Step = Step;
    const KEYS: &[&str] = &["faces", "name", "concentration", "level"];

    fn story(_: Step) -> Die {
        Die::examples().swap_remove(0).1
    }

    fn goal(task: Try, _: &Scene<Die>) -> Goal {
        match task {}
    }

    fn figure(_: Step, scene: &Scene<Die>) -> Figure {
        let (die, factor, faces) =
            (scene.data, model::factor(scene.data), model::faces(scene.data));
        let mut figure = Figure::new(results::headline(die, factor));
        figure.inputs = vec![description(scene).into(), counts(scene).into()];
        let examples = Die::examples();
        let shown = examples.iter().position(|(_, example)| example.faces() == die.faces());
        Sources { examples, shown, empty: die.emptied(), kind: Kind::Faces, take: Die::take }
            .offer(scene, &mut figure);
        figure.show(results::chart(die, &faces));
        figure.show(results::meanings(die, factor));
        results::notes(die, factor).close(die, &mut figure);
        figure.afterword = el("div.settings").child(meaning(scene)).into();
        let own = scene.field("Concentration", &die.concentration.write(), |die, text| {
            Value::read(text).map(|concentration| die.concentration = concentration)
        });
        let own = group("Your own meaning of loaded, as a concentration", vec![decimal(own)]);
        figure.under_more(checked(scene.drafts, own));
        figure.under_more(form::level(scene, die.level, |die, level| die.level = level));
        figure.under_more(results::faces_table(die, &faces));
        figure
    }
}

fn description(scene: &Scene<Die>) -> Element {
    let name = scene.data_field("Its name", scene.data.name.get(), |die, text| {
        Value::read(text).map(|name| die.name = name)
    });
    let sides =
        scene.data_field("Number of faces", &scene.data.faces().len().to_string(), |die, text| {
            die.set_sides(Whole::<2, 100>::read(text)?.get())
        });
    let row = el("div.pair")
        .child(titled("Its name", name.attr("placeholder", "such as the red die")))
        .child(titled("Number of faces", sides.attr("inputmode", "numeric")));
    checked(scene.drafts, row)
}

fn counts(scene: &Scene<Die>) -> Element {
    let face = |(face, &count): (usize, &u64)| {
        let number = face + 1;
        let roll = el("button")
            .presses(&format!("Roll {number}"), scene.edit(move |die| die.add(face, 1)).own());
        let field =
            count_field(scene, &format!("Count of face {number}"), count, move |die, count| {
                die.set_count(face, count)
            });
        el("div").child(roll.text(&number.to_string())).child(field)
    };
    let faces = el("div.faces").children(scene.data.faces().iter().enumerate().map(face));
    checked(
        scene.drafts,
        group("Type each face’s count, or press a face as it comes up", vec![faces.into()]),
    )
}

fn meaning(scene: &Scene<Die>) -> Element {
    let option = |(label, concentration): (&str, Option<f64>)| {
        let concentration = concentration.map(Real::near);
        choice(
            label,
            scene.data.concentration == concentration,
            scene.change(move |die| die.concentration = concentration),
        )
    };
    let usual = results::MEANINGS.into_iter().zip(model::USUAL.map(Some));
    form::switch(
        "How loaded might it be?",
        [("Any", None)].into_iter().chain(usual).map(option).collect(),
    )
}
