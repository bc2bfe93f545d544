//! The trains that have passed, and the prior for how many there are.

use super::model::Fleet;
use crate::input::{
    Cover, Level, Part, Query, Real, Records, Refusal, Seed, Summary, Topic, Value, Whole, limits,
    lists,
};
use crate::words::{counted, grouped};

pub type Serial = Whole<1, 100_000>;

const MOST_TRAINS: u64 = 200;
/// The story's cap. A hidden fleet is drawn evenly from 1 to this.
pub const USUAL_CAP: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Serials(Vec<Serial>);

impl Serials {
    pub fn all(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        self.0.iter().map(|serial| serial.get())
    }

    pub fn count(&self) -> u64 {
        self.0.len() as u64
    }

    pub fn highest(&self) -> usize {
        self.all().max().unwrap_or(1)
    }
}

impl Value for Serials {
    fn read(text: &str) -> Result<Self, Refusal> {
        lists::numbers(text, MOST_TRAINS as usize, "trains").map(Self)
    }

    fn write(&self) -> String {
        lists::write(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Railway {
    records: Records<Serials>,
    /// The largest fleet that the prior allows. No serial number in either record is above it.
    cap: Serial,
    /// The prior falls as 1/N, and is otherwise flat.
    pub favours_small: bool,
    pub level: Real<Level>,
    pub guess: Serial,
    seed: Seed,
}

impl Railway {
    pub fn after(serials: &[usize]) -> Self {
        Self {
            records: Records::of(Serials(serials.iter().copied().map(Serial::near).collect())),
            cap: Serial::near(USUAL_CAP),
            favours_small: false,
            level: Real::near(95.0),
            guess: Serial::near(USUAL_CAP / 2),
            seed: Seed::default(),
        }
    }

    pub fn records(&self) -> &Records<Serials> {
        &self.records
    }

    pub fn serials(&self) -> &Serials {
        self.records.shown()
    }

    pub fn cap(&self) -> usize {
        self.cap.get()
    }

    pub fn belief(&self) -> Fleet {
        let power = self.serials().count() as i32 + i32::from(self.favours_small);
        Fleet::new(self.serials().highest(), self.cap(), power)
    }

    fn highest_recorded(&self) -> usize {
        self.records.real().highest().max(self.records.simulated().map_or(1, Serials::highest))
    }

    fn checked(&self) -> Result<(), Refusal> {
        let [highest, cap] = [self.highest_recorded(), self.cap()].map(|n| grouped(n as u64));
        match self.highest_recorded() > self.cap() {
            true => Err(Refusal::Rule(format!(
                "Train {highest} is past the cap of {cap}, so the prior rules it out. Raise the cap."
            ))),
            false => Ok(()),
        }
    }

    pub fn set_cap(&mut self, cap: Serial) -> Result<(), Refusal> {
        self.cap = cap;
        self.checked()
    }

    /// Stops at the highest train seen.
    pub fn push_cap(&mut self, towards: usize) {
        self.cap = Serial::near(towards.max(self.highest_recorded()));
    }

    pub fn set_real(&mut self, serials: Serials) -> Result<(), Refusal> {
        self.records.set_real(serials);
        self.checked()
    }

    pub fn show_simulated(&mut self, wanted: bool) {
        self.records.show_simulated(wanted);
    }

    fn hidden_fleet(&self) -> usize {
        1 + self.seed.stream(0).below(USUAL_CAP)
    }

    pub fn revealed_fleet(&self) -> Option<usize> {
        (self.records.cover() == Some(Cover::Revealed)).then(|| self.hidden_fleet())
    }

    pub fn hide_fleet(&mut self, seed: Seed) {
        self.records.start_simulation(Cover::Hidden);
        (self.seed, self.guess) = (seed, Serial::near(USUAL_CAP / 2));
    }

    /// Any train of the hidden fleet is as likely to pass as another, even one that has before.
    pub fn wait(&mut self) -> Result<(), Refusal> {
        let fleet = self.hidden_fleet();
        let seen = self.records.simulate();
        limits::at_most(seen.count() + 1, MOST_TRAINS, "trains")?;
        let serial = 1 + self.seed.stream(seen.count() as u32 + 1).below(fleet);
        seen.0.push(Serial::near(serial));
        self.push_cap(self.cap().max(USUAL_CAP));
        Ok(())
    }

    pub fn reveal(&mut self) {
        self.records.reveal();
    }
}

impl Topic for Railway {
    const OBSERVED: &[&str] = &["serials", "mystery", "real", "simulated"];

    fn read(query: &Query) -> Result<Self, Refusal> {
        let usual = Self::after(&[]);
        let railway = Self {
            records: Records::read(query, query.get("serials", Serials::default())?)?,
            cap: query.get("most", usual.cap)?,
            favours_small: query.get("power", usual.favours_small)?,
            level: query.get("level", usual.level)?,
            guess: query.get("marker", usual.guess)?,
            seed: query.get("seed", usual.seed)?,
        };
        railway.checked().map(|()| railway)
    }

    fn write(&self, query: &mut Query) {
        query.put("serials", self.serials());
        self.records.write(query);
        query.put("most", &self.cap);
        query.put("power", &self.favours_small);
        query.put("level", &self.level);
        query.put("marker", &self.guess);
        query.put("seed", &self.seed);
    }

    fn summary(&self) -> Summary {
        let (seen, cap) = (counted(self.serials().count(), "train"), grouped(self.cap() as u64));
        Summary { noun: "trains", detail: format!("{seen}, with a cap of {cap}") }
    }

    fn name_of(&self, part: Part) -> Option<String> {
        let count = self.serials().count();
        (part == Part::Observations && count > 0).then(|| counted(count, "train"))
    }

    fn take(&mut self, part: Part, from: &Self) {
        if part == Part::Observations && self.records != from.records {
            (self.records, self.seed) = (from.records.clone(), from.seed);
            self.push_cap(self.cap());
        }
    }
}
