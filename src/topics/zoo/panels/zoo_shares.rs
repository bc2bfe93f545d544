//! The lower level: beliefs about the shares of the species within one zoo.

use crate::bayes::{Prob, dirichlet::Dirichlet};
use crate::chart::{Chart, Mark, Point, Shape, Tone};
use crate::input::{Real, Seed, Value};
use crate::panel::{Goal, Move, Panel, Scene};
use crate::topics::zoo::data::NAMES;
use crate::topics::zoo::{Walk, sightings};
use crate::ui::controls::button;
use crate::ui::rich::{number, prob, tint};
use crate::ui::{Figure, Rich, Scale, Table, format};
use crate::words::{capitalized, trimmed};
use crate::{prose, rich};

prose!("zoo_shares");

pub struct ZooShares;

const CONCENTRATION: &str = "Concentration";
const CONCENTRATIONS: &[f64] =
    &[0.01, 0.03, 0.1, 0.2, 0.3, 0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 30.0, 100.0, 1000.0];
const ELEPHANT: usize = 5;
const DOTS: usize = 400;
const BARS: u8 = 5;

fn beliefs(walk: &Walk, species: usize) -> Dirichlet {
    Dirichlet::symmetric(species, walk.concentration.get()).observed(walk.seen())
}

impl Panel for ZooShares {
    type Data = Walk;
    type Step = Step;
    const KEYS: &[&str] = &["seen", "species", "concentration", "seed"];

    fn story(step: Step) -> Walk {
        let mut walk = if step <= Step::Weights { Walk::not_begun() } else { Walk::of_the_story() };
        walk.seed = Seed::of(1);
        walk
    }

    fn goal(task: Try, scene: &Scene<Walk>) -> Goal {
        let by_lions = |is_met: fn(&Walk) -> bool| {
            let goal = sightings::by_lions(scene.data, is_met);
            sightings::with_usual_settings(goal, scene.data)
        };
        match task {
            Try::Weights => {
                Goal::new(scene.data.concentration.get() <= 0.3, &[Move::Slide(CONCENTRATION, 0.1)])
            }
            Try::Sightings => by_lions(|walk| beliefs(walk, 3).mean()[0].value() >= 2.0 / 3.0),
            Try::Larger => {
                by_lions(|walk| beliefs(walk, NAMES.len()).mean()[ELEPHANT].value() <= 0.05)
                    .provided(scene.data.sightings(ELEPHANT) == 0, "Undo the elephant.")
            }
        }
    }

    fn figure(step: Step, scene: &Scene<Walk>) -> Figure {
        let (walk, species) = (scene.data, if step == Step::Larger { NAMES.len() } else { 3 });
        let beliefs = beliefs(walk, species);
        let means = beliefs.mean();
        let share = |species: usize, tone: Tone| {
            rich!(
                "{share} for {name}s",
                share = tint(tone, format::fraction(means[species])),
                name = NAMES[species]
            )
        };
        let is_map = step == Step::Three && !scene.is_own;
        let lions = share(0, Tone::Posterior);
        let mut figure = Figure::new(match step {
            Step::Three if is_map => "Here are three of the possible mixes.".into(),
            Step::Three | Step::Weights | Step::Sightings => {
                let [tigers, bears] = [1, 2].map(|species| share(species, Tone::Posterior));
                rich!(
                    "Of these three, you expect {lions}, {tigers} and {bears}.",
                    lions,
                    tigers,
                    bears
                )
            }
            Step::Larger => {
                rich!(
                    "In a zoo that keeps all six, you expect {lions} and {elephants}.",
                    lions,
                    elephants = share(ELEPHANT, Tone::Triangle)
                )
            }
        });
        if is_map {
            figure.show(three_mixes());
            return figure;
        }
        figure.show(if step == Step::Larger {
            stacks(&beliefs, walk)
        } else {
            cloud(&beliefs, walk)
        });
        figure.show(weights(&beliefs));
        let (now, shown) = (walk.concentration.get(), walk.concentration.write());
        let slider =
            scene.slider(CONCENTRATION, Scale::Stops(CONCENTRATIONS), now, shown, |walk, to| {
                walk.concentration = Real::near(to)
            });
        sightings::controls(scene, &mut figure, species, step > Step::Weights);
        figure.control_if(step == Step::Weights, slider.view().class("whole"));
        figure.control(button("Draw again", scene.change(|walk| walk.seed = Seed::fresh())));
        figure
    }
}

