//! Two problems at the end of each chapter, in the lesson's flow.

use super::practice::desk;
use crate::panel::{Goal, Move, Scene};
use crate::topics::practice::view::{ANSWER, CHECK};
use crate::topics::practice::{Attempt, Help, Recipe, Skill, Source};
use crate::ui::controls::{button, link_button};
use crate::ui::{Element, Figure};

fn story((skill, seed): (Skill, u32)) -> Attempt {
    Attempt::at(Source::Made(Recipe { skill, seed, variety: Recipe::FIRST_VARIETY }), Help::None)
}

fn goal(scene: &Scene<Attempt>) -> Goal {
    let Some(problem) = scene.data.problem() else { return Goal::new(false, &[]) };
    let solution = match problem.choices.iter().find(|choice| choice.is_right) {
        Some(right) => vec![Move::Pick(right.label.clone())],
        None => vec![Move::Type(ANSWER, problem.key()), Move::Press(CHECK)],
    };
    Goal::new(scene.data.work.is_solved(&problem), &solution)
}

/// The step's task has the hint and Show me.
fn figure(scene: &Scene<Attempt>) -> Figure {
    let Some(desk) = desk(scene) else { return Figure::new("This link has no problem in it.") };
    let mut figure = desk.figure(false);
    let mut shows_working = false;
    match scene.data.source() {
        Some(Source::Made(Recipe { skill, seed, .. })) if desk.is_over() => {
            let link = format!("#/practice?skill={}&seed={}", skill.name(), seed.wrapping_add(1));
            figure.control(link_button("Practise this skill", &link));
            shows_working = !desk.problem.is_choice();
        }
        _ if desk.problem.is_choice() => {}
        _ => figure.control(table_switch(scene)),
    }
    // The working needs the whole card.
    match shows_working {
        true => figure.afterword = desk.words().into(),
        false => figure.blocks.insert(0, desk.words().into()),
    }
    figure
}

fn table_switch(scene: &Scene<Attempt>) -> Element {
    let put_away = |attempt: &mut Attempt| {
        attempt.help = Help::None;
        attempt.work.keep_only_answer();
    };
    let switch = match scene.data.help {
        Help::None => button("Use a table", scene.change(|attempt| attempt.help = Help::Table)),
        Help::Table | Help::Setup => button("No table", scene.change(put_away)),
    };
    switch.class("steady longest")
}

macro_rules! chapter_end {
    ($module:ident, $panel:ident, $file:literal, $problems:expr) => {
        pub use $module::$panel;

        mod $module {
            use super::{Attempt, Figure, Goal, Scene, Skill};

            crate::prose!($file);

            pub struct $panel;

            impl crate::panel::Panel for $panel {
                type Data = Attempt;
                type Step = Step;
                const KEYS: &[&str] = Attempt::KEYS;

                fn story(step: Step) -> Attempt {
                    super::story($problems[step as usize])
                }

                fn goal(_: Try, scene: &Scene<Attempt>) -> Goal {
                    super::goal(scene)
                }

                fn figure(_: Step, scene: &Scene<Attempt>) -> Figure {
                    super::figure(scene)
                }
            }
        }
    };
}

chapter_end!(
    probability,
    ProbabilityProblems,
    "probability_problems",
    [(Skill::Conditional, 0), (Skill::Test, 4)]
);
chapter_end!(dice, DiceProblems, "dice_problems", [(Skill::Table, 0), (Skill::Again, 1)]);
chapter_end!(euro, EuroProblems, "euro_problems", [(Skill::Beta, 0), (Skill::Odds, 2)]);
chapter_end!(zoo, ZooProblems, "zoo_problems", [(Skill::Table, 5), (Skill::Predict, 1)]);
chapter_end!(
    predicting,
    PredictingProblems,
    "predicting_problems",
    [(Skill::Beta, 2), (Skill::Predict, 0)]
);
chapter_end!(
    choosing,
    ChoosingProblems,
    "choosing_problems",
    [(Skill::Compare, 0), (Skill::Decide, 0)]
);
chapter_end!(rates, RateProblems, "rate_problems", [(Skill::Compare, 1), (Skill::Compare, 3)]);
chapter_end!(
    results,
    ResultProblems,
    "result_problems",
    [(Skill::Reading, 1), (Skill::Reading, 0)]
);
