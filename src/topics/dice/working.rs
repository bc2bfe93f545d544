//! The Bayes table of the latest roll, and what it says.

use super::{Dice, icon, model};
use crate::bayes::{Prob, Row, Update, leaders};
use crate::chart::Tone;
use crate::rich;
use crate::ui::bayes_table::{BayesTable, Column, Hypothesis, Reveal};
use crate::ui::rich::{prob, strong, tint};
use crate::ui::{Rich, Table, format};
use crate::words::{article, capitalized, counted, listed};

pub struct Working {
    /// The sides of each row's die.
    pub kinds: Vec<u8>,
    pub update: Update,
    last: Option<u8>,
    rolls: u64,
}

/// "the 4-sided die", "the 4- and 6-sided dice".
pub fn named(dice: &[u8]) -> String {
    let sides: Vec<String> = dice.iter().map(|sides| format!("{sides}-")).collect();
    match dice.len() {
        1 => format!("the {}sided die", sides[0]),
        2 | 3 => format!("the {}sided dice", listed(&sides)),
        many => format!("{many} kinds of die"),
    }
}

/// "a **6**", "an **8**".
pub fn roll(face: u8) -> Rich {
    rich!("{a} {face}", a = article(face), face = strong(face.to_string()))
}

/// "A **6** rules out the 4-sided die."
pub fn rules_out(face: u8, dice: &[u8]) -> Rich {
    rich!(
        "{a} {face} rules out {dice}.",
        a = capitalized(article(face)),
        face = strong(face.to_string()),
        dice = named(dice)
    )
}

impl Working {
    pub fn new(dice: &Dice) -> Self {
        let (in_box, rolls) = (dice.in_box(), dice.rolls());
        let update =
            model::latest_update(in_box, rolls).expect("the largest die allows every roll");
        Self { kinds: model::kinds(in_box), update, last: rolls.last(), rolls: rolls.total() }
    }

    pub fn rows(&self) -> impl Iterator<Item = (u8, &Row)> + Clone {
        self.kinds.iter().copied().zip(&self.update.rows)
    }

    pub fn table(&self, reveal: Reveal) -> Table {
        let hypothesis = |&sides: &u8| Hypothesis {
            name: counted(sides.into(), "side").into(),
            stat: format!("d{sides}"),
            icon: icon::die(sides, sides),
        };
        BayesTable::new("Die", self.kinds.iter().map(hypothesis).collect(), &self.update, reveal)
            .table()
    }

    /// The table turned round, which leaves room for code. Rows past `reveal` keep their space.
    pub fn on_its_side(&self, columns: &[Column], reveal: Reveal) -> Table {
        let mut table = Table::new("Values", &["sides"]).styled("numbers tight");
        table.head.extend(self.kinds.iter().map(|sides| sides.to_string().into()));
        for column in columns {
            let cell = |(sides, row): (u8, &Row)| {
                prob(&format!("d{sides}.{}", column.name), (column.value)(row), format::fraction)
            };
            let row = table.row(
                [tint(column.tone, column.name)].into_iter().chain(self.rows().map(cell)).collect(),
            );
            row.class = if column.reveal > reveal { "unseen" } else { "" };
        }
        table
    }

    /// The dice that are highest in a column, and their value there.
    pub fn leaders(&self, column: fn(&Row) -> Prob) -> (Vec<u8>, Prob) {
        leaders(self.rows().map(|(sides, row)| (sides, column(row))))
    }

    /// Who leads in a column of beliefs, as a clause.
    fn standing(&self, column: fn(&Row) -> Prob, tone: Tone) -> Rich {
        let (leaders, best) = self.leaders(column);
        let (dice, chance) = (named(&leaders), tint(tone, format::spoken(best)));
        match leaders.len() {
            _ if best.is_one() => rich!("it must be {die}", die = tint(tone, dice)),
            1 => rich!("{dice} is the favourite, at {chance}", dice, chance),
            all if all == self.kinds.len() => {
                rich!("each kind of die has a chance of {chance}", chance)
            }
            _ => rich!("{dice} are tied, at {chance} each", dice, chance),
        }
    }

    pub fn conclusion(&self) -> Rich {
        self.standing(|row| row.posterior, Tone::Posterior)
    }

    /// A sentence on the last column that is on show.
    pub fn takeaway(&self, reveal: Reveal) -> Rich {
        let prior = self.standing(|row| row.prior, Tone::Prior);
        let Some(face) = self.last else { return rich!("With no roll yet, {prior}.", prior) };
        let roll = roll(face);
        match reveal {
            Reveal::Prior if self.rolls == 1 => rich!("Before the roll, {prior}.", prior),
            Reveal::Prior => rich!("Before the latest roll, {prior}.", prior),
            Reveal::Likelihood => {
                let (leaders, best) = self.leaders(|row| row.likelihood);
                let chance = tint(Tone::Likelihood, format::spoken(best));
                rich!(
                    "The best at predicting {roll} is {die}, at {chance}.",
                    roll,
                    die = named(&leaders),
                    chance
                )
            }
            Reveal::Product => {
                let (leaders, best) = self.leaders(|row| row.product);
                rich!(
                    "For {roll}, the largest product is {best}, which goes to {dice}.",
                    roll,
                    best = strong(format::fraction(best)),
                    dice = named(&leaders)
                )
            }
            Reveal::Sum => {
                let sum = strong(format::fraction(self.update.evidence));
                rich!(
                    "The products add up to {sum}. That was the overall chance of rolling {roll}.",
                    sum,
                    roll
                )
            }
            Reveal::Posterior => {
                let is_out =
                    |(_, row): &(u8, &Row)| row.posterior.is_zero() && !row.prior.is_zero();
                let (out, conclusion) = (
                    self.rows().filter(is_out).map(|(sides, _)| sides).collect::<Vec<u8>>(),
                    self.conclusion(),
                );
                match out[..] {
                    [] if self.rolls == 1 => rich!("After {roll}, {conclusion}.", roll, conclusion),
                    [] => rich!(
                        "After {rolls}, the latest {roll}, {conclusion}.",
                        rolls = counted(self.rolls, "roll"),
                        roll,
                        conclusion
                    ),
                    _ => rich!("{out} Now {conclusion}.", out = rules_out(face, &out), conclusion),
                }
            }
        }
    }
}
