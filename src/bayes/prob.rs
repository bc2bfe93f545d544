//! A probability that cannot underflow, and stays an exact fraction for as long as one fits.

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};
use std::iter::{Product, Sum};
use std::ops::{Add, Div, Mul};

/// A probability, or a weight that is not yet normalized. Never negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prob {
    ln: f64,
    exact: Option<Ratio<u64>>,
}

impl Prob {
    pub const ZERO: Self = Self { ln: f64::NEG_INFINITY, exact: Some(Ratio::new_raw(0, 1)) };
    pub const ONE: Self = Self { ln: 0.0, exact: Some(Ratio::new_raw(1, 1)) };

    pub fn ratio(numerator: u64, denominator: u64) -> Self {
        Self::from_exact(Ratio::new(numerator, denominator))
    }

    /// A setting such as 0.09, taken as the short decimal that it was typed as.
    pub fn decimal(value: f64) -> Self {
        const PARTS: f64 = 1e9;
        let parts = (value * PARTS).round();
        if parts / PARTS == value {
            Self::ratio(parts as u64, PARTS as u64)
        } else {
            Self::inexact(value)
        }
    }

    /// A computed value, for which no exact fraction is claimed.
    pub fn inexact(value: f64) -> Self {
        Self::from_ln(value.ln())
    }

    pub fn from_ln(ln: f64) -> Self {
        if ln == f64::NEG_INFINITY { Self::ZERO } else { Self { ln, exact: None } }
    }

    fn from_exact(ratio: Ratio<u64>) -> Self {
        Self { ln: (*ratio.numer() as f64 / *ratio.denom() as f64).ln(), exact: Some(ratio) }
    }

    pub fn ln(self) -> f64 {
        self.ln
    }

    pub fn log10(self) -> f64 {
        self.ln * std::f64::consts::LOG10_E
    }

    /// The nearest double, which is 0 for a small enough probability. See `is_zero`.
    pub fn value(self) -> f64 {
        self.fraction().map_or_else(|| self.ln.exp(), |(top, bottom)| top as f64 / bottom as f64)
    }

    /// Numerator and denominator in lowest terms, while they are known.
    pub fn fraction(self) -> Option<(u64, u64)> {
        self.exact.map(Ratio::into_raw)
    }

    /// True only of the impossible, never of the merely tiny.
    pub fn is_zero(self) -> bool {
        self.ln == f64::NEG_INFINITY
    }

    /// True only of the certain, never of the merely overwhelming.
    pub fn is_one(self) -> bool {
        self.fraction() == Some((1, 1))
    }

    /// Equal, as far as rounding lets two results be told apart.
    pub fn ties_with(self, other: Self) -> bool {
        self.ln == other.ln || (self.ln - other.ln).abs() < 1e-11
    }

    pub fn max(self, other: Self) -> Self {
        if other.ln > self.ln { other } else { self }
    }

    pub fn min(self, other: Self) -> Self {
        if other.ln < self.ln { other } else { self }
    }

    /// The larger less the smaller.
    pub fn gap(self, other: Self) -> Self {
        self.minus(other).or_else(|| other.minus(self)).unwrap_or(Self::ZERO)
    }

    /// The chance of the opposite.
    pub fn complement(self) -> Self {
        match self.fraction() {
            Some((top, bottom)) => Self::ratio(bottom.saturating_sub(top), bottom),
            None => Self::inexact((-self.ln.exp_m1()).max(f64::MIN_POSITIVE)),
        }
    }

    /// `None` if that would be negative.
    pub fn minus(self, other: Self) -> Option<Self> {
        match self.exact.zip(other.exact).and_then(|(a, b)| a.checked_sub(&b)) {
            Some(exact) => Some(Self::from_exact(exact)),
            None => (self.ln >= other.ln).then(|| Self::inexact(self.value() - other.value())),
        }
    }

    /// This weight's part of itself plus `rest`.
    pub fn share(self, rest: Self) -> Self {
        if rest.is_zero() && !self.is_zero() { Self::ONE } else { self / (self + rest) }
    }

    pub fn pow(self, times: u64) -> Self {
        if times == 0 || self.is_one() {
            return Self::ONE;
        }
        let exact = self.fraction().and_then(|(top, bottom)| {
            let times = u32::try_from(times).ok()?;
            Some(Ratio::new_raw(top.checked_pow(times)?, bottom.checked_pow(times)?))
        });
        exact.map_or_else(|| Self::from_ln(self.ln * times as f64), Self::from_exact)
    }

    fn combine(self, other: Self, ln: f64, exactly: Exactly) -> Self {
        let exact = self.exact.zip(other.exact).and_then(|(a, b)| exactly(&a, &b));
        exact.map_or_else(|| Self::from_ln(ln), Self::from_exact)
    }
}

type Exactly = fn(&Ratio<u64>, &Ratio<u64>) -> Option<Ratio<u64>>;

impl Mul for Prob {
    type Output = Self;
    #[expect(clippy::suspicious_arithmetic_impl, reason = "logarithms add")]
    fn mul(self, other: Self) -> Self {
        self.combine(other, self.ln + other.ln, Ratio::checked_mul)
    }
}

impl Div for Prob {
    type Output = Self;
    #[expect(clippy::suspicious_arithmetic_impl, reason = "logarithms subtract")]
    fn div(self, other: Self) -> Self {
        if self.is_zero() {
            return Self::ZERO;
        }
        self.combine(other, self.ln - other.ln, Ratio::checked_div)
    }
}

impl Add for Prob {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        let (small, large) = if self.ln < other.ln { (self, other) } else { (other, self) };
        if small.is_zero() {
            return large;
        }
        self.combine(other, large.ln + (small.ln - large.ln).exp().ln_1p(), Ratio::checked_add)
    }
}

impl Sum for Prob {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

impl Product for Prob {
    fn product<I: Iterator<Item = Self>>(factors: I) -> Self {
        factors.fold(Self::ONE, Mul::mul)
    }
}
