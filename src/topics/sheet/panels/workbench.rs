//! The reader's own Bayes table, and problems to try on it.

use crate::bayes::{Prob, Update, leaders};
use crate::chart::Tone;
use crate::input::{Query, Value, Whole};
use crate::panel::{Goal, Move, Panel, Scene};
use crate::topics::sheet::data::Attempt;
use crate::topics::sheet::problems::{PROBLEMS, Problem};
use crate::topics::sheet::{Bench, Line, Sheet, editor};
use crate::ui::action::Go;
use crate::ui::bayes_table::{BayesTable, Hypothesis, Reveal};
use crate::ui::controls::{button, choice, labelled, main_button};
use crate::ui::rich::{listed, strong, tint};
use crate::ui::{Action, Element, Figure, Knob, Rich, Table, el, format};
use crate::{prose, rich};

prose!("workbench");

pub struct Workbench;

const EXAMPLE: &str =
    "priors=1,4&likelihoods=1/2,1/100&name=Spam&name=Not spam&observation=Says “prize”";
const ANSWER: &str = "Your answer";
const CHECK: &str = "Check";

impl Panel for Workbench {
    type Data = Bench;
    type Step = Step;
    const KEYS: &[&str] = &[
        "priors",
        "likelihoods",
        "name",
        "observation",
        "problem",
        "answer",
        "missed",
        "checked",
        "guess",
    ];
    const KNOBS: &[&Knob] = &[&editor::COLUMN_PAGE, &editor::ROW_PAGE];

    fn story(_: Step) -> Bench {
        Bench {
            sheet: Sheet::read(&Query::parse(EXAMPLE)).expect("a test reads every story"),
            attempt: None,
        }
    }

    fn goal(Try::Problems: Try, scene: &Scene<Bench>) -> Goal {
        let checked = scene.data.attempt.as_ref().filter(|attempt| attempt.is_checked);
        Goal::new(
            checked.is_some(),
            &[Move::Press(PROBLEMS[0].name), Move::Type(ANSWER, "3/5"), Move::Press(CHECK)],
        )
        .provided(checked.is_none_or(is_right), "Follow this table, then try another.")
    }

    fn figure(step: Step, scene: &Scene<Bench>) -> Figure {
        let mut figure = match (&scene.data.attempt, step) {
            (Some(attempt), _) if attempt.is_checked => solution(scene, attempt),
            (Some(attempt), _) => question(scene, attempt),
            (None, Step::Problems) => {
                Figure::new("Five classic problems. Each needs only one table.")
            }
            (None, Step::Table) => own_table(scene),
        };
        match (&scene.data.attempt, step) {
            (None, Step::Problems) => figure.show(problem_buttons(scene).class("menu")),
            (None, Step::Table) => figure.offer("Try a problem", vec![problem_buttons(scene)]),
            (Some(_), _) => {
                figure.blocks.insert(0, problem_buttons(scene).into());
                figure.controls.extend((step == Step::Table).then(|| {
                    button("Back to the table", scene.change(|bench| bench.attempt = None)).into()
                }));
            }
        }
        figure
    }
}

fn name(sheet: &Sheet, row: usize) -> Rich {
    match sheet.name(Line::Hypothesis, row).trim() {
        "" => format!("Hypothesis {}", row + 1).into(),
        name => Rich::Name(name.to_owned()),
    }
}

fn working(sheet: &Sheet, update: &Update) -> Table {
    let hypothesis = |row: usize| Hypothesis {
        stat: format!("h{}", row + 1),
        ..Hypothesis::named(name(sheet, row))
    };
    BayesTable::new(
        "Name",
        (0..update.rows.len()).map(hypothesis).collect(),
        update,
        Reveal::Posterior,
    )
    .table()
    .styled("bayes named")
}

fn shown(chance: Prob) -> Rich {
    tint(Tone::Posterior, format::both_ways(chance, &format::percent(chance)))
}

