//! The groups' beliefs side by side, and the belief about the gap between two of them.

use super::analysis::Pair;
use super::{Analysis, Groups, words};
use crate::bayes::contest::Measure;
use crate::chart::{Axis, Chart, Mark, Shape, Tone};
use crate::topics::lab::curves;
use crate::topics::lab::digits::{Digits, chance};
use crate::topics::lab::gap_curve::{GapCurve, Spread};
use crate::words::shortened;

/// More curves than there are colours get a row each.
const TONES: [Tone; 4] = [Tone::Uniform, Tone::Triangle, Tone::EventB, Tone::Likelihood];

pub fn has_rows(groups: &Groups) -> bool {
    groups.counts().len() > TONES.len()
}

pub fn tone(groups: &Groups, group: usize) -> Tone {
    if has_rows(groups) { Tone::Ink } else { TONES[group] }
}

fn label(groups: &Groups, group: usize) -> String {
    shortened(&groups.name(group), 14)
}

pub fn beliefs(groups: &Groups, analysis: &Analysis) -> Chart {
    let (window, rows) = (curves::window(&analysis.laws), analysis.laws.len());
    let (mut marks, mut lines, mut heights) = (Vec::new(), Vec::new(), Vec::new());
    let mut alternative =
        format!("A curve of belief for each group’s {}.", groups.basis.rate().plain());
    for (group, (law, &(low, high))) in analysis.laws.iter().zip(&analysis.intervals).enumerate() {
        let digits = Digits::for_rates(law.family(), (low, high));
        alternative +=
            &format!(" {}: {} to {}.", groups.name(group), digits.size(low), digits.size(high));
        let id = group.to_string();
        if has_rows(groups) {
            let floor = (rows - 1 - group) as f64;
            let at = |x: f64| (x, floor + 0.3);
            marks.push(
                Mark::new(Shape::Faint, Tone::Muted, vec![at(window.low()), at(window.high())])
                    .known_as(&id),
            );
            marks.push(
                Mark::new(Shape::Line, Tone::Posterior, vec![at(low), at(high)]).known_as(&id),
            );
            marks.push(
                Mark::new(Shape::Dots(4.5), Tone::Posterior, vec![at(law.mean())]).known_as(&id),
            );
            marks.push(
                Mark::new(Shape::Caption, Tone::Ink, vec![(window.low(), floor + 0.75)])
                    .labelled(&label(groups, group))
                    .known_as(&id),
            );
        } else {
            let line = curves::line(law, Shape::Line, tone(groups, group), window);
            heights.push(curves::height(&line, law));
            marks.push(line.shaded(low, high, 0.12));
            lines.push(line.labelled(&if rows > 1 { label(groups, group) } else { String::new() }));
        }
    }
    marks.append(&mut lines);
    let x = curves::axis(&groups.basis, window);
    match has_rows(groups) {
        true => Chart::new(alternative, x, Axis::hidden(0.0, rows as f64 - 0.4), marks),
        false => curves::chart(alternative, x, &heights, marks),
    }
}

/// The difference if there is one, and else the ratio.
pub fn gap(groups: &Groups, analysis: &Analysis, pair: &Pair) -> Chart {
    let [first, second] = pair.groups.map(|group| label(groups, group));
    let ratio = format!("Rate for {second} ÷ rate for {first}");
    let (measure, spread, title) = match pair.difference {
        Some(_) => {
            (Measure::Difference, Spread::Difference, format!("{second} minus {first}, in points"))
        }
        None if pair.ratio[2] > 30.0 * pair.ratio[0] => (Measure::LnRatio, Spread::Powers, ratio),
        None => (Measure::LnRatio, Spread::Ratio, ratio),
    };
    let mut curve = GapCurve::new(&analysis.gap(pair.groups, measure), spread, &title);
    let beats = chance("", pair.beats).plain();
    curve.line.label = format!("{beats} shaded");
    let alternative = format!(
        "A curve of belief about the gap. {} is {beats} likely to {}.",
        groups.name(pair.groups[1]),
        words::beating(groups)
    );
    let threshold = if groups.lower_is_better { -groups.margin() } else { groups.margin() };
    curve.chart(alternative, threshold, groups.lower_is_better)
}
