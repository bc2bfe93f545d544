//! The reader's own Bayes table.

use crate::bayes::{Prob, Update, leaders};
use crate::chart::Tone;
use crate::input::Query;
use crate::panel::{Goal, Panel, Scene};
use crate::topics::practice::Help;
use crate::topics::practice::view::{Change, Desk};
use crate::topics::sheet::{Bench, Line, Sheet, editor};
use crate::ui::bayes_table::{BayesTable, Hypothesis, Reveal};
use crate::ui::controls::quiet_button;
use crate::ui::rich::{listed, strong, tint};
use crate::ui::{Edit, Figure, Knob, Rich, Table, el, format};
use crate::{prose, rich};
use std::rc::Rc;

prose!("workbench");

pub struct Workbench;

const EXAMPLE: &str =
    "priors=1,4&likelihoods=1/2,1/100&name=Spam&name=Not spam&observation=Says “prize”";
const HOW: [&str; 2] = [
    "Give each hypothesis a row and a prior weight. Weights need not add up to 1: weights of 1 and 4 mean one chance in five, and four in five.",
    "Each observation is a column of likelihoods: its chance under each hypothesis. Share saves your table as a link.",
];

impl Panel for Workbench {
    type Data = Bench;
    type Step = Step;
    const KEYS: &[&str] =
        &["priors", "likelihoods", "name", "observation", "problem", "answer", "guess", "work"];
    const KNOBS: &[&Knob] = &[&editor::COLUMN_PAGE, &editor::ROW_PAGE];

    fn story(_: Step) -> Bench {
        Bench::of(Sheet::read(&Query::parse(EXAMPLE)).expect("a test reads every story"))
    }

    fn goal(task: Try, _: &Scene<Bench>) -> Goal {
        match task {}
    }

    fn figure(_: Step, scene: &Scene<Bench>) -> Figure {
        classic(scene).unwrap_or_else(|| {
            let how = el("div.posed").children(HOW.map(|text| el("p").text(text)));
            Figure { inputs: vec![how.into()], ..own_table(scene) }
        })
    }
}

fn classic(scene: &Scene<Bench>) -> Option<Figure> {
    let (problem, work) = scene.data.attempt()?;
    let edit = Rc::new(|change: Change| {
        Edit::new(Box::new(move |bench: &mut Bench| change(bench.work()?)))
    });
    let desk = Desk::new(problem, work, Help::None, edit);
    let mut figure = Figure { inputs: vec![desk.words().into()], ..desk.figure(true) };
    figure.control(quiet_button(
        "Back to the table",
        scene.change(|bench| *bench = Bench::of(bench.sheet.clone())),
    ));
    Some(figure)
}

fn working(sheet: &Sheet, update: &Update) -> Table {
    let names = sheet.names(Line::Hypothesis);
    let hypothesis = |row: usize| Hypothesis {
        stat: format!("h{}", row + 1),
        ..Hypothesis::named(Rich::Name(names[row].clone()))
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
    let (names, chance) = (
        listed(
            rows.iter()
                .take(3)
                .map(|&row| strong(Rich::Name(sheet.names(Line::Hypothesis).swap_remove(row))))
                .collect(),
        ),
        shown(best),
    );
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
