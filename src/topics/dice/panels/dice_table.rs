//! The Bayes table, a column a step.

use crate::bayes::Prob;
use crate::panel::{Goal, Panel, Scene};
use crate::prose;
use crate::topics::dice::rolls::{self, Pressing};
use crate::topics::dice::{Dice, icon, working::Working};
use crate::ui::Figure;
use crate::ui::bayes_table::Reveal;

prose!("dice_table");

pub struct DiceTable;

impl Panel for DiceTable {
    type Data = Dice;
    type Step = Step;
    const KEYS: &[&str] = rolls::KEYS;

    fn story(_: Step) -> Dice {
        Dice::after(&[6])
    }

    fn goal(task: Try, scene: &Scene<Dice>) -> Goal {
        let (working, has_rolled) = (Working::new(scene.data), scene.data.rolls().total() > 0);
        let goal = match task {
            Try::Likelihood => {
                Goal::pressing(working.leaders(|row| row.likelihood).0 == [8], "Roll 7", 1)
            }
            Try::Product => {
                let is_met = working.leaders(|row| row.product).0 == [12]
                    && scene.data.rolls().last() == Some(6);
                return Goal::pressing(is_met, "Add a die of 12 sides", 2);
            }
            Try::Sum => Goal::pressing(working.update.evidence == Prob::ratio(1, 48), "Roll 11", 1),
            Try::Posterior => Goal::pressing(
                working.leaders(|row| row.posterior) == (vec![8], Prob::ratio(3, 5)),
                "Roll 7",
                1,
            ),
        };
        goal.provided(
            has_rolled && scene.data.in_box() == Dice::after(&[]).in_box(),
            "This needs a roll, and the story’s box.",
        )
    }

    fn figure(step: Step, scene: &Scene<Dice>) -> Figure {
        let reveal = match step {
            Step::Prior => Reveal::Prior,
            Step::Likelihood => Reveal::Likelihood,
            Step::Product => Reveal::Product,
            Step::Sum => Reveal::Sum,
            Step::Posterior => Reveal::Posterior,
        };
        // Whoever brings several rolls wants to see the outcome, so only a first roll is built up.
        let is_whole = scene.data.rolls().total() > 1;
        let working = Working::new(scene.data);
        let mut figure = Figure::new(working.takeaway(if is_whole && step == Step::Prior {
            Reveal::Posterior
        } else {
            reveal
        }));
        figure.emblem = icon::thrown(scene.data.rolls()).into();
        figure.show(working.table(if is_whole { Reveal::Posterior } else { reveal }));
        match step {
            Step::Product if !scene.is_own => figure.control(rolls::adders(scene)),
            _ => figure.control_if(
                step > Step::Prior || scene.is_own,
                rolls::keypad(scene, Pressing::Replaces),
            ),
        }
        if scene.is_own {
            figure.control(rolls::chips(scene));
        }
        rolls::offer_more(scene, &mut figure);
        figure
    }
}
