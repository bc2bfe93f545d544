//! Results out: a PNG of a chart, or a table for a spreadsheet. Files say what data they are of.

use super::{address, copy, download};
use crate::chart::canvas;
use crate::deck::{Deck, Mode};
use crate::ui::action::{Export, Notice};
use crate::ui::{Action, Node};
use crate::words::capitalized;
use yew::Callback;

pub fn export(deck: &Deck, place: usize, export: Export, send: &Callback<Action>) {
    let (figure, summary) = (deck.figure(), deck.now().data.describe());
    let (prose, step) = (deck.panel().prose, deck.course.step(deck.at()).id);
    let data = format!("{}: {}.", capitalized(summary.noun), summary.detail);
    let saved = match (figure.results().get(place), export) {
        (Some(Node::Picture(picture)), _) => {
            let takeaway = figure.takeaway.plain();
            let notes = [&takeaway, &picture.chart.alternative, &data].map(String::as_str);
            let name = format!("{}-{step}-{}.png", prose.slug, place + 1);
            canvas::picture(&picture.chart, prose.title, &notes)
                .and_then(|url| download(&name, &url))
        }
        (Some(Node::Table(table)), Export::Copy) => delimited(&table.values(), b'\t').map(|text| {
            copy(
                &text,
                "Table copied. Paste it into a spreadsheet.",
                "Use Download CSV instead.",
                send.clone(),
            )
        }),
        (Some(Node::Table(table)), Export::Csv | Export::Picture) => {
            let source =
                [["Data", &data], ["Link", &(address::page() + &deck.link(Mode::Reading))]]
                    .map(|row| row.map(str::to_owned).to_vec());
            let name =
                format!("{}-{}.csv", prose.slug, table.name.to_ascii_lowercase().replace(' ', "-"));
            // Excel needs the byte-order mark to read the file as UTF-8.
            let text = delimited(&[&table.values()[..], &source].concat(), b',')
                .map(|text| format!("\u{feff}{text}"));
            text.and_then(|text| {
                download(
                    &name,
                    &format!(
                        "data:text/csv;charset=utf-8,{}",
                        String::from(js_sys::encode_uri_component(&text))
                    ),
                )
            })
        }
        _ => None,
    };
    if saved.is_none() {
        send.emit(Notice::Refusal("The browser could not make that file.".to_owned()).into());
    }
}

fn delimited(rows: &[Vec<String>], delimiter: u8) -> Option<String> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .flexible(true)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    rows.iter().try_for_each(|row| writer.write_record(row)).ok()?;
    String::from_utf8(writer.into_inner().ok()?).ok()
}
