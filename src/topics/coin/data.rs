//! What a reader can supply about a coin.

use super::model::{Prior, Spins};
use super::prior_text;
use crate::input::{
    Chance, Cover, Level, Limits, Part, Query, Real, Records, Refusal, Seed, Summary, Topic, Value,
    limits, lists,
};
use crate::words::counted;

/// The a of Beta(a, a).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape;

impl Limits for Shape {
    const LOW: f64 = 1.0;
    const HIGH: f64 = 1e5;
}

/// How many coins stand in for all the chances of heads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coins {
    Five,
    Eleven,
    Hundred,
    All,
}

impl Coins {
    pub const EACH: [(Self, &str); 4] =
        [(Self::Five, "5"), (Self::Eleven, "11"), (Self::Hundred, "101"), (Self::All, "all")];
}

impl Value for Coins {
    fn read(text: &str) -> Result<Self, Refusal> {
        let known = Self::EACH.iter().find(|(_, name)| *name == text);
        known
            .map(|(coins, _)| *coins)
            .ok_or_else(|| Refusal::not_allowed(text, "5, 11, 101 or all"))
    }

    fn write(&self) -> String {
        Self::EACH[*self as usize].1.to_owned()
    }
}

impl Value for Spins {
    fn read(text: &str) -> Result<Self, Refusal> {
        match lists::read::<u64>(text, 2, "counts")?[..] {
            [heads, tails] => Ok(Self::new(heads, tails)),
            _ => Err(Refusal::not_allowed(text, "the heads and the tails, such as 8,2")),
        }
    }

