//! Charts set out for a report, under a title and above notes on their data.

use super::geometry::{FINE, Form, Item, Rect, text_width};
use super::layout::Drawing;
use super::{Chart, Tone};
use plotters::style::text_anchor::HPos;

const WIDTH: f64 = 1200.0;
const MARGIN: f64 = 40.0;
const FONT: f64 = 19.0;
const LINE: f64 = 27.0;
/// Long notes and further charts make the plate taller than this.
const USUAL_HEIGHT: f64 = 750.0;
const LEAST_CHART_HEIGHT: f64 = 330.0;

pub struct Plate {
    pub(super) items: Vec<Item>,
    /// In pixels.
    pub(super) size: (f64, f64),
}

fn fine(pixels: f64) -> i32 {
    (pixels * FINE) as i32
}

impl Plate {
    pub fn new(title: &str, charts: &[&Chart], notes: &[&str]) -> Self {
        let (top, across, count) = (MARGIN + 50.0, WIDTH - 2.0 * MARGIN, charts.len() as f64);
        let lines: Vec<String> =
            notes.iter().flat_map(|note| wrapped(note, across, FONT)).collect();
        let below = MARGIN + 10.0 + LINE * lines.len() as f64;
        let each = ((USUAL_HEIGHT - top - below) / count).max(LEAST_CHART_HEIGHT);
        let size = (WIDTH, top + each * count + below);

        let page = Rect { left: 0, top: 0, right: fine(size.0), bottom: fine(size.1) };
        let paper =
            Item { form: Form::Fill, spots: page.corners(), tone: Tone::Card, opacity: 1.0 };
        let mut plate = Self { items: vec![paper], size };
        plate.write(title, MARGIN + 10.0, 30.0, Tone::Ink);
        for (place, line) in lines.iter().enumerate() {
            plate.write(line, size.1 - below + 30.0 + LINE * place as f64, FONT, Tone::Muted);
        }
        for (place, chart) in charts.iter().enumerate() {
            let (right, down) = (fine(MARGIN), fine(top + each * place as f64));
            for mut item in Drawing::new(chart, across, each, FONT).items {
                item.spots.iter_mut().for_each(|spot| *spot = (spot.0 + right, spot.1 + down));
                plate.items.push(item);
            }
        }
        plate
    }

    fn write(&mut self, text: &str, y: f64, size: f64, tone: Tone) {
        let (text, bold) = (text.to_owned(), size > FONT);
        let form = Form::Text { text, size: fine(size), bold, align: HPos::Left };
        self.items.push(Item { form, spots: vec![(fine(MARGIN), fine(y))], tone, opacity: 1.0 });
    }
}

/// `width` and `font` are in pixels.
pub fn wrapped(text: &str, width: f64, font: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        let fits =
            |line: &&mut String| text_width(&format!("{line} {word}"), fine(font)) < fine(width);
        match lines.last_mut().filter(fits) {
            Some(line) => *line = format!("{line} {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
