//! Puts each label beside its curve: never on another label, and off the lines where possible.

use super::Shape;
use super::geometry::{Rect, Spot};

pub struct Placer {
    size: Spot,
    plot: Rect,
    em: i32,
    /// The side of a square in `inked`.
    square: i32,
    columns: i32,
    /// Which squares a line passes through.
    inked: Vec<bool>,
    taken: Vec<Rect>,
}

impl Placer {
    pub fn new(size: Spot, plot: Rect, em: i32) -> Self {
        let square = (em / 3).max(1);
        let (columns, rows) = (size.0 / square + 1, size.1 / square + 1);
        let inked = vec![false; (columns * rows).max(0) as usize];
        Self { size, plot, em, square, columns, inked, taken: Vec::new() }
    }

    pub fn reserve(&mut self, area: Rect) {
        self.taken.push(area);
    }

    pub fn occupy(&mut self, line: &[Spot]) {
        for &[from, to] in line.array_windows() {
            let [(x, y), (dx, dy)] = [from, (to.0 - from.0, to.1 - from.1)];
            let steps = dx.abs().max(dy.abs()) / self.square + 1;
            for step in 0..steps {
                let (column, row) =
                    ((x + dx * step / steps) / self.square, (y + dy * step / steps) / self.square);
                if let Some(square) = self.inked.get_mut((row * self.columns + column) as usize) {
                    *square = true;
                }
            }
        }
    }

    fn crossings(&self, area: Rect) -> i32 {
        let (left, right) = (area.left / self.square, area.right / self.square);
        let in_row = |row: i32| {
            let squares =
                (row * self.columns + left) as usize..(row * self.columns + right + 1) as usize;
            self.inked
                .get(squares)
                .map_or(0, |squares| squares.iter().filter(|&&inked| inked).count() as i32)
        };
        (area.top / self.square..=area.bottom / self.square).map(in_row).sum()
    }

    /// Centres for a label of half-width `half`, best first: those by its curve, and last resorts.
    fn choices(&self, shape: Shape, outline: &[Spot], half: i32) -> (Vec<Spot>, Vec<Spot>) {
        let (em, first) = (self.em, outline[0]);
        if shape == Shape::Rule {
            let aside = half + em / 3;
            let heights = [em * 2 / 3, self.plot.top + em * 2 / 3, self.plot.top + em * 2];
            let near = heights.iter().flat_map(|&y| [0, aside, -aside].map(|dx| (first.0 + dx, y)));
            return (near.collect(), Vec::new());
        }
        let peak = outline.iter().copied().min_by_key(|spot| spot.1).unwrap_or(first);
        let along = |tenths: usize| outline[(outline.len() - 1) * tenths / 10];
        let mut anchors = vec![peak];
        if matches!(shape, Shape::Dashed | Shape::Faint) {
            // A background curve is named away from the middle, where the main curves tend to be.
            let last = along(10);
            let at = |tenths: i32| height_at(outline, first.0 + (last.0 - first.0) * tenths / 10);
            anchors = [1, 2, 9, 8, 3, 7, 5].map(at).to_vec();
        } else {
            for drop in [2, 4] {
                let high = |spot: &&Spot| spot.1 < peak.1 + (self.plot.bottom - peak.1) * drop / 6;
                anchors.extend(
                    outline.iter().find(high).into_iter().chain(outline.iter().rfind(high)),
                );
            }
            // Where a curve has sunk into the axis, a label would not seem to be its own.
            anchors.extend(
                [9, 5, 1].map(along).into_iter().filter(|spot| spot.1 < self.plot.bottom - em),
            );
        }
        let (side, up) = (half + em * 2 / 3, em * 11 / 10);
        let around = [
            (0, -up),
            (half, -up),
            (-half, -up),
            (side, -up / 2),
            (-side, -up / 2),
            (side, 0),
            (-side, 0),
            (0, up),
            (half, up),
            (-half, up),
        ];
        let mut near: Vec<Spot> =
            anchors.iter().flat_map(|&(x, y)| around.map(|(dx, dy)| (x + dx, y + dy))).collect();
        if shape == Shape::Line {
            // Where two peaks crowd each other, one name goes a line above the other.
            near.splice(
                around.len()..around.len(),
                [half, 0, -half].map(|dx| (peak.0 + dx, peak.1 - up * 2)),
            );
        }
        let far = (2..8).flat_map(|row| [-1, 1].map(|way| (peak.0, peak.1 + way * row * up)));
        (near, far.collect())
    }

    /// The best place for a label by `outline`, and whether a line still passes behind it.
    pub fn place(&mut self, shape: Shape, outline: &[Spot], width: i32) -> (Rect, bool) {
        let (half, rise) = (width / 2, self.em * 11 / 20);
        let mut best = (i32::MAX, Rect::default(), false);
        let (near, far) = self.choices(shape, outline, half);
        for (rank, (x, y)) in (0..).zip(near).chain((1000..).zip(far)) {
            if best.0 <= rank {
                break;
            }
            let x = x.min(self.size.0 - half).max(self.plot.left + half + self.em / 4);
            let y = y.min(self.size.1 - rise - self.em / 4).max(rise);
            let area = Rect { left: x - half, top: y - rise, right: x + half, bottom: y + rise };
            let gap = self.em / 3;
            let padded = Rect { left: area.left - gap, right: area.right + gap, ..area };
            let collides = self.taken.iter().any(|other| other.overlaps(padded));
            let crossings = self.crossings(area);
            let cost =
                rank + 12 * crossings + 40 * crossings.min(1) + 100_000 * i32::from(collides);
            if cost < best.0 {
                best = (cost, area, crossings > 0);
            }
        }
        self.taken.push(best.1);
        (best.1, best.2)
    }
}

fn height_at(outline: &[Spot], x: i32) -> Spot {
    let pair = outline.array_windows().find(|[left, right]| left.0 <= x && x < right.0);
    pair.map_or(outline[0], |&[(x0, y0), (x1, y1)]| {
        (x, y0 + (i64::from(y1 - y0) * i64::from(x - x0) / i64::from(x1 - x0)) as i32)
    })
}