fn own_table(scene: &Scene<Bench>) -> Figure {
    let (sheet, clear) =
        (&scene.data.sheet, Some(scene.change(|bench| bench.sheet = Sheet::default()).own()));
    let Ok(update) = sheet.update() else {
        return Figure {
            blocks: vec![editor::buttons(scene).into()],
            clear,
            ..Figure::new("The table is empty. Add a hypothesis to begin.")
        };
    };
    let (rows, best) = leaders(update.rows.iter().map(|row| row.posterior).enumerate());
    let (names, chance) =
        (listed(rows.iter().take(3).map(|&row| strong(name(sheet, row))).collect()), shown(best));
    let takeaway = match rows.len() {
        _ if best.is_one() => rich!("Only {names} is possible.", names),
        1 => rich!("{names} is the most likely, at {chance}.", names, chance),
        2 | 3 => rich!("{names} are tied, at {chance} each.", names, chance),
        many => {
            rich!("{many} hypotheses are tied, at {chance} each.", many = many.to_string(), chance)
        }
    };
    let blocks = vec![
        editor::editor(scene).into(),
        editor::buttons(scene).into(),
        working(sheet, &update).into(),
    ];
    Figure { blocks, clear, explains_refusals: true, ..Figure::new(takeaway) }
}

fn is_right(attempt: &Attempt) -> bool {
    attempt.answer.as_ref().is_some_and(|answer| answer.stands_for(attempt.problem().answer()))
}

fn solution(scene: &Scene<Bench>, attempt: &Attempt) -> Figure {
    let (problem, sheet) = (attempt.problem(), attempt.problem().sheet());
    let answer = rich!(
        "The chance of {name} is {chance}.",
        name = strong(name(&sheet, problem.asked)),
        chance = shown(problem.answer())
    );
    let mut figure = Figure::new(match &attempt.answer {
        None => answer,
        Some(_) if is_right(attempt) => rich!("{mark} {answer}", mark = strong("Right."), answer),
        Some(given) => rich!(
            "{mark} You said {given}. {answer}",
            mark = strong("Not quite."),
            given = given.write(),
            answer
        ),
    });
    figure.show(el("p.asked").text(problem.question));
    figure.show(working(&sheet, &problem.update()));
    let adopt = scene.change(move |bench| *bench = Bench { sheet: sheet.clone(), attempt: None });
    figure.offer(
        "",
        vec![button(
            "Put this table on the workbench",
            Action::from(adopt.own().replacing()).and(Go::Onto(Step::Table as usize)),
        )],
    );
    figure
}

fn question(scene: &Scene<Bench>, attempt: &Attempt) -> Figure {
    let (lead, advice) = match &attempt.missed {
        None => (format!("{}.", attempt.problem().name), "Work it out before you see the table."),
        Some(missed) => (format!("Not {}.", missed.write()), attempt.problem().nudge),
    };
    let mut figure = Figure::new(rich!("{lead} {advice}", lead = strong(lead), advice));
    let check = |keeps_answer: bool| {
        scene.change(move |bench| {
            if let Some(attempt) = &mut bench.attempt {
                attempt.answer.take_if(|_| !keeps_answer);
                if attempt.answer.is_some() && attempt.missed.is_none() && !is_right(attempt) {
                    attempt.missed.clone_from(&attempt.answer);
                } else {
                    attempt.is_checked = true;
                }
            }
        })
    };
    let field = scene.field(ANSWER, &attempt.answer.write(), |bench, text| {
        bench
            .attempt
            .iter_mut()
            .try_for_each(|attempt| Value::read(text).map(|answer| attempt.answer = answer))
    });
    let can_check = attempt.answer.is_some()
        && attempt.answer != attempt.missed
        && scene.drafts.iter().all(|draft| draft.refusal.is_none());
    let field =
        field.attr("placeholder", "1/4, 25%").entering(can_check.then(|| check(true).into()));
    let answer = el("div.row")
        .child(labelled(ANSWER, field))
        .child(main_button(CHECK, check(true)).available(can_check))
        .child(button("Just show me", check(false)).class("quiet"));
    figure.show(el("div.problem").child(el("p").text(attempt.problem().question)).child(answer));
    figure
}

fn problem_buttons(scene: &Scene<Bench>) -> Element {
    let pose = |(problem, number): (&Problem, usize)| {
        let attempt =
            Attempt { number: Whole::near(number), answer: None, missed: None, is_checked: false };
        let is_on = scene.data.attempt.as_ref().is_some_and(|now| now.number == attempt.number);
        choice(
            problem.name,
            is_on,
            scene.change(move |bench| bench.attempt = Some(attempt.clone())),
        )
    };
    el("div.row problems").children(PROBLEMS.iter().zip(1..).map(pose))
}
