//! Tells the rows around the data from the data: titles and a header above, and totals anywhere.

use super::Plan;
use super::cells::{self, at, holds_faces, holds_outcomes, is_missing, is_number};
use super::grid::{Grid, Row};
use super::headings::{self, Heading, Summary};

/// How far down a header is looked for.
const MOST_TITLES: usize = 20;

/// A plan that knows where the data starts, and nothing else.
pub fn frame(grid: &Grid) -> Plan {
    let rows = grid.sample(0);
    let table: Vec<Vec<&str>> = rows.iter().map(|row| row.first_cells()).collect();
    let is_widest_yet = |row: usize| (0..row).all(|above| rows[above].width() < rows[row].width());
    let names_counts = (0..rows.len().min(MOST_TITLES)).find(|&row| {
        let below = &table[row + 1..];
        let is_clear = is_widest_yet(row) || !table[..row].iter().any(|cells| has_values(cells));
        is_clear && (heads_counts(&table[row], below) || heads_faces(&table[row], below))
    });
    let start = names_counts
        .map_or_else(|| with_spoiled_rows(&rows, first_data(&table)), |header| header + 1);
    let fits = |&header: &usize| {
        // A title is narrower than the table. So are headings whose words were cut apart.
        let width = rows.get(start).map_or(0, |row| row.width());
        names_counts.is_some() || table[header].len() >= width
    };
    let header = start.checked_sub(1).filter(fits).map(|header| rows[header].place);
    let start = start.checked_sub(1).map_or(0, |above| rows[above].place + 1);
    Plan { header, start, ..Plan::default() }
}

/// Of several full rows straight above the data, only the first is the header. The others are data
/// with a slip in them, unless their words are those of headings.
fn with_spoiled_rows(rows: &[Row], mut start: usize) -> usize {
    let Some(data) = rows.get(start) else { return start };
    let is_plain_list = data.width() == 1 && data.cells().any(is_value);
    while let [.., upper, lower] = rows[..start] {
        let is_heading = |cell: &str| {
            Heading::of(cell) != Heading::Unknown && !cell.contains(|c: char| c.is_ascii_digit())
        };
        let is_joined = upper.place + 1 == lower.place && upper.width() == lower.width();
        if is_plain_list || !is_joined || lower.cells().any(is_heading) {
            break;
        }
        start -= 1;
    }
    start
}

fn is_value(cell: &str) -> bool {
    is_number(cell) || holds_outcomes(cell) || holds_faces(cell)
}

fn has_values(cells: &[&str]) -> bool {
    cells.iter().any(|cell| is_value(cell))
}

/// Headings such as "Heads" are outcomes too, and only the numbers under them show that they are not.
fn heads_counts(cells: &[&str], below: &[Vec<&str>]) -> bool {
    let heads_numbers = |(column, cell): (usize, &&str)| {
        let first = below.iter().map(|row| at(row, column)).find(|cell| !is_missing(cell));
        let is_count = matches!(Heading::of(cell), Heading::Yes | Heading::No | Heading::Trials);
        // Neither a lone title such as "Heads up" nor a lone H is a header.
        let is_lone = cells.len() == 1 && (cell.len() == 1 || below[0].len() > 1);
        is_count && first.is_some_and(is_number) && !is_lone
    };
    !below.is_empty()
        && !cells.iter().any(|cell| is_number(cell))
        && cells.iter().enumerate().any(heads_numbers)
}

/// The columns whose headings name the faces from 1 up, in any order.
pub fn face_columns(cells: &[&str]) -> Vec<usize> {
    let named = |(column, cell): (usize, &&str)| Some((column, headings::face(cell)?));
    let named: Vec<(usize, u8)> = cells.iter().enumerate().filter_map(named).collect();
    let has = |face: usize| named.iter().any(|named| usize::from(named.1) == face);
    let counts_up = named.len() >= 4 && (1..=named.len()).all(has);
    named.into_iter().filter(|_| counts_up).map(|named| named.0).collect()
}

