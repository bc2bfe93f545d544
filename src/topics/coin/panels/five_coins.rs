//! The bridge from a table to a curve: five coins, and then more and more.

use crate::bayes::dirichlet::rising_over_factorial;
use crate::bayes::{Prob, Update, leaders, table};
use crate::chart::{Mark, Shape, Span, Tone};
use crate::panel::{Goal, Move, Panel, Scene};
use crate::topics::coin::data::Coins;
use crate::topics::coin::model::{Posterior, Prior, Spins};
use crate::topics::coin::spins::{self, HEADS, TAILS};
use crate::topics::coin::{Coin, curves};
use crate::ui::bayes_table::{BayesTable, Hypothesis, Reveal};
use crate::ui::controls::{choice, segments, whole_row};
use crate::ui::rich::{listed, prob, tint};
use crate::ui::{Figure, Rich, Table, format};
use crate::{prose, rich};

prose!("five_coins");

pub struct FiveCoins;

const THREE_SPINS: Spins = Spins::new(2, 1);
const ORDERS: &str = "Count all orders";
const COUNTS: [&str; 4] = ["5 coins", "11", "101", "All"];

impl Panel for FiveCoins {
    type Data = Coin;
    type Step = Step;
    const KEYS: &[&str] = &["heads", "tails", "orders", "coins"];

    fn story(step: Step) -> Coin {
        Coin::after(if step == Step::Five { Spins::NONE } else { THREE_SPINS })
    }

    fn goal(task: Try, scene: &Scene<Coin>) -> Goal {
        let (coin, spins) = (scene.data, scene.data.spins());
        let is_past = spins.heads > THREE_SPINS.heads || spins.tails > THREE_SPINS.tails;
        let goal = match task {
            Try::Five => Goal::pressing(spins == THREE_SPINS, HEADS, 2).then(Move::Press(TAILS)),
            Try::More => return Goal::new(coin.coins == Coins::All, &COUNTS.map(Move::Press)[1..]),
        };
        goal.provided(!is_past, "Undo the extra spins.")
    }

    fn figure(step: Step, scene: &Scene<Coin>) -> Figure {
        let coin = scene.data;
        let mut figure = match step {
            Step::Five | Step::Orders => working(coin),
            Step::Next => prediction(coin, scene.may_tell),
            Step::More => many(coin),
        };
        if step == Step::Orders || (step == Step::Five && coin.counts_orders) {
            let toggle =
                choice(ORDERS, coin.counts_orders, scene.change(|coin| coin.counts_orders ^= true));
            figure.control(whole_row(toggle));
        }
        if step == Step::More {
            let count = |(&(coins, _), label): (&(Coins, &str), &str)| {
                choice(label, coin.coins == coins, scene.change(move |coin| coin.coins = coins))
            };
            figure
                .control(whole_row(segments(Coins::EACH.iter().zip(COUNTS).map(count).collect())));
        }
        spins::controls(scene, &mut figure, step == Step::Five);
        figure
    }
}

/// Coins that are equally likely to start with, and the update that the spins make.
struct Purse {
    chances: Vec<Prob>,
    update: Update,
}

impl Purse {
    fn new(coins: Coins, spins: Spins, counts_orders: bool) -> Self {
        let chances: Vec<Prob> = match coins {
            Coins::Five => (1..10).step_by(2).map(|tenths| Prob::ratio(tenths, 10)).collect(),
            Coins::Eleven => (0..=10).map(|tenths| Prob::ratio(tenths, 10)).collect(),
            Coins::Hundred | Coins::All => {
                (0..=100).map(|percent| Prob::ratio(percent, 100)).collect()
            }
        };
        let orders = if counts_orders {
            rising_over_factorial(Prob::ratio(spins.heads + 1, 1), spins.tails)
        } else {
            Prob::ONE
        };
        let likelihoods: Vec<Prob> = chances
            .iter()
            .map(|x| orders * x.pow(spins.heads) * x.complement().pow(spins.tails))
            .collect();
        let update = table::update(&vec![Prob::ONE; chances.len()], &[&likelihoods])
            .expect("the 50% coin allows any spins");
        Self { chances, update }
    }

