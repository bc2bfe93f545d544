//! The pairs as dots in a square, which slide along its diagonal and turn into a pile of differences.

use super::model::Pairs;
use super::{NAMES, TONES};
use crate::bayes::Law;
use crate::chart::{Axis, Chart, Entrance, Mark, Point, Shape, Span, Ticks, Tone};
use crate::topics::lab::curves;
use std::f64::consts::{FRAC_PI_4, SQRT_2};

/// How far a curve stands out from its side of the square, whose own side is 1.
const CURVE_HEIGHT: f64 = 0.15;
const BINS_PER_SIDE: f64 = 50.0;
/// Where the pile stands along the diagonal, from the square's middle, and its greatest height.
const FLOOR: f64 = -0.45;
const PILE_HEIGHT: f64 = 0.85;

/// The dots first slide, and then the picture turns.
struct Stage {
    slid: f64,
    turned: f64,
}

impl Stage {
    /// From a place across and along the diagonal to the chart.
    fn place(&self, (across, along): Point) -> Point {
        let (sin, cos) = (FRAC_PI_4 * (self.turned - 1.0)).sin_cos();
        // Once it is level, the pile spreads out to use the chart's width.
        let across = across + self.turned * (across * 0.7 - 0.3);
        (0.5 + across * cos - along * sin, 0.5 + across * sin + along * cos)
    }
}

/// `progress` runs from 0, the square, to 1, the pile.
pub fn chart(laws: &[Law; 2], pairs: &Pairs, progress: f64) -> Chart {
    let stage =
        Stage { slid: (progress / 0.6).min(1.0), turned: ((progress - 0.6) / 0.4).max(0.0) };
    let window = curves::window(laws);
    let mut marks = square(laws, window);
    marks.iter_mut().for_each(|mark| {
        mark.opacity = (1.0 - stage.turned * 4.0).max(0.0) * (1.0 - 0.7 * stage.slid)
    });
    let diagonal =
        [-1.0, 1.0].map(|end| stage.place((0.0, end / SQRT_2 * (1.0 - stage.turned / 3.0))));
    marks.push(Mark::new(Shape::Dashed, Tone::Ink, diagonal.into()));
    marks.extend(dots(pairs, window, &stage));
    marks.extend(gap_axis(window, &stage));
    let alternative = format!(
        "{} pairs of rates as dots. {} lie on the side of the diagonal where the new page is ahead.",
        pairs.0.len(),
        pairs.ahead_by(0.0)
    );
    Chart::diagram(alternative, (-0.25, -0.27), (1.1, 1.03), marks).to_scale()
}

/// The new page's curve hangs below it, and the old one's stands to its left.
fn square(laws: &[Law; 2], window: Span) -> Vec<Mark> {
    let mut marks = vec![Mark::rectangle(Shape::Faint, Tone::Ink, (0.0, 0.0), (1.0, 1.0))];
    let scale = Axis::new("", window, Ticks::Percent);
    let [low, high] =
        [window.low(), window.high()].map(|end| scale.label(end, window.width() / 30.0));
    for (group, law) in laws.iter().enumerate() {
        let beside = |(along, out): Point| if group == 0 { (-out, along) } else { (along, -out) };
        let line = curves::line(law, Shape::Line, TONES[group], window);
        let shrunk = |&(x, y): &Point| {
            beside(((x - window.low()) / window.width(), y / line.top() * CURVE_HEIGHT))
        };
        marks.push(Mark::new(Shape::Line, TONES[group], line.points.iter().map(shrunk).collect()));
    }
    let texts = [
        (Tone::Muted, (-0.07, -0.06), low.as_str()),
        (Tone::Muted, (1.0, -0.07), &high),
        (Tone::Muted, (-0.1, 0.98), &high),
        (TONES[1], (0.5, -0.22), NAMES[1]),
        (TONES[0], (-0.14, 0.75), "Old"),
        (TONES[0], (0.27, 0.92), "old wins"),
        (TONES[1], (0.73, 0.05), "new wins"),
    ];
    marks.extend(texts.map(|(tone, at, text)| Mark::text(tone, at, text)));
    marks
}

fn dots(pairs: &Pairs, window: Span, stage: &Stage) -> Vec<Mark> {
    let within = |rate: f64| (window.clamp(rate) - window.low()) / window.width();
    let spots: Vec<Point> = pairs.0.iter().map(|&[old, new]| (within(new), within(old))).collect();
    let mut filled = [0_u32; 2 * BINS_PER_SIDE as usize + 1];
    let mut stack = |&(x, y): &Point| {
        let bin = &mut filled[((x - y + 1.0) * BINS_PER_SIDE) as usize];
        *bin += 1;
        f64::from(*bin)
    };
    let levels: Vec<f64> = spots.iter().map(&mut stack).collect();
    let rise = PILE_HEIGHT / levels.iter().copied().fold(30.0, f64::max);
    let mut sides = [Vec::new(), Vec::new()];
    let mut latest = None;
    for ((&(x, y), level), [old, new]) in spots.iter().zip(levels).zip(&pairs.0) {
        let along = (x + y - 1.0) / SQRT_2;
        let at =
            stage.place(((x - y) / SQRT_2, along + (FLOOR + level * rise - along) * stage.slid));
        sides[usize::from(new > old)].push(at);
        latest = Some(at);
    }
    let cloud =
        |(points, tone): (Vec<Point>, Tone)| Mark::new(Shape::Discs(0.011, 0.6), tone, points);
    let mut marks: Vec<Mark> = sides.into_iter().zip(TONES).map(cloud).collect();
    if let Some((x, y)) = latest.filter(|_| stage.slid == 0.0) {
        let id = spots.len().to_string();
        let guides = Mark::new(Shape::Faint, Tone::Ink, vec![(0.0, y), (x, y), (x, 0.0)]);
        let meeting = Mark::new(Shape::Dots(4.5), Tone::Ink, vec![(x, y); 2]).known_as(&id);
        marks.extend([guides, meeting.entering(Entrance::From(vec![(0.0, y), (x, 0.0)]))]);
    }
    marks
}

/// The line that the pile stands on, which gets its numbers as it comes level.
fn gap_axis(window: Span, stage: &Stage) -> Vec<Mark> {
    let reach = Span::around(0.0, window.width() * 0.7);
    let scale = Axis::new("", reach, Ticks::Points);
    let at = |gap: f64, below: f64| stage.place((gap / window.width() / SQRT_2, FLOOR - below));
    let line = [-0.35, 0.72].map(|end| at(end * window.width(), 0.0));
    let mut marks =
        vec![Mark { opacity: stage.slid, ..Mark::new(Shape::Faint, Tone::Ink, line.into()) }];
    let step = reach.fine_step() * 20.0;
    let gaps = (-5..=10).map(|steps| f64::from(steps) * step);
    let mut texts: Vec<Mark> = gaps
        .filter(|gap| (-0.35..=0.7).contains(&(gap / window.width())))
        .map(|gap| Mark::text(Tone::Muted, at(gap, 0.07), &scale.label(gap, step)))
        .collect();
    texts.push(Mark::text(Tone::Muted, at(window.width() / 4.0, 0.19), "New minus old, in points"));
    marks.extend(texts.into_iter().map(|text| Mark { opacity: stage.turned.powi(4), ..text }));
    marks
}
