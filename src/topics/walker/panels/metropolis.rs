//! A grid that outgrows any computer, and a walker to step by hand, to break and to check.

use crate::bayes::Prob;
use crate::bayes::metropolis::Proposal;
use crate::chart::Tone;
use crate::input::{Real, Whole};
use crate::panel::{Goal, Job, Move, Panel, Scene, Simulation};
use crate::topics::walker::model::{Hill, Route, Walk};
use crate::topics::walker::{Hike, charts, lattice};
use crate::ui::controls::{button, main_button};
use crate::ui::rich::{listed, number, strong, tint};
use crate::ui::{Figure, Picture, Rich, Scale, format};
use crate::words::{counted, trimmed};
use crate::{prose, rich};

prose!("metropolis");

pub struct Metropolis;

const ADD: &str = "Add an unknown";
const PROPOSE: &str = "Propose";
const DECIDE: &str = "Decide";
const WALK: &str = "Walk 2,000";
const FOUR: &str = "Four";
const STRIDE: &str = "Stride";
const STRIDES: &[f64] = &[0.001, 0.003, 0.01, 0.03, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5, 3.0, 5.0];
const BY_HAND: usize = 5;
const LONG_WALK: usize = 2000;

impl Panel for Metropolis {
    type Data = Hike;
    type Step = Step;
    const KEYS: &[&str] = &["unknowns", "stride", "four", "proposing", "draws", "seed"];

    fn story(step: Step) -> Hike {
        match step {
            Step::Grid | Step::Walk => Hike::new(0.1, 0),
            Step::Stride => Hike::new(0.001, LONG_WALK),
            Step::Humps => Hike::new(0.05, LONG_WALK),
        }
    }

    fn job(step: Step, hike: &Hike, running: Option<Box<dyn Job>>) -> Option<Box<dyn Job>> {
        Simulation::<Walk>::towards(route(step, hike), hike.steps.count(), running)
    }

    fn goal(task: Try, scene: &Scene<Hike>) -> Goal {
        let (hike, walk) = (scene.data, scene.results::<Walk>());
        let has_walked = walk.steps >= LONG_WALK as u64;
        match task {
            Try::Grid => {
                let is_met = lattice::seconds(hike.unknowns.get()) > lattice::AGE_OF_THE_UNIVERSE;
                Goal::pressing(is_met, ADD, 13)
            }
            Try::Walk => {
                let by_hand = [PROPOSE, DECIDE].repeat(BY_HAND).into_iter().map(Move::Press);
                Goal::new(has_walked, &by_hand.collect::<Vec<Move>>()).then(Move::Press(WALK))
            }
            Try::Stride => {
                let is_met = has_walked && (0.3..=0.6).contains(&accepted(&walk));
                Goal::new(is_met, &[Move::Slide(STRIDE, 0.1)])
            }
            Try::Humps => {
                let is_met = has_walked && hike.has_four_walkers && do_agree(&walk);
                Goal::new(is_met, &[Move::Press(FOUR), Move::Slide(STRIDE, 0.8)])
            }
        }
    }

    fn figure(step: Step, scene: &Scene<Hike>) -> Figure {
        match step {
            Step::Grid => grid(scene),
            Step::Walk => by_hand(scene),
            Step::Stride | Step::Humps => tuning(step, scene),
        }
    }
}

fn route(step: Step, hike: &Hike) -> Route {
    let has_humps = step == Step::Humps;
    Route {
        hill: if has_humps { Hill::TwoHumps } else { Hill::Euro },
        stride: hike.stride.get(),
        walkers: if has_humps && hike.has_four_walkers { 4 } else { 1 },
        seed: hike.steps.seed,
    }
}

fn accepted(walk: &Walk) -> f64 {
    walk.walkers[0].accepted as f64 / walk.steps.max(1) as f64
}

/// The part of its time that each walker spent on the left hump.
fn on_the_left(walk: &Walk) -> [f64; 4] {
    walk.walkers.each_ref().map(|walker| walker.below_half as f64 / walk.steps.max(1) as f64)
}

fn do_agree(walk: &Walk) -> bool {
    let shares = on_the_left(walk);
    shares.into_iter().fold(0.0, f64::max) - shares.into_iter().fold(1.0, f64::min) <= 0.25
}

fn percent(share: f64) -> String {
    match share {
        0.0 | 1.0 => format::fixed(share * 100.0, 0) + "%",
        _ => format::estimate(share, 0),
    }
}

fn grid(scene: &Scene<Hike>) -> Figure {
    let unknowns = scene.data.unknowns.get();
    let mut figure = Figure::new(rich!(
        "With {unknowns}, the grid has {points}, and takes {time}.",
        unknowns = strong(counted(unknowns as u64, "unknown")),
        points = lattice::points_in_words(unknowns),
        time = tint(Tone::Posterior, lattice::duration(lattice::seconds(unknowns))),
    ));
    figure.show(lattice::picture(unknowns));
    figure.show(Picture::new("chart ruler", lattice::clock(unknowns)));
    figure.control(main_button(ADD, scene.edit(|hike| hike.unknowns.add(1, "unknowns"))));
    let fewer = scene.change(|hike| hike.unknowns = Whole::near(hike.unknowns.get() - 1));
    figure.control_if(false, button("Remove one", fewer).available(unknowns > 1));
    figure
}

