//! Turns a chart into strokes, fills and text at a given size.

use super::geometry::{FINE, Form, Item, Rect, Spot, clipped, text_width};
use super::labels::Placer;
use super::{Chart, Mark, Point, Shape, Ticks, Tone};
use plotters::coord::CoordTranslate;
use plotters::coord::cartesian::Cartesian2d;
use plotters::coord::types::RangedCoordf64;
use plotters::style::text_anchor::HPos;

/// Everything is in fine units.
pub struct Drawing {
    pub items: Vec<Item>,
    pub plot: Rect,
    /// Where the curves' labels went.
    pub labels: Vec<Rect>,
    /// The items that make up those labels.
    placed: Vec<Item>,
    /// The lines that labels should keep off.
    obstacles: Vec<Vec<Spot>>,
    size: Spot,
    /// The size of text.
    em: i32,
}

impl Drawing {
    /// `width`, `height` and `font` are in pixels.
    pub fn new(chart: &Chart, width: f64, height: f64, font: f64) -> Self {
        let [width, height, em] = [width, height, font].map(|pixels| (pixels * FINE) as i32);
        let mut drawing = Self::blank(plot_area(chart, (width, height), em), (width, height), em);
        let outlines = drawing.draw(chart);

        let mut placer = Placer::new((width, drawing.plot.bottom), drawing.plot, em);
        // Handles stand along the top, so no label may.
        let (across, down) = if chart.has_handles() {
            (width, em * 2)
        } else {
            (text_width(&chart.y.title, em), em * 4 / 3)
        };
        placer.reserve(Rect { left: 0, top: 0, right: across, bottom: down });
        drawing.obstacles.iter().for_each(|line| placer.occupy(line));
        let first_label = drawing.items.len();
        let marks =
            || chart.marks.iter().zip(&outlines).rev().filter(|(mark, _)| !mark.label.is_empty());
        let rules = marks().filter(|(mark, _)| mark.shape == Shape::Rule);
        for (mark, outline) in rules.chain(marks().filter(|(mark, _)| mark.shape != Shape::Rule)) {
            drawing.label(mark, outline, &mut placer);
        }
        drawing.placed = drawing.items[first_label..].to_vec();
        drawing
    }

    /// One frame on the way to this drawing. Labels wait at their final places, and so never jitter.
    pub fn frame(&self, chart: &Chart) -> Vec<Item> {
        let plot = if chart.to_scale { plot_area(chart, self.size, self.em) } else { self.plot };
        let mut frame = Self::blank(plot, self.size, self.em);
        frame.draw(chart);
        frame.items.extend_from_slice(&self.placed);
        frame.items
    }

    fn blank(plot: Rect, size: Spot, em: i32) -> Self {
        let (items, labels, placed, obstacles) = Default::default();
        Self { items, plot, labels, placed, obstacles, size, em }
    }

    /// Draws the axes and the marks, and returns the spots that each mark's label may stand by.
    fn draw(&mut self, chart: &Chart) -> Vec<Vec<Spot>> {
        let (plot, em) = (self.plot, self.em);
        let scale = Cartesian2d::<RangedCoordf64, RangedCoordf64>::new(
            chart.x.span.coordinate(),
            chart.y.span.coordinate(),
            (plot.left..plot.right, plot.bottom..plot.top),
        );
        let place =
            |&(x, y): &Point| scale.translate(&(chart.x.span.clamp(x), chart.y.span.clamp(y)));
        for (y, label) in y_ticks(chart, self.size, em) {
            let y = place(&(0.0, y)).1;
            self.hairline(Tone::Grid, 1.0, (plot.left, y), (plot.right, y));
            self.text(Tone::Muted, (plot.left - em / 2, y), label, HPos::Right);
        }
        self.x_axis(chart, self.size.0, &|x| place(&(x, 0.0)).0);
        self.text(Tone::Muted, (0, em * 2 / 3), chart.y.title.clone(), HPos::Left);
        let draw_mark = |mark: &Mark| {
            let first = self.items.len();
            let outline = self.mark(chart, mark, &place);
            self.items[first..].iter_mut().for_each(|item| item.opacity *= mark.opacity);
            outline
        };
        chart.marks.iter().map(draw_mark).collect()
    }

    fn push(&mut self, form: Form, tone: Tone, opacity: f64, spots: Vec<Spot>) {
        self.items.push(Item { form, spots, tone, opacity });
    }

