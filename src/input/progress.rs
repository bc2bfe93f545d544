//! How a count of yeses built up, for data that came in order.

use super::{Refusal, Value, limits, number, require};

/// Evenly spread moments, each the yeses and the trials so far. The last is the whole count.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress(Vec<(u64, u64)>);

impl Progress {
    const MOST: usize = 32;

    pub fn moments(&self) -> &[(u64, u64)] {
        &self.0
    }

    /// Adds a later moment. It takes the last one's place if that was too near the one before.
    pub fn reach(&mut self, yes: u64, trials: u64) {
        match self.0[..] {
            [.., (_, last)] if last == trials => return,
            [] if trials == 0 => return,
            [.., (_, before), (_, last)] if (last - before) * (Self::MOST as u64) < last => {
                self.0.pop();
            }
            _ => {}
        }
        self.0.push((yes, trials));
        if self.0.len() > Self::MOST {
            let crowding = |&place: &usize| self.0[place + 1].1 - self.0[place - 1].1;
            let crowded = (1..Self::MOST).min_by_key(crowding).unwrap_or(1);
            self.0.remove(crowded);
        }
    }

    /// The same with the noes counted in place of the yeses.
    pub fn turn_round(&mut self) {
        self.0.iter_mut().for_each(|(yes, trials)| *yes = *trials - *yes);
    }
}

/// `1/1,1/2,3/5`.
impl Value for Progress {
    fn read(text: &str) -> Result<Self, Refusal> {
        limits::at_most(text.split(',').count() as u64, Self::MOST as u64, "moments")?;
        let mut moments = Vec::new();
        for item in text.split_terminator(',') {
            let (yes, trials) = item.split_once('/').unwrap_or((item, ""));
            let (yes, trials) = (number::count(yes)?, number::count(trials)?);
            let (yes_before, before) = moments.last().copied().unwrap_or_default();
            require(
                yes >= yes_before && trials > before && yes - yes_before <= trials - before,
                "Each count so far must follow on from the one before.",
            )?;
            moments.push((yes, trials));
        }
        Ok(Self(moments))
    }

    fn write(&self) -> String {
        self.0.iter().map(|(yes, trials)| format!("{yes}/{trials}")).collect::<Vec<_>>().join(",")
    }
}
