//! A chart as plain data, in the units of its axes.

use super::{Axis, Tone};

pub type Point = (f64, f64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Line,
    Dashed,
    /// A thin, pale line.
    Faint,
    /// A polygon of this opacity.
    Fill(f64),
    /// The area between a curve and a floor, from one value of x to another.
    Area {
        low: f64,
        high: f64,
        floor: f64,
        opacity: f64,
    },
    /// A bar up to each point, this many units of x apart.
    Bars(f64),
    /// Of this radius in pixels.
    Dots(f64),
    /// Of this radius in units of x, and this opacity.
    Discs(f64, f64),
    /// A line across the plot at the first point's x, labelled above the plot.
    Rule,
    /// The same, but bold and with no label, under something that the reader drags.
    Handle,
    /// The label alone, centred on the first point.
    Text,
    /// The label alone, starting at the first point.
    Caption,
}

/// How a mark arrives when the chart before it had no such mark.
#[derive(Clone, Debug, PartialEq)]
pub enum Entrance {
    Fade,
    /// Drawn from left to right.
    Wipe,
    /// Its points travel from these.
    From(Vec<Point>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub shape: Shape,
    pub tone: Tone,
    pub points: Vec<Point>,
    pub label: String,
    /// Tells which earlier mark this one glides from. Without it, shape and tone do.
    pub id: String,
    pub entrance: Entrance,
    /// The points trace a function from left to right, so it moves by changing height.
    pub is_curve: bool,
    pub opacity: f64,
}

impl Mark {
    pub fn new(shape: Shape, tone: Tone, points: Vec<Point>) -> Self {
        let (label, id, entrance) = (String::new(), String::new(), Entrance::Fade);
        Self { shape, tone, points, label, id, entrance, is_curve: false, opacity: 1.0 }
    }

    pub fn curve(shape: Shape, tone: Tone, points: Vec<Point>) -> Self {
        Self { is_curve: true, ..Self::new(shape, tone, points) }
    }

    pub fn known_as(self, id: &str) -> Self {
        Self { id: id.to_owned(), ..self }
    }

    pub fn entering(self, entrance: Entrance) -> Self {
        Self { entrance, ..self }
    }

    pub fn labelled(self, label: &str) -> Self {
        Self { label: label.to_owned(), ..self }
    }

    pub fn text(tone: Tone, at: Point, text: &str) -> Self {
        Self::new(Shape::Text, tone, vec![at]).labelled(text)
    }

    pub fn rule(tone: Tone, x: f64, label: &str) -> Self {
        Self::new(Shape::Rule, tone, vec![(x, 0.0)]).labelled(label)
    }

    /// The outline of a rectangle, or with `Shape::Fill` its inside.
    pub fn rectangle(shape: Shape, tone: Tone, (left, bottom): Point, (right, top): Point) -> Self {
        let corners =
            vec![(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)];
        Self::new(shape, tone, corners)
    }

    /// The area under this mark between two values of x.
    pub fn shaded(&self, low: f64, high: f64, opacity: f64) -> Self {
        Self::curve(Shape::Area { low, high, floor: 0.0, opacity }, self.tone, self.points.clone())
    }

    /// The area between this mark and a floor, for x from 0 to 1.
    pub fn shaded_above(&self, floor: f64, opacity: f64) -> Self {
        Self::curve(
            Shape::Area { low: 0.0, high: 1.0, floor, opacity },
            self.tone,
            self.points.clone(),
        )
    }

    /// The polygon under this mark between two values of x.
    pub(super) fn outline_between(&self, low: f64, high: f64, floor: f64) -> Vec<Point> {
        let edge = |x: f64| (x, self.value_at(x).unwrap_or(0.0));
        let inside = self.points.iter().copied().filter(|&(x, _)| low < x && x < high);
        let start = [(low, floor), edge(low)].into_iter();
        start.chain(inside).chain([edge(high), (high, floor)]).collect()
    }

    /// Adds a closed outline to a fill. The way there and back encloses nothing, and so does not show.
    pub fn join(&mut self, other: &Self) {
        let home = self.points.first().or(other.points.first()).copied();
        self.points.extend(other.points.iter().copied().chain(home));
    }

    pub fn top(&self) -> f64 {
        self.points.iter().map(|point| point.1).fold(0.0, f64::max)
    }

    /// The height at `x`, for a mark whose points run from left to right.
    pub fn value_at(&self, x: f64) -> Option<f64> {
        if let Shape::Bars(apart) = self.shape {
            return self
                .points
                .iter()
                .find(|bar| (bar.0 - x).abs() <= apart / 2.0)
                .map(|bar| bar.1);
        }
        let after = self.points.partition_point(|point| point.0 < x).max(1);
        let pair = self.points.get(after - 1..=after).filter(|p| p[0].0 <= x && p[0].0 < p[1].0)?;
        let [(x0, y0), (x1, y1)] = [pair[0], pair[1]];
        Some(y0 + (y1 - y0) * (x - x0) / (x1 - x0))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// What the chart shows, for a reader who cannot see it.
    pub alternative: String,
    pub x: Axis,
    pub y: Axis,
    /// Painted in order. Labels are placed in reverse order, so the top mark chooses first.
    pub marks: Vec<Mark>,
    /// The x axis shows a small part of 0 to 1.
    pub zoomed: bool,
    /// A unit is as long across as it is up.
    pub to_scale: bool,
}

impl Chart {
    pub fn new(alternative: String, x: Axis, y: Axis, marks: Vec<Mark>) -> Self {
        Self { alternative, x, y, marks, zoomed: false, to_scale: false }
    }

    /// A picture with no axes, between two corners.
    pub fn diagram(alternative: String, from: Point, to: Point, marks: Vec<Mark>) -> Self {
        Self::new(alternative, Axis::hidden(from.0, to.0), Axis::hidden(from.1, to.1), marks)
    }

    pub fn has_handles(&self) -> bool {
        self.marks.iter().any(|mark| mark.shape == Shape::Handle)
    }

    pub fn to_scale(self) -> Self {
        Self { to_scale: true, ..self }
    }

    /// The same chart with all but one colour dimmed, if it has that colour.
    pub fn lighting(&self, tone: Tone) -> Self {
        let mut chart = self.clone();
        if self.marks.iter().any(|mark| mark.tone == tone) {
            let others = chart.marks.iter_mut().filter(|m| m.tone != tone && m.tone != Tone::Card);
            others.for_each(|mark| mark.opacity *= 0.25);
        }
        chart
    }

    /// What to show under the pointer: x, then each named curve's value there.
    pub fn readings(&self, x: f64) -> Vec<(Tone, String)> {
        let show = |axis: &Axis, value: f64| axis.label(value, axis.span.width() / 300.0);
        let x = if self.x.ticks == super::Ticks::Whole { x.round() } else { x };
        let mut readings = vec![(Tone::Ink, format!("{}: {}", self.x.title, show(&self.x, x)))];
        for mark in self.marks.iter().filter(|_| self.y.ticks != super::Ticks::None) {
            let name = match mark.shape {
                Shape::Bars(_) => &self.y.title,
                Shape::Line if mark.label.is_empty() => &self.y.title,
                Shape::Line | Shape::Dashed if !mark.label.is_empty() => &mark.label,
                _ => continue,
            };
            let value = mark.value_at(x).filter(|&y| y <= self.y.span.high());
            readings.extend(value.map(|y| (mark.tone, format!("{name}: {}", show(&self.y, y)))));
        }
        readings
    }
}
