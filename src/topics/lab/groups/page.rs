//! The figure that `compare` and `counts` share.

use super::{Analysis, Groups, charts, fields, tables, words};
use crate::bayes::Family;
use crate::chart::Chart;
use crate::input::pasted::Kind;
use crate::panel::Scene;
use crate::topics::lab::digits::in_percent;
use crate::topics::lab::form::{self, Sources};
use crate::topics::lab::report::Notes;
use crate::ui::{Figure, Picture, Scale};

pub fn figure(scene: &Scene<Groups>) -> Figure {
    let (groups, family, analysis) =
        (scene.data, scene.data.basis.family(), Analysis::new(scene.data));
    let mut figure = Figure::new(words::headline(groups, analysis.as_ref()));
    figure.inputs = vec![form::words(scene).into(), fields::counts(scene).into()];
    let examples = Groups::examples(family);
    let shown = examples.iter().position(|(_, example)| example.has_counts_of(groups));
    let kind = if family == Family::Beta { Kind::Groups } else { Kind::Events };
    Sources { examples, shown, empty: Groups::empty(family), kind, take: Groups::take }
        .offer(scene, &mut figure);
    figure.inputs.push(fields::aim(scene).into());
    figure.afterword = fields::settings(scene).into();
    figure.under_more(form::level(scene, groups.basis.level, |groups, level| {
        groups.basis.level = level
    }));
    let Some(analysis) = analysis else {
        Notes::default().close(groups, &mut figure);
        return figure;
    };
    let frame = if charts::has_rows(groups) { "chart rows" } else { "chart" };
    figure.show(Picture::new(frame, charts::beliefs(groups, &analysis)));
    let gap = analysis.pair.as_ref().map(|pair| {
        figure.under_more(tables::gaps(groups, pair));
        with_margin(scene, charts::gap(groups, &analysis, pair)).into()
    });
    figure.blocks.push(gap.unwrap_or_default());
    figure.show(tables::standings(groups, &analysis));
    words::notes(groups, &analysis).close(groups, &mut figure);
    figure
}

fn with_margin(scene: &Scene<Groups>, chart: Chart) -> Picture {
    let groups = scene.data;
    if groups.basis.family() == Family::Gamma {
        return Picture::new("chart", chart);
    }
    // Where lower is better, a gain lies to the left.
    let sign = |groups: &Groups| if groups.lower_is_better { -1.0 } else { 1.0 };
    let (at, shown) =
        (sign(groups) * groups.margin(), in_percent(groups.margin()).replace('-', "−"));
    let handle = scene.slider("Gain", Scale::Across(chart.x.span), at, shown, |groups, at| {
        groups.set_margin(if groups.lower_is_better { -at } else { at })
    });
    Picture::with_handles("chart", chart, vec![handle])
}
