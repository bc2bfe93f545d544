//! A box of dice, and rolls that some die in it could have made.

use super::model;
use crate::input::{
    Cover, Part, Query, Records, Refusal, Rolls, Seed, Summary, Topic, Value, limits, lists,
    number, require,
};
use crate::words::{article, counted, grouped};

const MOST_DICE: u64 = 20;

/// The sides of each die. Never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Sides(Vec<u8>);

/// `4,6,8,12`, or `d4 d6 d8 d12`.
impl Value for Sides {
    fn read(text: &str) -> Result<Self, Refusal> {
        let count = lists::items(text).count() as u64;
        limits::at_most(count, MOST_DICE, "dice in the box")?;
        require(count > 0, "The box needs at least one die, of 2 to 100 sides.")?;
        let sides = |item: &str| {
            number::whole_within(item.trim_start_matches(['d', 'D']), 2, limits::FACE.into())
        };
        Ok(Self(
            lists::items(text)
                .map(|item| sides(item).map(|sides| sides as u8))
                .collect::<Result<_, _>>()?,
        ))
    }

    fn write(&self) -> String {
        lists::joined(&self.0, ",")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dice {
    in_box: Sides,
    records: Records<Rolls>,
    seed: Seed,
}

fn check(in_box: &Sides, rolls: &Rolls) -> Result<(), Refusal> {
    limits::at_most(rolls.total(), limits::COUNT, "rolls")?;
    match rolls.highest() {
        face if face > model::largest(&in_box.0) => Err(Refusal::Rule(format!(
            "No die in the box has {} {face}, so none could have rolled it.",
            article(face)
        ))),
        _ => Ok(()),
    }
}

impl Dice {
    /// The story's box, after those of these rolls that its dice can make.
    pub fn after(faces: &[u8]) -> Self {
        let faces: Vec<u8> = faces.iter().copied().filter(|face| (1..=12).contains(face)).collect();
        Self {
            in_box: Sides(vec![4, 6, 8, 12]),
            records: Records::of(Rolls::of(&faces)),
            seed: Seed::default(),
        }
    }

    pub fn in_box(&self) -> &[u8] {
        &self.in_box.0
    }

    /// The rolls on show, real or simulated.
    pub fn rolls(&self) -> &Rolls {
        self.records.shown()
    }

    pub fn records(&self) -> &Records<Rolls> {
        &self.records
    }

    /// Another box has another hidden die, so the old one's throws go.
    pub fn set_box(&mut self, in_box: Sides) -> Result<(), Refusal> {
        check(&in_box, self.records.real())?;
        if in_box != self.in_box && self.records.simulated().is_some() {
            self.records.end_simulation();
            self.seed = Seed::of(self.seed.get().wrapping_add(1));
        }
        self.in_box = in_box;
        Ok(())
    }

    /// Another die like one that is in the box.
    pub fn add_die(&mut self, sides: u8) -> Result<(), Refusal> {
        require(self.in_box().contains(&sides), "The box has no such die to copy.")?;
        limits::at_most(self.in_box().len() as u64 + 1, MOST_DICE, "dice in the box")?;
        self.set_box(Sides([self.in_box(), &[sides]].concat()))
    }

    pub fn change_real(&mut self, change: &dyn Fn(&mut Rolls)) -> Result<(), Refusal> {
        let mut rolls = self.records.real().clone();
        change(&mut rolls);
        check(&self.in_box, &rolls).map(|()| self.records.set_real(rolls))
    }

    pub fn clear(&mut self) {
        self.records.clear();
    }

    fn hidden_die(&self) -> u8 {
        self.in_box()[self.seed.stream(0).below(self.in_box().len())]
    }

    pub fn revealed_die(&self) -> Option<u8> {
        (self.records.cover()? == Cover::Revealed).then(|| self.hidden_die())
    }

    /// Throws the hidden die.
    pub fn throw(&mut self, times: u64) -> Result<(), Refusal> {
        if self.records.simulated().is_none() {
            self.seed = self.seed.or_fresh();
        }
        let (sides, thrown) = (self.hidden_die(), self.records.simulate());
        limits::at_most(thrown.total() + times, limits::COUNT, "rolls")?;
        let mut random = self.seed.stream(thrown.total() as u32 + 1);
        (0..times).for_each(|_| thrown.push(1 + random.below(sides.into()) as u8, 1));
        Ok(())
    }

    pub fn new_mystery(&mut self) {
        self.seed = Seed::fresh();
        self.records.start_simulation(Cover::Hidden);
    }

    pub fn reveal(&mut self) {
        self.records.reveal();
    }

    pub fn show_simulated(&mut self, wanted: bool) {
        self.records.show_simulated(wanted);
    }
}

impl Topic for Dice {
    const OBSERVED: &[&str] = &["rolls", "mystery", "real", "simulated"];

    fn read(query: &Query) -> Result<Self, Refusal> {
        let usual = Self::after(&[]);
        let (in_box, records) = (
            query.get("box", usual.in_box)?,
            Records::read(query, query.get("rolls", Rolls::default())?)?,
        );
        records
            .simulated()
            .into_iter()
            .chain([records.real()])
            .try_for_each(|rolls| check(&in_box, rolls))?;
        Ok(Self { in_box, records, seed: query.get("seed", usual.seed)? })
    }

    fn write(&self, query: &mut Query) {
        query.put("box", &self.in_box);
        query.put("rolls", self.rolls());
        self.records.write(query);
        query.put("seed", &self.seed);
    }

    fn summary(&self) -> Summary {
        let source = if self.records.cover().is_some() { " simulated" } else { "" };
        let dice = match self.in_box() {
            [sides] => format!("a die of {sides} sides"),
            dice if dice.len() <= 4 => format!("dice of {} sides", lists::joined(dice, ", ")),
            dice => format!("{} dice", dice.len()),
        };
        Summary {
            noun: "rolls",
            detail: format!("{}{source}, with {dice}", grouped(self.rolls().total())),
        }
    }

    fn name_of(&self, part: Part) -> Option<String> {
        let total = self.records.real().total();
        (part == Part::Observations && total > 0).then(|| counted(total, "roll"))
    }

    /// Rolls make sense only with their box, so it comes too.
    fn take(&mut self, part: Part, from: &Self) {
        if part == Part::Observations && self.records.real() != from.records.real() {
            if self.in_box != from.in_box {
                self.records.end_simulation();
            }
            self.in_box = from.in_box.clone();
            self.records.set_real(from.records.real().clone());
        }
    }
}
