//! Plans as blocks. A block is as long as a loss and as thick as its chance, so area is expected loss.

use super::euros;
use super::model::{Outcome, expected_loss};
use crate::chart::{Axis, Chart, Mark, Shape, Span, Ticks, Tone};

/// The part of a plan's row that its blocks fill. Its name takes the rest.
const THICKNESS: f64 = 0.68;

pub const FROST: Tone = Tone::Posterior;
pub const MILD: Tone = Tone::Likelihood;

/// With `levels`, each plan also shows its blocks melted into one of the same area.
pub fn chart(plans: &[(&str, Vec<Outcome>)], window: Span, levels: bool) -> Chart {
    let (mut marks, mut told) = (Vec::new(), Vec::new());
    for (row, (name, outcomes)) in plans.iter().rev().enumerate() {
        let (floor, mean) = (row as f64 + 0.04, expected_loss(outcomes));
        let mut top = floor + THICKNESS;
        for (place, outcome) in outcomes.iter().enumerate() {
            let (bottom, tone) =
                (top - outcome.chance * THICKNESS, if outcome.is_frost { FROST } else { MILD });
            // A loss of nothing still shows how likely it is.
            let length = outcome.loss.max(window.width() / 150.0);
            let block = Mark::rectangle(Shape::Fill(0.55), tone, (0.0, bottom), (length, top));
            marks.push(block.known_as(&format!("{name} {place}")));
            top = bottom;
        }
        let caption =
            if levels { format!("{name}: {} on average", euros(mean)) } else { (*name).to_owned() };
        if levels {
            let level =
                Mark::rectangle(Shape::Dashed, Tone::Ink, (0.0, floor), (mean, floor + THICKNESS));
            marks.push(level.known_as(name));
        }
        let heading = Mark::new(Shape::Caption, Tone::Ink, vec![(0.0, floor + THICKNESS + 0.13)]);
        marks.push(heading.labelled(&caption).known_as(name));
        told.insert(0, caption);
    }
    let alternative = format!("Each plan’s losses, as blocks. {}.", told.join(". "));
    let x = Axis::new("Loss in euros. A thicker block is likelier.", window, Ticks::Numbers);
    Chart::new(alternative, x, Axis::hidden(0.0, plans.len() as f64 - 0.1), marks)
}