    fn write(&self) -> String {
        lists::write(&[self.heads, self.tails])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Coin {
    records: Records<Spins>,
    prior: Option<Prior>,
    seed: Seed,
    /// The simulated coin's chance of heads, when the reader chooses it.
    bias: Chance,
    pub level: Real<Level>,
    /// The belief in a fair coin before any spin.
    pub fair: Chance,
    pub shape: Real<Shape>,
    /// The reader's guess, on the chart.
    pub marker: Chance,
    pub shows_likelihood: bool,
    pub coins: Coins,
    /// The likelihood counts every order of the spins, and not just one.
    pub counts_orders: bool,
}

fn within_limits(spins: Spins) -> Result<Spins, Refusal> {
    limits::at_most(spins.heads, limits::COUNT, "heads")?;
    limits::at_most(spins.tails, limits::COUNT, "tails")?;
    Ok(spins)
}

impl Coin {
    /// For the story. Counts past the limit are cut to it.
    pub fn after(spins: Spins) -> Self {
        Self {
            records: Records::of(Spins::new(
                spins.heads.min(limits::COUNT),
                spins.tails.min(limits::COUNT),
            )),
            prior: None,
            seed: Seed::default(),
            bias: Chance::near(0.7),
            level: Real::near(95.0),
            fair: Chance::near(0.5),
            shape: Real::near(1.0),
            marker: Chance::near(0.5),
            shows_likelihood: false,
            coins: Coins::Five,
            counts_orders: false,
        }
    }

    /// For the story. A prior that is not valid is left out.
    pub fn believing(self, prior: Prior) -> Self {
        Self { prior: prior_text::checked(prior).ok(), ..self }
    }

    /// The spins on show, real or simulated.
    pub fn spins(&self) -> Spins {
        *self.records.shown()
    }

    pub fn records(&self) -> &Records<Spins> {
        &self.records
    }

    pub fn set_real(&mut self, spins: Spins) -> Result<(), Refusal> {
        within_limits(spins).map(|spins| self.records.set_real(spins))
    }

    pub fn add_real(&mut self, more: Spins) -> Result<(), Refusal> {
        self.set_real(*self.records.real() + more)
    }

    pub fn clear(&mut self) {
        self.records.clear();
    }

    pub fn prior(&self) -> Option<&Prior> {
        self.prior.as_ref()
    }

    pub fn set_prior(&mut self, prior: Option<Prior>) -> Result<(), Refusal> {
        prior.map(prior_text::checked).transpose().map(|prior| self.prior = prior)
    }

    pub fn chosen_bias(&self) -> &Chance {
        &self.bias
    }

    fn true_bias(&self) -> f64 {
        match self.records.cover() {
            Some(Cover::Chosen) => self.bias.get(),
            _ => (5 + self.seed.stream(0).below(91)) as f64 / 100.0,
        }
    }

    /// The simulated coin's chance of heads, if it is on show and the reader may know it.
    pub fn known_bias(&self) -> Option<f64> {
        matches!(self.records.cover()?, Cover::Revealed | Cover::Chosen).then(|| self.true_bias())
    }

    /// Spins the simulated coin.
    pub fn spin(&mut self, times: u64) -> Result<(), Refusal> {
        if self.records.simulated().is_none() {
            self.seed = self.seed.or_fresh();
        }
        let so_far = *self.records.simulate();
        let heads = self.seed.stream(so_far.total() as u32 + 1).successes(times, self.true_bias());
        within_limits(so_far + Spins::new(heads, times - heads))
            .map(|spins| *self.records.simulate() = spins)
    }

    pub fn new_mystery(&mut self) {
        self.seed = Seed::fresh();
        self.records.start_simulation(Cover::Hidden);
    }

    pub fn choose_bias(&mut self, bias: f64) {
        (self.bias, self.seed) = (Chance::near(bias), self.seed.or_fresh());
        self.records.start_simulation(Cover::Chosen);
    }

    pub fn reveal(&mut self) {
        self.records.reveal();
    }

    pub fn show_simulated(&mut self, wanted: bool) {
        self.records.show_simulated(wanted);
    }
}

impl Topic for Coin {
    const OBSERVED: &[&str] = &["heads", "tails", "mystery", "real", "simulated"];

    fn read(query: &Query) -> Result<Self, Refusal> {
        let usual = Self::after(Spins::NONE);
        Ok(Self {
            records: Records::read(
                query,
                Spins::new(query.get("heads", 0)?, query.get("tails", 0)?),
            )?,
            prior: query.get("prior", usual.prior)?,
            seed: query.get("seed", usual.seed)?,
            bias: query.get("bias", usual.bias)?,
            level: query.get("level", usual.level)?,
            fair: query.get("fair", usual.fair)?,
            shape: query.get("shape", usual.shape)?,
            marker: query.get("marker", usual.marker)?,
            shows_likelihood: query.get("likelihood", usual.shows_likelihood)?,
            coins: query.get("coins", usual.coins)?,
            counts_orders: query.get("orders", usual.counts_orders)?,
        })
    }

    fn write(&self, query: &mut Query) {
        query.put("heads", &self.spins().heads);
        query.put("tails", &self.spins().tails);
        self.records.write(query);
        query.put("prior", &self.prior);
        query.put("seed", &self.seed);
        query.put("bias", &self.bias);
        query.put("level", &self.level);
        query.put("fair", &self.fair);
        query.put("shape", &self.shape);
        query.put("marker", &self.marker);
        query.put("likelihood", &self.shows_likelihood);
        query.put("coins", &self.coins);
        query.put("orders", &self.counts_orders);
    }

    fn summary(&self) -> Summary {
        let Spins { heads, tails } = self.spins();
        let source = if self.records.cover().is_some() { ", simulated" } else { "" };
        Summary {
            noun: "spins",
            detail: format!("{}, {}{source}", counted(heads, "head"), counted(tails, "tail")),
        }
    }

    /// Only real spins travel, since elsewhere nothing would mark others as simulated.
    fn name_of(&self, part: Part) -> Option<String> {
        match part {
            Part::Observations => Some(self.records.real().total())
                .filter(|&total| total > 0)
                .map(|total| counted(total, "spin")),
            Part::Prior => self.prior.as_ref().map(|_| "prior".to_owned()),
        }
    }

    fn take(&mut self, part: Part, from: &Self) {
        match part {
            Part::Observations if self.records.real() == from.records.real() => {}
            Part::Observations => self.records.set_real(*from.records.real()),
            Part::Prior => self.prior.clone_from(&from.prior),
        }
    }
}
