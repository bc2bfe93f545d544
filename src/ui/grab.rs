//! Things on a chart that the reader picks up and moves, by pointer or by key.

use super::action::{Change, Look};
use super::{Action, Control, Edit, Knob, Picture, View, el};
use crate::chart::{Chart, Point};
use crate::input::Topic;
use std::rc::Rc;

/// The place of the thing that was last picked.
pub static HELD: Knob = Knob { key: "held", high: 1000.0, start: 0.0 };

/// A thing that is held stays held unless another is nearer by this much of the chart.
const GRIP: f64 = 0.02;

pub struct Grab {
    name: &'static str,
    things: Vec<(Point, String)>,
    notch: Point,
    put: Box<dyn Fn(usize, Point) -> Edit>,
}

impl Grab {
    /// `name` is for a screen reader, and says how the keys work. `things` are one or more, each with
    /// what is said of it. An arrow key moves one by a `notch`; with 0 upwards, they only slide sideways.
    /// `put` sets down the thing at a place in the list.
    pub fn new<D: Topic>(
        name: &'static str,
        things: Vec<(Point, String)>,
        notch: Point,
        put: fn(&mut D, usize, Point),
    ) -> Self {
        let put = move |thing: usize, to: Point| {
            Edit::new(Box::new(move |data| {
                put(data, thing, to);
                Ok(())
            }))
        };
        Self { name, things, notch, put: Box::new(put) }
    }

    pub fn held(&self, view: &View) -> usize {
        (view.get(&HELD) as usize).min(self.things.len() - 1)
    }

    fn slides(&self) -> bool {
        self.notch.1 == 0.0
    }

    fn snapped(&self, (x, y): Point) -> Point {
        let snap = |value: f64, notch: f64| (value / notch).round() * notch;
        (snap(x, self.notch.0), if self.slides() { y } else { snap(y, self.notch.1) })
    }

    /// A drag moves whatever was under the pointer just before. `size` is the chart's.
    fn on_stroke(&self, stroke: &[Point], held: usize, size: Point) -> Action {
        let Some(&to) = stroke.last() else { return Change::Settle.into() };
        let from = stroke[stroke.len().saturating_sub(2)];
        let distance = |thing: usize| {
            let (x, y) = self.things[thing].0;
            let up = if self.slides() { 0.0 } else { (y - from.1) / size.1 };
            ((x - from.0) / size.0).hypot(up) - if thing == held { GRIP } else { 0.0 }
        };
        let nearest = (0..self.things.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        let thing = nearest.unwrap_or(held);
        let pick = Action::from(Look::Turn(&HELD, thing as f64));
        // A touch alone moves nothing, since it may be the start of a scroll.
        match stroke {
            [_] => pick,
            _ => pick.and(Change::Drag(self.name, (self.put)(thing, self.snapped(to)))),
        }
    }

    fn on_key(&self, key: &str, held: usize) -> Option<Action> {
        let ((x, y), (across, up)) = (self.things[held].0, self.notch);
        let (across, up) = match key {
            "Enter" => {
                return Some(Look::Turn(&HELD, ((held + 1) % self.things.len()) as f64).into());
            }
            "ArrowLeft" => (-across, 0.0),
            "ArrowRight" => (across, 0.0),
            "ArrowDown" => (if self.slides() { -across } else { 0.0 }, -up),
            "ArrowUp" => (if self.slides() { across } else { 0.0 }, up),
            _ => return None,
        };
        Some((self.put)(held, self.snapped((x + across, y + up))).into())
    }

    pub fn picture(self, frame: &'static str, chart: Chart, view: &View) -> Picture {
        let (held, size) = (self.held(view), (chart.x.span.width(), chart.y.span.width()));
        let ((x, _), said) = &self.things[held];
        let surface = el("div.surface")
            .attr("role", "slider")
            .attr("tabindex", "0")
            .attr("aria-label", self.name)
            .attr("aria-valuemin", &chart.x.span.low().to_string())
            .attr("aria-valuemax", &chart.x.span.high().to_string())
            .attr("aria-valuenow", &x.to_string())
            .attr("aria-valuetext", said);
        let (name, for_strokes) = (self.name, Rc::new(self));
        let for_keys = for_strokes.clone();
        let control = Control::Draw {
            stroke: Rc::new(move |stroke| for_strokes.on_stroke(stroke, held, size)),
            key: Rc::new(move |key| for_keys.on_key(key, held)),
        };
        Picture::for_drawing(frame, chart, surface.control(name, control))
    }
}
