//! Paints a drawing on a plotters back end.

use super::Palette;
use super::geometry::{Form, Item, Spot};
use plotters::prelude::DrawingBackend;
use plotters::style::text_anchor::HPos;
use plotters::style::{Color, RGBAColor, ShapeStyle};

pub struct Lettering<'a> {
    pub family: &'a str,
    pub size: i32,
    pub bold: bool,
    pub align: HPos,
    pub colour: RGBAColor,
}

/// A back end, with the things that plotters is slow at on a canvas.
pub trait Surface {
    type Backend: DrawingBackend;

    fn backend(&mut self) -> &mut Self::Backend;
    fn dashed(&mut self, spots: &[Spot], style: ShapeStyle, dash: f64);
    fn dots(&mut self, centres: &[Spot], radius: i32, colour: RGBAColor);
    /// Centred up and down on `at`.
    fn text(&mut self, text: &str, at: Spot, lettering: Lettering);
}

/// A back end fails only when its canvas is gone, and then there is nobody to tell.
pub fn paint<S: Surface>(items: &[Item], palette: &Palette, surface: &mut S) {
    for item in items {
        let colour = palette.colour(item.tone).mix(item.opacity);
        let spots = item.spots.iter().copied();
        match &item.form {
            Form::Stroke { width, dashed: true } => {
                surface.dashed(
                    &item.spots,
                    colour.stroke_width(*width as u32),
                    f64::from(width * 3),
                );
            }
            Form::Stroke { width, .. } => {
                let _ = surface.backend().draw_path(spots, &colour.stroke_width(*width as u32));
            }
            Form::Fill => drop(surface.backend().fill_polygon(spots, &colour.filled())),
            Form::Dots { radius } => surface.dots(&item.spots, *radius, colour),
            &Form::Text { ref text, size, bold, align } => {
                let lettering = Lettering { family: &palette.font, size, bold, align, colour };
                surface.text(text, item.spots[0], lettering);
            }
        }
    }
}
