//! `Suite`, with each line of the update lit in turn beside the numbers that it makes.

use crate::input::Rolls;
use crate::panel::{Goal, Panel, Scene};
use crate::prose;
use crate::topics::dice::rolls::{self, Pressing};
use crate::topics::dice::{Dice, working::Working};
use crate::ui::bayes_table::{COLUMNS, Reveal};
use crate::ui::excerpt::SUITE;
use crate::ui::{Figure, format};

prose!("code_suite");

pub struct CodeSuite;

fn has_decimal(dice: &Dice) -> bool {
    Working::new(dice).rows().any(|(_, row)| !format::is_short_fraction(row.product))
}

impl Panel for CodeSuite {
    type Data = Dice;
    type Step = Step;
    const KEYS: &[&str] = rolls::KEYS;
    const IS_CODE: bool = true;

    fn story(_: Step) -> Dice {
        Dice::after(&[6])
    }

    fn goal(task: Try, scene: &Scene<Dice>) -> Goal {
        let dice = scene.data;
        match task {
            Try::Likelihood => {
                let zeros =
                    Working::new(dice).rows().filter(|(_, row)| row.likelihood.is_zero()).count();
                Goal::pressing(zeros == 3, "Roll 12", 1)
            }
            Try::Product => {
                let ones = (1..20)
                    .find(|&ones| has_decimal(&Dice::after(&[vec![6], vec![1; ones]].concat())));
                Goal::pressing(has_decimal(dice), "Roll 1", ones.unwrap_or_default()).provided(
                    dice.rolls().highest() <= 8,
                    "Only one die is left. Undo the high roll.",
                )
            }
            Try::Posterior => Goal::pressing(*dice.rolls() == Rolls::of(&[6, 8]), "Roll 8", 1)
                .provided(
                    dice.rolls().total() < 2 || *dice.rolls() == Rolls::of(&[6, 8]),
                    "Undo the other rolls.",
                ),
        }
    }

    fn figure(step: Step, scene: &Scene<Dice>) -> Figure {
        let (working, column) = (Working::new(scene.data), &COLUMNS[step as usize]);
        let mut figure = Figure::new(working.takeaway(column.reveal));
        figure.show(SUITE.view(&[column.name]));
        figure.show(
            working.on_its_side(
                &COLUMNS,
                if scene.is_own { Reveal::Posterior } else { column.reveal },
            ),
        );
        figure.control_if(step > Step::Prior || scene.is_own, rolls::keypad(scene, Pressing::Adds));
        rolls::offer_more(scene, &mut figure);
        figure
    }
}
