//! A hidden die, which the page throws for the reader.

use crate::bayes::{Pmf, Prob, Row};
use crate::chart::{Axis, Chart, Mark, Shape, Span, Ticks, Tone};
use crate::input::{Cover, Rolls};
use crate::panel::{Goal, Move, Panel, Scene};
use crate::topics::dice::rolls::{self, Pressing};
use crate::topics::dice::working::{self, Working};
use crate::topics::dice::{Dice, icon, model};
use crate::ui::bayes_table::{Reveal, bars};
use crate::ui::controls::button;
use crate::ui::rich::{prob, strong};
use crate::ui::{Element, Figure, Picture, Rich, Table, el, format};
use crate::words::counted;
use crate::{prose, rich};

prose!("dice_mystery");

pub struct DiceMystery;

const HUNDRED: &str = "Throw 100 times";
const REVEAL: &str = "Reveal";

impl Panel for DiceMystery {
    type Data = Dice;
    type Step = Step;
    const KEYS: &[&str] = &["box", "rolls", "mystery", "real", "simulated", "seed"];

    fn story(step: Step) -> Dice {
        Dice::after(if step == Step::Find { &[] } else { &[6] })
    }

    fn goal(Try::Find: Try, scene: &Scene<Dice>) -> Goal {
        let is_revealed = scene.data.revealed_die().is_some();
        let is_sure = Working::new(scene.data).leaders(|row| row.posterior).1.value() >= 0.9;
        Goal::new(is_revealed, &["Throw once", HUNDRED, REVEAL].map(Move::Press))
            .provided(is_sure || !is_revealed, "You looked too soon. Take a new die.")
    }

    fn figure(step: Step, scene: &Scene<Dice>) -> Figure {
        let (dice, working) = (scene.data, Working::new(scene.data));
        let mut figure = Figure::new(takeaway(dice, &working));
        figure.emblem = icon::thrown(dice.rolls()).into();
        figure.show(beliefs(&working, dice.revealed_die()));
        let posteriors =
            Pmf::normalized(working.rows().map(|(sides, row)| (sides, row.posterior)).collect());
        let next = model::next_rolls(&posteriors.expect("a posterior adds up to 1"));
        figure.show(Picture::new("chart short", chart(&next)));
        if step == Step::Find || dice.records().simulated().is_some() {
            throwing(scene, &mut figure);
        }
        figure.offer(
            "Enter the rolls of a real die",
            vec![rolls::keypad(scene, Pressing::Adds), rolls::chips(scene)],
        );
        figure.under_more(working.table(Reveal::Posterior));
        let mut table = Table::new("Next roll", &["Next face", "Chance"]);
        for (face, &chance) in (1_u8..).zip(&next) {
            table.row(vec![
                face.to_string().into(),
                prob(&format!("next.{face}"), chance, format::fraction),
            ]);
        }
        figure.under_more(table);
        rolls::offer_more(scene, &mut figure);
        figure
    }
}

fn throwing(scene: &Scene<Dice>, figure: &mut Figure) {
    let (records, has_rolls) = (scene.data.records(), scene.data.rolls().total() > 0);
    for (shown, name, times) in
        [("Throw once", "Throw once", 1), ("10", "Throw 10 times", 10), ("100", HUNDRED, 100)]
    {
        figure.control(
            el("button.main").presses(name, scene.edit(move |dice| dice.throw(times))).text(shown),
        );
    }
    let reveal = match records.cover() {
        Some(Cover::Revealed | Cover::Chosen) => button("New die", scene.change(Dice::new_mystery)),
        cover => button(REVEAL, scene.change(Dice::reveal)).available(cover.is_some() && has_rolls),
    };
    figure.control(reveal.class("steady"));
    figure.afterword = scene
        .record_switch(records, ["Mystery die", "Real rolls"], Rolls::total, Dice::show_simulated)
        .into();
}

fn takeaway(dice: &Dice, working: &Working) -> Rich {
    let truth = dice
        .revealed_die()
        .map(|sides| rich!(" It was {die}.", die = strong(working::named(&[sides]))))
        .unwrap_or_default();
    let conclusion = working.conclusion();
    match dice.rolls().last() {
        None => rich!("Before any throw, {conclusion}.{truth}", conclusion, truth),
        Some(face) if dice.rolls().total() == 1 => rich!(
            "After {roll}, {conclusion}.{truth}",
            roll = working::roll(face),
            conclusion,
            truth
        ),
        Some(face) => {
            let rolls = counted(dice.rolls().total(), "roll");
            rich!(
                "After {rolls}, the latest {roll}, {conclusion}.{truth}",
                rolls,
                roll = working::roll(face),
                conclusion,
                truth
            )
        }
    }
}

fn beliefs(working: &Working, revealed: Option<u8>) -> Element {
    let tile = |(sides, row): (u8, &Row)| {
        let kind = match row.posterior.is_zero() {
            _ if revealed == Some(sides) => "div.lit",
            true => "div.out",
            false => "div",
        };
        let name = el("span.unseen").text(&counted(sides.into(), "side"));
        let belief = el("b.posterior").text(&format::rough_percent(row.posterior));
        el(kind).child(icon::die(sides, sides)).child(name).child(belief).child(bars(
            None,
            row.posterior,
            "",
        ))
    };
    el(if working.kinds.len() > 4 { "div.lineup beliefs many" } else { "div.lineup beliefs" })
        .children(working.rows().map(tile))
}

fn chart(next: &[Prob]) -> Chart {
    let bars = (1..).zip(next).map(|(face, chance)| (f64::from(face), chance.value())).collect();
    let [first, last] =
        [next.first(), next.last()].map(|chance| chance.copied().unwrap_or(Prob::ZERO));
    let x = Axis::new("Face", Span::new(0.4, next.len() as f64 + 0.6), Ticks::Whole);
    let y = Axis::new("Chance on the next roll", Span::up_to(first.value()), Ticks::Percent);
    let [first, last] = [first, last].map(format::percent);
    let alternative =
        format!("The chance of each next face, from {first} for a 1 to {last} for the highest.");
    Chart::new(alternative, x, y, vec![Mark::new(Shape::Bars(1.0), Tone::Posterior, bars)])
}
