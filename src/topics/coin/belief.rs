//! One prior's view of the coin, and the tables that sum it up.

use super::model::{Posterior, Prior};
use super::{Coin, spins};
use crate::chart::Tone;
use crate::input::Value;
use crate::panel::Scene;
use crate::rich;
use crate::ui::controls::labelled;
use crate::ui::rich::{number, prob, strong, tint};
use crate::ui::{Figure, Rich, Table, format};

pub struct Belief {
    pub name: &'static str,
    pub tone: Tone,
    pub prior: Prior,
    pub posterior: Posterior,
    pub mean: f64,
    pub interval: (f64, f64),
}

impl Belief {
    fn new(name: &'static str, tone: Tone, prior: Prior, coin: &Coin) -> Self {
        let posterior = Posterior::new(&prior, coin.spins());
        let (mean, interval) = (posterior.mean(), posterior.interval(coin.level.get() / 100.0));
        Self { name, tone, prior, posterior, mean, interval }
    }

    pub fn uniform(coin: &Coin) -> Self {
        Self::new("Uniform", Tone::Uniform, Prior::UNIFORM, coin)
    }

    pub fn triangle(coin: &Coin) -> Self {
        Self::new("Triangle", Tone::Triangle, Prior::triangle(), coin)
    }

    pub fn yours(coin: &Coin) -> Option<Self> {
        coin.prior().map(|prior| Self::new("Yours", Tone::Yours, prior.clone(), coin))
    }

    /// The uniform, the triangle and, if there is one, the reader's.
    pub fn all(coin: &Coin) -> Vec<Self> {
        [Self::uniform(coin), Self::triangle(coin)].into_iter().chain(Self::yours(coin)).collect()
    }

    pub fn stat(&self, name: &str) -> String {
        format!("{}.{name}", self.tone.name())
    }

    pub fn label(&self) -> Rich {
        tint(self.tone, self.name)
    }

    pub fn width(&self) -> f64 {
        self.interval.1 - self.interval.0
    }

    /// A chance of heads, with enough digits to tell the interval's ends apart.
    pub fn show(&self, value: f64) -> String {
        format::estimate(value, format::places(self.width(), 1.5))
    }

    /// The mean, in this belief's colour.
    pub fn estimate(&self) -> Rich {
        tint(self.tone, self.show(self.mean))
    }

    fn readout(&self, name: &str, value: f64) -> Rich {
        number(&self.stat(name), value, self.show(value))
    }

    pub fn describe(&self, coin: &Coin) -> String {
        let [mean, low, high] = [self.mean, self.interval.0, self.interval.1].map(|x| self.show(x));
        format!("{}: mean {mean}, with {}% between {low} and {high}.", self.name, coin.level.get())
    }
}

/// Each belief's mean and interval.
pub fn summary(beliefs: &[Belief], coin: &Coin) -> Table {
    let mut table =
        Table::new("Summary", &["Prior", "Mean", &format!("{}% interval", coin.level.get())]);
    for belief in beliefs {
        let (low, high) =
            (belief.readout("low", belief.interval.0), belief.readout("high", belief.interval.1));
        table.row(vec![
            belief.label(),
            belief.readout("mean", belief.mean),
            rich!("{low} – {high}", low, high),
        ]);
    }
    table
}

/// Under More: the median, the mode, the lean and the interval's level.
pub fn offer_more(beliefs: &[Belief], scene: &Scene<Coin>, figure: &mut Figure) {
    let mut table = Table::new("Median and peak", &["Prior", "Median", "Peak", "Belief above 50%"]);
    for belief in beliefs {
        let mode = match belief.posterior.mode() {
            None => "no single peak".into(),
            Some(end @ (0.0 | 1.0)) => {
                number(&belief.stat("mode"), end, format!("{}%", end * 100.0))
            }
            Some(mode) => belief.readout("mode", mode),
        };
        let above =
            prob(&belief.stat("above-half"), belief.posterior.above_half(), format::percent);
        table.row(vec![
            belief.label(),
            belief.readout("median", belief.posterior.quantile(0.5)),
            mode,
            above,
        ]);
    }
    figure.under_more(table);
    let name = "Interval level, %";
    let field = scene.field(name, &scene.data.level.write(), |coin, text| {
        Value::read(text).map(|level| coin.level = level)
    });
    figure.offer("", vec![labelled(name, field.attr("inputmode", "decimal"))]);
}

/// The same, with the summary first, for a figure that does not show it.
pub fn offer_all(beliefs: &[Belief], scene: &Scene<Coin>, figure: &mut Figure) {
    figure.under_more(summary(beliefs, scene.data));
    offer_more(beliefs, scene, figure);
}

/// What two beliefs expect. Under a point apart may still be double, so this passes no judgement.
pub fn expectations(one: &Belief, other: &Belief, coin: &Coin) -> Rich {
    let (spins, [one, other]) = (spins::phrase(coin.spins()), [one, other].map(Belief::estimate));
    if one.plain() == other.plain() {
        return rich!("After {spins} both expect {mean} heads.", spins, mean = strong(one.plain()));
    }
    rich!("After {spins} one expects {one} heads, and the other {other}.", spins, one, other)
}
