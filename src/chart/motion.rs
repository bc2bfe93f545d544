//! The charts between one chart and the next. It is the data that moves, not the pixels.

use super::{Axis, Chart, Entrance, Mark, Point, Shape, Span};
use std::mem::discriminant;

pub const GLIDE_MS: f64 = 340.0;

/// What is on screen `elapsed` milliseconds after `from` set out for `to`.
pub fn frame(from: &Chart, to: &Chart, elapsed: f64) -> Chart {
    let progress = 1.0 - (1.0 - (elapsed / GLIDE_MS).clamp(0.0, 1.0)).powi(3);
    if (&from.x.title, from.x.ticks, from.y.ticks) != (&to.x.title, to.x.ticks, to.y.ticks) {
        // A chart of something else has no path to this one.
        return frame(&before_entrances(to), to, elapsed);
    }
    let mut unused: Vec<&Mark> = from.marks.iter().collect();
    let moved = |mark: &Mark| match unused.iter().position(|old| is_same_mark(old, mark)) {
        Some(place) => glide(unused.remove(place), mark, progress),
        None => enter(mark, progress),
    };
    let axis = |old: &Axis, new: &Axis| {
        let low = mix(old.span.low(), new.span.low(), progress);
        let high = mix(old.span.high(), new.span.high(), progress);
        Axis { span: Span::new(low, high), ..new.clone() }
    };
    let marks = to.marks.iter().map(moved).collect();
    Chart {
        x: axis(&from.x, &to.x),
        y: axis(&from.y, &to.y),
        marks,
        alternative: String::new(),
        ..*to
    }
}

/// Where a chart starts when nothing came before it.
pub fn before_entrances(chart: &Chart) -> Chart {
    let mut start = chart.clone();
    start.marks.retain(|mark| mark.entrance == Entrance::Fade);
    start
}

fn is_same_mark(old: &Mark, new: &Mark) -> bool {
    discriminant(&old.shape) == discriminant(&new.shape)
        && (&old.id, old.is_curve) == (&new.id, new.is_curve)
        && (old.tone == new.tone || !new.id.is_empty())
}

fn mix(from: f64, to: f64, progress: f64) -> f64 {
    from + (to - from) * progress
}

fn enter(mark: &Mark, progress: f64) -> Mark {
    let mut entering = mark.clone();
    match (&mark.entrance, &mark.points[..]) {
        (Entrance::From(start), _) => entering.points = travel(start, &mark.points, progress),
        (Entrance::Wipe, [first, .., last]) => {
            let edge = mix(first.0, last.0, progress);
            entering.points.retain(|point| point.0 < edge);
            entering.points.extend(mark.value_at(edge).map(|y| (edge, y)));
        }
        _ => entering.opacity *= progress,
    }
    entering
}

fn glide(old: &Mark, new: &Mark, progress: f64) -> Mark {
    let mix = |from: f64, to: f64| mix(from, to, progress);
    let shape = match (old.shape, new.shape) {
        (
            Shape::Area { low: old_low, high: old_high, .. },
            Shape::Area { low, high, floor, opacity },
        ) => Shape::Area { low: mix(old_low, low), high: mix(old_high, high), floor, opacity },
        (Shape::Discs(a, b), Shape::Discs(c, d)) => Shape::Discs(mix(a, c), mix(b, d)),
        (_, shape) => shape,
    };
    let points = match new.shape {
        Shape::Bars(_) => {
            let bar = |&(x, y): &Point| (x, mix(old.value_at(x).unwrap_or(0.0), y));
            new.points.iter().map(bar).collect()
        }
        _ if new.is_curve => {
            let point = |x: f64| {
                let [from, to] = [old, new].map(|mark| mark.value_at(x).unwrap_or(0.0));
                (x, mix(from, to))
            };
            landmarks(&old.points, &new.points).into_iter().map(point).collect()
        }
        _ => travel(&old.points, &new.points, progress),
    };
    Mark { shape, points, opacity: mix(old.opacity, new.opacity), ..new.clone() }
}

/// Every x of the new curve, and enough of the old one's to keep its peak. A curve that is
/// retargeted again and again must not pile up points.
fn landmarks(old: &[Point], new: &[Point]) -> Vec<f64> {
    const MOST_KEPT: usize = 150;
    let mut kept = old.iter().step_by(old.len() / MOST_KEPT + 1).map(|point| point.0).peekable();
    let mut xs = Vec::new();
    for &(x, _) in new {
        xs.extend(std::iter::from_fn(|| kept.next_if(|&earlier| earlier <= x)));
        xs.push(x);
    }
    xs.extend(kept);
    xs.dedup();
    xs
}

/// Each point moves in a straight line. Any extra ones set out from the last that there was.
fn travel(from: &[Point], to: &[Point], progress: f64) -> Vec<Point> {
    let point = |(place, end): (usize, &Point)| {
        let start = from.get(place).or(from.last()).unwrap_or(end);
        (mix(start.0, end.0, progress), mix(start.1, end.1, progress))
    };
    to.iter().enumerate().map(point).collect()
}
