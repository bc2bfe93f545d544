//! The prior and the readings as weights on a beam, under the curves that they stand for.

use super::Room;
use super::model::Normal;
use crate::chart::{Axis, Chart, Entrance, Mark, Point, Shape, Span, Ticks, Tone};

/// Heights on the chart, from its foot at 0 to its top at 1.
const BEAM: f64 = 0.12;
const CURVES: f64 = 0.44;
/// Of the heaviest weight, in pixels. A weight's area is in proportion to it.
const RADIUS: f64 = 17.0;
/// The scale of the story, which holds still for as long as everything fits on it.
const THERMOMETER: (f64, f64) = (12.0, 30.0);

pub fn window(room: &Room, is_own: bool) -> Span {
    let (prior, readings) = (room.prior(), room.readings());
    let places = || readings.iter().copied().chain([prior.mean]);
    let (low, high) = (places().fold(f64::MAX, f64::min), places().fold(f64::MIN, f64::max));
    if !is_own && THERMOMETER.0 <= low && high <= THERMOMETER.1 {
        return Span::new(THERMOMETER.0, THERMOMETER.1);
    }
    let margin = 4.0 * room.posterior().sd + (high - low) / 4.0;
    Span::around(low - margin, high + margin)
}

/// Where each reading hangs, and last the prior.
pub fn weights(room: &Room) -> Vec<Point> {
    room.readings().into_iter().chain([room.prior().mean]).map(|x| (x, BEAM + 0.13)).collect()
}

fn bell(normal: Normal, tallest: f64, shape: Shape, tone: Tone, window: Span) -> Mark {
    let reach = |sds: f64| window.clamp(normal.mean + sds * normal.sd);
    // A curve in the background ends sooner, which keeps its label near it.
    let sds = if shape == Shape::Line { 4.0 } else { 2.8 };
    let point = |step: i32| {
        let x = reach(-sds) + (reach(sds) - reach(-sds)) * f64::from(step) / 80.0;
        (x, CURVES + (0.98 - CURVES) * normal.density(x) / tallest)
    };
    Mark::new(shape, tone, (0..=80).map(point).collect())
}

fn curves(room: &Room, window: Span) -> Vec<Mark> {
    let (posterior, readings) = (room.posterior(), room.readings());
    let tallest = posterior.density(posterior.mean);
    let mut marks = Vec::new();
    if !readings.is_empty() {
        let count = readings.len() as f64;
        let data = Normal {
            mean: readings.iter().sum::<f64>() / count,
            sd: room.noise.get() / count.sqrt(),
        };
        marks.push(
            bell(room.prior(), tallest, Shape::Dashed, Tone::Prior, window).labelled("prior"),
        );
        marks.push(
            bell(data, tallest, Shape::Dashed, Tone::Likelihood, window).labelled("likelihood"),
        );
    }
    let line = bell(posterior, tallest, Shape::Line, Tone::Posterior, window).labelled("Posterior");
    let (low, high) = posterior.interval(room.level.get() / 100.0);
    let area = Shape::Area {
        low: window.clamp(low),
        high: window.clamp(high),
        floor: CURVES,
        opacity: 0.14,
    };
    marks.extend([Mark { shape: area, label: String::new(), ..line.clone() }, line]);
    marks
}

pub fn chart(room: &Room, window: Span, held: usize) -> Chart {
    let (mut marks, mean, places) = (curves(room, window), room.posterior().mean, weights(room));
    let (half, each) = (window.width() / 36.0, room.noise.get().powi(-2));
    marks.extend([
        Mark::new(Shape::Faint, Tone::Muted, vec![(window.low(), CURVES), (window.high(), CURVES)]),
        Mark::new(Shape::Faint, Tone::Posterior, vec![(mean, BEAM), (mean, 0.98)]),
        Mark::new(
            Shape::Fill(1.0),
            Tone::Posterior,
            vec![(mean - half, 0.0), (mean, BEAM), (mean + half, 0.0)],
        ),
        Mark::new(Shape::Line, Tone::Ink, vec![(window.low(), BEAM), (window.high(), BEAM)]),
    ]);
    let heaviest = each.max(room.prior().weight());
    let radius = |weight: f64| (RADIUS * (weight / heaviest).sqrt()).max(2.0);
    let (readings, prior) = (&places[..places.len() - 1], places[places.len() - 1]);
    let stems = places.iter().flat_map(|&(x, y)| [(x, BEAM), (x, y), (x, BEAM)]);
    marks.push(Mark::new(Shape::Faint, Tone::Ink, stems.collect()));
    marks.push(Mark::new(Shape::Dots(radius(room.prior().weight())), Tone::Prior, vec![prior]));
    for (place, &at) in readings.iter().enumerate() {
        let weight = Mark::new(Shape::Dots(radius(each)), Tone::Likelihood, vec![at]);
        let weight =
            weight.known_as(&place.to_string()).entering(Entrance::From(vec![(at.0, 1.0)]));
        marks.push(Mark { opacity: if readings.len() > 1 { 0.6 } else { 1.0 }, ..weight });
    }
    marks.push(Mark::text(Tone::Card, places[held], "‹›"));
    let alternative =
        "The prior and each reading as weights on a beam, which balances at the posterior’s mean.";
    Chart::new(
        alternative.to_owned(),
        Axis::new("Degrees", window, Ticks::Numbers),
        Axis::hidden(0.0, 1.05),
        marks,
    )
}
