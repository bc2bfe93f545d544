//! Bayes' theorem, term by term, beside a thousand people who take a medical test.

use crate::bayes::Prob;
use crate::chart::{Chart, Tone};
use crate::input::Chance;
use crate::panel::{Goal, Move, Panel, Scene};
use crate::topics::chance::data::Screening;
use crate::ui::bayes_table::theorem;
use crate::ui::controls::choice;
use crate::ui::crowd::{Crowd, Style};
use crate::ui::rich::{math, prob, strong, tint};
use crate::ui::{Element, Figure, Picture, Rich, Scale, el, format};
use crate::words::grouped;
use crate::{prose, rich};
use std::ops::Range;

prose!("theorem");

pub struct Theorem;

const ILL: &str = "Are ill";
const CAUGHT: &str = "Caught";
const ONLY_POSITIVE: &str = "Only the positive";
const ILL_RATES: &[f64] =
    &[0.0, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 0.9, 1.0];

const ALARM_RATES: &[f64] =
    &[0.0, 0.005, 0.01, 0.02, 0.03, 0.045, 0.06, 0.09, 0.12, 0.15, 0.2, 0.3, 0.5, 0.7, 0.9, 1.0];

impl Panel for Theorem {
    type Data = Screening;
    type Step = Step;
    const KEYS: &[&str] = &["ill", "caught", "alarms", "zoom"];

    fn story(_: Step) -> Screening {
        Screening::of_the_story()
    }

    fn goal(task: Try, scene: &Scene<Screening>) -> Goal {
        let (test, story) = (scene.data, Screening::of_the_story());
        let (goal, expected) = match task {
            Try::Prior => {
                let is_met =
                    test.update().is_ok_and(|update| update.rows[0].posterior.value() > 0.5);
                (
                    Goal::new(is_met, &[Move::Slide(ILL, 0.1)]),
                    Screening { ill: test.ill.clone(), ..story },
                )
            }
            Try::Likelihood => (
                Goal::new(test.caught.prob().is_one(), &[Move::Slide(CAUGHT, 1.0)]),
                Screening { caught: test.caught.clone(), ..story },
            ),
        };
        goal.provided(
            *test == Screening { zoom: test.zoom, ..expected },
            "Put the other rates back.",
        )
    }

    fn figure(step: Step, scene: &Scene<Screening>) -> Figure {
        let test = scene.data;
        let crowd = Crowd::new(1000, test.ill.get(), test.caught.get(), test.alarms.get());
        let mut figure = Figure::new(takeaway(step, test, scene.may_tell));
        match step {
            Step::Positive => {}
            Step::Letters => figure.show_formula(&theorem(None)),
            Step::Prior => figure.show_formula(&theorem(Some(Tone::Prior))),
            Step::Posterior | Step::Together => {
                figure.show_formula(&theorem(Some(Tone::Posterior)))
            }
            Step::Likelihood => figure.show_formula(&theorem(Some(Tone::Likelihood))),
            Step::Constant => figure.show_formula(&theorem(Some(Tone::Ink))),
        }
        let has_rings = step > Step::Positive || scene.may_tell;
        figure.show(Picture::new("chart short", dots(step, &crowd, test.zoom, has_rings)));
        let told = if !has_rings {
            2
        } else if step == Step::Posterior && !scene.may_tell {
            3
        } else {
            4
        };
        figure.show(key(&crowd, told));

        let mut ill =
            scene.chance_slider(ILL, &test.ill, |test, rate| test.ill = Chance::near(rate));
        ill.scale = Scale::Stops(ILL_RATES);
        let caught = scene
            .chance_slider(CAUGHT, &test.caught, |test, rate| test.caught = Chance::near(rate));
        let mut alarms = scene.chance_slider("False alarms", &test.alarms, |test, rate| {
            test.alarms = Chance::near(rate)
        });
        alarms.scale = Scale::Stops(ALARM_RATES);
        let is_last = step == Step::Together;
        for (in_view, slider) in [
            (step == Step::Prior, ill),
            (step == Step::Likelihood || is_last, caught),
            (is_last, alarms),
        ] {
            figure.control_if(in_view || scene.is_own, slider.view());
        }
        let zoom = |label: &str| choice(label, test.zoom, scene.change(|test| test.zoom ^= true));
        match step {
            Step::Posterior => figure.control(zoom(ONLY_POSITIVE)),
            Step::Likelihood => figure.control(zoom("Only the ill")),
            Step::Together => figure.control_if(false, zoom(ONLY_POSITIVE)),
            Step::Positive | Step::Letters | Step::Prior | Step::Constant => {}
        }
        figure
    }
}

