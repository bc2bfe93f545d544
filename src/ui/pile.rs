//! Simulated results heaped in bins: as balls while they are few, and then as bars.

use crate::chart::{Chart, Entrance, Mark, Point, Shape, Tone};

/// The most balls that fit in one bin.
const MOST_BALLS: u32 = 8;
const BALL: Shape = Shape::Dots(4.5);

#[derive(Clone, Debug, Default)]
pub struct Pile {
    counts: Vec<u32>,
    total: u32,
    latest: usize,
}

/// Where a pile stands on its chart. It rises from 0 to at most 1.
#[derive(Clone, Copy)]
pub struct Bins {
    /// The middle of bin 0.
    pub first: f64,
    pub apart: f64,
}

impl Bins {
    pub const WHOLE: Self = Self { first: 0.0, apart: 1.0 };

    pub fn middle(self, bin: usize) -> f64 {
        self.first + self.apart * bin as f64
    }
}

impl Pile {
    pub fn add(&mut self, bin: usize) {
        self.counts.resize(self.counts.len().max(bin + 1), 0);
        self.counts[bin] += 1;
        (self.total, self.latest) = (self.total + 1, bin);
    }

    pub fn total(&self) -> u64 {
        self.total.into()
    }

    /// One more than the highest bin in use.
    pub fn bins(&self) -> usize {
        self.counts.len()
    }

    /// How many are in the bins that are `wanted`.
    pub fn count(&self, wanted: impl Fn(usize) -> bool) -> u64 {
        let counts = self.counts.iter().enumerate().filter(|(bin, _)| wanted(*bin));
        counts.map(|(_, &count)| u64::from(count)).sum()
    }

    pub fn tallest(&self) -> u32 {
        self.counts.iter().copied().max().unwrap_or(0)
    }

    /// The height of a bin that holds this share of the pile.
    pub fn height_of(&self, share: f64) -> f64 {
        share * f64::from(self.total) / f64::from(self.tallest().max(MOST_BALLS))
    }

    pub fn is_of_bars(&self) -> bool {
        self.tallest() > MOST_BALLS
    }

    /// An empty pile says what is to come, so that its chart is not a blank.
    pub fn introduced(&self, mut chart: Chart, things: &str) -> Chart {
        if self.total == 0 {
            let middle = (chart.x.span.at(0.55), chart.y.span.at(0.4));
            chart.marks.push(Mark::text(
                Tone::Muted,
                middle,
                &format!("{things} will pile up here"),
            ));
        }
        chart
    }

    /// The latest ball falls in from `source`. `tone` gives each bin's colour.
    pub fn marks(&self, bins: Bins, source: Point, tone: &dyn Fn(usize) -> Tone) -> Vec<Mark> {
        let unit = 1.0 / f64::from(self.tallest().max(MOST_BALLS));
        let ball = |bin: usize, below: u32| (bins.middle(bin), (f64::from(below) + 0.5) * unit);
        let mut marks: Vec<Mark> = Vec::new();
        for (bin, &count) in self.counts.iter().enumerate() {
            let bar = (bins.middle(bin), f64::from(count) * unit);
            match marks.last_mut() {
                _ if !self.is_of_bars() => {
                    let resting = count - u32::from(bin == self.latest);
                    let balls = (0..resting).map(|below| ball(bin, below)).collect();
                    marks.push(Mark::new(BALL, tone(bin), balls).known_as(&format!("bin {bin}")));
                }
                Some(bars) if bars.tone == tone(bin) => bars.points.push(bar),
                _ => {
                    let bars = Mark::new(Shape::Bars(bins.apart), tone(bin), vec![bar]);
                    marks.push(Mark { opacity: 0.7, ..bars });
                }
            }
        }
        marks.retain(|mark| !mark.points.is_empty());
        if self.total > 0 {
            let latest = vec![ball(self.latest, self.counts[self.latest] - 1)];
            let falling = Mark::new(BALL, Tone::Ink, latest).entering(Entrance::From(vec![source]));
            marks.push(falling.known_as(&format!("ball {}", self.total)));
        }
        marks
    }
}
