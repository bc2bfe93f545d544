//! A chart as SVG for a box of unknown size, in the page's own colours.
//!
//! As on the canvas, the plot stretches, while margins, text and line widths keep their size.

use super::Chart;
use super::geometry::{FINE, Form, Item, Rect, Spot};
use super::layout::Drawing;
use plotters::style::text_anchor::HPos;

const FONT: f64 = 13.0;
/// Paths are written in quarters of a pixel.
const COARSE: i32 = FINE as i32 / 4;

pub struct Stretchy {
    items: Vec<Item>,
    /// The part that stretches.
    inner: Rect,
    size: (f64, f64),
    /// A drawing to scale shrinks or grows whole.
    to_scale: bool,
}

fn pixels(units: i32) -> f64 {
    (f64::from(units) / FINE * 10.0).round() / 10.0
}

impl Stretchy {
    pub fn new(chart: &Chart, width: f64, height: f64) -> Self {
        let Drawing { mut items, plot, .. } = Drawing::new(chart, width, height, FONT);
        items.retain(|item| !item.spots.is_empty());
        Self { items, inner: plot, size: (width, height), to_scale: chart.to_scale }
    }

    /// The plot's margins as CSS variables, which also place the handles.
    pub fn margins(&self, name: &str) -> String {
        let Rect { left, top, right, bottom } = self.inner;
        let sides = [
            ("left", pixels(left)),
            ("top", pixels(top)),
            ("right", self.size.0 - pixels(right)),
            ("bottom", self.size.1 - pixels(bottom)),
        ];
        let margin = |(side, size): (&str, f64)| {
            format!("--{name}-{side}:{:.1}px;", if self.to_scale { 4.0 } else { size })
        };
        sides.map(margin).concat()
    }

    pub fn markup(&self, class: &str) -> String {
        let Rect { left, top, right, bottom } = self.inner;
        let [left, top, width, height] =
            [left, top, right - left, bottom - top].map(|units| units / COARSE);
        let (texts, shapes): (Vec<&Item>, Vec<&Item>) =
            self.items.iter().partition(|item| matches!(item.form, Form::Text { .. }));
        let [texts, shapes] = [texts, shapes]
            .map(|items| items.into_iter().map(|item| self.element(item)).collect::<String>());
        let view = format!("viewBox=\"{left} {top} {width} {height}\"");
        match self.to_scale {
            true => format!("<svg class=\"{class} to-scale\" {view}>{shapes}{texts}</svg>"),
            false => format!(
                "<svg class=\"{class}\"><svg {view} preserveAspectRatio=\"none\">{shapes}</svg>{texts}</svg>"
            ),
        }
    }

    /// A length that keeps its size on screen, unless the whole drawing is scaled.
    fn length(&self, units: i32) -> f64 {
        if self.to_scale { f64::from(units / COARSE) } else { pixels(units) }
    }

    fn element(&self, item: &Item) -> String {
        let (colour, spots) = (format!("var(--{})", item.tone.name()), &item.spots);
        let opacity = if item.opacity < 1.0 {
            format!(" opacity=\"{:.2}\"", item.opacity)
        } else {
            String::new()
        };
        let stroke = |width: i32, extra: &str, path: String| {
            format!(
                "<path fill=\"none\" stroke=\"{colour}\" stroke-width=\"{}\"{extra}{opacity} d=\"{path}\"/>",
                self.length(width)
            )
        };
        match &item.form {
            Form::Stroke { width, dashed: true } => stroke(
                *width,
                &format!(" stroke-dasharray=\"{}\"", self.length(width * 3)),
                path(spots, "l"),
            ),
            Form::Stroke { width, .. } => stroke(*width, "", path(spots, "l")),
            // A stroke of no length with round caps stays round however it is stretched.
            Form::Dots { radius } => {
                stroke(radius * 2, " stroke-linecap=\"round\"", path(spots, "h0m") + "h0")
            }
            Form::Fill => format!("<path fill=\"{colour}\"{opacity} d=\"{}\"/>", path(spots, "l")),
            Form::Text { text, size, bold, align } => {
                let anchor = match align {
                    HPos::Left => "start",
                    HPos::Center => "middle",
                    HPos::Right => "end",
                };
                format!(
                    "<text {} fill=\"{colour}\" font-size=\"{}\" text-anchor=\"{anchor}\"{}{opacity}>{}</text>",
                    self.text_place(spots[0]),
                    self.length(*size),
                    if *bold { " font-weight=\"bold\"" } else { "" },
                    super::svg::escaped(text)
                )
            }
        }
    }

    /// A share of the way across the plot, and then any distance beyond its edge.
    fn text_place(&self, (x, y): Spot) -> String {
        if self.to_scale {
            return format!("x=\"{}\" y=\"{}\"", x / COARSE, y / COARSE);
        }
        let along = |axis: char, at: i32, from: i32, to: i32| {
            let inside = at.clamp(from, to);
            let share = 100.0 * f64::from(inside - from) / f64::from(to - from);
            format!("{axis}=\"{share:.1}%\" d{axis}=\"{}\"", pixels(at - inside))
        };
        let Rect { left, top, right, bottom } = self.inner;
        [along('x', x, left, right), along('y', y, top, bottom)].join(" ")
    }
}

/// In steps from one spot to the next, which compress far better than the spots do.
fn path(spots: &[Spot], between: &str) -> String {
    let mut spots: Vec<Spot> = spots.iter().map(|&(x, y)| (x / COARSE, y / COARSE)).collect();
    spots.dedup();
    let start = spots.first().map(|(x, y)| format!("M{x} {y}"));
    let steps = spots
        .array_windows()
        .map(|[from, to]| format!("{between}{} {}", to.0 - from.0, to.1 - from.1));
    start.into_iter().chain(steps).collect()
}