    fn beliefs(&self) -> impl Iterator<Item = (Prob, Prob)> + Clone {
        self.chances.iter().zip(&self.update.rows).map(|(&chance, row)| (chance, row.posterior))
    }

    fn heads_next(&self) -> Prob {
        self.beliefs().map(|(chance, belief)| chance * belief).sum()
    }
}

fn working(coin: &Coin) -> Figure {
    let (spins, purse) = (coin.spins(), Purse::new(Coins::Five, coin.spins(), coin.counts_orders));
    let (best, belief) = leaders(purse.beliefs());
    let belief = tint(Tone::Posterior, format::rough_percent(belief));
    let (names, spun) = (
        listed(best.iter().map(|&chance| format::setting(chance).into()).collect()),
        spins::phrase(spins),
    );
    let mut figure = Figure::new(match best.len() {
        _ if spins.total() == 0 => {
            rich!("Before any spin, each coin has {belief} of your belief.", belief)
        }
        1 => rich!(
            "After {spun}, the {names} coin leads, with {belief} of your belief.",
            spun,
            names,
            belief
        ),
        _ => rich!("After {spun}, the {names} coins tie, with {belief} each.", spun, names, belief),
    });
    let hypothesis = |&chance: &Prob| Hypothesis {
        stat: format!("c{:.0}", chance.value() * 100.0),
        ..Hypothesis::named(format::setting(chance))
    };
    let table = BayesTable::new(
        "Coin",
        purse.chances.iter().map(hypothesis).collect(),
        &purse.update,
        Reveal::Posterior,
    );
    figure.show(BayesTable { common_denominators: true, ..table }.table().styled("bayes named"));
    figure
}

fn heads_next(spins: Spins, chance: Prob) -> Rich {
    let chance = tint(Tone::Posterior, prob("next", chance, format::percent));
    rich!(
        "After {spins}, the chance of heads next is {chance}.",
        spins = spins::phrase(spins),
        chance
    )
}

fn prediction(coin: &Coin, may_tell: bool) -> Figure {
    let purse = Purse::new(Coins::Five, coin.spins(), false);
    let mut figure = Figure::new(match may_tell {
        true => heads_next(coin.spins(), purse.heads_next()),
        false => rich!(
            "After {spins}, five coins each predict the next spin.",
            spins = spins::phrase(coin.spins())
        ),
    });
    let mut table =
        Table::new("Prediction", &["Chance of heads", "", "= Product"]).styled("numbers ranked");
    table.head[1] = tint(Tone::Posterior, "× Posterior");
    let cell = |value: Prob| prob("", value, format::percent);
    for (chance, belief) in purse.beliefs() {
        table.row(vec![
            format::setting(chance).into(),
            tint(Tone::Posterior, cell(belief)),
            cell(chance * belief),
        ]);
    }
    let sum = if may_tell { cell(purse.heads_next()) } else { "?".into() };
    table.row(vec!["Sum".into(), cell(Prob::ONE), sum]).class = "sum";
    figure.show(table);
    figure
}

fn many(coin: &Coin) -> Figure {
    let (spins, purse) = (coin.spins(), Purse::new(coin.coins, coin.spins(), false));
    let posterior = Posterior::new(&Prior::UNIFORM, spins);
    // Each bar's area is its probability, so that the bars close in on the curve's height.
    let apart = purse.chances[1].value() - purse.chances[0].value();
    let bars = purse.beliefs().map(|(chance, belief)| (chance.value(), belief.value() / apart));
    let (next, marks) = match coin.coins {
        Coins::All => {
            let line =
                Mark::curve(Shape::Line, Tone::Posterior, curves::points(&posterior, Span::UNIT));
            (Prob::inexact(posterior.mean()), vec![line.shaded(0.0, 1.0, 0.3), line])
        }
        _ => (
            purse.heads_next(),
            vec![Mark::new(Shape::Bars(apart), Tone::Posterior, bars.collect())],
        ),
    };
    let alternative =
        format!("The belief in each chance of heads after {}.", spins::phrase(spins).plain());
    let mut chart = curves::chart(alternative, Span::UNIT, marks[0].top().max(1.8), marks);
    chart.y.title = "Belief".to_owned();
    let mut figure = Figure::new(heads_next(spins, next));
    figure.show(chart);
    figure
}