    fn hairline(&mut self, tone: Tone, opacity: f64, from: Spot, to: Spot) {
        // The middle of a pixel, so that the line is not smeared over two.
        let crisp = |unit: i32| unit / FINE as i32 * FINE as i32 + FINE as i32 / 2;
        let spots = [from, to].map(|(x, y)| (crisp(x), crisp(y))).to_vec();
        self.push(Form::Stroke { width: self.em / 13, dashed: false }, tone, opacity, spots);
    }

    fn text(&mut self, tone: Tone, at: Spot, text: String, align: HPos) {
        if !text.is_empty() {
            self.push(Form::Text { text, size: self.em, bold: false, align }, tone, 1.0, vec![at]);
        }
    }

    fn x_axis(&mut self, chart: &Chart, width: i32, across: &dyn Fn(f64) -> i32) {
        let (plot, em) = (self.plot, self.em);
        if chart.x.ticks == Ticks::None {
            return;
        }
        self.hairline(Tone::Muted, 1.0, (plot.left, plot.bottom), (plot.right, plot.bottom));
        let mut ticks = chart.x.ticks(if chart.x.ticks == Ticks::Whole { 14 } else { 11 });
        let widest = ticks.iter().map(|tick| text_width(&tick.1, em)).max().unwrap_or(0);
        let room = ((plot.right - plot.left) / (widest + em * 3 / 2)) as usize;
        if ticks.len() > room {
            ticks = chart.x.ticks(room + 1);
        }
        let mut free_from = 0;
        for (x, label) in ticks {
            let (x, half) = (across(x), text_width(&label, em) / 2);
            let centre = x.min(width - half).max(half);
            self.hairline(Tone::Muted, 1.0, (x, plot.bottom), (x, plot.bottom + em / 4));
            if centre - half >= free_from {
                free_from = centre + half + em / 3;
                self.text(Tone::Muted, (centre, plot.bottom + em * 11 / 10), label, HPos::Center);
            }
        }
        let y = plot.bottom + em * 5 / 2;
        if !chart.zoomed {
            return self.text(
                Tone::Muted,
                ((plot.left + plot.right) / 2, y),
                chart.x.title.clone(),
                HPos::Center,
            );
        }
        // A small map of 0 to 1 that marks the part on show.
        self.text(Tone::Muted, (0, y), format!("{}, zoomed in", chart.x.title), HPos::Left);
        let (left, right) = (width - em * 7, width - em * 3);
        let here = left + (f64::from(right - left) * chart.x.span.at(0.5)) as i32;
        self.hairline(Tone::Muted, 1.0, (left, y), (right, y));
        self.push(Form::Dots { radius: em / 4 }, Tone::Ink, 1.0, vec![(here, y + em / 26)]);
        self.text(Tone::Muted, (left - em / 3, y), "0%".to_owned(), HPos::Right);
        self.text(Tone::Muted, (right + em / 3, y), "100%".to_owned(), HPos::Left);
    }

