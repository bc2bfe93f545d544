//! Text split into rows and cells, in a buffer no larger than the text.

use super::cells;
use crate::input::{Refusal, limits};
use csv_core::ReadFieldResult;

/// The text holds no control characters, so these can stand for its structure.
const CELL_END: char = '\u{1f}';
const ROW_END: char = '\u{1e}';
const NOTE: &str = "\u{1d}";

/// The rows that decide what a table holds. Every row is still checked when it is read.
pub const SAMPLE: usize = 200;
/// The most columns that can each have a role.
pub const WIDEST: usize = 200;

/// A row for each line of the text.
#[derive(Clone)]
pub struct Grid(String);

#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// From 0, so one less than its line.
    pub place: usize,
    text: &'a str,
}

impl<'a> Row<'a> {
    pub fn cells(self) -> impl Iterator<Item = &'a str> {
        pieces(self.text, CELL_END)
    }

    pub fn first_cells(self) -> Vec<&'a str> {
        self.cells().take(WIDEST).collect()
    }

    /// Up to the last cell that is not blank.
    pub fn width(self) -> usize {
        self.text.trim_end_matches(CELL_END).split(CELL_END).take(WIDEST).count()
    }

    pub fn is_blank(self) -> bool {
        self.text.chars().all(|c| c == CELL_END)
    }

    pub fn repeats(self, other: Self) -> bool {
        self.text == other.text
    }

    pub fn refusal(self, why: &str) -> Refusal {
        Refusal::OnLine(self.place + 1, why.to_owned())
    }
}

/// Like `split`, which takes several times as long over millions of short pieces.
fn pieces(text: &str, mark: char) -> impl Iterator<Item = &str> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = text.get(start..)?;
        let length = rest.bytes().position(|byte| byte == mark as u8).unwrap_or(rest.len());
        start += length + 1;
        rest.get(..length)
    })
}

/// "# of heads" is a heading, "#3" a label and "#N/A" a value.
pub fn is_note(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('#') else { return false };
    let is_cell = |start: &&str| rest.starts_with(start);
    !rest.starts_with(|c: char| c.is_ascii_digit())
        && ![",", ";", "\t", " of ", "N/A", "DIV/"].iter().any(is_cell)
}

fn is_padding(line: &str) -> bool {
    match line.as_bytes() {
        [b'#', ..] => is_note(line),
        [b's', b'e', b'p', b'=', ..] | [b'`', b'`', b'`', ..] => true,
        bytes => {
            bytes.len() > 2
                && bytes.iter().all(|byte| matches!(byte, b'-' | b'=' | b'|' | b'+' | b':' | b' '))
        }
    }
}

impl Grid {
    /// Every line of `text` must end in a plain line feed.
    pub fn new(text: &str) -> Result<Self, Refusal> {
        let written = |line: &&str| !line.trim().is_empty() && !is_padding(line);
        let lines: Vec<&str> = text.lines().filter(written).take(50).collect();
        let lines_with = |mark: u8| {
            let unquoted = |part: &str| part.as_bytes().contains(&mark);
            lines.iter().filter(|line| line.split('"').step_by(2).any(unquoted)).count()
        };
        // Commas may be decimal points or part of a name, so the others come first.
        let is_common = |mark: &u8| lines_with(*mark) * 2 > lines_with(b',');
        let delimiter = b"\t;|".iter().copied().find(is_common).unwrap_or(b',');
        let latest = &lines[lines.len().saturating_sub(2)..];
        if latest.iter().any(|line| line.as_bytes().contains(&delimiter) && !is_grouped(line)) {
            return Self::split(text, delimiter, false);
        }
        let prefers_words =
            are_columns(latest, " ") && agreeing(&lines, " ") > agreeing(&lines, "  ");
        match latest {
            _ if are_columns(latest, "  ") && !prefers_words => {
                Ok(Self::split(&text.replace("  ", "\t"), b'\t', true)?.with_corner(text))
            }
            [_] => Self::split(text, b' ', true),
            _ if are_columns(latest, " ") => Ok(Self::split(text, b' ', true)?.with_corner(text)),
            _ => Self::split(text, delimiter, false),
        }
    }

    /// Aligned text has only an indent where its headings start with a blank cell, as R prints them.
    fn with_corner(mut self, text: &str) -> Self {
        let rows = self.sample(0);
        let width = rows.last().map_or(0, |row| row.width());
        let above = rows.iter().take_while(|row| row.width() != width).last();
        let is_indented =
            |row: &&Row| text.lines().nth(row.place).is_some_and(|line| line.starts_with(' '));
        if let Some(header) =
            above.filter(|row| width > 2 && row.width() + 1 == width).filter(is_indented)
        {
            let start = pieces(&self.0, ROW_END).take(header.place).map(|row| row.len() + 1).sum();
            self.0.insert(start, CELL_END);
        }
        self
    }

