//! A prior's limits, and how it stands in a link.

use super::model::Prior;
use crate::input::{Limits, Real, Refusal, Value, lists, require};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BetaWeight;

impl Limits for BetaWeight {
    const LOW: f64 = 0.1;
    const HIGH: f64 = 1e6;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Height;

impl Limits for Height {
    const LOW: f64 = 0.0;
    const HIGH: f64 = 100.0;
}

const MOST_HEIGHTS: usize = 41;
const FORMS: &str = "beta: with two numbers, or drawn: with 2 to 41 heights";

/// The nearest prior within the limits, if there is one.
pub fn checked(prior: Prior) -> Result<Prior, Refusal> {
    match prior {
        Prior::Beta(a, b) => {
            let [a, b] = [a, b].map(|weight| Real::<BetaWeight>::near(weight).get());
            Ok(Prior::Beta(a, b))
        }
        Prior::Drawn(heights) => {
            let heights: Vec<f64> =
                heights.iter().map(|&height| Real::<Height>::near(height).get()).collect();
            require(
                (2..=MOST_HEIGHTS).contains(&heights.len()),
                "A drawn prior has 2 to 41 heights.",
            )?;
            let has_area = heights.iter().any(|&height| height > 0.0);
            require(has_area, "A prior needs some area: at least one height must be above 0.")?;
            Ok(Prior::Drawn(heights))
        }
    }
}

/// `beta:50,50` or `drawn:0,10,40,10,0`.
impl Value for Prior {
    fn read(text: &str) -> Result<Self, Refusal> {
        match text.split_once(':') {
            Some(("beta", weights)) => {
                match lists::read::<Real<BetaWeight>>(weights, 2, "numbers for a Beta")?[..] {
                    [a, b] => Ok(Self::Beta(a.get(), b.get())),
                    _ => Err(Refusal::not_allowed(text, FORMS)),
                }
            }
            Some(("drawn", heights)) => checked(Self::Drawn(
                lists::read::<Real<Height>>(heights, MOST_HEIGHTS, "heights")?
                    .iter()
                    .map(Real::get)
                    .collect(),
            )),
            _ => Err(Refusal::not_allowed(text, FORMS)),
        }
    }

    fn write(&self) -> String {
        match self {
            Self::Beta(a, b) => format!("beta:{a},{b}"),
            Self::Drawn(heights) => format!("drawn:{}", lists::joined(heights, ",")),
        }
    }
}
