//! The pad on which a prior is drawn, by pointer or by arrow keys.

use super::model::{Posterior, Prior, Spins};
use super::prior_text::Height;
use super::{Coin, curves};
use crate::chart::{Axis, Chart, Mark, Point, Shape, Span, Ticks, Tone};
use crate::input::{Limits, Refusal};
use crate::panel::Scene;
use crate::ui::action::{Change, Look};
use crate::ui::{Action, Control, Edit, Knob, Picture, el};
use std::rc::Rc;

pub const PAD: &str = "Draw your prior. Left and right pick a point; up and down set its height.";
pub static CURSOR: Knob = Knob { key: "cursor", high: 1.0, start: 0.5 };

/// Gaps between the heights of a fresh drawing.
const GAPS: usize = 20;
const KEY_STEP: f64 = 10.0;

/// The prior in the pad's units, in which heights run up to 100.
fn outline(prior: &Prior) -> Mark {
    let mut line = Mark::curve(Shape::Line, Tone::Yours, curves::prior_points(prior));
    let scale = match prior {
        Prior::Drawn(heights) => {
            heights.iter().sum::<f64>() / line.points.iter().map(|point| point.1).sum::<f64>()
        }
        Prior::Beta(..) => 80.0 / curves::height(&line, &Posterior::new(prior, Spins::NONE)),
    };
    line.points.iter_mut().for_each(|point| point.1 *= scale);
    line
}

/// The prior as heights that are close enough together to draw on.
fn heights(coin: &Coin) -> Vec<f64> {
    let (gaps, prior) = match coin.prior() {
        Some(Prior::Drawn(heights)) if heights.len() > GAPS => return heights.clone(),
        // A multiple of its own gaps, so that its corners are kept.
        Some(prior @ Prior::Drawn(heights)) => (GAPS.next_multiple_of(heights.len() - 1), prior),
        other => (GAPS, other.unwrap_or(&Prior::UNIFORM)),
    };
    let outline = outline(prior);
    (0..=gaps).map(|i| height_at(&outline, i as f64 / gaps as f64)).collect()
}

fn height_at(outline: &Mark, x: f64) -> f64 {
    outline.value_at(x).unwrap_or(0.0).min(Height::HIGH).round()
}

fn nearest(heights: &[f64], x: f64) -> usize {
    (x * (heights.len() - 1) as f64).round() as usize
}

fn draw(coin: &mut Coin, stroke: &[Point]) -> Result<(), Refusal> {
    let mut heights = heights(coin);
    for (i, &(x, y)) in stroke.iter().enumerate() {
        let before = stroke[i.saturating_sub(1)];
        let (from, to) = (nearest(&heights, before.0), nearest(&heights, x));
        // A quick stroke skips heights, so those in between are filled in.
        for (place, height) in
            heights.iter_mut().enumerate().take(from.max(to) + 1).skip(from.min(to))
        {
            let part = if from == to {
                1.0
            } else {
                place.abs_diff(from) as f64 / to.abs_diff(from) as f64
            };
            *height = (before.1 + (y - before.1) * part).round();
        }
    }
    coin.set_prior(Some(Prior::Drawn(heights)))
}

fn on_stroke(stroke: &[Point]) -> Action {
    let points = stroke.to_vec();
    match stroke {
        [] => Change::Settle.into(),
        _ => Change::Drag(PAD, Edit::new(Box::new(move |coin| draw(coin, &points)))).into(),
    }
}

fn on_key(key: &str, cursor: f64, gaps: f64) -> Option<Action> {
    let across = |by: f64| Look::Turn(&CURSOR, ((cursor * gaps).round() + by) / gaps).into();
    let up = |by: f64| {
        let nudge = move |coin: &mut Coin| {
            let mut heights = heights(coin);
            let place = nearest(&heights, cursor);
            heights[place] += by;
            coin.set_prior(Some(Prior::Drawn(heights)))
        };
        Edit::new(Box::new(nudge)).into()
    };
    match key {
        "ArrowLeft" => Some(across(-1.0)),
        "ArrowRight" => Some(across(1.0)),
        "ArrowUp" => Some(up(KEY_STEP)),
        "ArrowDown" => Some(up(-KEY_STEP)),
        _ => None,
    }
}

pub fn pad(scene: &Scene<Coin>) -> Picture {
    let (line, cursor) =
        (outline(scene.data.prior().unwrap_or(&Prior::UNIFORM)), scene.view.get(&CURSOR));
    let (height, gaps) = (height_at(&line, cursor), (heights(scene.data).len() - 1) as f64);
    let marks = vec![
        Mark::rectangle(Shape::Fill(0.05), Tone::Yours, (0.0, 0.0), (1.0, Height::HIGH)),
        line.shaded(0.0, 1.0, 0.15),
        line,
        Mark::new(Shape::Dots(5.0), Tone::Yours, vec![(cursor, height)]),
    ];
    let x = Axis::new("", Span::UNIT, Ticks::Percent);
    let y = Axis::new("Your prior", Span::new(0.0, Height::HIGH), Ticks::None);
    let control = Control::Draw {
        stroke: Rc::new(on_stroke),
        key: Rc::new(move |key| on_key(key, cursor, gaps)),
    };
    let surface = el("div.surface")
        .attr("role", "slider")
        .attr("tabindex", "0")
        .attr("aria-label", PAD)
        .attr("aria-valuenow", &height.to_string())
        .attr("aria-valuetext", &format!("height {height} at {:.0}%", cursor * 100.0))
        .control(PAD, control);
    Picture::for_drawing(
        "chart pad",
        Chart::new("Your prior for the chance of heads.".to_owned(), x, y, marks),
        surface,
    )
}
