//! What a teacher sets. Its link is a stored format; see `docs/links.md`.

use super::hash;
use crate::input::lists::Name;
use crate::input::{Query, Refusal, Seed, Value, Whole, limits, number, require};
use crate::topics::practice::{Problem, Recipe, Skill, from_table};
use crate::topics::sheet::{Line, Sheet};
use crate::words::is_invisible;

const VERSION: &str = "1";
pub const MOST_OF_A_SKILL: usize = 6;
const MOST_TABLES: usize = 6;
/// Rows, and observations, in a teacher's table.
const LARGEST_TABLE: usize = 8;
const LONGEST_QUESTION: usize = 600;

/// A workbench table, with a question whose answer is one row's posterior.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnTable {
    sheet: Sheet,
    question: String,
    asked: usize,
}

impl OwnTable {
    /// From the part of a workbench link after its `?`.
    fn read(text: &str) -> Result<Self, Refusal> {
        let query = Query::parse(text);
        let sheet = Sheet::read(&query)?;
        let (rows, columns) = (sheet.count(Line::Hypothesis), sheet.count(Line::Observation));
        require(
            rows > 1 && columns > 0,
            "That needs a workbench link, with two hypotheses and an observation. Press Share there.",
        )?;
        limits::at_most(
            rows.max(columns) as u64,
            LARGEST_TABLE as u64,
            "hypotheses or observations in homework",
        )?;
        let asked =
            query.read("asked", 1, |text| number::whole_within(text, 1, rows as u64))? as usize - 1;
        let mut table = Self { sheet, question: String::new(), asked };
        table.set_question(query.text("question").unwrap_or_default()).map(|()| table)
    }

    fn write(&self) -> String {
        let mut query = Query::default();
        self.sheet.write(&mut query);
        query.put_text("asked", (self.asked + 1).to_string());
        query.put_text("question", self.question.clone());
        query.encode()
    }

    pub fn names(&self) -> Vec<String> {
        self.sheet.names(Line::Hypothesis)
    }

    pub fn question(&self) -> &str {
        &self.question
    }

    pub fn set_question(&mut self, text: &str) -> Result<(), Refusal> {
        limits::at_most(
            text.chars().count() as u64,
            LONGEST_QUESTION as u64,
            "characters for a question",
        )?;
        self.question = text.replace(is_invisible, " ");
        Ok(())
    }

    pub fn asked(&self) -> usize {
        self.asked
    }

    pub fn ask_about(&mut self, row: usize) {
        self.asked = row.min(self.sheet.count(Line::Hypothesis) - 1);
    }

