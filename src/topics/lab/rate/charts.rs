//! The belief about one rate, and how it built up.

use super::{Answer, Rate, words};
use crate::chart::{Axis, Chart, Mark, Point, Shape, Span, Ticks, Tone};
use crate::topics::lab::curves;
use crate::topics::lab::prior::Count;
use crate::words::{capitalized, shortened};

pub fn belief(rate: &Rate, answer: &Answer) -> Chart {
    let window = curves::window(std::slice::from_ref(&answer.law));
    let line = curves::line(&answer.law, Shape::Line, Tone::Posterior, window);
    let height = curves::height(&line, &answer.law);
    let within = |(low, high): (f64, f64)| (window.clamp(low), window.clamp(high));
    let ((from, to), (low, high)) = (within(rate.range()), within(answer.interval));
    let mut marks = vec![match rate.has_question() {
        true => Mark { tone: Tone::Yours, ..line.shaded(from, to, 0.2) },
        false => line.shaded(low, high, 0.14),
    }];
    let prior = answer.prior.law().filter(|_| rate.trials() > 0);
    let prior = prior.map(|law| curves::line(&law, Shape::Dashed, Tone::Prior, window));
    marks.extend(
        prior.filter(|prior| prior.top() > height / 30.0).map(|prior| prior.labelled("prior")),
    );
    marks.extend(rate.null().map(|null| Mark::rule(Tone::Muted, null, "tested")));
    let bar = Mark::new(Shape::Line, Tone::Ink, vec![(low, height / 14.0), (high, height / 14.0)]);
    marks.push(bar.labelled(&format!("{}% interval", rate.basis.level.get())));
    marks.push(line);
    let alternative = format!("A curve of belief. {}", words::headline(rate, answer).plain());
    curves::chart(alternative, curves::axis(&rate.basis, window), &[height], marks)
}

/// The mean and the central interval at each moment. `None` unless the data came in order.
pub fn progress(rate: &Rate) -> Option<Chart> {
    let moments = Some(rate.progress().moments()).filter(|moments| moments.len() > 2)?;
    let at = |&(yes, trials): &(u64, u64)| {
        let law = rate.basis.prior().after(Count { yes, size: trials as f64 });
        let (low, high) = law.interval(rate.basis.mass());
        [low, law.mean(), high].map(|rate| (trials as f64, rate))
    };
    let points: Vec<[Point; 3]> = moments.iter().map(at).collect();
    let along = |which: usize| points.iter().map(move |three| three[which]);
    // The first intervals may be so wide that they would squeeze the rest.
    let settled = &points[points.len() / 8..];
    let low = settled.iter().map(|three| three[0].1).fold(1.0, f64::min);
    let high = settled.iter().map(|three| three[2].1).fold(0.0, f64::max);
    let marks = vec![
        Mark::new(Shape::Fill(0.14), Tone::Posterior, along(0).chain(along(2).rev()).collect()),
        Mark::new(Shape::Line, Tone::Posterior, along(1).collect()),
    ];
    let unit = Some(shortened(rate.basis.unit.get(), 24)).filter(|unit| !unit.is_empty());
    let title = capitalized(unit.as_deref().unwrap_or("cases")) + " so far, in the order given";
    let x = Axis::new(&title, Span::new(0.0, rate.trials() as f64), Ticks::Whole);
    let y = curves::axis(&rate.basis, Span::around(low, high));
    Some(Chart::new("The estimate and its interval, as the data built up.".to_owned(), x, y, marks))
}
