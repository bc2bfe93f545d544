//! Colours by what they mean. Their values live in `style/tokens.css`.

use plotters::style::RGBColor;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Ink,
    Muted,
    Grid,
    Card,
    Prior,
    Likelihood,
    Posterior,
    Uniform,
    Triangle,
    Yours,
    EventA,
    EventB,
}

const NAMES: [&str; 12] = [
    "ink",
    "muted",
    "grid",
    "card",
    "prior",
    "likelihood",
    "posterior",
    "uniform",
    "triangle",
    "yours",
    "event-a",
    "event-b",
];

impl Tone {
    /// The colours that a term in the prose can have.
    pub const OF_TERMS: [Self; 8] = [
        Self::Prior,
        Self::Likelihood,
        Self::Posterior,
        Self::Uniform,
        Self::Triangle,
        Self::Yours,
        Self::EventA,
        Self::EventB,
    ];

    /// The name of both its CSS class and its CSS variable.
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Palette {
    colours: [RGBColor; NAMES.len()],
    pub font: String,
}

impl Palette {
    /// `token` gives the value of a CSS variable, which for a colour is `#rrggbb`.
    pub fn read(token: &dyn Fn(&str) -> String) -> Self {
        let colour = |name: &str| {
            let text = token(&format!("--{name}"));
            let hex = text.trim().trim_start_matches('#');
            let value = u32::from_str_radix(hex, 16).unwrap_or_default();
            // The minifier shortens #ffffff to #fff.
            let channel = |i: u32| if hex.len() == 3 { (value >> (4 * i) & 15) * 17 } else { value >> (8 * i) } as u8;
            RGBColor(channel(2), channel(1), channel(0))
        };
        Self { colours: NAMES.map(colour), font: token("--sans").replace('"', "'") }
    }

    /// The light theme, which is the first in the style sheet.
    pub fn light() -> Self {
        Self::read(&|name| {
            let after = include_str!("../../style/tokens.css").split_once(&format!("{name}:"));
            after.and_then(|(_, rest)| rest.split(';').next()).unwrap_or_default().trim().to_owned()
        })
    }

    pub fn colour(&self, tone: Tone) -> RGBColor {
        self.colours[tone as usize]
    }
}
