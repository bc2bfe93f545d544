//! Numerical integration and root finding on one short interval.

/// The positive nodes of the eight-point Gauss–Legendre rule, with their weights.
const RULE: [(f64, f64); 4] = [
    (0.183_434_642_495_649_8, 0.362_683_783_378_362),
    (0.525_532_409_916_329, 0.313_706_645_877_887_3),
    (0.796_666_477_413_626_7, 0.222_381_034_453_374_5),
    (0.960_289_856_497_536_3, 0.101_228_536_290_376_3),
];

/// Points and weights that integrate a polynomial of degree 15 over `from..to` exactly.
pub fn nodes(from: f64, to: f64) -> [(f64, f64); 8] {
    let (middle, half) = ((from + to) / 2.0, (to - from) / 2.0);
    std::array::from_fn(|i| {
        let (node, weight) = RULE[i / 2];
        (middle + half * if i % 2 == 0 { -node } else { node }, half * weight)
    })
}

/// Where a rising function crosses zero in `low..high`, given its value and slope.
///
/// Newton's method, falling back to bisection whenever a step leaves the bracket.
pub fn root(mut low: f64, mut high: f64, function: &dyn Fn(f64) -> (f64, f64)) -> f64 {
    let tolerance = (high - low) * 1e-13;
    let mut at = (low + high) / 2.0;
    for _ in 0..60 {
        let (value, slope) = function(at);
        *(if value < 0.0 { &mut low } else { &mut high }) = at;
        let newton = at - value / slope;
        let next = if (low..=high).contains(&newton) { newton } else { (low + high) / 2.0 };
        if (next - at).abs() <= tolerance {
            return next;
        }
        at = next;
    }
    at
}

/// The area from the start of an interval, under the polynomial through the heights at its `nodes`.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    middle: f64,
    half: f64,
    /// For rising powers of the distance from the middle, in half-widths.
    coefficients: [f64; 9],
}

impl Area {
    /// `before` is the area that lies to the left of the interval.
    pub fn under(height: &dyn Fn(f64) -> f64, (from, to): (f64, f64), before: f64) -> Self {
        let (middle, half) = ((from + to) / 2.0, (to - from) / 2.0);
        let places = nodes(-1.0, 1.0).map(|node| node.0);
        let mut terms = places.map(|place| height(middle + half * place));
        // Newton's divided differences, which are then multiplied out.
        for order in 1..8 {
            for i in (order..8).rev() {
                terms[i] = (terms[i] - terms[i - 1]) / (places[i] - places[i - order]);
            }
        }
        for node in (0..7).rev() {
            for i in node..7 {
                terms[i] -= places[node] * terms[i + 1];
            }
        }
        let mut area = Self { middle, half, coefficients: [0.0; 9] };
        for (power, term) in terms.iter().enumerate() {
            area.coefficients[power + 1] = half * term / (power + 1) as f64;
        }
        area.coefficients[0] = before - area.up_to(from).0;
        area
    }

    /// The area up to `at`, and the height there.
    pub fn up_to(&self, at: f64) -> (f64, f64) {
        let place = (at - self.middle) / self.half;
        let (mut area, mut slope, mut power) = (0.0, 0.0, self.coefficients.len());
        while power > 0 {
            power -= 1;
            slope = slope * place + area;
            area = area * place + self.coefficients[power];
        }
        (area, slope / self.half)
    }
}