    fn split(text: &str, delimiter: u8, is_aligned: bool) -> Result<Self, Refusal> {
        let mut reader = csv_core::ReaderBuilder::new().delimiter(delimiter).build();
        let (mut grid, mut field) = (String::with_capacity(text.len()), vec![0; text.len()]);
        let (mut rest, mut line) = (text, 1);
        while let Some((first_line, later)) = rest.split_once('\n') {
            let (row_start, mut lines) = (grid.len(), 1);
            let mut is_ended = first_line.is_empty() || is_padding(first_line);
            if is_ended {
                grid += if first_line.is_empty() { "" } else { NOTE };
                rest = later;
            }
            while !is_ended {
                let (outcome, read, written) = reader.read_field(rest.as_bytes(), &mut field);
                let cell = str::from_utf8(&field[..written]).unwrap_or_default();
                let breaks = cell.bytes().filter(|&byte| byte == b'\n').count();
                if breaks > 0 && !is_closed(&rest[..read]) {
                    return Err(Refusal::Rule(format!("A quote on line {line} is never closed.")));
                }
                let cell = cells::bare(cell);
                if !(is_aligned && cell.is_empty()) {
                    grid += cell;
                    grid.push(CELL_END);
                }
                (rest, lines) = (&rest[read..], lines + breaks);
                is_ended = outcome != ReadFieldResult::Field { record_end: false };
            }
            if grid[row_start..].ends_with(CELL_END) {
                grid.pop();
            }
            grid.push(ROW_END);
            (1..lines).for_each(|_| grid.extend([NOTE, "\u{1e}"]));
            line += lines;
        }
        Ok(Self(grid))
    }

    pub fn of(rows: &[Vec<&str>]) -> Self {
        Self(rows.iter().map(|cells| cells.join("\u{1f}") + "\u{1e}").collect())
    }

    /// Every row but the notes.
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let rows = pieces(self.0.strip_suffix(ROW_END).unwrap_or_default(), ROW_END).enumerate();
        rows.filter(|(_, text)| *text != NOTE).map(|(place, text)| Row { place, text })
    }

    pub fn rows_backwards(&self) -> impl Iterator<Item = Row<'_>> {
        let rows =
            self.0.rsplit_terminator(ROW_END).zip((0..self.0.matches(ROW_END).count()).rev());
        rows.filter(|(text, _)| *text != NOTE).map(|(text, place)| Row { place, text })
    }

    pub fn row(&self, place: usize) -> Option<Row<'_>> {
        self.rows().find(|row| row.place >= place)
    }

    /// The first rows from `start` on that are not blank.
    pub fn sample(&self, start: usize) -> Vec<Row<'_>> {
        self.rows().filter(|row| row.place >= start && !row.is_blank()).take(SAMPLE).collect()
    }

    /// Rows as columns: the header, and those from `start` on.
    pub fn swapped(&self, header: Option<usize>, start: usize) -> Result<Self, Refusal> {
        let header = header.and_then(|place| self.row(place));
        let rows: Vec<Row> = header.into_iter().chain(self.sample(start)).collect();
        let width = rows.iter().map(|row| row.width()).max().unwrap_or(0);
        limits::at_most(
            rows.len().max(width) as u64,
            WIDEST as u64 - 1,
            "rows or columns to swap",
        )?;
        let rows: Vec<Vec<&str>> = rows.into_iter().map(Row::first_cells).collect();
        let column = |place: usize| rows.iter().map(|row| cells::at(row, place)).collect();
        Ok(Self::of(&(0..width).map(column).collect::<Vec<_>>()))
    }
}

/// A stray quote swallows the rows after it. A proper cell of several lines closes at its end.
fn is_closed(field: &str) -> bool {
    field.matches('"').count().is_multiple_of(2)
        && field.as_bytes().iter().nth_back(1) == Some(&b'"')
}

/// True of a spaced line whose only commas are within numbers, as in `Old 120 2,400`.
fn is_grouped(line: &str) -> bool {
    let is_whole = |word: &str| !word.contains(',') || cells::is_count(word);
    let mut words = line.split(' ').take(WIDEST);
    line.contains(' ') && !line.contains(['\t', ';', '|']) && words.all(is_whole)
}

fn cut<'a>(line: &'a str, gap: &'a str) -> impl Iterator<Item = &'a str> {
    line.split(gap).map(str::trim).filter(|part| !part.is_empty()).take(WIDEST)
}

/// Whether `gap` cuts these lines into the same number of cells, with numbers among them.
fn are_columns(lines: &[&str], gap: &str) -> bool {
    let rows: Vec<Vec<bool>> =
        lines.iter().map(|line| cut(line, gap).map(cells::is_number).collect()).collect();
    matches!(&rows[..], [upper, lower] if upper.len() == lower.len() && lower.len() > 1 && lower.contains(&true))
}

/// How many lines `gap` cuts as it does the last. An indented line may lack its first cell.
fn agreeing(lines: &[&str], gap: &str) -> usize {
    let width = lines.last().map_or(0, |line| cut(line, gap).count());
    let agrees = |line: &&&str| {
        let cells = cut(line, gap).count();
        cells == width || (cells + 1 == width && line.starts_with(' '))
    };
    lines.iter().filter(agrees).count()
}
