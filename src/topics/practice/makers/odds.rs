//! Prior odds times a Bayes factor.

use super::question;
use crate::bayes::Prob;
use crate::topics::practice::problem::{Cell, Grid, Picture, Problem, Rule, Unit};
use crate::topics::practice::setting::Setting;

const ODDS_AS_CHANCE: &str = "Read odds as a chance";
const UPSIDE_DOWN: &str = "Turned the odds upside down";

pub fn work_out(problem: &mut Problem, setting: &Setting, asked: &[&'static str]) {
    let claim = setting.line("Claim");
    let [odds, factor] = [claim[1], claim[2]].map(|sum| problem.numbers.value(sum));
    let (after, wants_odds) = (odds * factor, asked[1] == "odds");
    let chance = |odds: Prob| odds.share(Prob::ONE);
    problem.hypotheses = vec![(String::new(), claim[0].to_owned())];
    let cell = |name: &'static str, unit: Unit, nudge: &'static str| {
        Cell::new(name, unit, nudge).about(0, 0)
    };

    let before = cell(
        "odds before",
        Unit::Odds,
        "Odds are the chance that {claim}, against the chance of the opposite.",
    )
    .from(claim[1])
    .slipping(
        ODDS_AS_CHANCE,
        chance(odds),
        "That is the chance that {claim}. Odds set it against the chance of the opposite.",
    )
    .slipping(
        UPSIDE_DOWN,
        Prob::ONE / odds,
        "Those are the odds against. Give the odds that {claim}.",
    );
    let before = problem.given(before, odds);
    let times = cell(
        "Bayes factor",
        Unit::Number,
        "The factor is the chance of the evidence if {claim}, over its chance if not.",
    )
    .from(claim[2])
    .slipping(
        UPSIDE_DOWN,
        Prob::ONE / factor,
        "That is the factor for the other side. Put the chance of the evidence if {claim} on top.",
    );
    let times = problem.given(times, factor);

    // The same slips can be made whether the answer is odds or a chance.
    let with_slips = |cell: Cell, shown: &dyn Fn(Prob) -> Prob| {
        cell.slipping("Left the prior unchanged", shown(odds), "That is where you stood before the evidence. The factor has to move it.")
            .slipping("Ignored the base rate", shown(factor), "That would be right if you had started at 1 to 1. Multiply the factor by your odds beforehand.")
            .slipping("Added in place of multiplying", shown(odds + factor), "That comes from adding the factor to the odds. It multiplies them.")
            .slipping(UPSIDE_DOWN, shown(odds / factor), "That moves the odds the wrong way. Is the evidence likelier if {claim}, or if not?")
            .slipping("Multiplied the chance", chance(odds) * factor, "That is the old chance times the factor. A Bayes factor multiplies odds, not chances.")
    };
    let new_odds = with_slips(
        cell("odds after", Unit::Odds, "Multiply the odds beforehand by the Bayes factor."),
        &|odds| odds,
    )
    .slipping(
        ODDS_AS_CHANCE,
        chance(after),
        "That is the new chance that {claim}. You were asked for odds.",
    )
    .slipping(
        "Gave the complement",
        Prob::ONE / after,
        "Those are the odds against. Give the odds that {claim}.",
    );
    problem.asked = problem.derived(new_odds, Rule::Product(before, times));
    let mut rows =
        vec![("Odds before", before), ("× Bayes factor", times), ("= Odds after", problem.asked)];
    if !wants_odds {
        let new_chance = with_slips(
            cell("chance after", Unit::Chance, "Odds of a to b are a chance of a ÷ (a + b)."),
            &chance,
        )
        .slipping(
            ODDS_AS_CHANCE,
            after,
            "Those are the new odds that {claim}. Odds of a to b are a chance of a ÷ (a + b).",
        )
        .slipping(
            "Gave the complement",
            chance(after).complement(),
            "That is the chance of the opposite. You were asked for the chance that {claim}.",
        );
        problem.asked = problem.derived(new_chance, Rule::ChanceOf(problem.asked));
        rows.push(("As a chance", problem.asked));
    }
    let rows = rows.into_iter().map(|(label, cell)| (label.to_owned(), vec![Some(cell)])).collect();
    problem.grids = vec![Grid {
        caption: "For and against: {claim}",
        step: 0,
        head: vec!["Step", "Value"],
        rows,
    }];
    let (stronger, weaker) =
        (format!("Likelier that {}", claim[0]), format!("Less likely that {}", claim[0]));
    let (right, wrong) = if factor.ln() > 0.0 { (stronger, weaker) } else { (weaker, stronger) };
    problem.setup = vec![
        question(
            "What does the evidence make it?",
            &[
                (&right, "Evidence favours the side that predicted it better."),
                (&wrong, "Which side made this evidence likelier?"),
            ],
        ),
        question(
            "What does a Bayes factor multiply?",
            &[
                ("The odds", "So start from odds, whatever you are given."),
                ("The chance", "A chance multiplied by a large factor would pass 100%."),
            ],
        ),
    ];
    problem.hints = vec![
        if claim[3] == "chance" {
            "Start with the odds that {claim}. A chance of 1 in 9 is odds of 1 to 8."
        } else {
            "Start with the odds that {claim}, and check which way round they are given."
        },
        "The Bayes factor is the chance of the evidence if {claim}, over its chance if not. Multiply the odds by it.",
        "Odds of a to b are a chance of a ÷ (a + b).",
    ];
    problem.hints.truncate(if wants_odds { 2 } else { 3 });
    problem.picture =
        Picture::Bars(["for", "against"], vec![("Before", chance(odds)), ("After", chance(after))]);
}