fn weights(beliefs: &Dirichlet) -> Table {
    let mut table = Table::new("Shares", &["Species"]).styled("numbers tight");
    table.head.extend(NAMES[..beliefs.0.len()].iter().map(|name| Rich::from(capitalized(name))));
    let weights = beliefs.0.iter().map(|&weight| number("", weight, trimmed(weight, 2)));
    table.row(["Weight".into()].into_iter().chain(weights).collect());
    let means = beliefs.mean().into_iter().map(|mean| prob("", mean, format::fraction));
    table.row(["Mean".into()].into_iter().chain(means).collect());
    table
}

/// Each corner is a zoo of one species alone.
const CORNERS: [Point; 3] = [(0.5, 0.866), (0.0, 0.0), (1.0, 0.0)];

fn place(shares: &[f64]) -> Point {
    CORNERS
        .iter()
        .zip(shares)
        .fold((0.0, 0.0), |at, (corner, share)| (at.0 + corner.0 * share, at.1 + corner.1 * share))
}

fn triangle(alternative: String, inside: Vec<Mark>) -> Chart {
    let mut marks = vec![
        Mark::new(Shape::Faint, Tone::Ink, vec![CORNERS[0], CORNERS[1], CORNERS[2], CORNERS[0]]),
        Mark::text(Tone::Ink, (0.5, 0.93), "All lions"),
        Mark::text(Tone::Ink, (0.0, -0.06), "All tigers"),
        Mark::text(Tone::Ink, (1.0, -0.06), "All bears"),
    ];
    marks.extend(inside);
    Chart::diagram(alternative, (-0.2, -0.11), (1.2, 0.98), marks).to_scale()
}

fn three_mixes() -> Chart {
    let mixes = [("A", [1.0 / 3.0; 3]), ("B", [0.1, 0.1, 0.8]), ("C", [0.5, 0.5, 0.0])];
    let point = |(name, shares): (&str, [f64; 3])| {
        [
            Mark::new(Shape::Dots(12.0), Tone::Posterior, vec![place(&shares)]),
            Mark::text(Tone::Card, place(&shares), name),
        ]
    };
    let alternative = "A triangle of mixes. A is in the middle, B is near the bears’ corner, and C is halfway along the edge opposite it.";
    triangle(alternative.to_owned(), mixes.into_iter().flat_map(point).collect())
}

fn cloud(beliefs: &Dirichlet, walk: &Walk) -> Chart {
    let (mut random, mean) = (
        walk.seed.stream(0),
        place(&beliefs.mean().into_iter().map(Prob::value).collect::<Vec<f64>>()),
    );
    let marks = vec![
        Mark::new(
            Shape::Discs(0.008, 0.6),
            Tone::Posterior,
            (0..DOTS).map(|_| place(&beliefs.draw(&mut random))).collect(),
        ),
        Mark::new(Shape::Dots(7.5), Tone::Card, vec![mean]),
        Mark::new(Shape::Dots(5.5), Tone::Ink, vec![mean]),
    ];
    triangle(
        format!("{DOTS} plausible mixes of lions, tigers and bears, as dots in a triangle."),
        marks,
    )
}

fn stacks(beliefs: &Dirichlet, walk: &Walk) -> Chart {
    let (mut random, mut marks) = (walk.seed.stream(1), Vec::new());
    for bottom in (0..BARS).map(f64::from) {
        let mut left = 0.0;
        for ((share, name), opacity) in
            beliefs.draw(&mut random).into_iter().zip(NAMES).zip([0.5, 0.34, 0.2, 0.1, 0.26, 0.5])
        {
            let (from, to) = ((left, bottom), (left + share, bottom + 0.8));
            let tone = if name == NAMES[ELEPHANT] { Tone::Triangle } else { Tone::Posterior };
            marks.push(Mark::rectangle(Shape::Fill(opacity), tone, from, to));
            marks.push(Mark::rectangle(Shape::Line, Tone::Card, from, to));
            let label = if share > 0.025 * name.len() as f64 + 0.01 { name } else { "" };
            marks.push(Mark::text(Tone::Ink, (left + share / 2.0, bottom + 0.4), label));
            left += share;
        }
    }
    Chart::diagram(
        format!("{BARS} plausible mixes of six species, each as a bar."),
        (0.0, 0.0),
        (1.0, f64::from(BARS) - 0.2),
        marks,
    )
}