    fn problem(&self) -> Problem {
        let question = match self.question.trim() {
            "" => format!("All of that is seen. How likely is “{}” now?", self.names()[self.asked]),
            question => question.to_owned(),
        };
        let (priors, columns) = self.sheet.numbers();
        from_table(
            &question,
            self.names(),
            &self.sheet.names(Line::Observation),
            &priors,
            &columns,
            self.asked,
        )
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assignment {
    pub title: Name,
    /// By `Skill`: how many problems, and from how many of its settings.
    skills: [(usize, usize); Skill::COUNT],
    tables: Vec<OwnTable>,
    seed: Seed,
}

/// The same student, however they space or capitalize their name.
pub fn identity(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

impl Assignment {
    pub fn count(&self, skill: Skill) -> usize {
        self.skills[skill as usize].0
    }

    pub fn set_count(&mut self, skill: Skill, count: usize) {
        let count = count.min(MOST_OF_A_SKILL);
        self.skills[skill as usize] = (count, if count > 0 { skill.variety() } else { 0 });
        self.seed = self.seed.or_fresh();
    }

    pub fn tables(&self) -> &[OwnTable] {
        &self.tables
    }

    pub fn table(&mut self, place: usize) -> Result<&mut OwnTable, Refusal> {
        self.tables.get_mut(place).ok_or("That table has been removed.".into())
    }

    pub fn add_table(&mut self, link: &str) -> Result<(), Refusal> {
        limits::at_most(self.tables.len() as u64 + 1, MOST_TABLES as u64, "tables")?;
        self.tables.push(OwnTable::read(
            link.split_once("workbench?").map_or(link, |parts| parts.1).trim(),
        )?);
        Ok(())
    }

    pub fn remove_table(&mut self, place: usize) {
        if place < self.tables.len() {
            self.tables.remove(place);
        }
    }

    pub fn size(&self) -> usize {
        self.skills.iter().map(|skill| skill.0).sum::<usize>() + self.tables.len()
    }

    /// The skill of each problem but the teacher's own, which come last, with its place among those of that skill.
    fn slots(&self) -> impl Iterator<Item = (Skill, usize)> {
        Skill::ALL
            .into_iter()
            .flat_map(|skill| (0..self.count(skill)).map(move |turn| (skill, turn)))
    }

    pub fn topic(&self, place: usize) -> &'static str {
        self.slots().nth(place).map_or("Own table", |(skill, _)| skill.title())
    }

    /// This student's problem at a place below `size`. Seeds in a row give different settings.
    pub fn problem(&self, student: &str, place: usize) -> Problem {
        let Some((skill, turn)) = self.slots().nth(place) else {
            return self.tables[place - self.slots().count()].problem();
        };
        // The low bits of the hash hardly mix, and they would pick the setting.
        let first =
            hash(&format!("{} {} {}", identity(student), self.seed.get(), skill.name())) >> 6;
        Recipe { skill, seed: first + turn as u32, variety: self.skills[skill as usize].1 }
            .problem()
    }

    /// Changes with anything that would change a problem.
    pub fn id(&self) -> u32 {
        let mut query = Query::default();
        Self { title: Name::default(), ..self.clone() }.write(&mut query);
        hash(&query.encode())
    }

    pub fn link(&self) -> String {
        let mut query = Query::default();
        self.write(&mut query);
        format!("#/homework?{}", query.encode())
    }

    pub fn read(query: &Query) -> Result<Self, Refusal> {
        let is_known = |text: &str| {
            require(text == VERSION, "It was made by a later release. Reload the page.")
        };
        query.read("v", (), is_known)?;
        let mut assignment = Self {
            title: query.get("title", Name::default())?,
            seed: query.get("seed", Seed::default())?,
            ..Self::default()
        };
        for item in query.text("set").unwrap_or_default().split_terminator(',') {
            assignment.read_skill(item).map_err(|why| query.blame("set", why))?;
        }
        for text in query.all("table") {
            assignment.add_table(text).map_err(|why| query.blame("table", why))?;
        }
        Ok(assignment)
    }

    /// `table:3:6` is three problems, from the first six settings.
    fn read_skill(&mut self, item: &str) -> Result<(), Refusal> {
        let [skill, count, variety] = item.split(':').collect::<Vec<_>>()[..] else {
            return Err(Refusal::not_allowed(item, "a skill and two numbers, such as table:3:6"));
        };
        let skill = Skill::read(skill)?;
        self.skills[skill as usize] =
            (Whole::<1, MOST_OF_A_SKILL>::read(count)?.get(), skill.read_variety(variety)?);
        Ok(())
    }

    pub fn write(&self, query: &mut Query) {
        let set = Skill::ALL.into_iter().zip(self.skills).filter(|(_, (count, _))| *count > 0);
        let set: Vec<String> = set
            .map(|(skill, (count, variety))| format!("{}:{count}:{variety}", skill.name()))
            .collect();
        query.put_text("v", VERSION.to_owned());
        if !self.title.get().is_empty() {
            query.put("title", &self.title);
        }
        query.put_text("set", set.join(","));
        self.tables.iter().for_each(|table| query.put_text("table", table.write()));
        query.put("seed", &self.seed);
    }
}
