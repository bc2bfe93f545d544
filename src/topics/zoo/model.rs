//! Which species does the zoo hold, and which animal comes next?
//!
//! Every non-empty set of species is an equally likely zoo, with Dirichlet shares inside it.
//! Zoos of one size that hold every species seen are interchangeable, so a hypothesis is a size.

use crate::bayes::dirichlet::rising_over_factorial;
use crate::bayes::{Impossible, Pmf, Prob, Suite};

/// Beyond this many species the fractions are unreadable, and not worth their time.
const EXACT_SPECIES: usize = 12;

/// What the likelihood needs to know of the sightings.
#[derive(Clone, Copy, Debug)]
pub struct Sightings {
    total: u64,
    concentration: Prob,
    /// The factor of the Dirichlet-multinomial that is the same for every zoo.
    shared: Prob,
}

impl Sightings {
    /// The sum of the Dirichlet's parameters before any sighting.
    fn parameters(self, size: usize) -> Prob {
        self.concentration * whole(size)
    }
}

/// The Dirichlet-multinomial: the multinomial likelihood averaged over all shares.
fn likelihood(size: usize, seen: Sightings) -> Prob {
    seen.shared / rising_over_factorial(seen.parameters(size), seen.total)
}

fn whole(n: usize) -> Prob {
    Prob::ratio(n as u64, 1)
}

/// Each zoo that holds every species seen, as a bit set. For a handful of species only.
pub fn zoos_that_fit(species: usize, counts: &[u64]) -> Vec<u32> {
    let needed: u32 = counts.iter().enumerate().map(|(i, &n)| u32::from(n > 0) << i).sum();
    (1..1 << species).filter(|zoo| zoo & needed == needed).collect()
}

#[derive(Clone, Debug)]
pub struct Zoo {
    species: usize,
    /// How many different species were seen.
    pub kinds_seen: usize,
    sightings: Sightings,
    /// How many zoos of each size fit the sightings, from the smallest size.
    ways: Vec<Prob>,
    /// The posterior of the number of species.
    pub sizes: Pmf<usize>,
    /// The chance of the next animal being any one species that has not been seen.
    next_unseen: Prob,
    /// The chance of the next animal being a species already seen, per unit of its parameter.
    next_per_parameter: Prob,
}

impl Zoo {
    /// `counts[i]` is the sightings of species i. Missing counts are 0.
    pub fn new(species: usize, counts: &[u64], concentration: f64) -> Result<Self, Impossible> {
        let concentration = match species {
            ..=EXACT_SPECIES => Prob::decimal(concentration),
            _ => Prob::inexact(concentration),
        };
        let seen = || counts.iter().copied().filter(|&count| count > 0);
        let shared = seen().map(|count| rising_over_factorial(concentration, count)).product();
        let sightings = Sightings { total: seen().sum(), concentration, shared };
        let kinds_seen = seen().count();

        let mut weights = Vec::new();
        let mut choices = Prob::ONE;
        for size in kinds_seen..=species {
            if size > 0 {
                weights.push((size, choices));
            }
            choices = choices * whole(species - size) / whole(size + 1 - kinds_seen);
        }
        let ways = weights.iter().map(|&(_, ways)| ways).collect();
        let sizes = Suite { pmf: Pmf::normalized(weights)?, likelihood }.observed(sightings)?.pmf;

        let (next_unseen, next_per_parameter) = (Prob::ZERO, Prob::ZERO);
        let zoo =
            Self { species, kinds_seen, sightings, ways, sizes, next_unseen, next_per_parameter };
        let (mut next_unseen, mut next_per_parameter) = (next_unseen, next_per_parameter);
        for (size, posterior) in zoo.sizes.iter() {
            let per_parameter = posterior / zoo.parameters_after(size);
            next_per_parameter = next_per_parameter + per_parameter;
            next_unseen = next_unseen + per_parameter * zoo.holds_unseen(size);
        }
        Ok(Self { next_unseen: next_unseen * concentration, next_per_parameter, ..zoo })
    }

    fn parameters_after(&self, size: usize) -> Prob {
        self.sightings.parameters(size) + Prob::ratio(self.sightings.total, 1)
    }

    /// How many zoos of this size fit the sightings.
    pub fn ways(&self, size: usize) -> Prob {
        let place = size.checked_sub(self.kinds_seen.max(1));
        place.and_then(|i| self.ways.get(i).copied()).unwrap_or(Prob::ZERO)
    }

    /// How many zoos of any size fit the sightings.
    pub fn fitting(&self) -> Prob {
        self.ways.iter().copied().sum()
    }

    /// P(sightings | any one zoo of this size that fits them).
    pub fn likelihood(&self, size: usize) -> Prob {
        likelihood(size, self.sightings)
    }

    /// P(sightings), given that the zoo is one of those that fit them.
    pub fn evidence(&self) -> Prob {
        let joint = self.sizes.iter().map(|(size, _)| self.ways(size) * self.likelihood(size));
        joint.sum::<Prob>() / self.fitting()
    }

    pub fn mean_size(&self) -> Prob {
        self.sizes.total(whole)
    }

    /// The share of zoos of this size that hold one given species that has not been seen.
    pub fn holds_unseen(&self, size: usize) -> Prob {
        whole(size - self.kinds_seen) / whole(self.species - self.kinds_seen)
    }

    /// The expected share of a species seen `count` times, in a zoo of this size that holds it.
    pub fn share(&self, size: usize, count: u64) -> Prob {
        (self.sightings.concentration + Prob::ratio(count, 1)) / self.parameters_after(size)
    }

    /// The chance that the next animal is one given species, seen `count` times so far.
    pub fn next(&self, count: u64) -> Prob {
        match count {
            _ if self.species == 1 => Prob::ONE,
            0 => self.next_unseen,
            _ => self.next_per_parameter * (self.sightings.concentration + Prob::ratio(count, 1)),
        }
    }

    /// The chance that the next animal is of a species not yet seen.
    pub fn next_new(&self) -> Prob {
        match self.kinds_seen {
            0 => Prob::ONE,
            seen => self.next_unseen * whole(self.species - seen),
        }
    }
}
