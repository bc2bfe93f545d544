//! The points, the reader's own line, and how far the walker has gone.

use super::model::{Fit, Line};
use crate::chart::Point;
use crate::input::{Draws, Limits, Query, Real, Refusal, Summary, Topic, Value, limits, require};
use crate::words::counted;

const MOST_POINTS: u64 = 20;

/// Across or up the plot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Coordinate;

impl Limits for Coordinate {
    const LOW: f64 = 0.0;
    const HIGH: f64 = 10.0;
}

/// A slope or a start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unknown;

impl Limits for Unknown {
    const LOW: f64 = -1000.0;
    const HIGH: f64 = 1000.0;
}

/// Two or more.
#[derive(Clone, Debug, PartialEq)]
struct Points(Vec<[Real<Coordinate>; 2]>);

impl Points {
    fn checked(self) -> Result<Self, Refusal> {
        require(self.0.len() >= 2, "A line needs at least two points.")?;
        limits::at_most(self.0.len() as u64, MOST_POINTS, "points").map(|()| self)
    }
}

impl Value for Points {
    fn read(text: &str) -> Result<Self, Refusal> {
        let point = |pair: &str| match pair.split_once(',') {
            Some((x, y)) => Ok([Real::read(x)?, Real::read(y)?]),
            None => Err(Refusal::not_allowed(pair, "a point such as 2,3.5")),
        };
        Self(text.split_terminator(';').map(point).collect::<Result<_, _>>()?).checked()
    }

    fn write(&self) -> String {
        let point = |[x, y]: &[Real<Coordinate>; 2]| format!("{},{}", x.write(), y.write());
        self.0.iter().map(point).collect::<Vec<String>>().join(";")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    points: Points,
    slope: Real<Unknown>,
    start: Real<Unknown>,
    pub steps: Draws<10_000>,
}

impl Plot {
    /// `points` must be two or more.
    pub(super) fn of(points: &[Point], steps: usize) -> Self {
        let points = Points(points.iter().map(|&(x, y)| [x, y].map(Real::near)).collect());
        Self { points, slope: Real::near(0.0), start: Real::near(5.0), steps: Draws::new(steps, 1) }
    }

    pub fn points(&self) -> Vec<Point> {
        self.points.0.iter().map(|[x, y]| (x.get(), y.get())).collect()
    }

    pub fn fit(&self) -> Fit {
        Fit::new(self.points())
    }

    pub fn own_line(&self) -> Line {
        Line { slope: self.slope.get(), start: self.start.get() }
    }

    pub fn set_own_line(&mut self, line: Line) {
        (self.slope, self.start) = (Real::near(line.slope), Real::near(line.start));
    }

    pub fn shift(&mut self, place: usize, (x, y): Point) {
        if let Some(point) = self.points.0.get_mut(place) {
            *point = [x, y].map(Real::near);
        }
    }

    /// Adds one on the likeliest line, where the points leave the widest gap.
    pub fn add_point(&mut self) -> Result<(), Refusal> {
        let (points, line) = (self.points(), self.fit().likeliest());
        let room =
            |x: &f64| points.iter().map(|point| (point.0 - x).abs()).fold(f64::MAX, f64::min);
        let places = (1..20).map(|halves| f64::from(halves) / 2.0);
        let x = places.max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or_default();
        let mut points = self.points.clone();
        points.0.push([x, (line.at(x) * 10.0).round() / 10.0].map(Real::near));
        points.checked().map(|points| self.points = points)
    }

    pub fn remove_point(&mut self, place: usize) -> Result<(), Refusal> {
        let mut points = self.points.clone();
        points.0.remove(place.min(points.0.len() - 1));
        points.checked().map(|points| self.points = points)
    }
}

impl Topic for Plot {
    const OBSERVED: &[&str] = &["points"];

    fn read(query: &Query) -> Result<Self, Refusal> {
        let usual = Self::of(&[(0.0, 0.0); 2], 0);
        Ok(Self {
            points: query.get("points", usual.points)?,
            slope: query.get("slope", usual.slope)?,
            start: query.get("start", usual.start)?,
            steps: Draws::read(query)?,
        })
    }

    fn write(&self, query: &mut Query) {
        query.put("points", &self.points);
        query.put("slope", &self.slope);
        query.put("start", &self.start);
        self.steps.write(query);
    }

    fn summary(&self) -> Summary {
        Summary { noun: "points", detail: counted(self.points.0.len() as u64, "point") }
    }
}
