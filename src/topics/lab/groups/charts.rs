//! The groups' beliefs side by side, and the belief about the gap between two of them.

use super::analysis::Pair;
use super::{Analysis, Groups, words};
use crate::bayes::contest::Measure;
use crate::chart::{Axis, Chart, Mark, Point, Shape, Span, Ticks, Tone};
use crate::topics::lab::curves;
use crate::topics::lab::digits::{Digits, chance};
use crate::words::shortened;

/// More curves than there are colours get a row each.
const TONES: [Tone; 4] = [Tone::Uniform, Tone::Triangle, Tone::EventB, Tone::Likelihood];
/// The steps in which the gap's curve is drawn.
const STEPS: u32 = 40;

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

/// An axis for the gap: the difference if there is one, and else the ratio, by powers if it is wide.
struct GapAxis {
    measure: Measure,
    ticks: Ticks,
    title: String,
}

impl GapAxis {
    fn place(&self, gap: f64) -> f64 {
        match self.ticks {
            Ticks::Numbers => gap.exp(),
            Ticks::Powers => gap * std::f64::consts::LOG10_E,
            _ => gap,
        }
    }

    fn gap(&self, place: f64) -> f64 {
        match self.ticks {
            Ticks::Numbers => place.ln(),
            Ticks::Powers => place * std::f64::consts::LN_10,
            _ => place,
        }
    }
}

pub fn gap(groups: &Groups, analysis: &Analysis, pair: &Pair) -> Chart {
    let [first, second] = pair.groups.map(|group| label(groups, group));
    let axis = match pair.difference {
        Some(_) => GapAxis {
            measure: Measure::Difference,
            ticks: Ticks::Points,
            title: format!("{second} minus {first}, in points"),
        },
        None => {
            let ticks =
                if pair.ratio[2] > 30.0 * pair.ratio[0] { Ticks::Powers } else { Ticks::Numbers };
            GapAxis {
                measure: Measure::LnRatio,
                ticks,
                title: format!("Rate for {second} ÷ rate for {first}"),
            }
        }
    };
    let gap = analysis.gap(pair.groups, axis.measure);
    let [low, high] = [0.002, 0.998].map(|level| axis.place(gap.quantile_within(level, 5e-4)));
    // "No difference" is kept in view, unless that would squeeze the curve to a sliver.
    let even = axis.place(0.0);
    let is_near = (low - 2.0 * (high - low)..high + 2.0 * (high - low)).contains(&even);
    let window =
        if is_near { Span::around(low.min(even), high.max(even)) } else { Span::around(low, high) };
    // Heights come from steps in the chance so far, which stay finite where a density does not.
    let reach =
        Span::new(window.clamp(low - (high - low) / 8.0), window.clamp(high + (high - low) / 8.0));
    let edges: Vec<Point> = (0..=STEPS)
        .map(|step| reach.at(f64::from(step) / f64::from(STEPS)))
        .map(|x| (x, gap.roughly_below(axis.gap(x))))
        .collect();
    let height = |ends: &[Point]| {
        ((ends[0].0 + ends[1].0) / 2.0, (ends[1].1 - ends[0].1).max(0.0) / (ends[1].0 - ends[0].0))
    };
    let line = Mark::curve(
        Shape::Line,
        Tone::Yours,
        smoothed(&edges.windows(2).map(height).collect::<Vec<Point>>()),
    );
    let (start, end) = (line.points[0].0, line.points[line.points.len() - 1].0);
    let threshold = axis
        .place(if groups.lower_is_better { -groups.margin() } else { groups.margin() })
        .clamp(start, end);
    let shade = if groups.lower_is_better {
        line.shaded(start, threshold, 0.2)
    } else {
        line.shaded(threshold, end, 0.2)
    };
    let likely = format!("{} likely to {}", chance("", pair.beats).plain(), words::beating(groups));
    let alternative =
        format!("A curve of belief about the gap. {} is {likely}.", groups.name(pair.groups[1]));
    let (top, label) = (line.top(), format!("{} shaded", chance("", pair.beats).plain()));
    let marks = vec![shade, Mark::rule(Tone::Muted, even, "no difference"), line.labelled(&label)];
    curves::chart(alternative, Axis::new(&axis.title, window, axis.ticks), &[top], marks)
}

/// The same line with its corners cut, since each of its points costs an integral.
fn smoothed(points: &[Point]) -> Vec<Point> {
    let between =
        |from: Point, to: Point| (0.75 * from.0 + 0.25 * to.0, 0.75 * from.1 + 0.25 * to.1);
    points
        .windows(2)
        .flat_map(|pair| [between(pair[0], pair[1]), between(pair[1], pair[0])])
        .collect()
}
