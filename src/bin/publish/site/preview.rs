//! The picture that a chat or a feed shows for a link to a page.

use super::Outcome;
use super::pages::Page;
use super::tasks::show_solution;
use bayes_live::chart::svg::{escaped, svg};
use bayes_live::chart::{Palette, Tone, wrapped};
use bayes_live::course::COURSE;
use bayes_live::deck::{Deck, Position};
use bayes_live::ui::Node;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree, fontdb};

/// It is laid out at half of its size, so that a chart's text can be read in a thumbnail.
const SIZE: (f64, f64) = (600.0, 315.0);
const ZOOM: f64 = 2.0;
const MARGIN: f64 = 28.0;
const FIGURE_TOP: f64 = 92.0;
const SANS: &str = "DejaVu Sans";
const SERIF: &str = "DejaVu Serif";

pub struct Painter(FontdbResolver);

impl Painter {
    /// The fonts come with the build, so that every machine draws the same pictures.
    pub fn new() -> Self {
        let mut fonts = fontdb::Database::new();
        for font in
            [dejavu::sans::regular, dejavu::sans::bold, dejavu::serif::regular, dejavu::serif::bold]
        {
            fonts.load_font_data(font().to_vec());
        }
        fonts.set_sans_serif_family(SANS);
        Self(FontdbResolver::new(|| fonts))
    }

    pub fn png(&self, page: &Page) -> Outcome<Vec<u8>> {
        let resolvers = Resolvers { font: &self.0, ..Resolvers::default() };
        let tree = Tree::from_str(&drawing(page), &Options::default(), &resolvers)?;
        let mut picture =
            Pixmap::new((SIZE.0 * ZOOM) as u32, (SIZE.1 * ZOOM) as u32).ok_or("no room")?;
        resvg::render(
            &tree,
            Transform::from_scale(ZOOM as f32, ZOOM as f32),
            &mut picture.as_mut(),
        );
        Ok(picture.encode_png()?)
    }
}

fn colour(tone: Tone) -> String {
    let colour = Palette::light().colour(tone);
    format!("rgb({},{},{})", colour.0, colour.1, colour.2)
}

fn line(text: &str, y: f64, size: f64, tone: Tone, weight: &str) -> String {
    let style = format!(
        "font-family=\"{SERIF}\" font-size=\"{size}\" font-weight=\"{weight}\" fill=\"{}\"",
        colour(tone)
    );
    format!("<text x=\"{MARGIN}\" y=\"{y}\" {style}>{}</text>", escaped(text))
}

fn drawing(page: &Page) -> String {
    let (width, height, place) = (SIZE.0, SIZE.1, page.deck.at().place);
    let words = || {
        let lines = wrapped(page.description(), width - 2.0 * MARGIN, 21.0).into_iter().zip(0..6);
        lines
            .map(|(text, row)| {
                line(&text, FIGURE_TOP + 36.0 + 31.0 * f64::from(row), 21.0, Tone::Ink, "normal")
            })
            .collect()
    };
    let parts = [
        format!("<rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>", colour(Tone::Card)),
        format!("<rect width=\"{width}\" height=\"6\" fill=\"{}\"/>", colour(Tone::Posterior)),
        line(
            &format!("Bayes Live · {}", COURSE.chapter_of(place).name),
            38.0,
            14.0,
            Tone::Posterior,
            "bold",
        ),
        line(page.deck.panel().prose.title, 72.0, 26.0, Tone::Ink, "bold"),
        chart(place).unwrap_or_else(words),
    ];
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\">{}</svg>",
        parts.concat()
    )
}

/// The panel's main chart, as it stands once its task is done. A first step's is often empty.
fn chart(place: usize) -> Option<String> {
    let step = COURSE.panel(place).prose.landing;
    let mut deck = Deck::showing(&COURSE, Position { place, step });
    show_solution(&mut deck);
    let figure = deck.figure();
    let chart = figure.results().into_iter().find_map(|block| match block {
        Node::Picture(picture) => Some(&picture.chart),
        _ => None,
    })?;
    let drawing = svg(chart, SIZE.0 - 2.0 * MARGIN, SIZE.1 - FIGURE_TOP - MARGIN / 2.0);
    Some(format!("<g transform=\"translate({MARGIN} {FIGURE_TOP})\">{drawing}</g>"))
}
