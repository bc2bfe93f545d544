//! Drawing on an HTML canvas, sharp at any pixel ratio.

use super::geometry::{FINE, Item, Spot};
use super::paint::{Lettering, Surface, paint};
use super::{Palette, Plate};
use js_sys::Array;
use plotters::prelude::DrawingBackend;
use plotters::style::text_anchor::HPos;
use plotters::style::{RGBAColor, ShapeStyle};
use plotters_canvas::CanvasBackend;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement};

struct Canvas {
    backend: CanvasBackend,
    context: CanvasRenderingContext2d,
    /// The size and boldness of the font that is set. Setting one is slow.
    font: Option<(i32, bool)>,
}

fn css(RGBAColor(red, green, blue, alpha): RGBAColor) -> String {
    format!("rgba({red},{green},{blue},{alpha})")
}

impl Surface for Canvas {
    type Backend = CanvasBackend;

    fn backend(&mut self) -> &mut CanvasBackend {
        &mut self.backend
    }

    fn dashed(&mut self, spots: &[Spot], style: ShapeStyle, dash: f64) {
        let _ = self.context.set_line_dash(&Array::of1(&dash.into()));
        let _ = self.backend.draw_path(spots.iter().copied(), &style);
        let _ = self.context.set_line_dash(&Array::new());
    }

    fn dots(&mut self, centres: &[Spot], radius: i32, colour: RGBAColor) {
        // A stroke of no length with round caps is a dot, and far cheaper than an arc.
        self.context.begin_path();
        for &(x, y) in centres {
            self.context.move_to(x.into(), y.into());
            self.context.line_to(f64::from(x) + 0.5, y.into());
        }
        self.context.set_stroke_style_str(&css(colour));
        self.context.set_line_width(f64::from(radius * 2));
        self.context.set_line_cap("round");
        self.context.stroke();
        self.context.set_line_cap("butt");
    }

    fn text(&mut self, text: &str, (x, y): Spot, lettering: Lettering) {
        let Lettering { family, size, bold, align, colour } = lettering;
        if self.font.replace((size, bold)) != Some((size, bold)) {
            let weight = if bold { "bold" } else { "normal" };
            self.context.set_font(&format!("{weight} {size}px {family}"));
        }
        self.context.set_text_align(match align {
            HPos::Left => "start",
            HPos::Center => "center",
            HPos::Right => "end",
        });
        self.context.set_fill_style_str(&css(colour));
        let _ = self.context.fill_text(text, x.into(), y.into());
    }
}

/// The colours and the font size in pixels that apply to `element`.
pub fn style_of(element: &Element) -> Option<(Palette, f64)> {
    let style = web_sys::window()?.get_computed_style(element).ok()??;
    let token = |name: &str| style.get_property_value(name).unwrap_or_default();
    Some((Palette::read(&token), js_sys::parse_float(&token("font-size")).max(1.0)))
}

/// Clears the canvas and paints `items` over `size` CSS pixels, at `ratio` device pixels each.
pub fn draw(
    canvas: &HtmlCanvasElement,
    items: &[Item],
    palette: &Palette,
    size: (f64, f64),
    ratio: f64,
) -> Option<()> {
    let (width, height) = ((size.0 * ratio).round(), (size.1 * ratio).round());
    if (canvas.width(), canvas.height()) != (width as u32, height as u32) {
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
    }
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context
        .set_transform(width / size.0 / FINE, 0.0, 0.0, height / size.1 / FINE, 0.0, 0.0)
        .ok()?;
    context.clear_rect(0.0, 0.0, size.0 * FINE, size.1 * FINE);
    context.set_line_join("round");
    context.set_text_baseline("middle");
    let backend = CanvasBackend::with_canvas_object(canvas.clone())?;
    paint(items, palette, &mut Canvas { backend, context, font: None });
    Some(())
}

/// A PNG data URL, at two pixels for each of the plate's.
pub fn png(plate: &Plate) -> Option<String> {
    let document = web_sys::window()?.document()?;
    let canvas: HtmlCanvasElement = document.create_element("canvas").ok()?.unchecked_into();
    draw(&canvas, &plate.items, &Palette::light(), plate.size, 2.0)?;
    canvas.to_data_url().ok()
}
