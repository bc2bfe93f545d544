//! The upper level's likelihood: sampled, and exact.

use crate::bayes::Prob;
use crate::chart::{Axis, Chart, Mark, Point, Shape, Span, Ticks, Tone};
use crate::input::{Seed, Whole};
use crate::panel::{Goal, Job, Panel, Scene};
use crate::topics::zoo::data::{Draws, NAMES};
use crate::topics::zoo::model::Zoo;
use crate::topics::zoo::sampler::Estimate;
use crate::topics::zoo::sampling::{Run, sampled_size};
use crate::topics::zoo::{Walk, sightings};
use crate::ui::bayes_table::bars;
use crate::ui::controls::{button, main_button};
use crate::ui::rich::{prob, strong, tint};
use crate::ui::{Figure, Picture, Rich, Scale, Table, el, format};
use crate::words::grouped;
use crate::{prose, rich};

prose!("zoo_evidence");

pub struct ZooEvidence;

const THOUSAND: &str = "Try 1,000 more";
const SIZES_SHOWN: usize = 6;

impl Panel for ZooEvidence {
    type Data = Walk;
    type Step = Step;
    const KEYS: &[&str] = &["seen", "species", "concentration", "size", "draws", "seed"];

    fn story(_: Step) -> Walk {
        let mut walk = Walk::of_the_story();
        (walk.draws, walk.seed) = (Whole::near(1000), Seed::of(1));
        walk
    }

    fn job(step: Step, walk: &Walk, running: Option<Box<dyn Job>>) -> Option<Box<dyn Job>> {
        (step == Step::Sampling).then(|| Run::towards(walk, running) as Box<dyn Job>)
    }

    fn goal(task: Try, scene: &Scene<Walk>) -> Goal {
        let goal = match task {
            Try::Sampling => Goal::pressing(
                scene.job::<Run>().is_some_and(|run| run.draws() >= 4000),
                THOUSAND,
                3,
            ),
            Try::Exact => {
                let is_met = |walk: &Walk| {
                    (walk.zoo().likelihood(3) / walk.zoo().likelihood(6)).value() >= 100.0
                };
                sightings::by_lions(scene.data, is_met).provided(
                    scene.data.zoo().kinds_seen == 3,
                    "That needs exactly three kinds of animal. Undo.",
                )
            }
        };
        sightings::with_usual_settings(goal, scene.data)
    }

    fn figure(step: Step, scene: &Scene<Walk>) -> Figure {
        let (zoo, species) = (scene.data.zoo(), scene.data.species());
        let table = exact_values(&zoo, species);
        let mut figure = match step {
            Step::Sampling => Figure { more: vec![table.into()], ..sampled(scene, &zoo) },
            Step::Exact => {
                Figure { blocks: vec![table.into()], ..Figure::new(comparison(&zoo, species)) }
            }
        };
        if step == Step::Sampling {
            offer_sampling(scene, &zoo, &mut figure);
        }
        sightings::controls(scene, &mut figure, NAMES.len(), step == Step::Exact);
        sightings::offer_more(scene, &mut figure);
        figure
    }
}

fn sampled(scene: &Scene<Walk>, zoo: &Zoo) -> Figure {
    let (run, size, target) =
        (scene.job::<Run>(), sampled_size(scene.data), scene.data.draws.get() as u64);
    let (exact, done) = (zoo.likelihood(size), run.map_or(0, Run::draws));
    let mut figure = Figure::new(progress_in_words(run.and_then(Run::latest), exact, size));
    let chart = chart(&run.map(Run::estimates).unwrap_or_default(), exact, target);
    figure.show(Picture { glides: false, ..Picture::new("chart short", chart) });
    let progress =
        el("progress").attr("aria-label", "Mixes tried").attr("max", &target.max(1).to_string());
    figure.show(progress.attr("value", &done.to_string()).class(if done < target {
        ""
    } else {
        "finished"
    }));
    figure.control(main_button(THOUSAND, scene.edit(|walk| walk.draws.add(1000, "draws"))));
    let go_on = match target - done {
        ..=1000 => {
            button("Up to a million", scene.change(|walk| walk.draws = Whole::near(Draws::MOST)))
        }
        _ => button("Stop", scene.change(move |walk| walk.draws = Whole::near(done as usize))),
    };
    figure.control(go_on.class("steady longest"));
    figure
}

fn offer_sampling(scene: &Scene<Walk>, zoo: &Zoo, figure: &mut Figure) {
    let (sizes, size) =
        (Scale::Whole(zoo.kinds_seen.max(1), scene.data.species()), sampled_size(scene.data));
    let slider =
        scene.slider("Species in this zoo", sizes, size as f64, size.to_string(), |walk, size| {
            walk.size = Whole::near(size as usize)
        });
    figure.offer(
        "",
        vec![
            slider.view(),
            button("Try them all again", scene.change(|walk| walk.seed = Seed::fresh())),
        ],
    );
}

