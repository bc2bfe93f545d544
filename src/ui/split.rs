//! A belief as one bar, split between two rivals.

use super::format;
use crate::bayes::Prob;
use crate::chart::{Chart, Mark, Shape, Tone};

/// The heading of a bar, its colour, and the belief in the first rival.
pub type Bar<'a> = (&'a str, Tone, Prob);

/// Simple odds show as that many equal parts.
const MOST_PARTS: u64 = 20;

pub fn chart(rivals: [&str; 2], bars: &[Bar]) -> Chart {
    let (mut marks, mut told) = (Vec::new(), Vec::new());
    for (&(heading, tone, belief), row) in bars.iter().zip(0..) {
        let (top, bottom) = (-f64::from(row), -f64::from(row) - 0.62);
        let [first, second] = [belief, belief.complement()].map(format::rough_percent);
        let caption = format!("{heading}: {first} {}, {second} {}", rivals[0], rivals[1]);
        marks.extend([
            Mark::rectangle(Shape::Fill(1.0), tone, (0.0, bottom), (belief.value(), top)),
            Mark::rectangle(Shape::Fill(0.22), tone, (belief.value(), bottom), (1.0, top)),
            Mark::new(Shape::Caption, tone, vec![(0.0, top + 0.17)]).labelled(&caption),
        ]);
        let parts = belief
            .fraction()
            .map(|(_, parts)| parts)
            .filter(|&parts| parts <= MOST_PARTS)
            .unwrap_or(1);
        let cut = |part: u64| {
            Mark::new(
                Shape::Line,
                Tone::Card,
                [bottom, top].map(|y| (part as f64 / parts as f64, y)).into(),
            )
        };
        marks.extend((1..parts).map(cut));
        told.push(caption + ".");
    }
    Chart::diagram(told.join(" "), (0.0, 0.3 - bars.len() as f64), (1.0, 0.34), marks)
}
