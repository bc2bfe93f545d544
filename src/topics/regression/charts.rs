//! The map, on which each place is a line, and the plot, on which it is drawn.

use super::model::{Fit, Line, Roam};
use crate::chart::{Axis, Chart, Mark, Point, Shape, Span, Ticks, Tone};

/// The most of the walker's places that are drawn as dots, and as lines.
const MOST_DOTS: usize = 500;
const MOST_LINES: usize = 25;
const SIDE: f64 = 10.0;

/// Spread evenly over the walk.
fn some(roam: &Roam, most: usize) -> impl Iterator<Item = Line> {
    roam.lines.iter().copied().step_by(roam.lines.len().div_ceil(most).max(1))
}

pub fn spot(line: Line) -> Point {
    (line.slope, line.start)
}

/// The story's stretch of the map, widened if the belief needs more.
fn span((low, high): (f64, f64), values: impl Iterator<Item = f64>) -> Span {
    let (low, high) =
        values.fold((low, high), |(low, high), value| (low.min(value), high.max(value)));
    Span::around(low, high)
}

/// `current` is the line to mark, in its colour.
pub fn map(fit: &Fit, roam: &Roam, current: Option<(Line, Tone)>, shows_ellipse: bool) -> Chart {
    let edge: Vec<Point> = fit.ellipse(0.95).into_iter().map(spot).collect();
    let x = span((-0.5, 1.5), edge.iter().map(|point| point.0));
    let y = span((-1.0, 7.0), edge.iter().map(|point| point.1));
    let dots = some(roam, MOST_DOTS).map(spot).filter(|dot| x.contains(dot.0) && y.contains(dot.1));
    let mut marks =
        vec![Mark::new(Shape::Discs(x.width() / 170.0, 0.5), Tone::Posterior, dots.collect())];
    if shows_ellipse {
        marks.push(Mark::new(Shape::Dashed, Tone::Ink, edge).labelled("exact 95%"));
    }
    marks.extend(current.map(|(line, tone)| {
        Mark::new(Shape::Dots(if tone == Tone::Yours { 11.0 } else { 6.0 }), tone, vec![spot(line)])
    }));
    let alternative = "A map of lines, with slope across and start upwards.".to_owned();
    Chart::new(
        alternative,
        Axis::new("Slope", x, Ticks::Numbers),
        Axis::new("The map. Start, in cm", y, Ticks::Numbers),
        marks,
    )
}

/// `held` is the point that arrow keys would move, if points can be moved.
pub fn plot(
    points: &[Point],
    roam: &Roam,
    current: Option<(Line, Tone)>,
    held: Option<usize>,
) -> Chart {
    let drawn = |line: Line, shape: Shape, tone: Tone| {
        Mark::new(shape, tone, [0.0, SIDE].map(|x| (x, line.at(x))).into())
    };
    let mut marks: Vec<Mark> =
        some(roam, MOST_LINES).map(|line| drawn(line, Shape::Faint, Tone::Posterior)).collect();
    if let Some((line, tone)) = current {
        let miss = |&(x, y): &Point| {
            Mark::new(Shape::Dashed, Tone::Likelihood, vec![(x, y), (x, line.at(x))])
        };
        marks.extend(points.iter().filter(|_| held.is_none()).map(miss));
        marks.push(drawn(line, Shape::Line, tone));
    }
    marks.push(Mark::new(
        Shape::Dots(if held.is_some() { 7.5 } else { 4.5 }),
        Tone::Likelihood,
        points.to_vec(),
    ));
    marks.extend(held.map(|held| Mark::new(Shape::Dots(3.0), Tone::Card, vec![points[held]])));
    let axis = |title: &str| Axis::new(title, Span::new(0.0, SIDE), Ticks::Numbers);
    let alternative = format!(
        "{} points of height against weeks, with lines that might lie behind them.",
        points.len()
    );
    Chart::new(alternative, axis("Weeks"), axis("The plot. Height, in cm"), marks)
}
