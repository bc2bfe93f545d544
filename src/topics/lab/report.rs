//! An answer in words, and the ways of taking it away.

use crate::input::Topic;
use crate::rich;
use crate::ui::action::{Image, Request};
use crate::ui::controls::{button, main_button};
use crate::ui::{Figure, Rich, el};

/// Whether two chances would lead a reader to different conclusions.
pub fn disagree(one: f64, other: f64) -> bool {
    let verdict = |chance: f64| (chance > 0.05, chance > 0.95);
    let gap = (one - other).abs();
    gap >= 0.1 || (gap >= 0.02 && verdict(one) != verdict(other))
}

/// Whether an end of one interval is further from the other's than a quarter of its width.
pub fn differ(one: (f64, f64), other: (f64, f64)) -> bool {
    (one.0 - other.0).abs().max((one.1 - other.1).abs()) > (one.1 - one.0) / 4.0
}

/// `whose` is blank, or such as " for Group 2".
pub fn clash(whose: Rich) -> Rich {
    rich!(
        "The prior and the data clash{whose}. By that prior, a count this extreme had under a 1% chance, so check them both.",
        whose
    )
}

/// What goes with the headline, on the page and in a report.
#[derive(Default)]
pub struct Notes {
    /// Further answers.
    pub findings: Vec<Rich>,
    /// Reasons to doubt them.
    pub cautions: Vec<Rich>,
}

impl Notes {
    /// Shows the notes, and adds Copy result and Save figure.
    pub fn close(self, data: &impl Topic, figure: &mut Figure) {
        let said = [&figure.takeaway].into_iter().chain(&self.findings).chain(&self.cautions);
        let lines: Vec<String> = said.map(Rich::plain).collect();
        let report = format!("{}\nData: {}.", lines.join("\n"), data.summary().detail);
        let has_charts = !figure.results().is_empty();
        let lines = |class: &'static str, notes: Vec<Rich>| {
            el(class).children(notes.into_iter().map(|note| el("p").child(note)))
        };
        figure.blocks.insert(0, lines("div.cautions", self.cautions).into());
        figure.show(lines("div.findings", self.findings));
        figure.control(main_button(
            "Copy result",
            Request::Report(report.replace('\u{a0}', " ").into()),
        ));
        figure.control(
            button("Save figure", Request::SaveCharts(None, Image::Png)).available(has_charts),
        );
    }
}