fn heads_faces(cells: &[&str], below: &[Vec<&str>]) -> bool {
    face_columns(cells)
        .last()
        .is_some_and(|&last| below.first().is_some_and(|row| row.len() > last))
}

fn first_data(table: &[Vec<&str>]) -> usize {
    let Some(first) = table.iter().position(|cells| has_values(cells)) else {
        return first_words(table);
    };
    let is_slip = |(column, cell): (usize, &&str)| {
        is_value(at(&table[first], column)) && is_spoiled_value(cell, table[first].len())
    };
    let is_data = |cells: &Vec<&str>| {
        cells.len() == table[first].len() && cells.iter().enumerate().any(is_slip)
    };
    let is_gap = |row: &usize| table[*row].iter().all(|cell| is_missing(cell));
    let first = (0..first).rev().take_while(is_gap).last().unwrap_or(first);
    // With words such as "No" and "Maybe", the data may start above the first known one.
    let first = if table[first].len() == 1 { first.min(first_words(table).max(1)) } else { first };
    table[..first].iter().position(is_data).unwrap_or(first)
}

/// In a table of the reader's own words, what stands above them does not come again.
fn first_words(table: &[Vec<&str>]) -> usize {
    let comes_again = |row: usize| {
        let is_below = |(column, cell): (usize, &&str)| {
            let mut below = table[row + 1..].iter().map(|cells| at(cells, column));
            !cell.is_empty() && below.any(|other| cells::is_same_word(cell, other))
        };
        table[row].iter().enumerate().any(is_below)
    };
    let is_one_of_two = |row: usize| {
        let mut words =
            table[row..].iter().map(|cells| at(cells, 0)).filter(|cell| !is_missing(cell));
        let first = at(&table[row], 0);
        let other = words.clone().find(|word| !cells::is_same_word(word, first));
        let is_either = |word: &str| {
            [first, other.unwrap_or(first)].iter().any(|known| cells::is_same_word(word, known))
        };
        table[row].len() == 1 && Heading::of(first) != Heading::Outcome && words.all(is_either)
    };
    let is_data = |&row: &usize| comes_again(row) || is_one_of_two(row) || has_values(&table[row]);
    (0..table.len()).find(is_data).unwrap_or(usize::from(table.len() > 1))
}

/// A slip such as "G" or "Haeds" at the top of a column must be reported, not taken for its heading.
fn is_spoiled_value(cell: &str, width: usize) -> bool {
    let is_stray = width == 1 && cell.len() == 1 && !cells::is_one_of(cell, &["x", "#"]);
    let is_jumbled = |word: &str| {
        (4..=6).contains(&cell.len())
            && cell.as_bytes()[0].eq_ignore_ascii_case(&word.as_bytes()[0])
            && cell.chars().filter(|c| word.contains(c.to_ascii_lowercase())).count() >= 4
            && Heading::of(cell) == Heading::Unknown
    };
    let starts_as_number = cell.starts_with(|c: char| c.is_ascii_digit()) && !cell.contains(' ');
    is_stray || starts_as_number || is_jumbled("heads") || is_jumbled("tails")
}

/// What a row's label says that it sums up, if it does.
pub fn summary(row: Row) -> Option<Summary> {
    let is_outcome =
        |cell: &str| !cell.is_empty() && !is_number(cell) && cells::is_known_outcome(cell);
    let has_digit = |cell: &str| cell.contains(|c: char| c.is_ascii_digit());
    let summary = row.cells().take(4).find_map(headings::summary);
    summary.filter(|_| row.cells().any(has_digit) && !row.cells().any(is_outcome))
}

/// A total, an average, or the header again.
pub fn is_summary(row: Row, header: Option<Row>) -> bool {
    summary(row).is_some()
        || header.is_some_and(|header| row.repeats(header) && !header.cells().all(is_number))
}
