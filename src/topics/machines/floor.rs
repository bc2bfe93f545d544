//! The three machines, each under its own curve.

use super::model::{Game, MACHINES, highest};
use crate::chart::{Axis, Chart, Entrance, Mark, Shape, Span, Ticks, Tone};
use crate::topics::lab::curves;
use crate::ui::{Element, el, format, icons::icon};

pub const TONES: [Tone; 3] = [Tone::Uniform, Tone::Triangle, Tone::EventB];

const CABINET: &str = "<path class=\"lever\" d=\"M38 28h5V13\"/><circle class=\"lever brass\" cx=\"43\" cy=\"10\" r=\"3\"/>\
    <path class=\"paint\" d=\"M5 45V14Q5 3 21.5 3T38 14v31Z\"/><path d=\"M11 13h21v19H11ZM13 39h17\"/>";

/// `paid` is how its latest pull went, if it was the last to be pulled.
pub fn machine(game: &Game, machine: usize, paid: Option<bool>) -> [Element; 2] {
    let (face, class) = match paid {
        Some(true) => ('€', "pulled paid"),
        Some(false) => ('–', "pulled"),
        None => (MACHINES[machine], ""),
    };
    let picture = icon("machine", &format!("{CABINET}<text x=\"21.5\" y=\"28.5\">{face}</text>"));
    let (wins, pulls) = (game.wins[machine], game.pulls[machine]);
    [
        el("span").class(TONES[machine].name()).class(class).key(&pulls.to_string()).child(picture),
        el("span.caption").text(&format!("{}: {wins} of {pulls}", MACHINES[machine])),
    ]
}

/// A row for each belief. `drawn` marks a rate drawn from each, and the turn that they were drawn on.
pub fn beliefs(game: &Game, drawn: Option<([f64; 3], usize)>, reveals: bool) -> Chart {
    let (mut marks, mut alternative) = (Vec::new(), "A belief about each machine.".to_owned());
    for (machine, (name, tone)) in MACHINES.into_iter().zip(TONES).enumerate() {
        let (floor, belief) = (2.0 - machine as f64, game.belief(machine));
        let mut line = curves::line(&belief, Shape::Line, tone, Span::UNIT);
        // Rows share a scale until a curve would run into the one above.
        let stretch = if reveals { 0.62 } else { 0.85 } / line.top().max(4.0);
        line.points.iter_mut().for_each(|point| point.1 = floor + point.1 * stretch);
        marks.extend([line.shaded_above(floor, 0.15), line]);
        marks.push(Mark::text(tone, (0.015, floor + 0.72), &name.to_string()));
        alternative +=
            &format!(" {name} is expected to pay {}.", format::estimate(belief.mean(), 0));
        if reveals {
            let (rate, ends) = (game.rates[machine], [floor, floor + 0.62]);
            marks.push(Mark::new(Shape::Dashed, Tone::Ink, ends.map(|y| (rate, y)).into()));
            let label = format!("truth: {}", format::estimate(rate, 0));
            marks.push(Mark::text(Tone::Ink, (rate.clamp(0.2, 0.9), floor + 0.76), &label));
        }
        if let Some((rates, turn)) = drawn.filter(|_| !reveals) {
            let (at, is_highest) = ((rates[machine], floor + 0.1), highest(rates) == machine);
            let (radius, tone) = if is_highest { (7.0, Tone::Ink) } else { (4.5, tone) };
            let dot =
                Mark::new(Shape::Dots(radius), tone, vec![at]).known_as(&format!("{name}{turn}"));
            marks.push(dot.entering(Entrance::From(vec![(at.0, floor + 0.9)])));
        }
    }
    let x = Axis::new("Chance that it pays", Span::UNIT, Ticks::Percent);
    Chart::new(alternative, x, Axis::hidden(0.0, 2.85), marks)
}
