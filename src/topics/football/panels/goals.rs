//! Goals on a timeline: at a known rate, as evidence about two rates, and in a rematch.

use crate::bayes::Prob;
use crate::chart::Span;
use crate::input::{Real, Value};
use crate::panel::{Goal, Job, Move, Panel, Scene, Simulation};
use crate::topics::football::data::Score;
use crate::topics::football::model::{self, Rematch, Rematches, Season};
use crate::topics::football::timeline::{scattered, timeline};
use crate::topics::football::{Fixture, TEAMS, TONES, charts};
use crate::topics::lab::digits::chance;
use crate::ui::controls::{button, labelled, link_button, main_button};
use crate::ui::rich::{number, strong, tint};
use crate::ui::{Figure, Rich, Scale, format};
use crate::words::{counted, grouped};
use crate::{prose, rich};

prose!("goals");

pub struct Goals;

const PLAY_MANY: &str = "Play 100";
const SCORES: [&str; 2] = ["Reds score", "Blues score"];
const FINAL_SCORE: [usize; 2] = [4, 2];

impl Panel for Goals {
    type Data = Fixture;
    type Step = Step;
    const KEYS: &[&str] = &["score", "prior", "rate", "draws", "seed"];

    fn story(step: Step) -> Fixture {
        Fixture::ending(if step == Step::Rematch { FINAL_SCORE } else { [0, 0] })
    }

    fn job(step: Step, data: &Fixture, running: Option<Box<dyn Job>>) -> Option<Box<dyn Job>> {
        let (count, seed) = (data.matches.count(), data.matches.seed);
        match step {
            Step::Poisson => Simulation::<Season>::towards((data.rate.get(), seed), count, running),
            Step::Gamma => None,
            Step::Rematch => {
                Simulation::<Rematches>::towards((data.score, data.prior(), seed), count, running)
            }
        }
    }

    fn goal(task: Try, scene: &Scene<Fixture>) -> Goal {
        match task {
            Try::Poisson => {
                let big_scores = scene.results::<Season>().pile.count(|goals| goals >= 4);
                let is_ordinary = scene.data.rate == Self::story(Step::Poisson).rate;
                Goal::pressing(big_scores > 0, PLAY_MANY, 1)
                    .provided(is_ordinary, "Put its rate back to 1.4.")
            }
            Try::Gamma => {
                let presses = [0, 0, 1, 0, 1, 0].map(|team| Move::Press(SCORES[team]));
                Goal::new(scene.data.score.goals() == FINAL_SCORE, &presses)
            }
        }
    }

    fn figure(step: Step, scene: &Scene<Fixture>) -> Figure {
        let mut figure = match step {
            Step::Poisson => known_rate(scene),
            Step::Gamma => one_match(scene),
            Step::Rematch => rematch(scene),
        };
        if step != Step::Poisson {
            offer_own_match(scene, &mut figure);
        }
        figure
    }
}

fn play_controls(scene: &Scene<Fixture>, figure: &mut Figure) {
    let play = |count: usize| scene.edit(move |data| data.matches.add(count, "matches"));
    figure.control(main_button("Play a match", play(1)));
    figure.control(button(PLAY_MANY, play(100)));
    figure.clear = Some(scene.change(|data| data.matches.start_again()));
}

fn known_rate(scene: &Scene<Fixture>) -> Figure {
    let (rate, season) = (scene.data.rate.get(), scene.results::<Season>());
    let mut figure = Figure::new(match season.pile.total() {
        0 => format!("This team’s rate is {rate} a match. No match has been played yet.").into(),
        played => rich!(
            "Match {played} brought {goals}. So far, {big} had four or more.",
            played = grouped(played),
            goals = tint(TONES[0], counted(season.latest.len() as u64, "goal")),
            big = strong(grouped(season.pile.count(|goals| goals >= 4))),
        ),
    });
    figure.show(timeline(std::slice::from_ref(&season.latest), scene.data.matches.count()));
    figure.show(charts::season(&season, rate));
    play_controls(scene, &mut figure);
    let scale = Scale::Across(Span::new(0.5, 6.0));
    let slider =
        scene.slider("Rate", scale, rate, rate.to_string(), |data, to| data.rate = Real::near(to));
    figure.control_if(false, slider.view());
    figure
}

fn stronger(fixture: &Fixture) -> Rich {
    strong(chance("stronger", model::stronger(&fixture.laws())))
}

fn one_match(scene: &Scene<Fixture>) -> Figure {
    let (fixture, laws, goals) = (scene.data, scene.data.laws(), scene.data.score.goals());
    let [ours, theirs] = [(0, "reds"), (1, "blues")].map(|(team, stat)| {
        let mean = laws[team].mean();
        tint(TONES[team], number(stat, mean, format::significant(Prob::inexact(mean), 2)))
    });
    let mut figure = Figure::new(rich!(
        "After {score} you expect rates of {ours} and {theirs}. The Reds are {stronger} likely to be stronger.",
        score = strong(fixture.score.shown()),
        ours,
        theirs,
        stronger = stronger(fixture),
    ));
    figure.show(timeline(&[0, 1].map(|team| scattered(team, goals[team])), 0));
    figure.show(charts::beliefs(fixture));
    for (team, label) in SCORES.into_iter().enumerate() {
        figure.control(main_button(
            label,
            scene.edit(move |data| data.score.0[team].add(1, "goals")),
        ));
    }
    figure.clear = Some(scene.change(|data| data.score = Fixture::ending([0, 0]).score));
    figure
}

fn rematch(scene: &Scene<Fixture>) -> Figure {
    let (fixture, played, exact) =
        (scene.data, scene.results::<Rematches>(), Rematch::new(scene.data));
    let odds = match scene.may_tell {
        true => rich!(
            "The {reds} are {stronger} likely to be stronger, and {win} to win next time. A draw has {draw}.",
            reds = TEAMS[0],
            stronger = stronger(fixture),
            win = tint(TONES[0], chance("win", exact.win(0))),
            draw = chance("draw", exact.draw()),
        ),
        false => "Red tiles are wins for the Reds, and grey ones are draws.".into(),
    };
    let tally = match played.played {
        0 => Rich::default(),
        count => rich!(
            "Reds have won {ours} of {count}, and Blues {theirs}.",
            ours = tint(TONES[0], grouped(played.wins[0])),
            count = grouped(count),
            theirs = tint(TONES[1], grouped(played.wins[1])),
        ),
    };
    let mut figure = Figure::new(rich!("{odds} {tally}", odds, tally));
    figure.show(timeline(&played.latest, fixture.matches.count()));
    // In a stream of matches the ring would only hover about the average.
    let has_ended = played.played > 0 && played.played == fixture.matches.count() as u64;
    let latest = has_ended.then(|| played.latest.each_ref().map(Vec::len));
    figure.show(charts::scores(&exact, latest));
    play_controls(scene, &mut figure);
    figure
}

fn offer_own_match(scene: &Scene<Fixture>, figure: &mut Figure) {
    let score = scene.data_field("Score", &scene.data.score.shown(), |data, text| {
        data.score = Score::read(text)?;
        Ok(())
    });
    let ([ours, theirs], prior) = (scene.data.score.goals(), scene.data.prior().write());
    let lab = format!("#/counts?groups={ours}/1,{theirs}/1&prior={prior}");
    figure.offer(
        "Your own match",
        vec![labelled("Score", score), link_button("Open in the lab", &lab)],
    );
}
