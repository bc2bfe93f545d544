//! The same charts as SVG, for the handout and for saving.

use super::geometry::{FINE, Item, Spot};
use super::layout::Drawing;
use super::paint::{Lettering, Surface, paint};
use super::{Chart, Palette, Plate};
use plotters::prelude::{DrawingBackend, SVGBackend};
use plotters::style::text_anchor::{Pos, VPos};
use plotters::style::{FontDesc, FontFamily, FontStyle, RGBAColor, ShapeStyle};

/// What a font's size must be multiplied by to come out as asked.
const FONT_SCALE: f64 = 1.24;

impl<'a> Surface for SVGBackend<'a> {
    type Backend = Self;

    fn backend(&mut self) -> &mut Self {
        self
    }

    fn dashed(&mut self, spots: &[Spot], style: ShapeStyle, dash: f64) {
        let (mut travelled, mut pen) = (0.0, Vec::new());
        for &[from, to] in spots.array_windows() {
            let (dx, dy) = (f64::from(to.0 - from.0), f64::from(to.1 - from.1));
            let steps = (dx.hypot(dy) / 8.0).ceil();
            for part in (0..steps as i32).map(|step| f64::from(step) / steps) {
                travelled += dx.hypot(dy) / steps;
                if travelled % (2.0 * dash) < dash {
                    pen.push((from.0 + (dx * part) as i32, from.1 + (dy * part) as i32));
                } else if let [first, .., last] = std::mem::take(&mut pen)[..] {
                    let _ = self.draw_path([first, last], &style);
                }
            }
        }
    }

    fn dots(&mut self, centres: &[Spot], radius: i32, colour: RGBAColor) {
        for &centre in centres {
            let _ = self.draw_circle(centre, radius as u32, &colour, true);
        }
    }

    fn text(&mut self, text: &str, at: Spot, lettering: Lettering) {
        let Lettering { family, size, bold, align, colour } = lettering;
        let weight = if bold { FontStyle::Bold } else { FontStyle::Normal };
        let font = FontDesc::new(FontFamily::Name(family), f64::from(size) * FONT_SCALE, weight);
        let _ = self.draw_text(text, &font.color(&colour).pos(Pos::new(align, VPos::Center)), at);
    }
}

fn markup(items: &[Item], (width, height): (f64, f64)) -> String {
    let (mut markup, units) = (String::new(), ((width * FINE) as u32, (height * FINE) as u32));
    paint(items, &Palette::light(), &mut SVGBackend::with_string(&mut markup, units));
    // Its size is in pixels, though all inside it is in finer units.
    let size = |(width, height): (u32, u32)| format!("width=\"{width}\" height=\"{height}\"");
    markup.replacen(&size(units), &size((width as u32, height as u32)), 1)
}

/// Safe as an element's text, or in an attribute with double quotes.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

pub fn svg(chart: &Chart, width: f64, height: f64) -> String {
    markup(&Drawing::new(chart, width, height, 13.0).items, (width, height))
}

pub fn of_plate(plate: &Plate) -> String {
    markup(&plate.items, plate.size)
}
