//! Coins wandering between two lines, and a ladder of intervals.

use super::lines::{Rule, SPINS};
use super::trials::{Alarms, Coverage};
use crate::chart::{Axis, Chart, Entrance, Mark, Point, Shape, Span, Ticks, Tone};

/// A path is drawn through every so many of its spins.
const STRIDE: usize = 8;
const PATHS: usize = 6;
const RUNGS: usize = 12;

fn lead((spins, heads): (usize, usize)) -> Point {
    (spins as f64, 2.0 * heads as f64 - spins as f64)
}

fn path(heads: &[usize]) -> Vec<Point> {
    let last = heads.len() - 1;
    (0..last).step_by(STRIDE).chain([last]).map(|spins| lead((spins, heads[spins]))).collect()
}

fn lines(rule: Rule, label: &str) -> [Mark; 2] {
    // A lead moves in steps of two, so the line is drawn midway between a count and the one before.
    let leads = rule.line().leads.iter().enumerate().skip(10).step_by(10);
    let points: Vec<Point> =
        leads.filter_map(|(spins, lead)| Some((spins as f64, (*lead)? as f64 - 1.0))).collect();
    let below = points.iter().map(|&(x, y)| (x, -y)).collect();
    [
        Mark::new(Shape::Dashed, Tone::Triangle, points).labelled(label),
        Mark::new(Shape::Dashed, Tone::Triangle, below),
    ]
}

pub fn funnel(rule: Rule, label: &str, alarms: &Alarms) -> Chart {
    let mut marks = Vec::from(lines(rule, label));
    for (age, heads) in alarms.latest.iter().take(PATHS).enumerate().rev() {
        let tone = if heads.len() <= SPINS { Tone::Triangle } else { Tone::Prior };
        let mark = Mark::new(if age == 0 { Shape::Line } else { Shape::Faint }, tone, path(heads));
        let mark = mark.known_as(&(alarms.coins - age as u64).to_string());
        marks.push(if age == 0 { mark.entering(Entrance::Wipe) } else { mark });
    }
    let mut stops = alarms.stops.clone();
    stops.sort_unstable();
    stops.dedup();
    let stops = Mark::new(Shape::Dots(2.5), Tone::Triangle, stops.into_iter().map(lead).collect());
    marks.push(stops.known_as(&alarms.stops.len().to_string()));
    let alternative = format!(
        "Each coin’s lead of heads over tails, wandering between two lines that mark {label}. A dot shows where one reached a line."
    );
    let x = Axis::new("Spins", Span::new(0.0, SPINS as f64), Ticks::Whole);
    Chart::new(
        alternative,
        x,
        Axis::new("Heads minus tails", Span::new(-115.0, 115.0), Ticks::Numbers),
        marks,
    )
}

pub fn ladder(coverage: &Coverage) -> Chart {
    let mut marks = vec![Mark::rule(Tone::Muted, 0.5, "fair")];
    for (age, verdict) in coverage.latest.iter().enumerate() {
        let ((low, high), y) = (verdict.interval, (RUNGS - age) as f64 - 0.5);
        let tone =
            if (low..=high).contains(&verdict.truth) { Tone::Posterior } else { Tone::Triangle };
        let id = (coverage.coins - age as u64).to_string();
        marks.push(
            Mark::rectangle(Shape::Fill(0.55), tone, (low, y - 0.3), (high, y + 0.3)).known_as(&id),
        );
        marks.push(Mark::new(Shape::Dots(3.0), Tone::Ink, vec![(verdict.truth, y)]).known_as(&id));
    }
    let alternative = "The latest coins’ credible intervals where the peeker stopped, each with a dot at its true chance.";
    let x = Axis::new("Chance of heads. A dot is the truth.", Span::UNIT, Ticks::Percent);
    Chart::new(alternative.to_owned(), x, Axis::hidden(0.0, RUNGS as f64), marks)
}