    /// Draws a mark and returns the spots that its label may stand by.
    fn mark(&mut self, chart: &Chart, mark: &Mark, place: &dyn Fn(&Point) -> Spot) -> Vec<Spot> {
        let (em, plot) = (self.em, self.plot);
        let spots = || mark.points.iter().map(place).collect::<Vec<Spot>>();
        let unit = f64::from(plot.right - plot.left) / chart.x.span.width();
        let (width, opacity) = match mark.shape {
            Shape::Line => (em / 5, 1.0),
            Shape::Dashed => (em / 10, 0.85),
            Shape::Faint => (em / 9, 0.4),
            Shape::Text | Shape::Caption => {
                let align = if mark.shape == Shape::Caption { HPos::Left } else { HPos::Center };
                let form = Form::Text { text: mark.label.clone(), size: em, bold: true, align };
                self.push(form, mark.tone, 1.0, spots());
                return Vec::new();
            }
            Shape::Handle => {
                let ends: Vec<Spot> = spots()
                    .iter()
                    .flat_map(|&(x, _)| [(x, plot.top - em), (x, plot.bottom)])
                    .collect();
                self.obstacles.push(ends.clone());
                self.push(Form::Stroke { width: em / 7, dashed: false }, mark.tone, 1.0, ends);
                return Vec::new();
            }
            Shape::Rule => {
                let Some(&(x, _)) =
                    spots().first().filter(|_| chart.x.span.contains(mark.points[0].0))
                else {
                    return Vec::new();
                };
                let ends = vec![(x, plot.top), (x, plot.bottom)];
                self.hairline(mark.tone, 0.6, (x, plot.top - em / 4), ends[1]);
                self.obstacles.push(ends.clone());
                return ends;
            }
            Shape::Dots(radius) => {
                self.push(
                    Form::Dots { radius: (radius * f64::from(em) / 13.0) as i32 },
                    mark.tone,
                    1.0,
                    spots(),
                );
                self.obstacles.extend(spots().into_iter().map(|dot| vec![dot, dot]));
                return spots();
            }
            Shape::Discs(radius, opacity) => {
                self.push(
                    Form::Dots { radius: (radius * unit) as i32 },
                    mark.tone,
                    opacity,
                    spots(),
                );
                return Vec::new();
            }
            Shape::Fill(opacity) => {
                self.push(Form::Fill, mark.tone, opacity, spots());
                return Vec::new();
            }
            Shape::Area { low, high, floor, opacity } => {
                let outline = mark.outline_between(low, high, floor).iter().map(place).collect();
                self.push(Form::Fill, mark.tone, opacity, outline);
                return Vec::new();
            }
            Shape::Bars(apart) => {
                let half = apart * if unit * apart > 2.5 * FINE { 0.4 } else { 0.5 };
                let corners = |&(x, y): &Point| {
                    [(x - half, 0.0), (x - half, y), (x + half, y), (x + half, 0.0)]
                };
                let outline: Vec<Spot> =
                    mark.points.iter().flat_map(corners).map(|p| place(&p)).collect();
                self.obstacles.push(outline.clone());
                self.push(Form::Fill, mark.tone, 1.0, outline);
                return spots();
            }
        };
        let mut outline = Vec::new();
        for run in clipped(&mark.points, chart.y.span) {
            let run: Vec<Spot> = run.iter().map(place).collect();
            self.obstacles.push(run.clone());
            outline.extend(&run);
            self.push(
                Form::Stroke { width, dashed: mark.shape == Shape::Dashed },
                mark.tone,
                opacity,
                run,
            );
        }
        outline
    }

    fn label(&mut self, mark: &Mark, outline: &[Spot], placer: &mut Placer) {
        let bold = !matches!(mark.shape, Shape::Dashed | Shape::Faint | Shape::Rule);
        let size = if mark.shape == Shape::Line { self.em * 11 / 10 } else { self.em };
        if outline.is_empty() {
            return;
        }
        let width = text_width(&mark.label, size) * if bold { 21 } else { 20 } / 20;
        let (area, crossed) = placer.place(mark.shape, outline, width);
        if crossed {
            self.push(Form::Fill, Tone::Card, 0.8, area.corners());
        }
        self.labels.push(area);
        let centre = ((area.left + area.right) / 2, (area.top + area.bottom) / 2);
        let form = Form::Text { text: mark.label.clone(), size, bold, align: HPos::Center };
        self.push(form, mark.tone, mark.opacity, vec![centre]);
    }
}

fn y_ticks(chart: &Chart, (_, height): Spot, em: i32) -> Vec<(f64, String)> {
    chart.y.ticks((height / (em * 3)).min(6) as usize)
}

fn plot_area(chart: &Chart, (width, height): Spot, em: i32) -> Rect {
    let mut plot = if chart.x.ticks == Ticks::None {
        Rect { left: em / 4, top: em / 4, right: width - em / 4, bottom: height - em / 4 }
    } else {
        let labels = y_ticks(chart, (width, height), em);
        let widest = labels.iter().map(|tick| text_width(&tick.1, em)).max();
        let below = if chart.x.title.is_empty() { em * 9 / 5 } else { em * 16 / 5 };
        Rect {
            left: widest.map_or(em, |widest| widest.max(em * 3 / 2) + em * 2 / 3),
            top: em * 9 / 5,
            right: width - em * 6 / 5,
            bottom: height - below,
        }
    };
    (plot.right, plot.bottom) = (plot.right.max(plot.left + em), plot.bottom.max(plot.top + em));
    if chart.to_scale {
        let (across, up) = (f64::from(plot.right - plot.left), f64::from(plot.bottom - plot.top));
        let unit = (across / chart.x.span.width()).min(up / chart.y.span.width());
        let dx = ((across - unit * chart.x.span.width()) / 2.0) as i32;
        let dy = ((up - unit * chart.y.span.width()) / 2.0) as i32;
        plot = Rect {
            left: plot.left + dx,
            top: plot.top + dy,
            right: plot.right - dx,
            bottom: plot.bottom - dy,
        };
    }
    plot
}
