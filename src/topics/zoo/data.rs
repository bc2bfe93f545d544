//! A walk through the zoo: the sightings, and the model's settings.

use super::model::Zoo;
use crate::input::{
    Limits, Part, Query, Real, Refusal, Seed, Summary, Topic, Whole, limits, lists,
};
use crate::words::counted;

pub const NAMES: [&str; 6] = ["lion", "tiger", "bear", "cat", "rat", "elephant"];

pub type Species = Whole<1, 1000>;
pub type Draws = Whole<0, 1_000_000>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Concentration;

impl Limits for Concentration {
    const LOW: f64 = 0.01;
    const HIGH: f64 = 1000.0;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Walk {
    /// Sightings by species, with no trailing zeros, and no more entries than there are species.
    seen: Vec<u64>,
    species: Species,
    pub concentration: Real<Concentration>,
    /// The species in the zoo that is sampled.
    pub size: Species,
    pub draws: Draws,
    /// The animal asked about, from 1.
    pub animal: Whole<1, 6>,
    pub seed: Seed,
}

impl Walk {
    pub fn not_begun() -> Self {
        Self {
            seen: Vec::new(),
            species: Whole::near(NAMES.len()),
            concentration: Real::near(1.0),
            size: Whole::near(3),
            draws: Whole::near(0),
            animal: Whole::near(6),
            seed: Seed::default(),
        }
    }

    pub fn of_the_story() -> Self {
        Self { seen: vec![3, 2, 1], ..Self::not_begun() }
    }

    pub fn seen(&self) -> &[u64] {
        &self.seen
    }

    pub fn sightings(&self, species: usize) -> u64 {
        self.seen.get(species).copied().unwrap_or(0)
    }

    /// How many species a zoo may keep.
    pub fn species(&self) -> usize {
        self.species.get()
    }

    /// How many of those have names.
    pub fn named(&self) -> usize {
        self.species().min(NAMES.len())
    }

    pub fn zoo(&self) -> Zoo {
        Zoo::new(self.species(), &self.seen, self.concentration.get())
            .expect("the zoo of every species fits any walk")
    }

    fn set(&mut self, mut seen: Vec<u64>, species: Species) -> Result<(), Refusal> {
        while seen.pop_if(|count| *count == 0).is_some() {}
        limits::at_most(
            seen.iter().copied().max().unwrap_or(0),
            limits::COUNT,
            "sightings of one species",
        )?;
        if seen.len() > species.get() {
            return Err(Refusal::Rule(format!(
                "These sightings need at least {} species.",
                seen.len()
            )));
        }
        (self.seen, self.species) = (seen, species);
        Ok(())
    }

    pub fn set_sightings(&mut self, species: usize, count: u64) -> Result<(), Refusal> {
        let mut seen = self.seen.clone();
        seen.resize(seen.len().max(species + 1), 0);
        seen[species] = count;
        self.set(seen, self.species)
    }

    pub fn see(&mut self, species: usize) -> Result<(), Refusal> {
        self.set_sightings(species, self.sightings(species) + 1)
    }

    pub fn set_species(&mut self, species: Species) -> Result<(), Refusal> {
        self.set(self.seen.clone(), species)
    }

    pub fn clear(&mut self) {
        self.seen.clear();
    }
}

impl Topic for Walk {
    const OBSERVED: &[&str] = &["seen"];

    fn read(query: &Query) -> Result<Self, Refusal> {
        let usual = Self::not_begun();
        let mut walk = Self {
            concentration: query.get("concentration", usual.concentration)?,
            size: query.get("size", usual.size)?,
            draws: query.get("draws", usual.draws)?,
            animal: query.get("animal", usual.animal)?,
            seed: query.get("seed", usual.seed)?,
            ..usual
        };
        let seen = lists::read(query.text("seen").unwrap_or_default(), Species::MOST, "species");
        walk.set(
            seen.map_err(|why| query.blame("seen", why))?,
            query.get("species", walk.species)?,
        )?;
        Ok(walk)
    }

    fn write(&self, query: &mut Query) {
        query.put_text("seen", lists::write(&self.seen));
        query.put("species", &self.species);
        query.put("concentration", &self.concentration);
        query.put("size", &self.size);
        query.put("draws", &self.draws);
        query.put("animal", &self.animal);
        query.put("seed", &self.seed);
    }

    fn summary(&self) -> Summary {
        let detail = format!(
            "{}, with {} possible species",
            counted(self.seen.iter().sum(), "animal"),
            self.species()
        );
        Summary { noun: "sightings", detail }
    }

    fn name_of(&self, part: Part) -> Option<String> {
        (part == Part::Observations && !self.seen.is_empty())
            .then(|| counted(self.seen.iter().sum(), "sighting"))
    }

    /// Sightings make sense only with their species, so those come too.
    fn take(&mut self, part: Part, from: &Self) {
        if part == Part::Observations && self.seen != from.seen {
            (self.seen, self.species) = (from.seen.clone(), from.species);
        }
    }
}
