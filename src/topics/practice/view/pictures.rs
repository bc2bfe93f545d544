//! A problem's working as areas or bars, and an answer on its scale.

use super::Desk;
use crate::bayes::Prob;
use crate::chart::{Axis, Chart, Mark, Shape, Span, Ticks, Tone};
use crate::topics::practice::problem::{Picture, Unit};
use crate::topics::practice::{Help, marking};
use crate::ui::{self, format, split};
use crate::words::shortened;

/// A narrower column's name would run into its neighbour's.
const NAMED_FROM: f64 = 0.2;

impl Desk<'_> {
    /// The working once it is over. Until then, only what the reader has entered.
    pub(super) fn picture(&self) -> Option<ui::Picture> {
        if self.problem.is_choice() {
            return None;
        }
        if !self.is_over() && self.help != Help::Table {
            let gauge = ui::Picture::new("chart gauge", self.gauge()?);
            return Some(ui::Picture { is_result: false, ..gauge });
        }
        let frame = match &self.problem.picture {
            Picture::Lengths(bars) if bars.len() > 2 => "chart working long",
            _ => "chart working",
        };
        self.working().map(|chart| ui::Picture::new(frame, chart))
    }

    /// A chance as it is typed, so that the reader can see whether it looks right.
    fn gauge(&self) -> Option<Chart> {
        let (problem, asked) = (&self.problem, self.problem.asked);
        if problem.cells[asked].unit != Unit::Chance || self.help != Help::None {
            return None;
        }
        let bar = |opacity: f64, tone: Tone, end: f64| {
            Mark::rectangle(Shape::Fill(opacity), tone, (0.0, 0.0), (end, 1.0))
        };
        let (reach, said) = match self.work.value(problem, asked) {
            None => (0.0, "Your answer will show here.".to_owned()),
            Some(chance) if chance.value() > 1.0 => {
                (0.0, "A chance is at most 1, or 100%.".to_owned())
            }
            Some(chance) => (chance.value(), format!("That comes to {}.", format::percent(chance))),
        };
        let caption = Mark::new(Shape::Caption, Tone::Muted, vec![(0.0, 1.5)]).labelled(&said);
        let marks = vec![bar(0.1, Tone::Prior, 1.0), bar(1.0, Tone::Ink, reach), caption];
        let x = Axis::new("", Span::UNIT, Ticks::Percent);
        Some(Chart::new(said, x, Axis::hidden(0.0, 1.5), marks))
    }

    fn working(&self) -> Option<Chart> {
        match &self.problem.picture {
            Picture::Areas(columns) => self.areas(columns),
            Picture::Lengths(bars) if self.is_over() => Some(self.lengths(bars)),
            Picture::Bars(rivals, bars) if self.is_over() => {
                let tone = |place: usize| {
                    if place + 1 == bars.len() { Tone::Posterior } else { Tone::Prior }
                };
                let bars: Vec<split::Bar> = bars
                    .iter()
                    .enumerate()
                    .map(|(place, &(heading, belief))| (heading, tone(place), belief))
                    .collect();
                Some(split::chart(*rivals, &bars))
            }
            Picture::Bars(..) | Picture::Lengths(_) | Picture::None => None,
        }
    }

    fn lengths(&self, bars: &[(String, Tone, Prob)]) -> Chart {
        let longest = bars.iter().map(|bar| bar.2.value()).fold(f64::MIN_POSITIVE, f64::max);
        let (mut marks, mut told) = (Vec::new(), Vec::new());
        for ((name, tone, amount), row) in bars.iter().zip(0..) {
            let (top, end) = (-f64::from(row), amount.value() / longest);
            let caption = format!("{name}: {}", self.problem.rounded(*amount));
            marks.extend([
                Mark::rectangle(Shape::Fill(1.0), *tone, (0.0, top - 0.35), (end, top)),
                Mark::new(Shape::Caption, *tone, vec![(0.0, top + 0.27)]).labelled(&caption),
            ]);
            told.push(caption + ".");
        }
        Chart::diagram(told.join(" "), (0.0, 0.6 - bars.len() as f64), (1.0, 0.5), marks)
    }

    fn areas(&self, columns: &[(usize, usize)]) -> Option<Chart> {
        let (problem, is_over) = (&self.problem, self.is_over());
        let value = |cell: usize| {
            if is_over { Some(problem.values[cell]) } else { self.work.value(problem, cell) }
        };
        let widths: Vec<f64> = columns
            .iter()
            .map(|column| Some(value(column.0)?.value().min(1.0)))
            .collect::<Option<_>>()?;
        let total = Some(widths.iter().sum::<f64>()).filter(|&total| total > 0.0)?;
        let (mut marks, mut left) = (Vec::new(), 0.0);
        for ((&(_, cell), width), (label, _)) in columns.iter().zip(widths).zip(&problem.hypotheses)
        {
            let right = left + width / total;
            let is_wrong = !is_over && matches!(self.marks[cell], Some(marking::Mark::Wrong(_)));
            let shaded = |height: f64| match is_wrong {
                true => {
                    Mark::rectangle(Shape::Dashed, Tone::Triangle, (left, 0.0), (right, height))
                }
                false => Mark::rectangle(
                    Shape::Fill(0.75),
                    Tone::Likelihood,
                    (left, 0.0),
                    (right, height),
                ),
            };
            marks.push(Mark::rectangle(Shape::Fill(0.1), Tone::Prior, (left, 0.0), (right, 1.0)));
            marks.extend(value(cell).map(|height| shaded(height.value().min(1.0))));
            marks.push(Mark::rectangle(Shape::Faint, Tone::Ink, (left, 0.0), (right, 1.0)));
            let name = shortened(label, 12);
            match right - left {
                NAMED_FROM.. => {
                    marks.push(Mark::text(Tone::Muted, ((left + right) / 2.0, -0.14), &name))
                }
                _ if left == 0.0 && columns.len() == 2 => marks.push(
                    Mark::new(Shape::Caption, Tone::Muted, vec![(0.0, -0.14)]).labelled(&name),
                ),
                _ => {}
            }
            left = right;
        }
        let height = columns.first().map_or("", |column| problem.cells[column.1].name);
        let key = format!("Width is belief. Shaded height is {height}.");
        marks.push(Mark::new(Shape::Caption, Tone::Muted, vec![(0.0, 1.16)]).labelled(&key));
        Some(Chart::diagram(format!("The table as areas. {key}"), (0.0, -0.27), (1.0, 1.3), marks))
    }
}
