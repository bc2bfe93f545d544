//! A table of rich text, which can be shown or handed to a spreadsheet.

use super::{Element, Node, Rich, el};

#[derive(Default)]
pub struct TableRow {
    /// The first cell names the row.
    pub cells: Vec<Rich>,
    pub class: &'static str,
    /// A picture beside the row's name.
    pub icon: Node,
    /// A picture in the last cell.
    pub bar: Node,
}

pub struct Table {
    pub name: &'static str,
    pub class: &'static str,
    pub head: Vec<Rich>,
    pub rows: Vec<TableRow>,
}

/// Each number in a cell: as shown, and at full precision.
fn numbers(cell: &Rich) -> impl Iterator<Item = (&str, &str)> {
    cell.leaves().into_iter().filter_map(|leaf| match leaf {
        Rich::Number { text, value, .. } => Some((text.as_str(), value.as_str())),
        _ => None,
    })
}

impl Table {
    pub fn new(name: &'static str, head: &[&str]) -> Self {
        Self {
            name,
            class: "numbers",
            head: head.iter().map(|&text| text.into()).collect(),
            rows: Vec::new(),
        }
    }

    pub fn styled(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn row(&mut self, cells: Vec<Rich>) -> &mut TableRow {
        let place = self.rows.len();
        self.rows.push(TableRow { cells, ..TableRow::default() });
        &mut self.rows[place]
    }

    pub fn view(&self) -> Element {
        let mut shown = self.rows.iter().flat_map(|row| &row.cells).flat_map(numbers);
        let is_crowded = shown.any(|(text, _)| text.chars().count() > 7);
        let heading = |text: &Rich| el("th").attr("scope", "col").child(text.clone());
        let head = el("thead").child(el("tr").children(self.head.iter().map(heading)));
        let body = el("tbody").children(self.rows.iter().map(row));
        // A long table scrolls, so the keyboard must be able to reach it.
        el(if is_crowded { "div.table crowded" } else { "div.table" })
            .attr("role", "group")
            .attr("aria-label", self.name)
            .attr("tabindex", "0")
            .child(el("table").class(self.class).child(head).child(body))
    }

    /// The cells as a spreadsheet needs them: numbers as decimals, since it takes 4/9 for a date.
    pub fn values(&self) -> Vec<Vec<String>> {
        let split = |cell: &Rich| {
            let values: Vec<String> = numbers(cell).map(|(_, value)| value.to_owned()).collect();
            if values.is_empty() { vec![as_text(cell)] } else { values }
        };
        // An interval takes two columns, and so does every other cell in its column.
        let is_pair = |column: usize| {
            self.rows
                .iter()
                .any(|row| row.cells.get(column).is_some_and(|cell| split(cell).len() == 2))
        };
        let pairs: Vec<bool> = (0..self.head.len()).map(is_pair).collect();
        let widened = |cells: &Vec<Rich>, filler: &str| {
            let mut values = Vec::new();
            for (cell, &is_pair) in cells.iter().zip(&pairs) {
                let parts = split(cell);
                let is_short = is_pair && parts.len() == 1;
                values.extend(parts.into_iter().chain(is_short.then(|| filler.to_owned())));
            }
            values
        };
        let rows = self.rows.iter().map(|row| widened(&row.cells, ""));
        std::iter::once(widened(&self.head, "to")).chain(rows).collect()
    }
}

/// A spreadsheet would run text that starts like a formula, unless an apostrophe comes first.
fn as_text(cell: &Rich) -> String {
    let words = cell.leaves().into_iter().filter(|leaf| !matches!(leaf, Rich::Math { .. }));
    let text: String = words.map(Rich::plain).collect();
    let text = text.trim();
    if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.to_owned() }
}

fn row(row: &TableRow) -> Element {
    let cell = |(column, text): (usize, &Rich)| match column {
        0 => el("th")
            .attr("scope", "row")
            .child(row.icon.clone())
            .child(el("span.name").child(text.clone())),
        _ if column + 1 == row.cells.len() => el("td").child(text.clone()).child(row.bar.clone()),
        _ => el("td").child(text.clone()),
    };
    el("tr").class(row.class).children(row.cells.iter().enumerate().map(cell))
}