/// Too few draws may matter for the error to be trusted. The exact value shows when that has happened.
fn has_missed(estimate: &Estimate, exact: Prob) -> bool {
    let [mean, error] =
        [estimate.mean, estimate.standard_error].map(|value| (value / exact).value());
    let is_far_off = !(0.5..2.0).contains(&mean) && (mean - 1.0).abs() > 4.0 * error;
    is_far_off || estimate.effective_draws < (estimate.draws as f64 / 10.0).min(10.0)
}

fn progress_in_words(latest: Option<Estimate>, exact: Prob, size: usize) -> Rich {
    let (truth, size) =
        (strong(format::both_ways(exact, &format::significant(exact, 3))), size.to_string());
    let Some(latest) = latest else {
        return rich!(
            "No mixes tried yet. For a zoo of {size} species the exact likelihood is {truth}.",
            size,
            truth
        );
    };
    let draws =
        format!("{} mix{}", grouped(latest.draws), if latest.draws == 1 { "" } else { "es" });
    if has_missed(&latest, exact) {
        return rich!(
            "With {draws}, sampling cannot be trusted: too few came near the one you saw. The exact likelihood is {truth}.",
            draws,
            truth
        );
    }
    let error = if latest.draws > 1 {
        format!("\u{a0}±\u{a0}{}", format::significant(latest.standard_error, 2))
    } else {
        String::new()
    };
    let average = tint(Tone::Likelihood, format::significant(latest.mean, 3) + &error);
    rich!(
        "For a zoo of {size} species, the average over {draws} is {average}. The exact likelihood is {truth}.",
        size,
        draws,
        average,
        truth
    )
}

fn chart(estimates: &[Estimate], exact: Prob, target: u64) -> Chart {
    // A likelihood too small for an axis to spell is drawn on one without numbers.
    let (height, ticks) =
        if exact.value() > 1e-5 { (exact.value(), Ticks::Numbers) } else { (1.0, Ticks::None) };
    let point = |estimate: &Estimate, errors: f64| {
        let [mean, error] = [estimate.mean, estimate.standard_error]
            .map(|value| (value / exact).value().min(100.0));
        ((estimate.draws as f64).log10(), (mean + errors * error) * height)
    };
    let line = |errors: f64| estimates.iter().map(move |estimate| point(estimate, errors));
    let band: Vec<Point> = line(2.0).chain(line(-2.0).rev()).collect();
    let decades = (target.max(1000) as f64).log10().ceil();
    let marks = vec![
        Mark::new(Shape::Fill(0.16), Tone::Likelihood, band),
        Mark::new(Shape::Dashed, Tone::Ink, vec![(0.0, height), (decades, height)])
            .labelled("exact"),
        Mark::new(Shape::Line, Tone::Likelihood, line(0.0).collect()).labelled("Average so far"),
    ];
    let x = Axis::new("Mixes tried", Span::new(0.0, decades), Ticks::Powers);
    let y = Axis::new("Likelihood", Span::new(0.0, 2.0 * height), ticks);
    Chart::new(
        format!("The running average of up to {} mixes, with its error band.", grouped(target)),
        x,
        y,
        marks,
    )
}

fn comparison(zoo: &Zoo, largest: usize) -> Rich {
    match zoo.kinds_seen {
        0 => {
            "With no sightings there is nothing to predict, so every zoo does equally well.".into()
        }
        smallest if smallest == largest => {
            "You have seen every possible species, so only one zoo is left.".into()
        }
        smallest => rich!(
            "A zoo of {smallest} species predicts your sightings {times} as well as a zoo of {largest}.",
            smallest = smallest.to_string(),
            times = tint(
                Tone::Likelihood,
                format::significant(zoo.likelihood(smallest) / zoo.likelihood(largest), 3)
                    + " times"
            ),
            largest = largest.to_string(),
        ),
    }
}

fn exact_values(zoo: &Zoo, largest: usize) -> Table {
    let smallest = zoo.kinds_seen.max(1);
    let mut table =
        Table::new("Exact likelihoods", &["Zoo", "Never seen"]).styled("numbers ranked predicted");
    table.head.push(tint(Tone::Likelihood, "Likelihood"));
    let sizes = (smallest..largest).take(SIZES_SHOWN - 1).chain([largest]);
    // Rows are hard to compare unless they are all fractions or all decimals.
    let are_short = sizes.clone().all(|size| format::is_short_fraction(zoo.likelihood(size)));
    let write = if are_short { format::fraction } else { format::decimal };
    for size in sizes {
        let likelihood = zoo.likelihood(size);
        let cells = vec![
            format!("{size} species").into(),
            (size - zoo.kinds_seen).to_string().into(),
            prob("", likelihood, write),
        ];
        table.row(cells).bar = bars(None, likelihood / zoo.likelihood(smallest), "");
    }
    table
}
