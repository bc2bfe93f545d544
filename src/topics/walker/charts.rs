//! The hill with its walkers, the pile of where they have stood, and their trails below.

use super::model::{Hill, Route, TRAIL, Walk};
use crate::bayes::metropolis::Proposal;
use crate::chart::{Axis, Chart, Entrance, Mark, Point, Shape, Ticks, Tone};

pub const WALKERS: [Tone; 4] = [Tone::Triangle, Tone::Yours, Tone::EventB, Tone::Likelihood];
/// The trails hang this far below the hill, whose top is at 1.
const TRAIL_DEPTH: f64 = 0.6;
const POINTS: u32 = 160;

/// The hill's outline, scaled to a top of 1, and the logarithm of that scale.
fn outline(hill: Hill) -> (Vec<Point>, f64) {
    let xs = || (0..=POINTS).map(|step| hill.window().at(f64::from(step) / f64::from(POINTS)));
    let top = xs().map(|x| hill.ln_height(x)).fold(f64::MIN, f64::max);
    (xs().map(|x| (x, (hill.ln_height(x) - top).exp())).collect(), top)
}

/// Once there are bars, they have the same area as the hill, so a good pile fills it.
fn pile(route: &Route, walk: &Walk, outline: &[Point], source: Point) -> Vec<Mark> {
    let (pile, bins) = (&walk.pile, route.hill.bins());
    let area = outline.iter().map(|point| point.1).sum::<f64>() * route.hill.window().width()
        / f64::from(POINTS);
    let filling = area / bins.apart / pile.height_of(1.0);
    let stretch = if pile.is_of_bars() { filling } else { 0.5 };
    let mut marks = pile.marks(bins, source, &|_| Tone::Prior);
    marks.retain(|mark| !pile.is_of_bars() || mark.shape == Shape::Bars(bins.apart));
    for mark in &mut marks {
        mark.points.iter_mut().for_each(|point| point.1 *= stretch);
        mark.opacity *= if pile.is_of_bars() { 0.6 } else { 1.0 };
    }
    marks
}

pub fn chart(route: &Route, walk: &Walk, proposal: Option<Proposal<1>>) -> Chart {
    let (outline, top) = outline(route.hill);
    let on_hill = |x: f64| (x, (route.hill.ln_height(x) - top).exp());
    let mut marks = pile(route, walk, &outline, on_hill(walk.place(route, 0)));
    let window = route.hill.window();
    marks.push(Mark::new(
        Shape::Faint,
        Tone::Muted,
        vec![(window.low(), 0.0), (window.high(), 0.0)],
    ));
    marks.push(Mark::curve(Shape::Line, Tone::Posterior, outline));
    if let Some(Proposal { from: [from], to: [to], .. }) = proposal {
        let (from, to) = (on_hill(from), on_hill(to));
        let post = |(x, y): Point| vec![(x, 0.0), (x, y)];
        marks.extend([
            Mark::new(Shape::Dashed, WALKERS[0], post(from)),
            Mark::new(Shape::Dashed, Tone::Ink, post(to)).entering(Entrance::From(post(from))),
            Mark::new(Shape::Dots(9.0), Tone::Ink, vec![to])
                .known_as("proposal")
                .entering(Entrance::From(vec![from])),
            Mark::text(Tone::Card, to, "?").entering(Entrance::From(vec![from])),
        ]);
    }
    for (place, tone) in WALKERS.into_iter().enumerate().take(route.walkers) {
        let trail = &walk.walkers[place].trail;
        let drop = TRAIL_DEPTH / trail.len().clamp(TRAIL / 8, TRAIL) as f64;
        let points = trail.iter().enumerate().map(|(age, &x)| (x, -0.04 - age as f64 * drop));
        marks.push(Mark::new(Shape::Faint, tone, points.collect()));
        marks.push(Mark::new(Shape::Dots(7.5), tone, vec![on_hill(walk.place(route, place))]));
    }
    marks.push(
        Mark::new(Shape::Caption, Tone::Muted, vec![(window.low(), -0.5)])
            .labelled(if walk.steps > 1 { "path" } else { "" }),
    );
    let alternative = "The posterior as a hill, with a pile of the places where the walker has stood, and its latest steps below.";
    let (x, y) = (
        Axis::new("Chance of heads", window, Ticks::Percent),
        Axis::hidden(-TRAIL_DEPTH - 0.06, 1.25),
    );
    Chart::new(alternative.to_owned(), x, y, marks)
}
