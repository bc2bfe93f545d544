//! What is said and shown of a die, which must be true for any rolls.

use super::Die;
use super::model::{self, Face, TELLING, USUAL};
use crate::bayes::{Family, Prob};
use crate::chart::{Axis, Chart, Mark, Shape, Span, Ticks, Tone};
use crate::rich;
use crate::topics::lab::digits::Digits;
use crate::topics::lab::report::Notes;
use crate::ui::evidence::Evidence;
use crate::ui::rich::{number, strong};
use crate::ui::{Rich, Table, format};
use crate::words::{counted, grouped};

pub const MEANINGS: [&str; 3] = ["Badly", "A little", "Barely"];

fn evidence(factor: Prob) -> Evidence {
    Evidence { factor, sides: ["a fair die", "a loaded die"] }
}

fn name(die: &Die) -> Rich {
    match die.name.get().trim() {
        "" => "the die".into(),
        name => rich!("“{name}”", name = Rich::Name(name.to_owned())),
    }
}

pub fn headline(die: &Die, factor: Prob) -> Rich {
    let (name, sides, rolls) = (name(die), die.faces().len() as u64, die.rolls());
    if rolls == 0 {
        return rich!("There are no rolls yet, so nothing tells whether {name} is fair.", name);
    }
    let stray = |count: u64| (count * sides).abs_diff(rolls);
    let most = die.faces().iter().map(|&count| stray(count)).max().unwrap_or(0);
    // Of a face above its share and one as far below, the first is what a reader would notice.
    let (face, &count) = (1..)
        .zip(die.faces())
        .filter(|(_, count)| stray(**count) == most)
        .min_by_key(|(_, count)| !**count)
        .unwrap_or((1, &0));
    let lean = match most {
        0 => "every face came up equally often".into(),
        _ => rich!(
            "{face} strays furthest: it came up {count}, where a fair die averages {fair}",
            face = strong(format!("face {face}")),
            count = strong(if count == 1 { "once".to_owned() } else { counted(count, "time") }),
            fair = match rolls % sides {
                0 => grouped(rolls / sides),
                _ => Digits::for_ratios((0.0, 5.0)).size(rolls as f64 / sides as f64),
            },
        ),
    };
    rich!(
        "In {rolls} of {name}, {lean}. Over all faces there is {finding}. The Bayes factor is {odds}.",
        rolls = counted(rolls, "roll"),
        name,
        lean,
        finding = strong(evidence(factor).finding()),
        odds = evidence(factor).odds("for"),
    )
}

pub fn notes(die: &Die, factor: Prob) -> Notes {
    let mut notes = Notes::default();
    if die.rolls() > 0 && factor.ln().abs() < TELLING.ln() {
        let cases = [(true, "if it is fair"), (false, "if it goes on leaning as it has")];
        let needed = |(is_fair, case): (bool, &str)| {
            let more = model::rolls_to_tell(die, is_fair)?;
            Some(format!("about {} more rolls {case}", grouped(more)))
        };
        let needed: Vec<String> = cases.into_iter().filter_map(needed).collect();
        notes.findings.extend((!needed.is_empty()).then(|| {
            format!("For a Bayes factor of 10 to 1, expect to need {}.", needed.join(", or "))
                .into()
        }));
    }
    // Below 3 to 1 a factor finds nothing, so only a finding the other way round is dissent.
    let contradicts =
        |other: Prob| other.ln() * factor.ln() < 0.0 && other.ln().abs() >= 3_f64.ln();
    // The mix finds a die loaded if any one meaning does, so the others cannot contradict that.
    let is_settled = die.concentration.is_none() && factor.ln() > 0.0;
    let dissent = USUAL
        .iter()
        .zip(MEANINGS)
        .find(|(kind, _)| !is_settled && contradicts(model::factor_at(die, **kind)));
    notes.cautions.extend(dissent.map(|(&kind, meaning)| {
        let finding = evidence(model::factor_at(die, kind)).finding();
        format!(
            "The meaning of “loaded” matters here. If it means {} loaded, there is {finding}.",
            meaning.to_ascii_lowercase()
        )
        .into()
    }));
    let sides = die.faces().len();
    if die.faces().last() == Some(&0) && die.rolls() >= 5 * sides as u64 && sides > 2 {
        notes.cautions.push(
            format!("Face {sides} never came up. If the die has no such face, lower the number of faces.")
                .into(),
        );
    }
    notes
}

