//! The posterior of a line, exactly and by a walker.
//!
//! Both describe a line by its slope and its height at the points' mean x. Those two are
//! independent, so the walker does not have to crawl along a narrow ridge.

use crate::bayes::metropolis::{Place, Proposal};
use crate::chart::Point;
use crate::input::Seed;
use crate::panel::Trials;
use std::f64::consts::TAU;

/// The standard deviation of each point about the line.
const NOISE: f64 = 1.0;
/// Of the Normal prior on the slope, about 0. The prior on the line's height is flat.
const SLOPE_SD: f64 = 3.0;
/// In standard deviations.
const STRIDE: f64 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub slope: f64,
    /// The intercept: its height at x = 0.
    pub start: f64,
}

impl Line {
    pub fn at(self, x: f64) -> f64 {
        self.start + self.slope * x
    }
}

#[derive(Clone, PartialEq)]
pub struct Fit {
    points: Vec<Point>,
    middle: f64,
    /// The posterior's means and standard deviations, for the slope and the height at `middle`.
    means: Place<2>,
    sds: Place<2>,
}

impl Fit {
    pub fn new(points: Vec<Point>) -> Self {
        let count = points.len() as f64;
        let sum = |term: &dyn Fn(Point) -> f64| points.iter().copied().map(term).sum::<f64>();
        let (middle, height) = (sum(&|(x, _)| x) / count, sum(&|(_, y)| y) / count);
        let weight = sum(&|(x, _)| (x - middle).powi(2)) / NOISE.powi(2) + SLOPE_SD.powi(-2);
        let slope = sum(&|(x, y)| (x - middle) * y) / NOISE.powi(2) / weight;
        Self {
            middle,
            means: [slope, height],
            sds: [weight.powf(-0.5), NOISE / count.sqrt()],
            points,
        }
    }

    fn line(&self, [slope, height]: Place<2>) -> Line {
        Line { slope, start: height - slope * self.middle }
    }

    fn place(&self, line: Line) -> Place<2> {
        [line.slope, line.at(self.middle)]
    }

    pub fn likeliest(&self) -> Line {
        self.line(self.means)
    }

    pub fn slope_sd(&self) -> f64 {
        self.sds[0]
    }

    /// The standard deviation of the line's height at `x`.
    pub fn sd_at(&self, x: f64) -> f64 {
        self.sds[1].hypot(self.sds[0] * (x - self.middle))
    }

    /// The logarithm of prior × likelihood, which is all that the walker knows.
    fn ln_height(&self, line: Line) -> f64 {
        let misses: f64 =
            self.points.iter().map(|&(x, y)| ((y - line.at(x)) / NOISE).powi(2)).sum();
        -0.5 * (misses + (line.slope / SLOPE_SD).powi(2))
    }

    /// The posterior's height at a line, over its greatest. The ellipse that holds a share p of
    /// the belief is where this falls to 1 − p.
    pub fn against_best(&self, line: Line) -> f64 {
        let place = self.place(line);
        let sds = [0, 1].map(|axis| (place[axis] - self.means[axis]) / self.sds[axis]);
        (-0.5 * (sds[0].powi(2) + sds[1].powi(2))).exp()
    }

    /// The lines around the edge of the region that holds `level` of the belief.
    pub fn ellipse(&self, level: f64) -> Vec<Line> {
        const CORNERS: u32 = 48;
        let radius = (-2.0 * (1.0 - level).ln()).sqrt();
        let corner = |step: u32| {
            let (sin, cos) = (TAU * f64::from(step) / f64::from(CORNERS)).sin_cos();
            self.line([
                self.means[0] + radius * self.sds[0] * cos,
                self.means[1] + radius * self.sds[1] * sin,
            ])
        };
        (0..=CORNERS).map(corner).collect()
    }
}

/// Where the walker has stood after each step.
#[derive(Clone, Default)]
pub struct Roam {
    pub lines: Vec<Line>,
    /// How many of them are inside the exact 95% ellipse.
    pub inside: u64,
}

impl Trials for Roam {
    type Setup = (Fit, Seed);

    fn most_per_slice(_: &Self::Setup) -> usize {
        1000
    }

    fn run(&mut self, (fit, seed): &Self::Setup, step: usize) {
        let from = self.lines.last().map_or(fit.means, |&line| fit.place(line));
        // Moving a point gives her new luck too. With the old, she would retrace the same walk.
        let moved = fit.points.iter().map(|(x, y)| (x * 170.0 + y * 10.0) as u32).sum::<u32>();
        let (stride, mut random) =
            (fit.sds.map(|sd| sd * STRIDE), seed.stream((moved << 16) + step as u32));
        let proposal =
            Proposal::new(from, stride, &|place| fit.ln_height(fit.line(place)), &mut random);
        let line = fit.line(proposal.outcome());
        self.inside += u64::from(fit.against_best(line) > 0.05);
        self.lines.push(line);
    }
}
