//! Cases as dots, for counting. Each keeps its identity, so a group can leave the crowd and regroup.

use crate::chart::{Chart, Mark, Point, Shape, Tone};
use std::ops::Range;

/// Cases in a line. Those for which the hypothesis holds come first, and those with the evidence
/// are one run, which overlaps their end.
pub struct Crowd {
    pub size: u32,
    pub holds: Range<u32>,
    pub evidence: Range<u32>,
}

/// How to draw a crowd.
pub struct Style {
    /// The cases that gather in a block of their own. The rest fade away.
    pub among: Range<u32>,
    /// The colour of the ring on each case with the evidence, if rings are shown.
    pub ring: Option<Tone>,
    pub rows: u32,
}

impl Crowd {
    /// Rounds to whole cases.
    pub fn new(size: u32, prior: f64, if_true: f64, if_false: f64) -> Self {
        let part = |cases: u32, rate: f64| (f64::from(cases) * rate).round() as u32;
        let holds = part(size, prior);
        Self {
            size,
            holds: 0..holds,
            evidence: holds - part(holds, if_true)..holds + part(size - holds, if_false),
        }
    }

    pub fn everyone(&self) -> Range<u32> {
        0..self.size
    }

    pub fn both(&self) -> Range<u32> {
        self.evidence.start..self.holds.end
    }

    pub fn chart(&self, alternative: String, style: &Style) -> Chart {
        let (among, rows, columns) =
            (&style.among, f64::from(style.rows), f64::from(self.size / style.rows));
        let count = (among.len() as f64).max(1.0);
        // A gathered block has about the shape of the whole, and dots that are larger to match.
        let block_rows = (count * rows / columns).sqrt().ceil().min(rows);
        let block_columns = (count / block_rows).ceil();
        let zoom = (rows / block_rows).min(columns / block_columns).min(rows / 5.0);
        let corner = ((columns - block_columns * zoom) / 2.0, (rows - block_rows * zoom) / 2.0);
        let gathered = |case: u32| {
            let place = f64::from(case - among.start);
            let (column, row) = ((place / block_rows).floor(), place % block_rows);
            (corner.0 + (column + 0.5) * zoom, -corner.1 - (row + 0.5) * zoom)
        };
        let standing =
            |case: u32| (f64::from(case / style.rows) + 0.5, -f64::from(case % style.rows) - 0.5);

        let mut marks = Vec::new();
        for (id, cases, holds, has_evidence) in [
            ("neither", self.evidence.end..self.size, false, false),
            ("hypothesis", 0..self.evidence.start, true, false),
            ("evidence", self.holds.end..self.evidence.end, false, true),
            ("both", self.both(), true, true),
        ] {
            let is_among = among.start <= cases.start && cases.end <= among.end;
            let points: Vec<Point> =
                cases.map(|case| if is_among { gathered(case) } else { standing(case) }).collect();
            let (size, strength) = if is_among { (zoom, 1.0) } else { (1.0, 0.0) };
            let mut disc = |layer: &str, radius: f64, opacity: f64, tone: Tone| {
                let shape = Shape::Discs(radius * size, opacity * strength);
                marks.push(Mark::new(shape, tone, points.clone()).known_as(&[id, layer].concat()));
            };
            if let Some(ring) = style.ring.filter(|_| has_evidence) {
                disc(" ring", 0.47, 1.0, ring);
                disc(" gap", 0.38, 1.0, Tone::Card);
            }
            if holds { disc("", 0.31, 1.0, Tone::Ink) } else { disc("", 0.3, 0.25, Tone::Muted) }
        }
        Chart::diagram(alternative, (0.0, -rows), (columns, 0.0), marks).to_scale()
    }
}
