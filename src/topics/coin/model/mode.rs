//! The highest point of a posterior's density.

use super::prior::Piece;
use crate::bayes::{kernel::Kernel, quadrature};

/// `None` for a flat top, a U shape or two equal humps.
pub fn find(kernel: Kernel, pieces: &[Piece]) -> Option<f64> {
    let (up, down) = (kernel.a - 1.0, kernel.b - 1.0);
    if up.min(down) < 0.0 {
        return (up.max(down) >= 0.0).then_some(if up < 0.0 { 0.0 } else { 1.0 });
    }
    let times_ln = |power: f64, base: f64| if power == 0.0 { 0.0 } else { power * base.ln() };
    let mut peaks: Vec<(f64, f64)> = Vec::new();
    for piece in pieces {
        let ln_density = |x: f64| {
            piece.weight(x, 1.0 - x).ln() + times_ln(up, 2.0 * x) + times_ln(down, 2.0 - 2.0 * x)
        };
        let candidates =
            if up + down == 0.0 { [piece.left, piece.right] } else { [summit(piece, up, down); 2] };
        peaks.extend(candidates.map(|x| (x, ln_density(x))));
    }
    let (mode, top) = peaks.iter().copied().reduce(|a, b| if b.1 > a.1 { b } else { a })?;
    // Rounding in the logarithms grows with the counts that multiply them.
    let rounding = 1e-12 + 1e-14 * (up + down);
    let rival = |&(x, height): &(f64, f64)| (x - mode).abs() > 1e-6 && top - height < rounding;
    (!peaks.iter().any(rival)).then_some(mode)
}

/// Within a piece the log density is concave, so it has one summit: an end, or a zero of its slope.
fn summit(piece: &Piece, up: f64, down: f64) -> f64 {
    let rise = (piece.heights.1 - piece.heights.0) / (piece.right - piece.left);
    let over = |top: f64, bottom: f64| if top == 0.0 { 0.0 } else { top / bottom };
    let descent = |x: f64| {
        let (y, lean) = (1.0 - x, over(rise, piece.weight(x, 1.0 - x)));
        (over(down, y) - over(up, x) - lean, over(down, y * y) + over(up, x * x) + lean * lean)
    };
    if descent(piece.left).0 >= 0.0 {
        piece.left
    } else if descent(piece.right).0 <= 0.0 {
        piece.right
    } else {
        quadrature::root(piece.left, piece.right, &descent)
    }
}
