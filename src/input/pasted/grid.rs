//! Text split into rows and cells, held in one buffer.

use crate::input::Refusal;
use std::ops::Range;

/// How many lines at the top decide the delimiter.
const SAMPLE: usize = 50;

pub struct Grid<'a> {
    source: &'a str,
    text: String,
    /// Where each cell starts in `text`, and then where the last one ends.
    bounds: Vec<u32>,
    /// For each row that is not blank: its first cell, and where it starts in `source`.
    rows: Vec<(u32, u32)>,
}

/// Of tab, semicolon and comma, the first that is on about as many lines as any other.
pub fn delimiter(text: &str) -> u8 {
    let lines_with = |mark: u8| {
        let lines = text.split(['\n', '\r']).filter(|line| !line.is_empty()).take(SAMPLE);
        let unquoted =
            |line: &&str| line.split('"').step_by(2).any(|s| s.contains(char::from(mark)));
        lines.filter(unquoted).count()
    };
    let commas = lines_with(b',');
    [b'\t', b';'].into_iter().find(|&mark| lines_with(mark) * 2 > commas).unwrap_or(b',')
}

/// Without spaces around it, or the quotes that the reader keeps when a space comes first.
fn bare(cell: &str) -> &str {
    // Most cells need nothing, and there may be millions.
    match cell.as_bytes() {
        [b'#'..=b'~'] | [b'#'..=b'~', .., b'#'..=b'~'] => cell,
        _ => cell.trim().trim_matches('"'),
    }
}

impl<'a> Grid<'a> {
    pub fn new(source: &'a str, delimiter: u8) -> Result<Self, Refusal> {
        let mut grid = Self { source, text: String::new(), bounds: vec![0], rows: Vec::new() };
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter)
            .from_reader(source.as_bytes());
        let (mut record, mut start) = (csv::StringRecord::new(), 0);
        while reader.read_record(&mut record).map_err(|_| "This text cannot be read.")? {
            let end = reader.position().byte() as usize;
            grid.check_quotes(&record, start..end, delimiter)?;
            let (first_cell, first_byte) = (grid.bounds.len() - 1, grid.text.len());
            for cell in record.iter().filter(|cell| delimiter != b' ' || !cell.is_empty()) {
                grid.text.push_str(bare(cell));
                grid.bounds.push(grid.text.len() as u32);
            }
            if grid.text.len() == first_byte || grid.text[first_byte..].starts_with("sep=") {
                grid.text.truncate(first_byte);
                grid.bounds.truncate(first_cell + 1);
            } else {
                grid.rows.push((first_cell as u32, start as u32));
            }
            start = end;
        }
        Ok(grid)
    }

    /// A stray quote swallows the rows after it. A proper cell of several lines closes at its end.
    fn check_quotes(
        &self,
        record: &csv::StringRecord,
        span: Range<usize>,
        delimiter: u8,
    ) -> Result<(), Refusal> {
        if !record.as_slice().bytes().any(|byte| matches!(byte, b'\n' | b'\r')) {
            return Ok(());
        }
        let parts: Vec<&str> =
            self.source.get(span.clone()).unwrap_or_default().split('"').collect();
        let closed = |after: &&str| after.bytes().next().is_none_or(|b| b == delimiter || b < b' ');
        if parts.len() % 2 == 1 && parts.iter().skip(2).step_by(2).all(closed) {
            return Ok(());
        }
        Err(Refusal::Rule(format!("A quote on line {} is never closed.", self.line_at(span.start))))
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    fn span(&self, row: usize) -> Range<usize> {
        let end = self.rows.get(row + 1).map_or(self.bounds.len() - 1, |next| next.0 as usize);
        self.rows[row].0 as usize..end
    }

    fn text_of(&self, cell: usize) -> &str {
        &self.text[self.bounds[cell] as usize..self.bounds[cell + 1] as usize]
    }

    pub fn cells(&self, row: usize) -> impl Iterator<Item = &str> {
        self.span(row).map(|cell| self.text_of(cell))
    }

    /// Empty beyond the end of the row.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.span(row).nth(column).map_or("", |cell| self.text_of(cell))
    }

    /// Up to and including the last cell that is not blank.
    pub fn width(&self, row: usize) -> usize {
        self.span(row).rposition(|cell| !self.text_of(cell).is_empty()).map_or(0, |last| last + 1)
    }

    /// The line that a text editor would show for this row. Counted only when a message needs it.
    pub fn line(&self, row: usize) -> usize {
        self.line_at(self.rows[row].1 as usize)
    }

    fn line_at(&self, offset: usize) -> usize {
        let bytes = self.source.as_bytes();
        // The reader skips empty lines as part of the record after them.
        let start = offset + bytes[offset..].iter().take_while(|b| b"\r\n".contains(b)).count();
        let ends_line = |&i: &usize| {
            bytes[i] == b'\n' || (bytes[i] == b'\r' && bytes.get(i + 1) != Some(&b'\n'))
        };
        1 + (0..start).filter(ends_line).count()
    }
}