fn dots(step: Step, crowd: &Crowd, zoom: bool, has_rings: bool) -> Chart {
    let group = match step {
        Step::Positive | Step::Letters | Step::Prior | Step::Constant => crowd.everyone(),
        Step::Posterior | Step::Together => crowd.evidence.clone(),
        Step::Likelihood => crowd.holds.clone(),
    };
    let ring = has_rings.then_some(Tone::Likelihood);
    let [ill, caught, positive] = [crowd.holds.len(), crowd.both().len(), crowd.evidence.len()];
    let alternative =
        format!("1,000 people as dots. Ill: {ill}. Positive: {positive}. Both: {caught}.");
    crowd.chart(
        alternative,
        &Style { among: if zoom { group } else { crowd.everyone() }, ring, rows: 25 },
    )
}

/// The first so many of the four groups, with their sizes.
fn key(crowd: &Crowd, told: usize) -> Element {
    let groups = [
        ("span.all", crowd.everyone(), "people"),
        ("span.ill", crowd.holds.clone(), "ill"),
        ("span.positive", crowd.evidence.clone(), "positive"),
        ("span.both", crowd.both(), "both"),
    ];
    let entry = |(kind, people, name): (&'static str, Range<u32>, &str)| {
        el(kind).text(&format!("{} {name}", grouped(people.len() as u64)))
    };
    el("p.key")
        .attr("title", "Rounded to whole people")
        .children(groups.into_iter().take(told).map(entry))
}

fn takeaway(step: Step, test: &Screening, may_tell: bool) -> Rich {
    let setting = |tone: Tone, rate: &Chance| tint(tone, format::setting(rate.prob()));
    let (ill, caught) = (setting(Tone::Prior, &test.ill), setting(Tone::Likelihood, &test.caught));
    let Ok(update) = test.update() else {
        return "With these rates nobody tests positive, so there is no positive result to learn from.".into();
    };
    let shown = |p: Prob| strong(format::small_percent(p));
    let posterior =
        tint(Tone::Posterior, prob("posterior", update.rows[0].posterior, format::small_percent));
    let (positive, [true_alarms, false_alarms]) =
        (shown(update.evidence), [0, 1].map(|row| shown(update.rows[row].product)));
    match step {
        Step::Positive => {
            let alarms = setting(Tone::Ink, &test.alarms);
            rich!(
                "{ill} of people are ill. The test catches {caught} of them, and alarms {alarms} of the rest.",
                ill,
                caught,
                alarms
            )
        }
        Step::Letters => rich!(
            "{h} is “this person is ill”. {e} is “their test is positive”.",
            h = math("H"),
            e = math("E")
        ),
        Step::Prior => rich!("Before any test, the chance of being ill is {ill}.", ill),
        Step::Posterior if may_tell => {
            rich!("After a positive test, the chance of being ill is {posterior}.", posterior)
        }
        Step::Posterior => "The solid dots are ill, and the ringed ones tested positive.".into(),
        Step::Likelihood => rich!(
            "Of the ill, {caught} test positive. Of the positive, {posterior} are ill.",
            caught,
            posterior
        ),
        Step::Constant => {
            rich!(
                "Of all people, {true_alarms} are ill and positive, and {false_alarms} are healthy and positive.",
                true_alarms,
                false_alarms
            )
        }
        Step::Together => rich!(
            "The chance of being ill is {caught} × {ill} ÷ {positive}, which is {posterior}.",
            caught,
            ill,
            positive,
            posterior
        ),
    }
}