/// The factor under each meaning of "loaded", and under the one in use.
pub fn meanings(die: &Die, factor: Prob) -> Table {
    let mut table =
        Table::new("Meanings of loaded", &["Loaded", "A face is typically off by", "Bayes factor"]);
    let mut row = |label: &str, kind: Option<f64>, is_used: bool| {
        let factor = kind.map_or(factor, |kind| model::factor_at(die, kind));
        let error =
            kind.map(|kind| Prob::inexact(100.0 * model::typical_error(die.faces().len(), kind)));
        let error = error
            .map_or("any of those".to_owned(), |error| format::significant(error, 2) + " points");
        let odds = evidence(factor).odds("for");
        let odds = if is_used {
            number("log10-factor", factor.log10(), odds)
        } else {
            number("", factor.log10(), odds)
        };
        table.row(vec![label.into(), error.into(), odds]).class =
            if is_used { "chosen" } else { "" };
    };
    let used = die.concentration.map(|concentration| concentration.get());
    USUAL
        .into_iter()
        .zip(MEANINGS)
        .for_each(|(kind, label)| row(label, Some(kind), used == Some(kind)));
    match used {
        None => row("An equal mix", None, true),
        Some(kind) if !USUAL.contains(&kind) => row("Your own", used, true),
        Some(_) => {}
    }
    table
}

pub fn faces_table(die: &Die, faces: &[Face]) -> Table {
    let mut table = Table::new(
        "Each face if loaded",
        &["Face", "Chance", &format!("{}% interval", die.level.get())],
    );
    for (number, Face { mean, interval }) in (1..).zip(faces) {
        let readout = |stat: &str, value: f64| {
            Digits::for_rates(Family::Beta, *interval).readout(&format!("f{number}.{stat}"), value)
        };
        let ends = rich!(
            "{low} – {high}",
            low = readout("low", interval.0),
            high = readout("high", interval.1)
        );
        table.row(vec![format!("{number}").into(), readout("mean", *mean), ends]);
    }
    table
}

pub fn chart(die: &Die, faces: &[Face]) -> Chart {
    let (sides, fair) = (faces.len() as f64, 1.0 / faces.len() as f64);
    let placed = || (1..).map(f64::from).zip(faces);
    let bar = |(x, face): (f64, &Face)| {
        Mark::new(Shape::Line, Tone::Posterior, vec![(x, face.interval.0), (x, face.interval.1)])
    };
    let mut marks = vec![
        Mark::new(Shape::Dashed, Tone::Ink, vec![(0.5, fair), (sides + 0.5, fair)])
            .labelled("fair"),
    ];
    marks.extend(placed().map(bar));
    marks.push(Mark::new(
        Shape::Dots(if sides > 30.0 { 2.0 } else { 5.0 }),
        Tone::Posterior,
        placed().map(|(x, face)| (x, face.mean)).collect(),
    ));
    let low = faces.iter().map(|face| face.interval.0).fold(fair, f64::min);
    let high = faces.iter().map(|face| face.interval.1).fold(fair, f64::max);
    let title = format!("Chance if loaded, with {}% interval", die.level.get());
    let alternative = format!(
        "Each face’s chance with its interval, supposing that {} is loaded.",
        name(die).plain()
    );
    let x = Axis::new("Face", Span::new(0.5, sides + 0.5), Ticks::Whole);
    Chart::new(alternative, x, Axis::new(&title, Span::around(low, high), Ticks::Percent), marks)
}
