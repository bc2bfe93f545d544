//! The verdict's charts: what each side predicted, and how strong the factor is for each "biased".

use super::belief::Belief;
use super::model::{Prior, Spins, verdict};
use super::{curves, verdict_words};
use crate::bayes::Prob;
use crate::chart::{Axis, Chart, Mark, Point, Shape, Span, Ticks, Tone};
use crate::ui::format;
use crate::words::{counted, grouped};

/// The chance that a fair coin gives each count of heads in as many spins.
fn fair_counts(spins: Spins, span: Span) -> Mark {
    let total = spins.total() as f64;
    let (middle, spread) = (total / 2.0, total.sqrt() / 2.0);
    let near_middle =
        (-36..=36).map(|eighths| span.clamp((middle + spread * f64::from(eighths) / 8.0).round()));
    let mut counts: Vec<f64> = [span.low()]
        .into_iter()
        .chain(near_middle)
        .chain([span.high()])
        .map(|heads| heads.min(total))
        .collect();
    counts.dedup();
    let point = |heads: f64| {
        (heads, verdict::chance_if_fair(Spins::new(heads as u64, (total - heads) as u64)).value())
    };
    Mark::curve(Shape::Line, Tone::Ink, counts.into_iter().map(point).collect()).labelled("Fair")
}

/// The counts that a fair coin is likely to give, and those as lopsided as the one seen.
fn counts_near(spins: Spins) -> Span {
    let total = spins.total() as f64;
    let reach = (spins.heads as f64 - total / 2.0).abs() + 1.5 * total.sqrt();
    Span::new((total / 2.0 - reach).floor().max(0.0), (total / 2.0 + reach).ceil().min(total))
}

fn counts_chart(alternative: String, spins: Spins, span: Span, mut marks: Vec<Mark>) -> Chart {
    let top = marks.iter().map(Mark::top).fold(0.0, f64::max);
    marks.insert(
        0,
        Mark::rule(Tone::Muted, spins.heads as f64, &format!("seen: {}", grouped(spins.heads))),
    );
    let y = Axis::new("Chance of that count", Span::up_to(top * 1.05), Ticks::Percent);
    Chart::new(alternative, Axis::new("Number of heads", span, Ticks::Whole), y, marks)
}

/// The chance of each count of heads, if the coin is fair and if its bias is uniform.
pub fn predictions(spins: Spins, judge: &Belief) -> Chart {
    let (total, seen) = (spins.total() as f64, spins.heads as f64);
    let span = if total <= 1000.0 { Span::new(0.0, total) } else { counts_near(spins) };
    let [fair, biased] =
        verdict::likelihoods(spins, &judge.posterior).map(|chance| vec![(seen, chance.value())]);
    let flat = [span.low(), span.high()].map(|heads| (heads, 1.0 / (total + 1.0)));
    let marks =
        vec![
            Mark::new(Shape::Line, Tone::Uniform, flat.into()).labelled("Biased (uniform)"),
            fair_counts(spins, span),
            Mark::new(Shape::Dots(5.0), Tone::Ink, fair),
            Mark::new(Shape::Dots(5.0), judge.tone, biased)
                .labelled(if judge.tone == Tone::Yours { "Yours" } else { "" }),
        ];
    counts_chart(
        format!("What fair and biased predict for {}.", counted(spins.total(), "spin")),
        spins,
        span,
        marks,
    )
}

/// The same for a fair coin alone, with the counts that make up the p-value shaded.
pub fn tails(spins: Spins) -> Chart {
    let (span, line) = (counts_near(spins), fair_counts(spins, counts_near(spins)));
    let [fewer, more] =
        [spins.heads.min(spins.tails), spins.heads.max(spins.tails)].map(|count| count as f64);
    let shade =
        |low: f64, high: f64| Mark { tone: Tone::Likelihood, ..line.shaded(low, high, 0.6) };
    let marks = vec![shade(span.low(), fewer), shade(more, span.high()), line];
    let alternative = format!(
        "A fair coin’s counts in {}, shaded where at least this lopsided.",
        counted(spins.total(), "spin")
    );
    counts_chart(alternative, spins, span, marks)
}

