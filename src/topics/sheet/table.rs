//! The workbench's table, as the reader typed it. Some hypothesis always stays possible.

use crate::bayes::{Impossible, Prob, Update, table};
use crate::input::lists::{self, Name};
use crate::input::{Chance, Query, Refusal, Value, Weight, limits, require};
use crate::words::counted;
use std::rc::Rc;

/// Hypotheses, and observations.
const MOST: usize = 50;

#[derive(Clone, Copy, PartialEq)]
pub enum Line {
    Hypothesis,
    Observation,
}

/// A prior, or with an observation, a likelihood.
#[derive(Clone, Copy)]
pub struct Cell {
    pub hypothesis: usize,
    pub observation: Option<usize>,
}

/// Parts are shared between copies, since Undo keeps a copy per edit.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    priors: Rc<Vec<Weight>>,
    /// One per observation, each as long as `priors`.
    columns: Vec<Rc<Vec<Chance>>>,
    /// By `Line`. Either list may stop short, leaving the rest unnamed.
    names: [Rc<Vec<Name>>; 2],
}

const NAME_KEYS: [&str; 2] = ["name", "observation"];

impl Sheet {
    pub fn read(query: &Query) -> Result<Self, Refusal> {
        let text = |key: &str| query.text(key).unwrap_or_default();
        let priors = lists::read(text("priors"), MOST, "hypotheses")
            .map_err(|why| query.blame("priors", why))?;
        let columns = text("likelihoods")
            .split_terminator(';')
            .map(|column| lists::read(column, MOST, "hypotheses").map(Rc::new));
        let columns =
            columns.collect::<Result<_, _>>().map_err(|why| query.blame("likelihoods", why))?;
        let names = |key: &'static str| {
            query
                .all(key)
                .into_iter()
                .map(Name::read)
                .collect::<Result<_, _>>()
                .map(Rc::new)
                .map_err(|why| query.blame(key, why))
        };
        Self {
            priors: Rc::new(priors),
            columns,
            names: [names(NAME_KEYS[0])?, names(NAME_KEYS[1])?],
        }
        .checked()
    }

    pub fn write(&self, query: &mut Query) {
        query.put_text("priors", lists::write(&self.priors));
        query.put_text(
            "likelihoods",
            self.columns.iter().map(|column| lists::write(column)).collect::<Vec<_>>().join(";"),
        );
        for (key, names) in NAME_KEYS.iter().zip(&self.names) {
            names.iter().for_each(|name| query.put(key, name));
        }
    }

    pub fn count(&self, line: Line) -> usize {
        match line {
            Line::Hypothesis => self.priors.len(),
            Line::Observation => self.columns.len(),
        }
    }

    /// Empty if it has none.
    pub fn name(&self, line: Line, place: usize) -> &str {
        self.names[line as usize].get(place).map_or("", Name::get)
    }

    pub fn text(&self, cell: Cell) -> String {
        match cell.observation {
            Some(observation) => self.columns[observation][cell.hypothesis].write(),
            None => self.priors[cell.hypothesis].write(),
        }
    }

    /// Each name, or its kind and number if it has none.
    pub fn names(&self, line: Line) -> Vec<String> {
        let name = |place: usize| match (self.name(line, place).trim(), line) {
            ("", Line::Hypothesis) => format!("Hypothesis {}", place + 1),
            ("", Line::Observation) => format!("Observation {}", place + 1),
            (name, _) => name.to_owned(),
        };
        (0..self.count(line)).map(name).collect()
    }

    /// The priors, and each observation's likelihoods.
    pub fn numbers(&self) -> (Vec<Prob>, Vec<Vec<Prob>>) {
        let columns = self.columns.iter().map(|column| column.iter().map(Chance::prob).collect());
        (self.priors.iter().map(Weight::prob).collect(), columns.collect())
    }

    /// `Impossible` only while the table is empty.
    pub fn update(&self) -> Result<Update, Impossible> {
        let (priors, columns) = self.numbers();
        table::update(&priors, &columns.iter().map(Vec::as_slice).collect::<Vec<_>>())
    }

    pub fn with_name(mut self, line: Line, place: usize, name: Name) -> Result<Self, Refusal> {
        let names = Rc::make_mut(&mut self.names[line as usize]);
        names.resize(names.len().max(place + 1), Name::default());
        names[place] = name;
        self.checked()
    }

    pub fn with_text(mut self, cell: Cell, text: &str) -> Result<Self, Refusal> {
        let is_there = cell.hypothesis < self.priors.len()
            && cell.observation.is_none_or(|column| column < self.columns.len());
        require(is_there, "That cell is no longer in the table.")?;
        match cell.observation {
            Some(observation) => {
                Rc::make_mut(&mut self.columns[observation])[cell.hypothesis] = Chance::read(text)?
            }
            None => Rc::make_mut(&mut self.priors)[cell.hypothesis] = Weight::read(text)?,
        }
        self.checked()
    }

    /// The new line is all ones, so a new observation changes no belief until it is filled in.
    pub fn with_another(mut self, line: Line) -> Result<Self, Refusal> {
        match line {
            Line::Hypothesis => {
                Rc::make_mut(&mut self.priors).push(Weight::one());
                self.columns
                    .iter_mut()
                    .for_each(|column| Rc::make_mut(column).push(Chance::near(1.0)));
            }
            Line::Observation => {
                self.columns.push(Rc::new(vec![Chance::near(1.0); self.priors.len()]))
            }
        }
        self.checked()
    }

    pub fn without(mut self, line: Line, place: usize) -> Result<Self, Refusal> {
        require(place < self.count(line), "That has been removed already.")?;
        match line {
            Line::Hypothesis => {
                Rc::make_mut(&mut self.priors).remove(place);
                self.columns.iter_mut().for_each(|column| drop(Rc::make_mut(column).remove(place)));
            }
            Line::Observation => drop(self.columns.remove(place)),
        }
        if place < self.names[line as usize].len() {
            Rc::make_mut(&mut self.names[line as usize]).remove(place);
        }
        self.checked()
    }

    /// Every way to make a sheet ends here.
    fn checked(mut self) -> Result<Self, Refusal> {
        for names in &mut self.names {
            while names.last().is_some_and(|name| name.get().is_empty()) {
                Rc::make_mut(names).pop();
            }
        }
        let rows = self.priors.len();
        limits::at_most(rows as u64, MOST as u64, "hypotheses")?;
        limits::at_most(self.columns.len() as u64, MOST as u64, "observations")?;
        if self.columns.iter().any(|column| column.len() != rows || rows == 0) {
            return Err(Refusal::Rule(format!(
                "With {}, each observation needs that many likelihoods.",
                counted(rows as u64, "prior")
            )));
        }
        let names_fit = self.names[0].len() <= rows && self.names[1].len() <= self.columns.len();
        require(names_fit, "There are more names than rows or columns to give them to.")?;
        let believed = || (0..rows).filter(|&row| !self.priors[row].prob().is_zero());
        let allowed = |row: usize| self.columns.iter().all(|column| !column[row].prob().is_zero());
        require(
            rows == 0 || believed().next().is_some(),
            "The priors cannot all be 0: some hypothesis has to be possible.",
        )?;
        require(
            rows == 0 || believed().any(allowed),
            "This rules out every hypothesis. At least one must have a prior above 0 and no likelihood of 0.",
        )?;
        Ok(self)
    }
}
