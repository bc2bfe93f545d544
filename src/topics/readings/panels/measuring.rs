//! Readings to drag along a beam, which balances at the posterior's mean.

use crate::chart::{Point, Tone};
use crate::input::{Real, Value, lists};
use crate::panel::{Goal, Move, Panel, Scene};
use crate::topics::readings::{Room, beam};
use crate::ui::controls::{labelled, main_button};
use crate::ui::grab::{Grab, HELD};
use crate::ui::rich::{number, strong, tint};
use crate::ui::{Figure, Knob, Rich, Scale, format};
use crate::words::counted;
use crate::{prose, rich};

prose!("measuring");

pub struct Measuring;

const BEAM: &str = "Weights on the beam. Arrow keys move one, and Enter picks the next.";
const NOISE: &str = "The thermometer’s noise";
const NOISES: &[f64] = &[0.3, 0.4, 0.5, 0.75, 1.0, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0, 4.0, 6.0];
const TAKE: &str = "Take a reading";
const FIRST_READING: f64 = 21.4;

impl Panel for Measuring {
    type Data = Room;
    type Step = Step;
    const KEYS: &[&str] = &["readings", "noise", "prior", "level", "seed"];
    const KNOBS: &[&Knob] = &[&HELD];

    fn story(step: Step) -> Room {
        let all = [FIRST_READING, 19.9, 22.3, 20.8];
        Room::after(if step == Step::Wild { &all } else { &all[..1] })
    }

    fn goal(task: Try, scene: &Scene<Room>) -> Goal {
        const TO_BALANCE_AT_22: &[Point] = &[(FIRST_READING, 0.25), (24.2, 0.25)];
        let (room, story) = (scene.data, Self::story(Step::Balance));
        let as_told = |goal: Goal| {
            goal.provided(room.prior() == story.prior(), "Put the prior back at 18 ± 2.")
                .provided(room.noise == story.noise, "Put the noise back at 1.5.")
        };
        match task {
            Try::Balance => {
                let is_met = (room.posterior().mean - 22.0).abs() <= 0.15;
                as_told(Goal::new(is_met, &[Move::Draw(BEAM, TO_BALANCE_AT_22)]))
            }
            Try::Noise => Goal::new(room.noise == room.prior_sd, &[Move::Slide(NOISE, 2.0)]),
            Try::Many => as_told(Goal::pressing(room.posterior().sd <= 0.5, TAKE, 8)),
        }
    }

    fn figure(step: Step, scene: &Scene<Room>) -> Figure {
        let room = scene.data;
        let mut figure = Figure::new(takeaway(room));
        let (window, count) = (beam::window(room, scene.is_own), room.readings().len());
        let named = |(place, at): (usize, Point)| match place < count {
            true => (at, format!("reading {} is {}", place + 1, at.0)),
            false => (at, format!("the prior is at {}", at.0)),
        };
        let things = beam::weights(room).into_iter().enumerate().map(named).collect();
        let put = |room: &mut Room, place: usize, (to, _): Point| room.shift(place, to);
        let grab = Grab::new(BEAM, things, (window.fine_step() / 2.0, 0.0), put);
        let chart = beam::chart(room, window, grab.held(scene.view));
        figure.show(grab.picture("chart tall sliding", chart, scene.view));
        if step == Step::Noise && !scene.is_own {
            let (noise, shown) = (room.noise.get(), format!("± {}", room.noise.get()));
            let set = |room: &mut Room, to: f64| room.noise = Real::near(to);
            figure.control(scene.slider(NOISE, Scale::Stops(NOISES), noise, shown, set).view());
        }
        // Made-up readings are never mixed in with the reader's own.
        if step == Step::Many && !scene.is_own {
            figure.control(main_button(TAKE, scene.edit(Room::take_reading)));
            figure.clear = Some(scene.change(Room::clear));
        }
        offer_own_readings(scene, &mut figure);
        figure
    }
}

fn takeaway(room: &Room) -> Rich {
    let (posterior, readings) = (room.posterior(), room.readings());
    let places = (1.3 - posterior.sd.log10()).ceil().max(0.0) as usize;
    let shown = |stat: &str, value: f64| number(stat, value, format::measure(value, places));
    let (low, high) = posterior.interval(room.level.get() / 100.0);
    let seen = match readings[..] {
        [] => "With no readings".into(),
        [only] => rich!(
            "After a reading of {only}",
            only = tint(Tone::Likelihood, only.to_string().replace('-', "−"))
        ),
        _ => rich!("After {all}", all = strong(counted(readings.len() as u64, "reading"))),
    };
    rich!(
        "{seen} you believe {belief}. Your {level}% interval is {low} to {high}.",
        seen,
        belief = tint(
            Tone::Posterior,
            rich!(
                "{mean}\u{a0}±\u{a0}{sd}",
                mean = shown("mean", posterior.mean),
                sd = shown("sd", posterior.sd)
            )
        ),
        level = room.level.write(),
        low = shown("low", low),
        high = shown("high", high),
    )
}

fn offer_own_readings(scene: &Scene<Room>, figure: &mut Figure) {
    let room = scene.data;
    let readings =
        scene.data_field("Readings", &lists::joined(&room.readings(), ", "), |room, text| {
            lists::check_commas(text, |word| {
                word.matches(',').count() == 1 && word.matches('.').count() < 2
            })?;
            room.set_readings(text)
        });
    let noise = scene.field("Noise", &room.noise.write(), |room, text| {
        Real::read(text).map(|noise| room.noise = noise)
    });
    let mean = scene.field("Prior", &room.prior_mean.write(), |room, text| {
        Real::read(text).map(|mean| room.prior_mean = mean)
    });
    let sd = scene.field("Give or take", &room.prior_sd.write(), |room, text| {
        Real::read(text).map(|sd| room.prior_sd = sd)
    });
    let fields = vec![
        labelled("Readings", readings).class("long"),
        labelled("Noise", noise),
        labelled("Prior", mean),
        labelled("Give or take", sd),
    ];
    figure.offer("Your own measurements", fields);
}
