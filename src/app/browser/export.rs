//! Results out: charts as images, and tables for a spreadsheet. Files say what data they are of.

use super::{download, site::Site};
use crate::chart::{Chart, Plate, canvas, svg};
use crate::deck::{Deck, Mode};
use crate::lazy::{Lazy, lazy};
use crate::ui::Node;
use crate::ui::action::Image;
use crate::ui::files::{csv_url, delimited, text_url};
use crate::words::capitalized;

/// Each gives `None` if the browser could not make the file.
pub struct Exports {
    pub save_charts: fn(&Deck, Option<usize>, Image) -> Option<()>,
    pub table_text: fn(&Deck, usize) -> Option<String>,
    pub save_table: fn(&Deck, usize) -> Option<()>,
}

pub static EXPORTS: Lazy<Exports> =
    lazy!(exports in export: Exports = Exports { save_charts, table_text, save_table });

fn data_note(deck: &Deck) -> String {
    let summary = deck.now().data.describe();
    format!("{}: {}.", capitalized(summary.noun), summary.detail)
}

fn save_charts(deck: &Deck, place: Option<usize>, image: Image) -> Option<()> {
    let (figure, prose) = (deck.figure(), deck.panel().prose);
    let wanted = figure.results().into_iter().enumerate();
    let charts = wanted.filter_map(|(here, result)| match result {
        Node::Picture(picture) if place.is_none_or(|place| place == here) => Some(&*picture.chart),
        _ => None,
    });
    let (charts, takeaway, data) =
        (charts.collect::<Vec<&Chart>>(), figure.takeaway.plain(), data_note(deck));
    let (name, notes) = match place {
        Some(place) => (
            format!("{}-{}-{}", prose.slug, deck.course.step(deck.at()).id, place + 1),
            vec![&*takeaway, &charts.first()?.alternative, &data],
        ),
        None => (prose.slug.to_owned(), vec![&*takeaway, &data]),
    };
    let plate = Plate::new(prose.title, &charts, &notes);
    match image {
        Image::Png => download(&format!("{name}.png"), &canvas::png(&plate)?),
        Image::Svg => {
            download(&format!("{name}.svg"), &text_url("image/svg+xml", &svg::of_plate(&plate)))
        }
    }
}

fn table(deck: &Deck, place: usize) -> Option<(&'static str, Vec<Vec<String>>)> {
    match deck.figure().results().get(place)? {
        Node::Table(table) => Some((table.name, table.values())),
        _ => None,
    }
}

fn table_text(deck: &Deck, place: usize) -> Option<String> {
    delimited(&table(deck, place)?.1, b'\t')
}

fn save_table(deck: &Deck, place: usize) -> Option<()> {
    let (name, mut rows) = table(deck, place)?;
    rows.push(vec!["Data".to_owned(), data_note(deck)]);
    rows.push(vec!["Link".to_owned(), Site::here().address(&deck.link(Mode::Reading))]);
    let name = name.to_ascii_lowercase().replace(' ', "-");
    download(&format!("{}-{name}.csv", deck.panel().prose.slug), &csv_url(&rows)?)
}
