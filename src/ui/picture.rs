//! A chart in a figure, with whatever the reader can drag on it.

use super::action::Change;
use super::controls::{OnStroke, Slider};
use super::{Control, Element, Node, el};
use crate::chart::{Chart, Mark, Point, Shape, Tone};
use std::rc::Rc;

pub struct Picture {
    pub chart: Rc<Chart>,
    /// The classes of the element around the chart, which set its size.
    pub frame: &'static str,
    /// Controls that stand over the chart.
    pub handles: Vec<Node>,
    /// What a drag across the chart does, given its path so far.
    pub on_drag: Option<OnStroke>,
    /// False for a chart that is drawn frame by frame already.
    pub glides: bool,
    /// False for an aid to typing, which nobody would want to save.
    pub is_result: bool,
}

impl Picture {
    pub fn new(frame: &'static str, chart: Chart) -> Self {
        Self {
            chart: Rc::new(chart),
            frame,
            handles: Vec::new(),
            on_drag: None,
            glides: true,
            is_result: true,
        }
    }

    /// A line across the chart for each slider, under a handle. A drag moves the nearest.
    /// One whose value is off the chart waits at its edge.
    pub fn with_handles(frame: &'static str, mut chart: Chart, mut sliders: Vec<Slider>) -> Self {
        let span = chart.x.span;
        sliders.iter_mut().for_each(|slider| slider.value = span.clamp(slider.value));
        let rule = |slider: &Slider| {
            Mark::new(Shape::Handle, Tone::Yours, vec![(slider.value, 0.0)]).known_as(slider.label)
        };
        chart.marks.extend(sliders.iter().map(rule));
        let handle = |(place, slider): (usize, &Slider)| {
            let text = match sliders.len() {
                1 => format!("‹ {}: {} ›", slider.label, slider.shown),
                _ => slider.shown.clone(),
            };
            let is_left = sliders
                .iter()
                .enumerate()
                .any(|(i, other)| (other.value, i) > (slider.value, place));
            let side = if sliders.len() == 1 {
                ""
            } else if is_left {
                "left"
            } else {
                "right"
            };
            let pill = el("span.pill").attr("aria-hidden", "true").text(&text);
            let across = (slider.value - span.low()) / span.width();
            let handle = el("div.handle").class(side).attr("style", &format!("--at:{across:.4}"));
            handle.child(slider.input()).child(pill).into()
        };
        let handles = sliders.iter().enumerate().map(handle).collect();
        let drag = move |stroke: &[Point]| {
            let Some(&(x, _)) = stroke.last() else { return Change::Settle.into() };
            let distance = |slider: &&Slider| (slider.value - x).abs();
            let nearest = sliders.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
            nearest.map_or(Change::Settle.into(), |slider| {
                (slider.action)(slider.scale.value(slider.scale.notch(x)))
            })
        };
        Self { handles, on_drag: Some(Rc::new(drag)), ..Self::new(frame, chart) }
    }

    /// A chart to draw on. `surface` lies over it, and takes the keyboard's focus.
    pub fn for_drawing(frame: &'static str, chart: Chart, surface: Element) -> Self {
        let on_drag = match &surface.0.control {
            Some((_, Control::Draw { stroke, .. })) => Some(stroke.clone()),
            _ => None,
        };
        Self { handles: vec![surface.into()], on_drag, ..Self::new(frame, chart) }
    }
}
