//! A small live proof for each of the summary's claims.

use super::data::Recap;
use crate::bayes::{Impossible, Pmf, Prob, Suite, table::two_way};
use crate::chart::{Axis, Chart, Mark, Point, Shape, Span, Ticks, Tone};
use crate::rich;
use crate::topics::coin::model::grid::{self, Side};
use crate::topics::coin::model::{Posterior, Prior, Spins};
use crate::ui::bayes_table::{BayesTable, Hypothesis, Reveal, theorem};
use crate::ui::rich::tint;
use crate::ui::{Figure, format};

pub fn one_rule(recap: &Recap) -> Figure {
    let mut figure =
        Figure::new("Nothing that you believe in allows this evidence, so the rule has no answer.");
    figure.show_formula(&theorem(None));
    let prior = recap.belief.prob();
    if let Ok(update) = two_way(prior, recap.if_true.prob(), recap.if_false.prob()) {
        let (before, posterior) =
            (tint(Tone::Prior, format::rough_percent(prior)), update.rows[0].posterior);
        figure.takeaway = match posterior.ties_with(prior) {
            true => rich!("This evidence leaves your belief where it was, at {before}.", before),
            false => rich!(
                "This evidence moves your belief from {before} to {after}.",
                before,
                after = tint(Tone::Posterior, format::percent(posterior))
            ),
        };
        figure.show(
            BayesTable::new(
                "Claim",
                ["True", "False"].map(Hypothesis::named).into(),
                &update,
                Reveal::Posterior,
            )
            .table(),
        );
    }
    figure
}

/// Evenly spaced chances of heads, none of which rules out any spin.
fn chances(count: u32) -> Vec<f64> {
    (0..count).map(|i| (f64::from(i) + 0.5) / f64::from(count)).collect()
}

fn mean(pmf: &Pmf<f64>) -> f64 {
    pmf.iter().map(|(x, p)| x * p.value()).sum()
}

/// Ten spins go through a suite one at a time in two orders, and then all at once.
pub fn any_order(recap: &Recap) -> Figure {
    let sorted = [[Side::Tails].repeat(2), [Side::Heads].repeat(8)].concat();
    let (mut shuffled, mut random) = (sorted.clone(), recap.seed.stream(0));
    (1..shuffled.len()).for_each(|i| shuffled.swap(i, random.below(i + 1)));
    let ends = || -> Result<_, Impossible> {
        let start = Suite { pmf: Pmf::uniform(&chances(40))?, likelihood: grid::likelihood };
        let at_once = mean(&start.observed_set(&[(Side::Heads, 8), (Side::Tails, 2)])?.pmf);
        Ok((path(&start, &sorted)?, path(&start, &shuffled)?, at_once))
    };
    let (first, second, at_once) = ends().expect("no chance on the grid is 0 or 1");

    let letters: String =
        shuffled.iter().map(|&side| if side == Side::Heads { 'H' } else { 'T' }).collect();
    let show = |tone: Tone, mean: f64| tint(tone, format::estimate(mean, 1));
    let mut figure = Figure::new(rich!(
        "{letters} ends at {shuffled}. Tails first ends at {sorted}, and all at once gives {at_once}.",
        letters,
        shuffled = show(Tone::Posterior, second[sorted.len()].1),
        sorted = show(Tone::Prior, first[sorted.len()].1),
        at_once = show(Tone::Ink, at_once),
    ));
    let marks = vec![
        Mark::text(Tone::Prior, (2.0, first[2].1 - 0.07), "Tails first"),
        Mark::new(Shape::Line, Tone::Prior, first),
        Mark::new(Shape::Line, Tone::Posterior, second).labelled("Shuffled"),
        Mark::new(Shape::Dots(6.0), Tone::Ink, vec![(sorted.len() as f64, at_once)]),
        Mark::text(Tone::Ink, (8.9, 0.6), "All at once"),
    ];
    let x = Axis::new("Spins taken in", Span::new(0.0, sorted.len() as f64), Ticks::Whole);
    figure.show(Chart::new(
        "Two orders of 8 heads and 2 tails, which end at the same estimate.".to_owned(),
        x,
        estimate_axis(),
        marks,
    ));
    figure
}

