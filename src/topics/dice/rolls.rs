//! The controls for rolls and for the box of dice.

use super::{Dice, icon, model};
use crate::input::pasted::{Found, Kind};
use crate::input::{Rolls, Value, lists};
use crate::panel::Scene;
use crate::rich;
use crate::ui::controls::labelled;
use crate::ui::{Edit, Element, Figure, Importer, el, rich::number};
use crate::words::{counted, grouped};
use std::rc::Rc;

pub const KEYS: &[&str] = &["box", "rolls"];

/// As many as fit across a phone.
const CHIPS: usize = 3;

/// What a press of the keypad does to the story's rolls. It always adds to the reader's own.
#[derive(Clone, Copy, PartialEq)]
pub enum Pressing {
    Adds,
    /// For the steps before a second roll has been taught.
    Replaces,
}

/// A button for each face of the largest die.
pub fn keypad(scene: &Scene<Dice>, pressing: Pressing) -> Element {
    let (last, replaces) =
        (scene.data.records().real().last(), pressing == Pressing::Replaces && !scene.is_own);
    let key = |face: u8| {
        let press = move |rolls: &mut Rolls| {
            if replaces { *rolls = Rolls::of(&[face]) } else { rolls.push(face, 1) }
        };
        let button = el(if last == Some(face) { "button.main" } else { "button" });
        button
            .presses(&format!("Roll {face}"), scene.edit(move |dice| dice.change_real(&press)))
            .text(&face.to_string())
    };
    el("div.keypad").children((1..=model::largest(scene.data.in_box())).map(key))
}

/// The latest real rolls, each of which can be taken back.
pub fn chips(scene: &Scene<Dice>) -> Element {
    let runs = scene.data.records().real().runs();
    let first = runs.len().saturating_sub(CHIPS);
    let earlier: u64 = runs[..first].iter().map(|&(_, times)| times).sum();
    let chip = |(run, &(face, times)): (usize, &(u8, u64))| {
        let remove = scene.edit(move |dice| dice.change_real(&|rolls| rolls.remove_one(run)));
        let text =
            if times == 1 { face.to_string() } else { format!("{face} ({})", grouped(times)) };
        let cross = el("span.muted").attr("aria-hidden", "true").text("✕");
        el("button").presses(&format!("Remove roll {text}"), remove).text(&text).child(cross)
    };
    let lead = match earlier {
        _ if runs.is_empty() => "No rolls yet".to_owned(),
        0 => "Rolls".to_owned(),
        _ => format!("{} more", grouped(earlier)),
    };
    el("div.chips")
        .text(&lead)
        .child(el("div").children(runs.iter().enumerate().skip(first).map(chip)))
}

/// A button for each kind of die, which puts another in the box.
pub fn adders(scene: &Scene<Dice>) -> Element {
    let adder = |sides: u8| {
        let button = el("button").presses(
            &format!("Add a die of {sides} sides"),
            scene.edit(move |dice| dice.add_die(sides)),
        );
        button.text("+").child(icon::die(sides, sides))
    };
    el("div.row whole").children(model::kinds(scene.data.in_box()).into_iter().map(adder))
}

/// All that goes with rolls: how many there are, the box, Clear and Your data.
pub fn offer_more(scene: &Scene<Dice>, figure: &mut Figure) {
    let (name, total) = ("Dice in the box", scene.data.rolls().total());
    let so_far =
        rich!("So far: {rolls}.", rolls = number("rolls", total as f64, counted(total, "roll")));
    let field = scene.field(name, &lists::joined(scene.data.in_box(), ", "), |dice, text| {
        dice.set_box(Value::read(text)?)
    });
    figure.more.insert(
        0,
        el("div.row")
            .child(el("p").child(so_far))
            .child(labelled(name, field).class("long"))
            .into(),
    );
    figure.clear = Some(scene.change(Dice::clear));
    figure.importer = Some(Importer { kind: Kind::Rolls, edit: Rc::new(take_pasted) });
}

fn take_pasted(found: Rc<Found>, adding: bool) -> Edit {
    let take = move |rolls: &mut Rolls| {
        if adding { rolls.append(&found.rolls) } else { rolls.clone_from(&found.rolls) }
    };
    Edit::new(Box::new(move |dice: &mut Dice| dice.change_real(&take)))
}
