//! The sentences about one rate, which must be true for any count and any prior.

use super::{Answer, Interval, Rate};
use crate::bayes::{Family, Prob, Strength};
use crate::chart::Tone;
use crate::rich;
use crate::topics::lab::digits::{Digits, about, chance, in_percent};
use crate::topics::lab::report::{self, Notes, differ, disagree};
use crate::ui::evidence::Evidence;
use crate::ui::rich::{number, prob, strong, tint};
use crate::ui::{Rich, Table, format};
use crate::words::{capitalized, grouped};

fn digits(answer: &Answer) -> Digits {
    Digits::for_rates(Family::Beta, answer.law.interval(0.95))
}

/// "between 40% and 80%", or "under 1%" for an interval that starts at exactly 0.
fn interval(answer: &Answer) -> Rich {
    let [low, high] =
        [answer.interval.0, answer.interval.1].map(|end| strong(digits(answer).size(end)));
    match answer.interval {
        (0.0, _) if answer.kind != Interval::Central => rich!("under {high}", high),
        (_, 1.0) if answer.kind != Interval::Central => rich!("over {low}", low),
        _ => rich!("between {low} and {high}", low, high),
    }
}

/// "above 60%".
pub fn question(rate: &Rate) -> String {
    let [from, to] = [rate.range().0, rate.range().1].map(|end| in_percent(end) + "%");
    match rate.range() {
        _ if from == to => format!("exactly {from}"),
        (_, 1.0) => format!("above {from}"),
        (0.0, _) => format!("below {to}"),
        _ => format!("between {from} and {to}"),
    }
}

pub fn headline(rate: &Rate, answer: &Answer) -> Rich {
    let (name, level, interval) =
        (rate.basis.rate(), rate.basis.level.get().to_string(), interval(answer));
    let estimate = match rate.trials() {
        0 => rich!(
            "There is no data yet. On the prior alone, the {name} is {level}% likely to be {interval}.",
            name,
            level,
            interval
        ),
        // With none of one kind, an estimate would be the prior's and not the data's.
        trials if [0, trials].contains(&rate.count().yes) => {
            rich!("You can be {level}% sure that the {name} is {interval}.", level, name, interval)
        }
        _ => rich!(
            "The {name} is {mean}, and you can be {level}% sure that it is {interval}.",
            name,
            mean = about(digits(answer).size(answer.law.mean())),
            level,
            interval
        ),
    };
    if !rate.has_question() || rate.range().0 == rate.range().1 {
        return estimate;
    }
    let likely = tint(Tone::Yours, chance("", answer.between));
    rich!(
        "{estimate} It is {likely} likely to be {range}.",
        estimate,
        likely,
        range = question(rate)
    )
}

fn evidence(answer: &Answer, null: f64) -> Evidence {
    Evidence { factor: answer.factor(null), sides: ["exactly that rate", "some other rate"] }
}

pub fn notes(rate: &Rate, answer: &Answer, ahead: Option<[u64; 2]>) -> Notes {
    let mut notes = Notes::default();
    if rate.count().yes == 0 && rate.trials() > 0 && answer.kind == Interval::Central {
        let (level, limit) = (rate.basis.level.get(), answer.law.quantile(rate.basis.mass()));
        let limit = strong(digits(answer).size(limit));
        notes.findings.push(rich!(
            "How high could it be? You can be {level}% sure that it is under {limit}.",
            level = level.to_string(),
            limit
        ));
    }
    if let Some(null) = rate.null() {
        let evidence = evidence(answer, null);
        notes.findings.push(rich!(
            "Is the {name} exactly {null}%? There is {finding}. Weighed against the prior, the data run {odds}.",
            name = rate.basis.rate(),
            null = in_percent(null),
            finding = strong(evidence.finding()),
            odds = number("log10-factor", evidence.factor.log10(), evidence.odds("for")),
        ));
    }
    notes.findings.extend(ahead.map(|ends| prediction(rate, ends)));
    if answer.kind != rate.interval {
        notes.cautions.push("A flat or U-shaped belief has no single shortest interval, so this is the central one.".into());
    }
    if answer.prior.clashes_with(rate.count()) {
        notes.cautions.push(report::clash(Rich::default()));
    }
    let others = rate.other_priors().into_iter().filter(|_| rate.trials() > 0);
    notes
        .cautions
        .extend(others.filter_map(|prior| dissent(rate, answer, &Answer::new(rate, prior))).next());
    notes
}

fn prediction(rate: &Rate, ends: [u64; 2]) -> Rich {
    let count = match rate.basis.outcome.get().trim() {
        "" => "count".into(),
        outcome => rich!("“{outcome}” count", outcome = Rich::Name(outcome.to_owned())),
    };
    let [low, high] = ends.map(grouped);
    rich!(
        "Out of {trials} more, the {count} is at least {level}% likely to be {range}.",
        trials = grouped(rate.ahead.get() as u64),
        count,
        level = rate.basis.level.get().to_string(),
        range = strong(if low == high { low } else { format!("from {low} to {high}") }),
    )
}

/// What another prior concludes, if that is something else.
fn dissent(rate: &Rate, answer: &Answer, other: &Answer) -> Option<Rich> {
    let finding =
        |answer: &Answer| rate.null().map(|null| Strength::with_side(answer.factor(null)));
    let conclusion = match rate.null() {
        _ if disagree(answer.between, other.between) => {
            rich!(
                "it is {likely} likely to be {range}",
                likely = chance("", other.between),
                range = question(rate)
            )
        }
        _ if differ(answer.interval, other.interval) => {
            rich!("it is {interval}", interval = interval(other))
        }
        Some(null) if finding(answer) != finding(other) => format!(
            "testing exactly {}% finds {}",
            in_percent(null),
            evidence(other, null).finding()
        )
        .into(),
        _ => return None,
    };
    let name = other.prior.name()?;
    Some(rich!("The prior matters here. With the {name} prior, {conclusion}.", name, conclusion))
}

pub fn table(rate: &Rate, answer: &Answer, ahead: Option<[u64; 2]>) -> Table {
    let (digits, level) = (digits(answer), format!("{}% interval", rate.basis.level.get()));
    let asked =
        if rate.has_question() { capitalized(&question(rate)) } else { "0% to 100%".to_owned() };
    let mut table = Table::new("Summary", &["Mean", "Median", &level, &asked]);
    let end = |stat: &str, end: f64| match end {
        0.0 | 1.0 if answer.kind != Interval::Central => number(stat, end, in_percent(end) + "%"),
        _ => digits.readout(stat, end),
    };
    table.row(vec![
        digits.readout("mean", answer.law.mean()),
        digits.readout("median", answer.law.quantile(0.5)),
        rich!(
            "{low} – {high}",
            low = end("low", answer.interval.0),
            high = end("high", answer.interval.1)
        ),
        match rate.range() {
            (0.0, 1.0) => prob("between", Prob::ONE, format::percent),
            (from, to) if from == to => prob("between", Prob::ZERO, format::percent),
            _ => chance("between", answer.between),
        },
    ]);
    if let Some([low, high]) = ahead {
        let count = |stat: &str, count: u64| number(stat, count as f64, grouped(count));
        table.head.push(format!("In {} more", grouped(rate.ahead.get() as u64)).into());
        table.rows[0].cells.push(rich!(
            "{low} – {high}",
            low = count("ahead.low", low),
            high = count("ahead.high", high)
        ));
    }
    table
}
