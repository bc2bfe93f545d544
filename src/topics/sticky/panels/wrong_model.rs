//! A real record among the model's fakes, and the count of runs that tells them apart.

use crate::chart::{Axis, Chart, Mark, Shape, Span, Ticks, Tone};
use crate::input::{Value, Whole};
use crate::panel::{Goal, Job, Move, Panel, Scene, Simulation};
use crate::topics::lab::curves;
use crate::topics::lab::digits::chance;
use crate::topics::sticky::data::LENGTH;
use crate::topics::sticky::model::{self, Replicas};
use crate::topics::sticky::{Sequence, Sides, strip};
use crate::ui::controls::{button, labelled, main_button};
use crate::ui::pile::Bins;
use crate::ui::rich::{strong, tint};
use crate::ui::{Element, Figure, Rich, el};
use crate::words::{counted, grouped};
use crate::{prose, rich};

prose!("wrong_model");

pub struct WrongModel;

const ROWS: [&str; 5] = ["Row A", "Row B", "Row C", "Row D", "Row E"];
const FAKE_MANY: &str = "Fake 100";
const SPIN: &str = "Spin 60 again";
const SIDES: [&str; 2] = ["Tails", "Heads"];
const TO_FAKE: usize = 40;
/// A count of runs fails the check if the model gives less than this to it and all beyond it.
const TAIL: f64 = 0.05;

impl Panel for WrongModel {
    type Data = Sequence;
    type Step = Step;
    const KEYS: &[&str] =
        &["spins", "mystery", "real", "simulated", "pick", "stickiness", "rounds", "draws", "seed"];

    fn story(step: Step) -> Sequence {
        let runs: &[usize] = if step == Step::Fake { &[] } else { &[14, 5, 11, 9, 8, 4, 9] };
        Sequence::of(Sides::in_runs(runs))
    }

    fn job(step: Step, data: &Sequence, running: Option<Box<dyn Job>>) -> Option<Box<dyn Job>> {
        let fakes = if step == Step::Runs { data.draws.count() } else { 0 };
        Simulation::<Replicas>::towards((data.sides().spins(), data.draws.seed), fakes, running)
    }

    fn goal(task: Try, scene: &Scene<Sequence>) -> Goal {
        let sequence = scene.data;
        match task {
            Try::LineUp => {
                let real = real_row(&Self::story(Step::LineUp));
                Goal::pressing(picked_row(sequence) == Some(real_row(sequence)), ROWS[real], 1)
            }
            Try::Runs => {
                Goal::pressing(scene.results::<Replicas>().pile.total() >= 500, FAKE_MANY, 5)
            }
            Try::Sticky => Goal::repeating(
                sequence,
                |sequence| model::posterior(sequence.sides().spins()).below(0.5) >= 0.99,
                SPIN,
                (Self::story(Step::Sticky), Sequence::spin_sticky_coin),
            ),
            Try::Fake => faking(sequence.sides()),
        }
    }

    fn figure(step: Step, scene: &Scene<Sequence>) -> Figure {
        let mut figure = match step {
            Step::LineUp => line_up(scene),
            Step::Runs => runs_of_fakes(scene),
            Step::Sticky => sticky_coin(scene),
            Step::Fake => by_hand(scene),
        };
        let records = &scene.data.records;
        let typed = scene.data_field("Spins in order", &records.real().write(), |data, text| {
            data.records.set_real(Sides::read(text)?);
            Ok(())
        });
        let typed = labelled("Spins in order", typed.attr("spellcheck", "false")).class("long");
        figure.offer("Your own record, as H and T", vec![typed]);
        figure.under_more(scene.record_switch(
            records,
            ["Sticky coin", "Real"],
            |sides| sides.spins().total(),
            |data, on| data.records.show_simulated(on),
        ));
        figure
    }
}

fn real_row(sequence: &Sequence) -> usize {
    (sequence.draws.seed.get() as usize + 2) % ROWS.len()
}

fn picked_row(sequence: &Sequence) -> Option<usize> {
    sequence.pick.map(|pick| pick.get() - 1)
}

