//! A fair die against a loaded one, whose chances come from a symmetric Dirichlet or a mix of them.

use super::Die;
use crate::bayes::dirichlet::Dirichlet;
use crate::bayes::{Family, Law, Prob, quadrature};
use crate::input::limits;

/// Badly, a little and barely loaded.
pub const USUAL: [f64; 3] = [1.0, 20.0, 400.0];
/// The Bayes factor, either way, at which the rolls are said to tell.
pub const TELLING: f64 = 10.0;

fn concentrations(die: &Die) -> Vec<f64> {
    die.concentration.map_or(USUAL.to_vec(), |only| vec![only.get()])
}

/// Loaded over fair is the prior's density at equal chances, over the posterior's.
fn ln_factor(counts: &[f64], concentration: f64) -> f64 {
    let posterior = Dirichlet(counts.iter().map(|count| count + concentration).collect());
    Dirichlet::symmetric(counts.len(), concentration).ln_density_if_even()
        - posterior.ln_density_if_even()
}

fn counts(die: &Die) -> Vec<f64> {
    die.faces().iter().map(|&count| count as f64).collect()
}

pub fn factor_at(die: &Die, concentration: f64) -> Prob {
    Prob::from_ln(ln_factor(&counts(die), concentration))
}

fn average(factors: &[Prob]) -> Prob {
    factors.iter().copied().sum::<Prob>() / Prob::ratio(factors.len() as u64, 1)
}

pub fn factor(die: &Die) -> Prob {
    average(&concentrations(die).into_iter().map(|kind| factor_at(die, kind)).collect::<Vec<_>>())
}

/// The standard deviation of a face's chance before any roll.
pub fn typical_error(sides: usize, concentration: f64) -> f64 {
    let fair = 1.0 / sides as f64;
    (fair * (1.0 - fair) / (sides as f64 * concentration + 1.0)).sqrt()
}

#[derive(Clone, Copy)]
pub struct Face {
    pub mean: f64,
    pub interval: (f64, f64),
}

/// Each face's chance, supposing that the die is loaded.
pub fn faces(die: &Die) -> Vec<Face> {
    /// A meaning of "loaded" with less belief than this moves no digit.
    const NEGLIGIBLE: f64 = 1e-10;
    let (kinds, sides, rolls) = (concentrations(die), die.faces().len() as f64, die.rolls() as f64);
    let all = factor(die) * Prob::ratio(kinds.len() as u64, 1);
    let mut mix: Vec<(f64, f64)> =
        kinds.iter().map(|&kind| (kind, (factor_at(die, kind) / all).value())).collect();
    mix.retain(|(_, weight)| *weight > NEGLIGIBLE);
    // At a billion rolls the logarithms are too large for the weights to add up exactly.
    let total: f64 = mix.iter().map(|(_, weight)| weight).sum();
    let face = |count: f64| {
        let law = |&(kind, weight): &(f64, f64)| {
            (
                weight / total,
                Law::new(Family::Beta, kind + count, kind * (sides - 1.0) + (rolls - count)),
            )
        };
        let laws: Vec<(f64, Law)> = mix.iter().map(law).collect();
        let tail = (1.0 - die.level.get() / 100.0) / 2.0;
        let mean = laws.iter().map(|(weight, law)| weight * law.mean()).sum();
        Face { mean, interval: (quantile(&laws, tail), quantile(&laws, 1.0 - tail)) }
    };
    let mut faces: Vec<Face> = Vec::new();
    for (place, count) in die.faces().iter().enumerate() {
        let alike = die.faces()[..place].iter().position(|other| other == count);
        faces.push(alike.map_or_else(|| face(*count as f64), |alike| faces[alike]));
    }
    faces
}

/// A mix's quantile lies among those of its parts.
fn quantile(laws: &[(f64, Law)], level: f64) -> f64 {
    let own = laws.iter().map(|(_, law)| law.stretched_quantile(level));
    let (low, high) = own.fold((f64::MAX, f64::MIN), |(low, high), t| (low.min(t), high.max(t)));
    let excess = |t: f64| {
        let add = |sum: (f64, f64), (weight, law): &(f64, Law)| {
            let (below, density) = law.at(t);
            (sum.0 + weight * below, sum.1 + weight * density)
        };
        laws.iter().fold((-level, 0.0), add)
    };
    Family::Beta.unstretched(quadrature::root(low, high, &excess))
}

/// About how many more rolls would take the factor past `TELLING`, for a fair die or for one whose
/// chances are the shares seen so far. `None` if a billion would not.
pub fn rolls_to_tell(die: &Die, is_fair: bool) -> Option<u64> {
    let (counts, kinds) = (counts(die), concentrations(die));
    let chance = |count: &f64| {
        if is_fair { 1.0 / counts.len() as f64 } else { count / die.rolls().max(1) as f64 }
    };
    let tells = |more: u64| {
        let expected: Vec<f64> =
            counts.iter().map(|count| count + more as f64 * chance(count)).collect();
        let typical = |&kind: &f64| {
            // Real counts scatter about the expected ones, and scatter always looks like loading.
            let scatter = |(count, total): (&f64, &f64)| {
                more as f64 * chance(count) * (1.0 - chance(count)) / (kind + total) / 2.0
            };
            Prob::from_ln(
                ln_factor(&expected, kind) + counts.iter().zip(&expected).map(scatter).sum::<f64>(),
            )
        };
        let factor = average(&kinds.iter().map(typical).collect::<Vec<_>>());
        (if is_fair { -factor.ln() } else { factor.ln() }) >= TELLING.ln()
    };
    let rounds: Vec<u64> = (1..9)
        .flat_map(|power| [10, 15, 20, 30, 50, 70].map(|lead| lead * 10_u64.pow(power - 1)))
        .chain([limits::COUNT])
        .collect();
    // Once enough rolls tell, more do too.
    rounds.get(rounds.partition_point(|&more| !tells(more))).copied()
}
