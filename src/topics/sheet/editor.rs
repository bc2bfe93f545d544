//! The workbench's grid of fields.

use super::{Bench, Cell, Line, Sheet};
use crate::input::{Refusal, Value};
use crate::panel::Scene;
use crate::ui::action::{Change, Look};
use crate::ui::controls::button;
use crate::ui::{Action, Edit, Element, Knob, el};
use std::ops::Range;

pub static ROW_PAGE: Knob = Knob { key: "row-page", high: 49.0, start: 0.0 };
pub static COLUMN_PAGE: Knob = Knob { key: "page", high: 49.0, start: 0.0 };

/// One direction of the grid, which shows a page of fields at a time.
struct Paging {
    line: Line,
    noun: &'static str,
    plural: &'static str,
    page: &'static Knob,
    per_page: usize,
    arrows: [&'static str; 2],
}

static ROWS: Paging = Paging {
    line: Line::Hypothesis,
    noun: "hypothesis",
    plural: "hypotheses",
    page: &ROW_PAGE,
    per_page: 10,
    arrows: ["↑", "↓"],
};
static COLUMNS: Paging = Paging {
    line: Line::Observation,
    noun: "observation",
    plural: "observations",
    page: &COLUMN_PAGE,
    per_page: 3,
    arrows: ["←", "→"],
};

/// Any change to the table makes it the reader's own.
fn edit(scene: &Scene<Bench>, change: impl Fn(Sheet) -> Result<Sheet, Refusal> + 'static) -> Edit {
    scene.edit(move |bench| change(bench.sheet.clone()).map(|sheet| bench.sheet = sheet)).own()
}

impl Paging {
    fn on_show(&self, scene: &Scene<Bench>) -> Range<usize> {
        let count = scene.data.sheet.count(self.line);
        let first = (scene.view.get(self.page) as usize)
            .min(count.saturating_sub(1) / self.per_page)
            * self.per_page;
        first..count.min(first + self.per_page)
    }

    /// Adds one at the end, and turns to it.
    fn add_button(&self, scene: &Scene<Bench>) -> Element {
        let (line, last_page) = (self.line, scene.data.sheet.count(self.line) / self.per_page);
        let add = Action::from(Change::Extend(edit(scene, move |sheet| sheet.with_another(line))));
        button(&format!("Add {}", self.noun), add.and(Look::Turn(self.page, last_page as f64)))
    }

    fn page_buttons(&self, scene: &Scene<Bench>) -> Option<Element> {
        let (shown, count) = (self.on_show(scene), scene.data.sheet.count(self.line));
        let pages = count.div_ceil(self.per_page);
        let turn = |arrow: &str, way: &str, by: usize| {
            let page = (shown.start / self.per_page + by) % pages;
            el("button.quiet")
                .presses(&format!("{way} {}", self.plural), Look::Turn(self.page, page as f64))
                .text(arrow)
        };
        (pages > 1).then(|| {
            el("div.row muted")
                .child(turn(self.arrows[0], "Earlier", pages - 1))
                .text(&format!("{} {}–{} of {count}", self.plural, shown.start + 1, shown.end))
                .child(turn(self.arrows[1], "Later", 1))
        })
    }
}

/// One row of the grid, which gathers the messages about its fields to show beneath them.
struct Row<'a> {
    scene: &'a Scene<'a, Bench>,
    alerts: Vec<Element>,
}

impl Row<'_> {
    fn field(
        &mut self,
        name: &str,
        value: &str,
        change: impl Fn(Sheet, &str) -> Result<Sheet, Refusal> + 'static,
    ) -> Element {
        self.alerts.extend(
            self.scene
                .drafts
                .iter()
                .filter(|draft| *draft.field == *name)
                .filter_map(|draft| draft.alert()),
        );
        self.scene.data_field(name, value, move |bench, text| {
            change(bench.sheet.clone(), text).map(|sheet| bench.sheet = sheet)
        })
    }

    /// The field for a line's name, with a button that removes the line.
    fn heading(&mut self, paging: &Paging, place: usize) -> Element {
        let (sheet, line, title) =
            (&self.scene.data.sheet, paging.line, format!("{} {}", paging.noun, place + 1));
        let field =
            self.field(&format!("Name of {title}"), sheet.name(line, place), move |sheet, text| {
                sheet.with_name(line, place, Value::read(text)?)
            });
        let remove = el("button.quiet").presses(
            &format!("Remove {title}"),
            edit(self.scene, move |sheet| sheet.without(line, place)),
        );
        let is_last_row = line == Line::Hypothesis && sheet.count(line) == 1;
        el("div.pair")
            .child(field.attr("placeholder", &title))
            .child(remove.available(!is_last_row).text("⊖"))
    }

    fn entry(&mut self, cell: Cell) -> Element {
        let name = match cell.observation {
            Some(column) => format!(
                "Likelihood of observation {} under hypothesis {}",
                column + 1,
                cell.hypothesis + 1
            ),
            None => format!("Prior of hypothesis {}", cell.hypothesis + 1),
        };
        el("td").child(self.field(&name, &self.scene.data.sheet.text(cell), move |sheet, text| {
            sheet.with_text(cell, text)
        }))
    }

    fn finish(self, section: &'static str, key: &str, cells: Vec<Element>) -> Element {
        let width = cells.len().to_string();
        let alerts = (!self.alerts.is_empty())
            .then(|| el("tr").child(el("td").attr("colspan", &width).children(self.alerts)));
        el(section).key(key).child(el("tr").children(cells)).child(alerts)
    }
}

pub fn editor(scene: &Scene<Bench>) -> Element {
    let (rows, columns) = (ROWS.on_show(scene), COLUMNS.on_show(scene));
    let mut head = Row { scene, alerts: Vec::new() };
    let mut cells = vec![el("th").text("Hypothesis"), el("th.prior").text("Prior")];
    for column in columns.clone() {
        cells.push(
            el("th")
                .child(el("span.likelihood").text("Likelihood of"))
                .child(head.heading(&COLUMNS, column)),
        );
    }
    let mut sections = vec![head.finish("thead", "head", cells)];
    for hypothesis in rows {
        let mut row = Row { scene, alerts: Vec::new() };
        let mut cells = vec![el("td").child(row.heading(&ROWS, hypothesis))];
        let observations = std::iter::once(None).chain(columns.clone().map(Some));
        cells.extend(observations.map(|observation| row.entry(Cell { hypothesis, observation })));
        sections.push(row.finish("tbody", &(hypothesis % ROWS.per_page).to_string(), cells));
    }
    el("div.sheet").child(el("table").attr("aria-label", "Your table").children(sections))
}

/// The buttons that add a row or a column, and turn their pages.
pub fn buttons(scene: &Scene<Bench>) -> Element {
    let add_column =
        COLUMNS.add_button(scene).available(scene.data.sheet.count(Line::Hypothesis) > 0);
    el("div.row")
        .child(ROWS.add_button(scene))
        .child(add_column)
        .child(ROWS.page_buttons(scene))
        .child(COLUMNS.page_buttons(scene))
}