fn path(start: &Suite<f64, Side>, order: &[Side]) -> Result<Vec<Point>, Impossible> {
    let (mut suite, mut points) = (start.clone(), vec![(0.0, mean(&start.pmf))]);
    for &side in order {
        suite = suite.observed(side)?;
        points.push((points.len() as f64, mean(&suite.pmf)));
    }
    Ok(points)
}

fn estimate_axis() -> Axis {
    Axis::new("Estimated chance of heads", Span::UNIT, Ticks::Percent)
}

/// Someone who watches the coin: their name, their colour, and their estimate after some spins.
type Onlooker<'a> = (&'static str, Tone, &'a dyn Fn(Spins) -> f64);

/// Two people's estimates as one coin is spun more and more.
fn watching(recap: &Recap, onlookers: [Onlooker; 2]) -> Figure {
    const TOTALS: [u64; 9] = [1, 3, 10, 30, 100, 300, 1000, 3000, 10_000];
    let (mut random, mut spins) = (recap.seed.stream(1), Spins::NONE);
    let mut lines =
        onlookers.map(|(name, tone, _)| Mark::new(Shape::Line, tone, Vec::new()).labelled(name));
    for total in TOTALS {
        let heads = spins.heads + random.successes(total - spins.total(), recap.bias.get());
        spins = Spins::new(heads, total - heads);
        for (line, (.., estimate)) in lines.iter_mut().zip(onlookers) {
            line.points.push(((total as f64).log10(), estimate(spins)));
        }
    }
    let [one, other] = lines
        .each_ref()
        .map(|line| tint(line.tone, format::estimate(line.points[TOTALS.len() - 1].1, 1)));
    let mut figure = Figure::new(rich!(
        "After 10,000 spins, one of them expects {one} heads and the other {other}.",
        one,
        other
    ));
    let truth =
        Mark::new(Shape::Dashed, Tone::Ink, vec![(0.0, recap.bias.get()), (4.0, recap.bias.get())])
            .labelled("truth");
    let (x, marks) = (
        Axis::new("Spins", Span::new(0.0, 4.0), Ticks::Powers),
        [truth].into_iter().chain(lines).collect(),
    );
    figure.show(Chart::new(
        "Two people’s estimates, against the number of spins.".to_owned(),
        x,
        estimate_axis(),
        marks,
    ));
    figure
}

fn open_minded(spins: Spins) -> f64 {
    Posterior::new(&Prior::UNIFORM, spins).mean()
}

pub fn priors_fade(recap: &Recap) -> Figure {
    let stubborn = |spins: Spins| Posterior::new(&Prior::Drawn(vec![1.0, 0.0, 0.0]), spins).mean();
    watching(
        recap,
        [("Uniform", Tone::Uniform, &open_minded), ("Never above ½", Tone::Yours, &stubborn)],
    )
}

pub fn likelihoods_do_not(recap: &Recap) -> Figure {
    let estimate = |doubt: f64, spins: Spins| {
        let weight = |x: f64| {
            let reported = x * (1.0 - doubt) + (1.0 - x) * doubt;
            (
                x,
                Prob::from_ln(
                    spins.heads as f64 * reported.ln() + spins.tails as f64 * (1.0 - reported).ln(),
                ),
            )
        };
        mean(
            &Pmf::normalized(chances(200).into_iter().map(weight).collect())
                .expect("no chance on the grid is 0 or 1"),
        )
    };
    let (trusting, doubting) =
        (|spins: Spins| estimate(0.0, spins), |spins: Spins| estimate(recap.doubt.get(), spins));
    watching(
        recap,
        [("Trusts the record", Tone::Uniform, &trusting), ("Doubts it", Tone::Triangle, &doubting)],
    )
}
