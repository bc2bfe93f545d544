//! The words and controls for sightings.

use super::data::NAMES;
use super::{Walk, icons};
use crate::input::{Value, number};
use crate::panel::{Goal, Scene};
use crate::ui::controls::{button, labelled};
use crate::ui::rich::{listed, strong};
use crate::ui::{Element, Figure, Rich, el};
use crate::words::{capitalized, counted, grouped};

pub const LION: &str = "Lion";

/// "**3 lions**, **2 tigers** and **1 bear**", or a total where that would be long.
pub fn phrase(walk: &Walk) -> Rich {
    let seen = NAMES.iter().zip(walk.seen()).filter(|(_, count)| **count > 0);
    let parts: Vec<Rich> = seen.map(|(name, &count)| strong(counted(count, name))).collect();
    match parts.len() {
        1..=3 if walk.seen().len() <= NAMES.len() => listed(parts),
        _ => strong(counted(walk.seen().iter().sum(), "sighting")),
    }
}

/// A goal that more lions reach.
pub fn by_lions(walk: &Walk, is_met: fn(&Walk) -> bool) -> Goal {
    Goal::repeating(walk, is_met, LION, (Walk::of_the_story(), |walk| drop(walk.see(0))))
}

/// The tasks about sightings are set on the story's species and concentration.
pub fn with_usual_settings(goal: Goal, walk: &Walk) -> Goal {
    let story = Walk::of_the_story();
    goal.provided(
        (walk.species(), walk.concentration) == (story.species(), story.concentration),
        "Undo the change to the zoo’s settings.",
    )
}

/// The animal that the last edit added, walking in.
fn arrival(scene: &Scene<Walk>) -> Element {
    let is_new = |&species: &usize| {
        scene
            .previous
            .is_some_and(|before| before.sightings(species) + 1 == scene.data.sightings(species))
    };
    let walking = |species: usize| {
        el("div.walking")
            .key(&scene.data.seen().iter().sum::<u64>().to_string())
            .child(icons::animal(species))
    };
    el("div.thrown").attr("aria-hidden", "true").child((0..NAMES.len()).find(is_new).map(walking))
}

/// A button for each of the first `count` animals, which shows how often it has been seen, and all
/// that goes with sightings.
pub fn controls(scene: &Scene<Walk>, figure: &mut Figure, count: usize, in_view: bool) {
    let animal = |(species, name): (usize, &&str)| {
        let (name, seen) = (capitalized(name), grouped(scene.data.sightings(species)));
        let button = el("button")
            .presses(&name, scene.edit(move |walk| walk.see(species)))
            .attr("title", &format!("{seen} seen"));
        button
            .child(icons::animal(species))
            .child(el("span.caption").text(&name))
            .child(el("b").attr("aria-hidden", "true").attr("data-count", &seen))
    };
    let buttons = el("div.animals")
        .children(NAMES.iter().enumerate().take(count.min(scene.data.species())).map(animal));
    figure.control_if(in_view || scene.is_own, buttons);
    figure.emblem = arrival(scene).into();
    figure.clear = Some(scene.change(Walk::clear));
}

/// Under More: counts to type, and the model's two settings.
pub fn offer_more(scene: &Scene<Walk>, figure: &mut Figure) {
    let walk = scene.data;
    let field = |(species, name): (usize, &&str)| {
        let set =
            move |walk: &mut Walk, text: &str| walk.set_sightings(species, number::count(text)?);
        let field =
            scene.data_field(&format!("Number of {name}s"), &walk.sightings(species).write(), set);
        el("label.stacked third")
            .text(&format!("{name}s"))
            .child(field.attr("inputmode", "numeric"))
    };
    let mut counts: Vec<Element> = NAMES.iter().enumerate().take(walk.named()).map(field).collect();
    if walk.species() > NAMES.len() {
        counts.push(button(
            "See one of a new, unnamed species",
            scene.edit(|walk| walk.see(walk.seen().len().max(NAMES.len()))),
        ));
    }
    figure.offer("Sightings", counts);
    let setting = |name: &str, field: Element| labelled(name, field.attr("inputmode", "decimal"));
    let species = scene.field("Possible species", &walk.species().to_string(), |walk, text| {
        walk.set_species(Value::read(text)?)
    });
    let concentration = scene.field("Concentration", &walk.concentration.write(), |walk, text| {
        Value::read(text).map(|read| walk.concentration = read)
    });
    figure.offer(
        "",
        vec![setting("Possible species", species), setting("Concentration", concentration)],
    );
}