fn chance_of_going(proposal: &Proposal<1>) -> String {
    format::rough_percent(Prob::inexact(proposal.ratio.min(1.0)))
}

fn proposing(proposal: &Proposal<1>) -> Rich {
    match proposal.ratio {
        1.0.. => rich!("The proposal is {higher}, so she will go.", higher = strong("higher")),
        _ => rich!(
            "The proposal is only {ratio} as high, so that is her chance of going.",
            ratio = strong(chance_of_going(proposal))
        ),
    }
}

fn decided(proposal: &Proposal<1>) -> Rich {
    match (proposal.ratio, proposal.is_accepted()) {
        (1.0.., _) => {
            rich!("It was uphill, so {went}, and added one to the pile.", went = strong("she went"))
        }
        (_, went) => rich!(
            "Her chance was {chance}, and {outcome}.",
            chance = chance_of_going(proposal),
            outcome = match went {
                true => rich!("luck was with her: {went} downhill", went = strong("she went")),
                false => rich!(
                    "{stayed}. That still adds one to the pile",
                    stayed = strong("she stayed")
                ),
            }
        ),
    }
}

fn acceptance(walk: &Walk) -> Rich {
    rich!(
        "In {steps}, {share} of her proposals were accepted.",
        steps = counted(walk.steps, "step"),
        share = strong(number("accepted", accepted(walk), percent(accepted(walk)))),
    )
}

fn by_hand(scene: &Scene<Hike>) -> Figure {
    let (hike, walk, route) = (scene.data, scene.results::<Walk>(), route(Step::Walk, scene.data));
    let is_there = walk.steps == hike.steps.count() as u64;
    let proposal = (hike.is_proposing && is_there).then(|| walk.next_proposal(&route, 0));
    let was_by_hand = scene.previous.is_some_and(|before| {
        before.is_proposing && before.steps.count() + 1 == hike.steps.count()
    });
    let mut figure = Figure::new(match (&proposal, &walk.walkers[0].latest) {
        (Some(proposal), _) => proposing(proposal),
        (None, None) => {
            "The walker starts at 50%. She knows only the height where she stands.".into()
        }
        (None, Some(latest)) if was_by_hand => decided(latest),
        (None, Some(_)) => acceptance(&walk),
    });
    figure.show(charts::chart(&route, &walk, proposal));
    let turn = match hike.is_proposing {
        false => main_button(PROPOSE, scene.change(|hike| hike.is_proposing = true)),
        true => main_button(DECIDE, scene.edit(|hike| hike.walk(1))),
    };
    figure.control(turn.class("steady"));
    let may_walk = scene.is_own || hike.steps.count() >= BY_HAND;
    figure.control(button(WALK, scene.edit(|hike| hike.walk(LONG_WALK))).available(may_walk));
    figure.clear = Some(scene.change(|hike| hike.steps.start_again()));
    figure
}

fn humps(walk: &Walk, walkers: usize) -> Rich {
    let share = |(share, tone): (f64, Tone)| tint(tone, percent(share));
    let shares = listed(
        on_the_left(walk).into_iter().zip(charts::WALKERS).take(walkers).map(share).collect(),
    );
    match walkers {
        1 => rich!("She spent {shares} of her steps on the left hump. The truth is half.", shares),
        _ => rich!(
            "They spent {shares} of their steps on the left hump. They {verdict}.",
            shares,
            verdict = strong(if do_agree(walk) { "roughly agree" } else { "disagree" })
        ),
    }
}

fn tuning(step: Step, scene: &Scene<Hike>) -> Figure {
    let (hike, walk, route) = (scene.data, scene.results::<Walk>(), route(step, scene.data));
    let mut figure = Figure::new(match step {
        _ if walk.steps == 0 => "Nobody has taken a step yet.".into(),
        Step::Humps => humps(&walk, route.walkers),
        _ => acceptance(&walk),
    });
    figure.show(charts::chart(&route, &walk, None));
    let (stride, shown) =
        (hike.stride.get(), format!("±\u{a0}{}%", trimmed(hike.stride.get() * 100.0, 3)));
    let slider = scene.slider(STRIDE, Scale::Stops(STRIDES), stride, shown, |hike, to| {
        hike.stride = Real::near(to)
    });
    figure.control(slider.view().class("whole"));
    let walk_on = button(WALK, scene.edit(|hike| hike.walk(LONG_WALK)));
    figure.control_if(step == Step::Stride, walk_on);
    if step == Step::Humps {
        figure.control(scene.switch(["One walker", FOUR], hike.has_four_walkers, |hike, on| {
            hike.has_four_walkers = on
        }));
    }
    figure
}
