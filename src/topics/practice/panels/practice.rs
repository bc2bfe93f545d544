//! The skills with the reader's progress, and endless problems in each.

use crate::bayes::random::fresh_seed;
use crate::panel::{Goal, Panel, Scene};
use crate::prose;
use crate::topics::practice::progress::{IN_A_ROW, Progress};
use crate::topics::practice::view::Desk;
use crate::topics::practice::{Attempt, Help, Recipe, Skill, Source, Work, classics};
use crate::ui::controls::{button, choice, main_button, quiet_button, segments};
use crate::ui::{Edit, Element, Figure, el};
use std::rc::Rc;

prose!("practice");

pub struct Practice;

impl Panel for Practice {
    type Data = Attempt;
    type Step = Step;
    const KEYS: &[&str] = Attempt::KEYS;

    fn story(_: Step) -> Attempt {
        Attempt::choosing()
    }

    fn goal(task: Try, _: &Scene<Attempt>) -> Goal {
        match task {}
    }

    fn figure(_: Step, scene: &Scene<Attempt>) -> Figure {
        let (Some(source), Some(desk)) = (scene.data.source(), desk(scene)) else {
            return skills(scene);
        };
        let mut figure = desk.figure(true);
        let all = || button("All skills", scene.change(|attempt| *attempt = Attempt::choosing()));
        figure.inputs = vec![el("h2").text(&desk.problem.title).into(), desk.words().into()];
        let Source::Made(Recipe { skill, .. }) = source else {
            figure.control(all().class(if desk.is_over() { "main" } else { "quiet" }));
            return figure;
        };
        let next = if scene.data.is_mixed { mix(scene) } else { start(scene, vec![skill]) };
        figure.control(button("Another like this", next).class(if desk.is_over() {
            "main"
        } else {
            "quiet"
        }));
        figure.afterword = el("div.settings")
            .child(standing(scene, skill))
            .child(helps(scene))
            .child(all().class("quiet link"))
            .into();
        figure
    }
}

pub(super) fn desk<'a>(scene: &Scene<'a, Attempt>) -> Option<Desk<'a>> {
    let edit = Rc::new(|change: crate::topics::practice::view::Change| {
        Edit::new(Box::new(move |attempt: &mut Attempt| change(&mut attempt.work)))
    });
    Some(Desk::new(scene.data.problem()?, &scene.data.work, scene.data.help, edit))
}

/// A new problem in one of these skills, with the help that the reader has reached in it.
fn start(scene: &Scene<Attempt>, skills: Vec<Skill>) -> Edit {
    let helps: Vec<Help> =
        skills.iter().map(|&skill| Progress::of(skill, scene.notes).help()).collect();
    scene.change(move |attempt| {
        let fresh = fresh_seed();
        let (place, mut seed) = (fresh as usize / 1_000_000 % skills.len(), fresh % 1_000_000);
        let (skill, variety) = (skills[place], skills[place].variety());
        let is_repeat = |last: Recipe| {
            last.skill == skill && last.seed as usize % last.variety == seed as usize % variety
        };
        seed += u32::from(matches!(attempt.source(), Some(Source::Made(last)) if is_repeat(last)));
        *attempt = Attempt::at(Source::Made(Recipe { skill, seed, variety }), helps[place]);
        attempt.is_mixed = skills.len() > 1;
    })
}

fn mix(scene: &Scene<Attempt>) -> Edit {
    start(scene, Skill::ALL.into())
}

fn standing(scene: &Scene<Attempt>, skill: Skill) -> Element {
    let progress = Progress::of(skill, scene.notes);
    let words = match progress.help() {
        _ if progress.is_finished() => "This skill is yours.".to_owned(),
        Help::None => format!(
            "Three in a row with no help and no slip, and this skill is yours. So far: {}.",
            progress.streak()
        ),
        Help::Table | Help::Setup => "The help fades as you solve these.".to_owned(),
    };
    let dots = (0..IN_A_ROW).map(|place| el(if place < progress.streak() { "i.won" } else { "i" }));
    el("div.standing")
        .child(el("p").child(el("b").text(&format!("{}. ", skill.title()))).text(&words))
        .child(el("div.dots").children(dots))
}

/// Work that has begun is not unaided, so less help takes effect on the next problem.
fn helps(scene: &Scene<Attempt>) -> Element {
    let help = |(help, _, label): (Help, &str, &str)| {
        let change = move |attempt: &mut Attempt| {
            if help > attempt.help
                && attempt.work != Work::default()
                && let Some(Source::Made(recipe)) = attempt.source()
            {
                *attempt = Attempt::at(
                    Source::Made(Recipe { seed: recipe.seed.wrapping_add(1), ..recipe }),
                    help,
                );
            }
            attempt.help = help;
        };
        choice(label, scene.data.help == help, scene.change(change))
    };
    el("fieldset").child(el("legend").text("Help")).child(segments(Help::ALL.map(help).into()))
}

fn skills(scene: &Scene<Attempt>) -> Figure {
    let progress = |skill: Skill| Progress::of(skill, scene.notes);
    let mut figure = Figure::new(
        match Skill::ALL.into_iter().filter(|&skill| progress(skill).is_finished()).count() {
            0 => "Pick a skill. They are in the order that suits a first time through.".to_owned(),
            Skill::COUNT => "Every skill is yours. A mix will keep them fresh.".to_owned(),
            done => format!("You have finished {done} of the {} skills.", Skill::COUNT),
        },
    );
    let skill = |skill: Skill| {
        let tick = match progress(skill) {
            progress if progress.is_finished() => {
                el("i.tick finished").attr("role", "img").attr("aria-label", "Finished:")
            }
            progress => {
                el("i.tick").attr("style", &format!("--p:{:.0}%", 100.0 * progress.share()))
            }
        };
        let words =
            el("span").child(el("b").text(skill.title())).child(el("small").text(skill.aim()));
        let press = crate::ui::Control::Press(start(scene, vec![skill]).into());
        el("button")
            .attr("data-skill", skill.name())
            .control(skill.title(), press)
            .child(tick)
            .child(words)
    };
    figure.show(el("div.skills").children(Skill::ALL.map(skill)));
    figure.control(main_button("A mix of them all", mix(scene)));
    let about = "Each skill has endless problems. At first the table is laid out for you, and then the help fades. When you slip, the page tells you how.";
    figure.inputs = vec![
        el("h2").text("Solve a new problem").into(),
        el("div.posed").child(el("p").text(about)).into(),
    ];
    let classic = |(place, title): (usize, &str)| {
        quiet_button(
            title,
            scene.change(move |attempt| *attempt = Attempt::at(Source::Classic(place), Help::None)),
        )
        .class("link")
    };
    figure.afterword = el("fieldset")
        .child(el("legend").text("Five classics"))
        .children(classics().into_iter().enumerate().map(classic))
        .into();
    figure
}