fn line_up(scene: &Scene<Sequence>) -> Figure {
    let (sequence, real, picked) = (scene.data, real_row(scene.data), picked_row(scene.data));
    let mut figure = Figure::new(match picked {
        None => rich!(
            "One row is real. Each shows {heads} above {tails}, in the order that they fell.",
            heads = tint(Tone::Likelihood, "heads"),
            tails = tint(Tone::Prior, "tails")
        ),
        Some(row) if row == real => rich!("{row} is the real record.", row = strong(ROWS[row])),
        Some(row) => rich!("{row} is one of the model’s fakes.", row = strong(ROWS[row])),
    });
    let suspect = |(row, name): (usize, &&str)| -> Element {
        let sides = match row == real {
            true => sequence.sides().clone(),
            false => model::replica(sequence.sides().spins(), sequence.draws.seed, row),
        };
        let id = format!("suspect{row}");
        el("button")
            .presses(name, scene.change(move |data| data.pick = Some(Whole::near(row + 1))))
            .state("aria-pressed", picked == Some(row))
            .attr("aria-describedby", &id)
            .class(if picked == Some(row) && row == real { "right" } else { "" })
            .text(name.trim_start_matches("Row "))
            .child(strip::beads(&sides, TO_FAKE))
            .child(el("span.unseen").attr("id", &id).text(&sides.write()))
    };
    figure.show(el("div.suspects").children(ROWS.iter().enumerate().map(suspect)));
    let again = scene.change(|data| {
        data.draws.start_again();
        data.pick = None;
    });
    figure.control(button("New line-up", again));
    figure
}

/// The chance that a fake has at most, and at least, this many runs.
fn tails(runs: usize, chances: &[f64]) -> [f64; 2] {
    [chances[..=runs].iter().sum(), chances[runs..].iter().sum()]
}

fn runs_chart(sides: &Sides, whose: &str, room: usize, mut marks: Vec<Mark>) -> Chart {
    let (runs, most) = (sides.runs().count(), sides.all().len().max(room) as f64);
    let label = format!("{whose}: {runs}");
    marks.push(Mark::rule(Tone::Triangle, runs as f64, &label));
    let x = Axis::new("Runs", Span::new(-0.5, (most * 0.75).max(runs as f64) + 0.5), Ticks::Whole);
    let alternative = format!("How many runs the model’s fakes have, beside a line for {label}.");
    Chart::new(alternative, x, Axis::hidden(0.0, 1.1), marks)
}

fn runs_of_fakes(scene: &Scene<Sequence>) -> Figure {
    let (sides, fakes) = (scene.data.sides(), scene.results::<Replicas>());
    let (runs, pile) = (sides.runs().count(), &fakes.pile);
    let [few, many] = tails(runs, &model::chances_of_runs(sides.spins()));
    let is_as_extreme = |count: usize| if few <= many { count <= runs } else { count >= runs };
    let (real, or_more) = (counted(runs as u64, "run"), if few <= many { "fewer" } else { "more" });
    let exact = rich!(
        "The model gives {chance} to that many or {or_more}.",
        chance = strong(chance("tail", few.min(many))),
        or_more
    );
    let so_far = match pile.total() {
        0 => rich!("The real record has {real}.", real = tint(Tone::Triangle, real)),
        total => rich!(
            "{count} of {total} had {real} or {or_more}.",
            count = strong(grouped(pile.count(is_as_extreme))),
            total = counted(total, "fake"),
            real = tint(Tone::Triangle, real),
            or_more
        ),
    };
    let exact = if scene.may_tell { exact } else { Rich::default() };
    let mut figure = Figure::new(rich!("{so_far} {exact}", so_far, exact));
    let room = sides.all().len().max(TO_FAKE);
    figure.show(strip::captioned("Real", sides, room));
    figure.show(strip::captioned("Fake", &fakes.latest, room));
    let source = (fakes.latest.runs().count() as f64, 1.1);
    let marks = pile.marks(Bins::WHOLE, source, &|_| Tone::Posterior);
    figure.show(pile.introduced(runs_chart(sides, "real", pile.bins() * 4 / 3, marks), "Fakes"));
    let fake = |count: usize| scene.edit(move |data| data.draws.add(count, "fakes"));
    figure.control(main_button("Fake one", fake(1)));
    figure.control(button(FAKE_MANY, fake(100)));
    figure.clear = Some(scene.change(|data| data.draws.start_again()));
    figure
}

