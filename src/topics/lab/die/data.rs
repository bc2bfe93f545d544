//! How often each face of a die came up, and what "loaded" is to mean.

use crate::input::lists::{self, Name};
use crate::input::pasted::Found;
use crate::input::{Level, Limits, Query, Real, Refusal, Summary, Topic, limits, require};
use crate::words::grouped;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Concentration;

impl Limits for Concentration {
    const LOW: f64 = 0.1;
    const HIGH: f64 = 1e6;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Die {
    faces: Vec<u64>,
    pub name: Name,
    /// `None` is an equal mix of the usual three.
    pub concentration: Option<Real<Concentration>>,
    pub level: Real<Level>,
}

impl Die {
    fn of(faces: &[u64]) -> Self {
        Self {
            faces: faces.to_vec(),
            name: Name::default(),
            concentration: None,
            level: Real::near(95.0),
        }
    }

    pub fn examples() -> Vec<(&'static str, Self)> {
        vec![
            ("1,000 rolls", Self::of(&[150, 170, 160, 165, 140, 215])),
            ("60 rolls", Self::of(&[9, 11, 10, 13, 11, 6])),
            ("many sixes", Self::of(&[2, 2, 2, 2, 2, 20])),
        ]
    }

    /// The same number of faces, with no rolls.
    pub fn emptied(&self) -> Self {
        Self::of(&vec![0; self.faces.len()])
    }

    pub fn faces(&self) -> &[u64] {
        &self.faces
    }

    pub fn rolls(&self) -> u64 {
        self.faces.iter().sum()
    }

    pub fn set_sides(&mut self, sides: usize) -> Result<(), Refusal> {
        require((2..=limits::FACE.into()).contains(&sides), "A die has 2 to 100 faces.")?;
        if let Some(face) =
            self.faces.iter().rposition(|&count| count > 0).filter(|&face| face >= sides)
        {
            return Err(Refusal::Rule(format!(
                "Face {} has rolls. Press Clear first, or empty its count.",
                face + 1
            )));
        }
        self.faces.resize(sides, 0);
        Ok(())
    }

    /// `face` is from 0.
    pub fn set_count(&mut self, face: usize, count: u64) -> Result<(), Refusal> {
        limits::at_most(count, limits::COUNT, "rolls of one face")?;
        *self.faces.get_mut(face).ok_or("The die no longer has that face.")? = count;
        Ok(())
    }

    pub fn add(&mut self, face: usize, more: u64) -> Result<(), Refusal> {
        self.set_count(face, self.faces.get(face).unwrap_or(&0) + more)
    }

    /// A table of counts says how many faces there are. Mere rolls can only show that there are more.
    pub fn take(&mut self, found: &Found, adding: bool) -> Result<(), Refusal> {
        let known = if adding || found.faces == 0 { self.faces.len() } else { 2 };
        if !adding {
            self.faces.fill(0);
        }
        self.set_sides(known.max(found.faces.max(found.rolls.highest()).into()))?;
        found
            .rolls
            .tally()
            .into_iter()
            .try_for_each(|(face, times)| self.add(usize::from(face) - 1, times))
    }
}

impl Topic for Die {
    const OBSERVED: &[&str] = &["faces", "name"];

    fn read(query: &Query) -> Result<Self, Refusal> {
        let faces = query.read("faces", vec![0; 6], |text| {
            let faces = lists::read(text, limits::FACE.into(), "faces")?;
            require(faces.len() > 1, "A die has 2 to 100 faces.").map(|()| faces)
        })?;
        Ok(Self {
            faces,
            name: query.get("name", Name::default())?,
            concentration: query.get("concentration", None)?,
            level: query.get("level", Real::near(95.0))?,
        })
    }

    fn write(&self, query: &mut Query) {
        query.put_text("faces", lists::write(&self.faces));
        if !self.name.get().is_empty() {
            query.put("name", &self.name);
        }
        query.put("concentration", &self.concentration);
        query.put("level", &self.level);
    }

    fn summary(&self) -> Summary {
        let counts: Vec<String> = self.faces.iter().map(|&count| grouped(count)).collect();
        let loaded = match self.concentration {
            Some(concentration) => concentration.get().to_string(),
            None => "1, 20 or 400".to_owned(),
        };
        let detail = format!(
            "faces 1 to {} came up {} times. Prior if loaded: a Dirichlet of concentration {loaded}",
            counts.len(),
            counts.join("; ")
        );
        Summary { noun: "rolls", detail }
    }
}
