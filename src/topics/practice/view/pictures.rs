//! A problem's working as areas or bars.

use super::Desk;
use crate::chart::{Chart, Mark, Shape, Tone};
use crate::topics::practice::marking;
use crate::topics::practice::problem::Picture;
use crate::ui::split;
use crate::words::shortened;

/// A narrower column's name would run into its neighbour's.
const NAMED_FROM: f64 = 0.2;

impl Desk<'_> {
    pub(super) fn picture(&self) -> Option<Chart> {
        match &self.problem.picture {
            Picture::Areas(columns) => self.areas(columns),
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
            Picture::Bars(..) | Picture::None => None,
        }
    }

    /// Until it is over, this shows only what the reader has entered.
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
