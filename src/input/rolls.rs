//! A sequence of small numbers, such as the faces of a die.

use super::{Refusal, Value, limits, lists, number};

/// Rolls in order, as runs of one face. A long history groups its older rolls by face.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rolls {
    runs: Vec<(u8, u64)>,
}

impl Rolls {
    const MOST_RUNS: usize = 200;
    const RECENT_RUNS: usize = 40;

    pub fn of(faces: &[u8]) -> Self {
        let mut rolls = Self::default();
        faces.iter().for_each(|&face| rolls.push(face, 1));
        rolls
    }

    pub fn push(&mut self, face: u8, times: u64) {
        match self.runs.last_mut() {
            _ if times == 0 => {}
            Some((last, count)) if *last == face => *count += times,
            _ => self.runs.push((face, times)),
        }
        if self.runs.len() > Self::MOST_RUNS {
            let recent = self.runs.split_off(self.runs.len() - Self::RECENT_RUNS);
            self.runs = self.tally();
            recent.into_iter().for_each(|(face, times)| self.push(face, times));
        }
    }

    pub fn append(&mut self, more: &Self) {
        more.runs.iter().for_each(|&(face, times)| self.push(face, times));
    }

    /// Takes one roll out of the given run.
    pub fn remove_one(&mut self, run: usize) {
        for (i, (face, times)) in std::mem::take(&mut self.runs).into_iter().enumerate() {
            self.push(face, times - u64::from(i == run));
        }
    }

    pub fn runs(&self) -> &[(u8, u64)] {
        &self.runs
    }

    /// Each face that came up, with how often, smallest first.
    pub fn tally(&self) -> Vec<(u8, u64)> {
        let mut counts = vec![0; usize::from(self.highest()) + 1];
        self.runs.iter().for_each(|&(face, times)| counts[usize::from(face)] += times);
        (0..=u8::MAX).zip(counts).filter(|&(_, times)| times > 0).collect()
    }

    pub fn total(&self) -> u64 {
        self.runs.iter().map(|&(_, times)| times).sum()
    }

    pub fn highest(&self) -> u8 {
        self.runs.iter().map(|&(face, _)| face).max().unwrap_or(0)
    }

    pub fn last(&self) -> Option<u8> {
        self.runs.last().map(|&(face, _)| face)
    }
}

/// `6,8`, or `1x2000,12`.
impl Value for Rolls {
    fn read(text: &str) -> Result<Self, Refusal> {
        let mut rolls = Self::default();
        for item in lists::items(text) {
            let (face, times) = item.split_once(['x', 'X', '×']).unwrap_or((item, "1"));
            let face = number::whole_within(face, 1, limits::FACE.into())?;
            rolls.push(face as u8, number::count(times)?);
        }
        Ok(rolls)
    }

    fn write(&self) -> String {
        let run = |&(face, times): &(u8, u64)| match times {
            1 => face.to_string(),
            _ => format!("{face}x{times}"),
        };
        self.runs.iter().map(run).collect::<Vec<_>>().join(",")
    }
}
