//! A grid that gains a direction with each unknown, and the time that it takes to fill in.

use crate::bayes::Prob;
use crate::chart::{Axis, Chart, Mark, Point, Shape, Span, Ticks, Tone};
use crate::ui::format;

const POINTS_A_SIDE: u64 = 100;
const POINTS_A_SECOND: u64 = 1_000_000_000;
const YEAR: f64 = 365.25 * 86_400.0;
pub const AGE_OF_THE_UNIVERSE: f64 = 13.8e9 * YEAR;

pub fn points_in_words(unknowns: usize) -> String {
    match unknowns {
        ..=4 => format!("{} points", format::amount(points(unknowns))),
        _ => format!("a number of points with {} zeros", 2 * unknowns),
    }
}

fn points(unknowns: usize) -> Prob {
    Prob::ratio(POINTS_A_SIDE, 1).pow(unknowns as u64)
}

pub fn seconds(unknowns: usize) -> f64 {
    (points(unknowns) / Prob::ratio(POINTS_A_SECOND, 1)).value()
}

/// "17 minutes".
pub fn duration(seconds: f64) -> String {
    let units = [
        (1e12 * YEAR, "trillion years"),
        (1e9 * YEAR, "billion years"),
        (1e6 * YEAR, "million years"),
        (YEAR, "years"),
        (86_400.0, "days"),
        (3600.0, "hours"),
        (60.0, "minutes"),
        (1.0, "seconds"),
    ];
    match units.into_iter().find(|(size, _)| seconds >= 2.0 * size) {
        Some((size, name)) => {
            format!("{} {name}", format::amount(Prob::inexact(two_digits(seconds / size))))
        }
        None => "under a second".to_owned(),
    }
}

fn two_digits(value: f64) -> f64 {
    let unit = 10_f64.powf(value.log10().floor() - 1.0);
    (value / unit).round() * unit
}

/// A small stand-in for the grid. Past a cube, each unknown makes copies of all that came before.
pub fn picture(unknowns: usize) -> Chart {
    const SIDE: u32 = 4;
    const DIRECTIONS: [Point; 5] = [(1.0, 0.0), (0.0, 1.0), (0.27, 0.2), (4.6, 0.0), (0.0, 4.4)];
    let mut dots = vec![(0.0, 0.0)];
    for &(across, up) in DIRECTIONS.iter().take(unknowns) {
        let copy = |step: f64| dots.iter().map(move |&(x, y)| (x + step * across, y + step * up));
        dots = (0..SIDE).map(f64::from).flat_map(copy).collect();
    }
    let (right, top) = dots[dots.len() - 1];
    let middle = (right / 2.0, top / 2.0);
    let reach = (right.max(top) / 2.0 + 0.4).max(2.2);
    let marks = vec![Mark::new(Shape::Discs(0.11, 0.8), Tone::Posterior, dots)];
    let alternative = "A grid of dots, which multiplies with each unknown.".to_owned();
    Chart::diagram(
        alternative,
        (middle.0 - reach, middle.1 - reach),
        (middle.0 + reach, middle.1 + reach),
        marks,
    )
    .to_scale()
}

pub fn clock(unknowns: usize) -> Chart {
    let (span, reached) = (Span::new(-8.0, 24.0), seconds(unknowns).log10());
    let landmarks =
        [(1.0, "1 second"), (YEAR, "1 year"), (AGE_OF_THE_UNIVERSE, "age of the universe")];
    let mut marks = vec![
        Mark::rectangle(Shape::Fill(0.12), Tone::Prior, (span.low(), 0.0), (span.high(), 0.4)),
        Mark::rectangle(Shape::Fill(0.8), Tone::Posterior, (span.low(), 0.0), (reached, 0.4)),
    ];
    for (seconds, name) in landmarks {
        let x = f64::log10(seconds);
        marks.push(Mark::new(Shape::Faint, Tone::Ink, vec![(x, 0.0), (x, 0.55)]));
        marks.push(Mark::text(Tone::Muted, (x, 0.75), name));
    }
    let alternative = format!(
        "The time taken, {}, on a scale that passes the age of the universe.",
        duration(seconds(unknowns))
    );
    Chart::new(alternative, Axis::new("", span, Ticks::None), Axis::hidden(0.0, 1.0), marks)
}
