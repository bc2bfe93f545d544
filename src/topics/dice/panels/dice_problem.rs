//! The box of dice, with the hypotheses, the prior and the evidence picked out in turn.

use crate::bayes::{Prob, Row};
use crate::panel::{Goal, Panel, Scene};
use crate::topics::dice::rolls::{self, Pressing};
use crate::topics::dice::working::{self, Working};
use crate::topics::dice::{Dice, icon};
use crate::ui::bayes_table::Reveal;
use crate::ui::{Element, Figure, Rich, el, format};
use crate::words::counted;
use crate::{prose, rich};

prose!("dice_problem");

pub struct DiceProblem;

/// The table before any roll.
fn untouched(dice: &Dice) -> Working {
    let mut dice = dice.clone();
    dice.clear();
    Working::new(&dice)
}

impl Panel for DiceProblem {
    type Data = Dice;
    type Step = Step;
    const KEYS: &[&str] = rolls::KEYS;

    fn story(_: Step) -> Dice {
        Dice::after(&[6])
    }

    fn goal(task: Try, scene: &Scene<Dice>) -> Goal {
        match task {
            Try::Prior => {
                let is_met = untouched(scene.data)
                    .rows()
                    .any(|(sides, row)| sides == 6 && row.prior == Prob::ratio(1, 2));
                Goal::pressing(is_met, "Add a die of 6 sides", 2)
            }
            Try::Evidence => Goal::pressing(
                Working::new(scene.data).leaders(|row| row.posterior).1.is_one(),
                "Roll 10",
                1,
            ),
        }
    }

    fn figure(step: Step, scene: &Scene<Dice>) -> Figure {
        let (dice, start) = (scene.data, untouched(scene.data));
        let mut figure = Figure::new(takeaway(step, dice, &start));
        if matches!(step, Step::Box | Step::Evidence) {
            figure.show(icon::thrown(dice.rolls()).class("large"));
        }
        let tiles = start
            .rows()
            .zip(1..)
            .map(|((sides, row), number)| tile(step, dice, sides, row, number));
        figure.show(
            el(if start.kinds.len() > 4 { "div.lineup many" } else { "div.lineup" })
                .children(tiles),
        );
        match step {
            Step::Prior if !scene.is_own => figure.control(rolls::adders(scene)),
            _ => figure.control_if(
                step == Step::Evidence || scene.is_own,
                rolls::keypad(scene, Pressing::Replaces),
            ),
        }
        figure.under_more(Working::new(dice).table(Reveal::Posterior));
        rolls::offer_more(scene, &mut figure);
        figure
    }
}

fn tile(step: Step, dice: &Dice, sides: u8, row: &Row, number: usize) -> Element {
    let highest = dice.rolls().highest();
    let is_out = step == Step::Evidence && sides < highest;
    let note = match step {
        Step::Hypotheses => el("b").text(&format!("No. {number}")),
        Step::Prior => el("b.prior").text(&format!("prior {}", format::fraction(row.prior))),
        Step::Evidence if is_out => el("b.muted").text(&format!("has no {highest}")),
        Step::Evidence if highest > 0 => el("b.likelihood").text("could be"),
        Step::Box | Step::Evidence => el("b"),
    };
    let name = match dice.in_box().iter().filter(|&&die| die == sides).count() {
        1 => counted(sides.into(), "side"),
        copies => format!("{sides}\u{a0}sides ×\u{a0}{copies}"),
    };
    el(if is_out { "div.out" } else { "div" })
        .child(icon::die(sides, sides))
        .child(el("span.caption").text(&name))
        .child(note)
}

fn takeaway(step: Step, dice: &Dice, start: &Working) -> Rich {
    let (highest, kinds) = (dice.rolls().highest(), &start.kinds);
    let (out, roll) = (
        kinds.iter().copied().filter(|&sides| sides < highest).collect::<Vec<u8>>(),
        working::roll(highest),
    );
    match step {
        Step::Hypotheses if kinds.len() == 1 => {
            "There is only one kind of die in the box, so there is only one hypothesis.".into()
        }
        Step::Hypotheses => {
            format!("There are {} hypotheses, and exactly one of them is true.", kinds.len()).into()
        }
        Step::Prior => start.takeaway(Reveal::Prior),
        _ if highest == 0 => "One die has been picked blind, and not yet rolled.".into(),
        Step::Box if dice.rolls().total() == 1 => {
            rich!("One die is picked blind and rolled. It shows {roll}.", roll)
        }
        Step::Box => rich!("One die is picked blind. Its highest roll so far is {roll}.", roll),
        Step::Evidence if out.is_empty() => {
            rich!("Any die in the box could show {roll}, so none is ruled out.", roll)
        }
        Step::Evidence => working::rules_out(highest, &out),
    }
}
