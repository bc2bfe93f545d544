//! The Bayes table: prior × likelihood = product, and each product over their sum.

use super::{Node, Rich, Table, el, format, rich};
use crate::bayes::{Prob, Row, Update};
use crate::chart::Tone;

/// How much of the table is filled in.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Reveal {
    Prior,
    Likelihood,
    Product,
    Sum,
    Posterior,
}

pub struct Column {
    /// As in the names of readouts.
    pub name: &'static str,
    pub tone: Tone,
    pub reveal: Reveal,
    pub value: fn(&Row) -> Prob,
}

pub static COLUMNS: [Column; 4] = [
    Column { name: "prior", tone: Tone::Prior, reveal: Reveal::Prior, value: |row| row.prior },
    Column {
        name: "likelihood",
        tone: Tone::Likelihood,
        reveal: Reveal::Likelihood,
        value: |row| row.likelihood,
    },
    Column { name: "product", tone: Tone::Ink, reveal: Reveal::Product, value: |row| row.product },
    Column {
        name: "posterior",
        tone: Tone::Posterior,
        reveal: Reveal::Posterior,
        value: |row| row.posterior,
    },
];

pub struct Hypothesis {
    pub name: Rich,
    /// What its readouts' names start with. Empty for none.
    pub stat: String,
    pub icon: Node,
}

impl Hypothesis {
    pub fn named(name: impl Into<Rich>) -> Self {
        Self { name: name.into(), stat: String::new(), icon: Node::Empty }
    }
}

/// A thin grey bar for the prior above a thick blue one for the posterior.
pub fn bars(prior: Option<Prob>, posterior: Prob, note: &str) -> Node {
    let bar = |kind: &'static str, value: Prob| {
        el(kind).attr("style", &format!("--p:{:.3}", value.value()))
    };
    let before = prior.map(|prior| bar("i.before", prior));
    bar("span.bars", posterior).child(before).child(el("i")).child(el("small").text(note)).into()
}

pub struct BayesTable<'a> {
    /// What the hypotheses are, such as "Die".
    pub heading: &'static str,
    pub hypotheses: Vec<Hypothesis>,
    pub update: &'a Update,
    pub reveal: Reveal,
    /// Each column's fractions share a denominator, or else all turn to decimals, so that they compare at a glance.
    pub common_denominators: bool,
}

/// The least denominator that serves all of the values, if it is short enough to read.
fn common_denominator(mut values: impl Iterator<Item = Prob>) -> Option<u64> {
    values.try_fold(1, |common: u64, value| {
        let (_, rest) = Prob::ratio(common, value.fraction()?.1).fraction()?;
        common.checked_mul(rest).filter(|&common| common <= format::LONGEST_DENOMINATOR)
    })
}

impl<'a> BayesTable<'a> {
    pub fn new(
        heading: &'static str,
        hypotheses: Vec<Hypothesis>,
        update: &'a Update,
        reveal: Reveal,
    ) -> Self {
        Self { heading, hypotheses, update, reveal, common_denominators: false }
    }

    pub fn table(self) -> Table {
        let Self { heading, hypotheses, update, reveal, common_denominators } = self;
        let denominators = COLUMNS.each_ref().map(|column| {
            common_denominators.then(|| common_denominator(update.rows.iter().map(column.value)))?
        });
        let shown = |from: Reveal, stat: &str, value: Prob, denominator: Option<u64>| {
            let show = |value: Prob| match denominator.zip(value.fraction()) {
                Some((common @ 2.., (top, bottom))) => {
                    format!("{}/{common}", top * (common / bottom))
                }
                _ if common_denominators && denominator.is_none() => format::decimal(value),
                _ => format::fraction(value),
            };
            if reveal >= from { rich::prob(stat, value, show) } else { Rich::default() }
        };
        let mut table = empty_table(heading, reveal);
        for (Hypothesis { name, stat, icon }, numbers) in hypotheses.into_iter().zip(&update.rows) {
            let cells = COLUMNS.iter().zip(denominators).map(|(column, denominator)| {
                let stat =
                    if stat.is_empty() { String::new() } else { format!("{stat}.{}", column.name) };
                shown(column.reveal, &stat, (column.value)(numbers), denominator)
            });
            let (row, ruled_out) =
                (table.row([name].into_iter().chain(cells).collect()), numbers.posterior.is_zero());
            row.icon = icon;
            row.class = if ruled_out && reveal >= Reveal::Product { "out" } else { "" };
            if reveal == Reveal::Posterior {
                let note = if ruled_out {
                    "ruled out".to_owned()
                } else {
                    format::rough_percent(numbers.posterior)
                };
                row.bar = bars(Some(numbers.prior), numbers.posterior, &note);
            }
        }
        let sum = shown(Reveal::Sum, "evidence", update.evidence, denominators[2]);
        let divisor = el("small.division").text(&format!("each product ÷\u{a0}{}", sum.plain()));
        let label = if reveal >= Reveal::Sum { "Sum" } else { "" };
        let total = shown(Reveal::Posterior, "", Prob::ONE, None);
        let row = table.row(vec![label.into(), Rich::default(), Rich::default(), sum, total]);
        row.class = if reveal >= Reveal::Sum { "sum" } else { "sum unseen" };
        row.bar = (reveal == Reveal::Posterior).then_some(divisor).into();
        table
    }
}

fn empty_table(heading: &'static str, reveal: Reveal) -> Table {
    let title = |tone: Tone, name: &str, formula: &'static str| {
        Rich::Run(vec![rich::tint(tone, name), rich::math(formula)])
    };
    let head = vec![
        title(Tone::Muted, heading, "H"),
        title(Tone::Prior, "Prior", "P(H)"),
        title(Tone::Likelihood, "Likelihood", "P(E|H)"),
        title(Tone::Ink, "Product", "P(H)~P(E|H)"),
        title(Tone::Posterior, "Posterior", "P(H|E)"),
    ];
    let class = match reveal {
        Reveal::Prior => "bayes up-to-prior",
        Reveal::Likelihood => "bayes up-to-likelihood",
        Reveal::Product | Reveal::Sum => "bayes up-to-product",
        Reveal::Posterior => "bayes",
    };
    Table { name: "Bayes table", class, head, rows: Vec::new() }
}

/// Bayes' theorem in the notation of `mathml`. The term of one colour may be lit; P(E) is ink.
pub fn theorem(lit: Option<Tone>) -> String {
    let term = |tone: Tone, text: &str| {
        format!("\\{}{}{{{text}}}", tone.name(), if Some(tone) == lit { " lit" } else { "" })
    };
    format!(
        "{}=\\frac{{{}×{}}}{{{}}}",
        term(Tone::Posterior, "P(H|E)"),
        term(Tone::Likelihood, "P(E|H)"),
        term(Tone::Prior, "P(H)"),
        term(Tone::Ink, "P(E)"),
    )
}
