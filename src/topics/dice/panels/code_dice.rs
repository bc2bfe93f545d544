//! The dice model, with the call that the reader's rolls make.

use crate::input::lists;
use crate::panel::{Goal, Panel, Scene};
use crate::topics::dice::rolls::{self, Pressing};
use crate::topics::dice::{Dice, working::Working};
use crate::ui::Figure;
use crate::ui::bayes_table::{COLUMNS, Reveal};
use crate::ui::excerpt::{DICE, call};
use crate::words::counted;
use crate::{prose, rich};

prose!("code_dice");

pub struct CodeDice;

const PAIRS_SHOWN: usize = 12;

fn rules_out_a_die(dice: &Dice) -> Option<bool> {
    dice.rolls().last().map(|face| dice.in_box().iter().any(|&sides| sides < face))
}

impl Panel for CodeDice {
    type Data = Dice;
    type Step = Step;
    const KEYS: &[&str] = rolls::KEYS;
    const IS_CODE: bool = true;

    fn story(_: Step) -> Dice {
        Dice::after(&[6, 8])
    }

    fn goal(Try::Model: Try, scene: &Scene<Dice>) -> Goal {
        Goal::pressing(rules_out_a_die(scene.data) == Some(false), "Roll 2", 1)
            .provided(scene.data.rolls().highest() == 8, "Undo, so that two dice are left.")
    }

    fn figure(_: Step, scene: &Scene<Dice>) -> Figure {
        let (dice, working) = (scene.data, Working::new(scene.data));
        let rolls = counted(dice.rolls().total(), "roll");
        let mut figure = Figure::new(rich!(
            "After {rolls}, {conclusion}.",
            rolls,
            conclusion = working.conclusion()
        ));
        figure.show(DICE.view(match rules_out_a_die(dice) {
            None => &[],
            Some(true) => &["possible", "impossible"],
            Some(false) => &["possible"],
        }));
        let mut pairs: Vec<String> = dice
            .rolls()
            .tally()
            .iter()
            .map(|(face, times)| format!("({face},\u{a0}{times})"))
            .collect();
        if pairs.len() > PAIRS_SHOWN {
            pairs.splice(PAIRS_SHOWN.., ["…".to_owned()]);
        }
        figure.show(call(&format!(
            "dice(&[{}], &[{}])",
            lists::joined(dice.in_box(), ", "),
            pairs.join(", ")
        )));
        figure.show(working.on_its_side(&COLUMNS[3..], Reveal::Posterior));
        figure.control(rolls::keypad(scene, Pressing::Adds));
        figure.control(rolls::chips(scene));
        rolls::offer_more(scene, &mut figure);
        figure
    }
}
