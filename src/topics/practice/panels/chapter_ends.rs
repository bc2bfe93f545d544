//! Two problems at the end of each chapter, in the lesson's flow.

use super::practice::desk;
use crate::panel::{Goal, Move, Scene};
use crate::topics::practice::view::{ANSWER, CHECK};
use crate::topics::practice::{Attempt, Help, Recipe, Skill, Source};
use crate::ui::Figure;
use crate::ui::controls::link_button;

fn story((skill, seed): (Skill, u32)) -> Attempt {
    Attempt::at(Source::Made(Recipe { skill, seed, variety: Recipe::FIRST_VARIETY }), Help::None)
}

fn goal(scene: &Scene<Attempt>) -> Goal {
    let problem = scene.data.problem().unwrap_or_default();
    let is_solved = scene.data.source().is_some() && scene.data.work.is_solved(&problem);
    let key = scene.data.source().map(|_| problem.key()).unwrap_or_default();
    Goal::new(is_solved, &[Move::Type(ANSWER, key), Move::Press(CHECK)])
}

/// The step's task has the hint and Show me.
fn figure(scene: &Scene<Attempt>) -> Figure {
    let Some(desk) = desk(scene) else { return Figure::new("This link has no problem in it.") };
    let mut figure = desk.figure(false);
    match scene.data.source() {
        Some(Source::Made(Recipe { skill, seed, .. })) if desk.is_over() => {
            let link = format!("#/practice?skill={}&seed={}", skill.name(), seed.wrapping_add(1));
            figure.control(link_button("Practise this skill", &link));
            // The card is for the working now.
            figure.afterword = desk.words().into();
        }
        _ => figure.blocks.insert(0, desk.words().into()),
    }
    figure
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