fn sticky_coin(scene: &Scene<Sequence>) -> Figure {
    let (sides, spins) = (scene.data.sides(), scene.data.sides().spins());
    let belief = model::posterior(spins);
    let (side, sureness, (low, high)) = match belief.below(0.5) {
        below if spins.tails > spins.heads => ("tails", below, (0.0, 0.5)),
        below => ("heads", 1.0 - below, (0.5, 1.0)),
    };
    let mut figure = Figure::new(rich!(
        "After {heads} and {tails}, the model gives {sureness} to a coin that favours {side}.",
        heads = counted(spins.heads, "head"),
        tails = counted(spins.tails, "tail"),
        sureness = tint(Tone::Posterior, chance("sure", sureness)),
        side = strong(side)
    ));
    figure.show(strip::captioned("Spins", sides, LENGTH));
    let line = curves::line(&belief, Shape::Line, Tone::Posterior, Span::UNIT);
    let truth = if scene.is_own && scene.data.records.cover().is_none() { "fair" } else { "truth" };
    let (top, shade) = (line.top(), line.shaded(low, high, 0.15));
    let x = Axis::new("Chance of heads", Span::UNIT, Ticks::Percent);
    let alternative = "The model’s belief about the chance of heads, beside a line at 50%.";
    let marks = vec![shade, Mark::rule(Tone::Ink, 0.5, truth), line];
    figure.show(curves::chart(alternative.to_owned(), x, &[top], marks));
    figure.control(main_button(SPIN, scene.change(Sequence::spin_sticky_coin)));
    let stickiness =
        scene.chance_slider("Chance of a repeat", &scene.data.stickiness, Sequence::set_stickiness);
    figure.control_if(false, stickiness.view());
    figure
}

/// What is wrong with these spins as a fair coin's, if anything is.
fn fault(sides: &Sides) -> Option<&'static str> {
    let [few, many] = tails(sides.runs().count(), &model::chances_of_runs(sides.spins()));
    match model::posterior(sides.spins()).below(0.5) {
        below if below.min(1.0 - below) < TAIL / 2.0 => Some("too much of one side"),
        _ if many < TAIL => Some("too many runs"),
        _ if few < TAIL => Some("too few runs"),
        _ => None,
    }
}

fn faking(sides: &Sides) -> Goal {
    let passing = Sides::in_runs(&[2, 1, 1, 3, 5, 1, 1, 2, 2, 1, 3, 4, 1, 1, 2, 2, 1, 3, 2, 2]);
    let press = |&is_head: &bool| Move::Press(SIDES[usize::from(is_head)]);
    let solution: Vec<Move> = passing.all().iter().map(press).collect();
    let missing = TO_FAKE.saturating_sub(sides.all().len());
    Goal::new(missing == 0 && fault(sides).is_none(), &solution).near(match missing {
        0 => "Add more spins, or press Restart.".to_owned(),
        _ => format!("{missing} to go."),
    })
}

fn by_hand(scene: &Scene<Sequence>) -> Figure {
    let sides = scene.data.sides();
    let (length, runs) = (sides.all().len(), sides.runs().count() as u64);
    let verdict = match fault(sides) {
        _ if length < TO_FAKE => format!("The check comes at {TO_FAKE}."),
        Some(fault) => format!("That fails the check, with {fault}."),
        None => "That passes the check.".to_owned(),
    };
    let mut figure = Figure::new(rich!(
        "You have {runs} in {spins}. {verdict}",
        runs = tint(Tone::Triangle, counted(runs, "run")),
        spins = counted(length as u64, "spin"),
        verdict
    ));
    figure.show(strip::captioned("Yours", sides, TO_FAKE));
    let chances = model::chances_of_runs(sides.spins());
    let tallest = chances.iter().copied().fold(0.0, f64::max);
    let passes = |runs: usize| tails(runs, &chances).iter().all(|&tail| tail >= TAIL);
    let bars = [(true, Tone::Posterior), (false, Tone::Triangle)].map(|(passing, tone)| {
        let counts = (1..=length).filter(|&runs| passes(runs) == passing);
        let bars = counts.map(|runs| (runs as f64, chances[runs] / tallest)).collect();
        Mark { opacity: 0.7, ..Mark::new(Shape::Bars(1.0), tone, bars) }
    });
    figure.show(runs_chart(sides, "yours", TO_FAKE, bars.into()));
    for (is_head, key) in [(true, 'h'), (false, 't')] {
        let add = scene.edit(move |data| data.add(is_head));
        figure.control(main_button(SIDES[usize::from(is_head)], add).shortcut(key));
    }
    figure.control(button("Restart", scene.change(|data| data.records.clear()).replacing()));
    figure
}
