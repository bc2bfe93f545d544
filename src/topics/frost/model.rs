//! Each plan's losses, their average, and the worth of a forecast.

use crate::input::Seed;
use crate::panel::Trials;

#[derive(Clone, Copy)]
pub struct Stakes {
    /// Its chance.
    pub frost: f64,
    pub cost: f64,
    pub damage: f64,
}

/// One way that a plan can turn out.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub is_frost: bool,
    pub chance: f64,
    pub loss: f64,
}

/// One thing that a forecast can say.
pub struct Answer {
    /// The chances of its saying so on a night of frost, and on a mild one.
    pub nights: [f64; 2],
    /// Covering is then the better choice.
    pub covers: bool,
}

pub fn expected_loss(plan: &[Outcome]) -> f64 {
    plan.iter().map(|outcome| outcome.chance * outcome.loss).sum()
}

impl Stakes {
    /// On the nights that make up these chances of a frost and of none.
    fn acting(self, covers: bool, [frosty, mild]: [f64; 2]) -> [Outcome; 2] {
        let [if_frost, if_mild] = if covers { [self.cost; 2] } else { [self.damage, 0.0] };
        [
            Outcome { is_frost: true, chance: frosty, loss: if_frost },
            Outcome { is_frost: false, chance: mild, loss: if_mild },
        ]
    }

    pub fn always(self, covers: bool) -> Vec<Outcome> {
        self.acting(covers, [self.frost, 1.0 - self.frost]).into()
    }

    /// How much less covering is expected to lose than risking it.
    pub fn saving(self) -> f64 {
        let saving = self.frost * self.damage - self.cost;
        // A tie must not be broken by rounding.
        if saving.abs() < 1e-9 * self.cost { 0.0 } else { saving }
    }

    /// What a forecast of frost, and one of a mild night, would each lead to.
    pub fn answers(self, accuracy: f64) -> [Answer; 2] {
        [accuracy, 1.0 - accuracy].map(|if_frost| {
            let nights = [self.frost * if_frost, (1.0 - self.frost) * (1.0 - if_frost)];
            let [risking, covering] =
                [false, true].map(|covers| expected_loss(&self.acting(covers, nights)));
            Answer { nights, covers: covering < risking }
        })
    }

    /// Hears a forecast, and then does whatever is best given what it said.
    pub fn after_forecast(self, accuracy: f64) -> Vec<Outcome> {
        let [[warned, false_alarm], [missed, clear]] =
            self.answers(accuracy).map(|answer| self.acting(answer.covers, answer.nights));
        vec![missed, warned, false_alarm, clear]
    }

    pub fn least_loss(self) -> f64 {
        self.cost.min(self.frost * self.damage)
    }

    pub fn worth_of_forecast(self, accuracy: f64) -> f64 {
        let worth = self.least_loss() - expected_loss(&self.after_forecast(accuracy));
        if worth < 1e-9 * self.cost { 0.0 } else { worth }
    }
}

/// Whether each night so far had a frost.
#[derive(Clone, Default)]
pub struct Nights(pub Vec<bool>);

impl Trials for Nights {
    /// The chance of frost, and the seed.
    type Setup = (f64, Seed);

    fn most_per_slice(_: &Self::Setup) -> usize {
        10_000
    }

    fn run(&mut self, &(frost, seed): &Self::Setup, night: usize) {
        self.0.push(seed.stream(night as u32).unit() < frost);
    }
}
