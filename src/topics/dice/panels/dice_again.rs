//! A second roll: the posterior becomes the prior.

use crate::input::Rolls;
use crate::panel::{Goal, Move, Panel, Scene};
use crate::prose;
use crate::topics::dice::rolls::{self, Pressing};
use crate::topics::dice::{Dice, icon, working::Working};
use crate::ui::Figure;
use crate::ui::bayes_table::Reveal;

prose!("dice_again");

pub struct DiceAgain;

impl Panel for DiceAgain {
    type Data = Dice;
    type Step = Step;
    const KEYS: &[&str] = rolls::KEYS;

    fn story(step: Step) -> Dice {
        Dice::after(if step == Step::AfterSix { &[6] } else { &[6, 8] })
    }

    fn goal(Try::Eight: Try, scene: &Scene<Dice>) -> Goal {
        Goal::new(
            *scene.data.rolls() == Rolls::of(&[8, 6]),
            &["Remove roll 6", "Roll 6"].map(Move::Press),
        )
    }

    fn figure(step: Step, scene: &Scene<Dice>) -> Figure {
        let working = Working::new(scene.data);
        let (reveal, class) = match step {
            Step::NewPrior if !scene.may_tell => (Reveal::Prior, "bayes up-to-prior handed-over"),
            _ => (Reveal::Posterior, "bayes"),
        };
        let mut figure = Figure::new(working.takeaway(reveal));
        figure.emblem = icon::thrown(scene.data.rolls()).into();
        figure.show(working.table(reveal).styled(class));
        let in_view = step == Step::Eight || scene.is_own;
        figure.control_if(in_view, rolls::keypad(scene, Pressing::Adds));
        figure.control_if(in_view, rolls::chips(scene));
        rolls::offer_more(scene, &mut figure);
        figure
    }
}