/// Each belief's Bayes factor, on a ruler of the bands of strength.
pub fn scale(beliefs: &[Belief]) -> Chart {
    let (end, rows) = (2.0, beliefs.len() as f64);
    let mut marks = vec![
        Mark::text(Tone::Muted, (-1.3, rows + 0.4), "← for fair"),
        Mark::text(Tone::Muted, (1.3, rows + 0.4), "for biased →"),
    ];
    for (edge, label) in [(3.0_f64, "3"), (10.0, "10"), (30.0, "30")] {
        for side in [-1.0, 1.0] {
            marks.push(Mark::rectangle(
                Shape::Fill(0.09),
                Tone::Likelihood,
                (side * edge.log10(), 0.0),
                (side * end, rows),
            ));
            marks.push(Mark::text(Tone::Muted, (side * edge.log10(), -0.3), label));
        }
    }
    marks.push(Mark::text(Tone::Muted, (0.0, -0.3), "even"));
    for (belief, row) in beliefs.iter().rev().zip(0..) {
        let (x, y) =
            (belief.posterior.bayes_factor().log10().clamp(-end, end), f64::from(row) + 0.5);
        marks.push(Mark::new(Shape::Line, belief.tone, vec![(0.0, y), (x, y)]));
        marks.push(Mark::new(Shape::Dots(7.0), belief.tone, vec![(x, y)]).labelled(belief.name));
    }
    marks.push(Mark::new(Shape::Faint, Tone::Ink, vec![(0.0, 0.0), (0.0, rows)]));
    let told = |belief: &Belief| {
        format!("{}: {}.", belief.name, verdict_words::balance(belief.posterior.bayes_factor()))
    };
    Chart::diagram(
        beliefs.iter().map(told).collect::<Vec<_>>().join(" "),
        (-end - 0.1, -0.6),
        (end + 0.1, rows + 0.7),
        marks,
    )
}

/// Beta(a, a), as a small picture of what "biased" then means.
pub fn hump(a: f64) -> Chart {
    let line = Mark::curve(Shape::Line, Tone::Likelihood, curves::prior_points(&Prior::Beta(a, a)));
    let (x, y) = (
        Axis::new("", Span::UNIT, Ticks::Percent),
        Axis::new("This meaning of “biased”", Span::new(0.0, line.top().max(2.0)), Ticks::None),
    );
    Chart::new(format!("The prior Beta({a}, {a})."), x, y, vec![line.shaded(0.0, 1.0, 0.15), line])
}

/// The standard deviation of Beta(a, a).
fn spread(a: f64) -> f64 {
    0.5 / (2.0 * a + 1.0).sqrt()
}

/// The Bayes factor against the width of a Beta(a, a) prior, with a dot at `chosen`.
pub fn sensitivity(spins: Spins, chosen: f64) -> Chart {
    let point = |a: f64| ((100.0 * spread(a)).log10(), verdict::symmetric_factor(spins, a).log10());
    let curve: Vec<Point> =
        (0..=50).rev().map(|tenths| point(10_f64.powf(f64::from(tenths) / 10.0))).collect();
    let (left, right, ceiling) = (curve[0].0, curve[50].0, verdict::ceiling(spins).log10());
    let (lowest, highest) = curve
        .iter()
        .fold((0.0_f64, 0.0_f64), |(low, high), point| (low.min(point.1), high.max(point.1)));
    let level = |y: f64| vec![(left, y), (right, y)];
    let marks = vec![
        Mark::new(Shape::Faint, Tone::Ink, level(0.0)).labelled("even"),
        Mark::new(Shape::Dashed, Tone::Muted, level(ceiling))
            .labelled("the best bet, with hindsight"),
        Mark::new(Shape::Line, Tone::Likelihood, curve),
        Mark::new(Shape::Dots(4.0), Tone::Uniform, vec![point(1.0)]).labelled("Uniform"),
        Mark::new(Shape::Dots(6.0), Tone::Likelihood, vec![point(chosen)]),
    ];
    let x =
        Axis::new("Typical distance from 50%, in points", Span::new(left, right), Ticks::Powers);
    let y = Axis::new(
        "Bayes factor, biased over fair",
        Span::new(lowest.min(-1.0).floor(), (ceiling * 1.05).max(1.0).ceil()),
        Ticks::Powers,
    );
    let peak = format::significant(Prob::from_ln(highest * std::f64::consts::LN_10), 3);
    Chart::new(
        format!("The Bayes factor against the width of the prior. It is at most {peak}."),
        x,
        y,
        marks,
    )
}
