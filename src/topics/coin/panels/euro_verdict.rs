//! Is the coin biased? Fair against biased, weighed by the Bayes factor.

use crate::bayes::{Prob, Strength, Update, table::two_way};
use crate::chart::Tone;
use crate::input::{Chance, Real};
use crate::panel::{Goal, Move, Panel, Scene};
use crate::topics::coin::belief::{self, Belief};
use crate::topics::coin::curves::{self, Shading};
use crate::topics::coin::model::{Posterior, Prior, Spins, verdict};
use crate::topics::coin::spins::{self, ALL_SPINS};
use crate::topics::coin::verdict_words as words;
use crate::topics::coin::{Coin, verdict_charts};
use crate::ui::bayes_table::{BayesTable, Hypothesis, Reveal, bars};
use crate::ui::controls::button;
use crate::ui::rich::{number, prob, strong, tint};
use crate::ui::{Figure, Picture, Scale, Table, format, split};
use crate::words::capitalized;
use crate::{prose, rich};

prose!("euro_verdict");

pub struct EuroVerdict;

const FAIR: &str = "Prior that it is fair";
const MEANING: &str = "“Biased” means";
/// From narrow to wide, as on the chart.
const SHAPES: &[f64] =
    &[1e5, 3e4, 1e4, 3e3, 1e3, 500.0, 200.0, 100.0, 50.0, 30.0, 20.0, 10.0, 5.0, 3.0, 2.0, 1.0];

impl Panel for EuroVerdict {
    type Data = Coin;
    type Step = Step;
    const KEYS: &[&str] = &["heads", "tails", "level", "prior", "fair", "shape"];
    const USES_PRIOR: bool = true;

    fn story(step: Step) -> Coin {
        Coin::after(if step == Step::Million { Spins::new(501_000, 499_000) } else { ALL_SPINS })
    }

    fn goal(task: Try, scene: &Scene<Coin>) -> Goal {
        let (coin, spins) = (scene.data, scene.data.spins());
        let by_heads = |is_met: fn(&Spins) -> bool| spins::by_heads(spins, ALL_SPINS, is_met);
        let factor = verdict::symmetric_factor(spins, coin.shape.get()).value();
        match task {
            Try::Hypotheses => Goal::new(coin.fair.get() == 0.9, &[Move::Slide(FAIR, 0.9)]),
            Try::Predictions => by_heads(|&spins| verdict::symmetric_factor(spins, 1.0).ln() > 0.0),
            Try::Ratio => {
                let after = update(&Belief::uniform(coin), coin).rows[0].posterior.value();
                Goal::new((after - 0.5).abs() < 0.012, &[Move::Slide(FAIR, 0.32)])
                    .provided(spins == ALL_SPINS, "Undo the extra spins.")
            }
            Try::Strength => by_heads(|&spins| {
                let [uniform, triangle] = [Prior::UNIFORM, Prior::triangle()]
                    .map(|prior| Strength::with_side(Posterior::new(&prior, spins).bayes_factor()));
                uniform != triangle
            }),
            Try::Meaning => Goal::new(factor > 1.92, &[Move::Slide(MEANING, 50.0)])
                .provided(spins == ALL_SPINS, "Undo the extra spins."),
            Try::Million => {
                Goal::new(factor > 1.05 && spins.total() >= 1_000_000, &[Move::Slide(MEANING, 1e5)])
            }
        }
    }

    fn figure(step: Step, scene: &Scene<Coin>) -> Figure {
        let (coin, spins, beliefs) = (scene.data, scene.data.spins(), Belief::all(scene.data));
        // The verdict rests on the reader's prior, or else on the uniform.
        let judge = beliefs.get(2).unwrap_or(&beliefs[0]);
        let update = update(judge, coin);
        let mut figure = Figure::new(match step {
            Step::Question => words::lean(judge, spins),
            Step::Hypotheses => words::start(coin),
            Step::Predictions => words::predictions(judge, spins),
            Step::Ratio => words::ratio(judge, update.rows[0].posterior),
            Step::Meaning | Step::Million => words::width(coin),
            Step::PValue => words::p_value(spins),
            Step::Strength | Step::Answer => words::verdict(&beliefs, judge, spins),
        });
        let posterior = |shading: Shading| {
            let judge = std::slice::from_ref(judge);
            Picture::new(
                "chart short",
                curves::with_fair_line(curves::posteriors(
                    judge,
                    coin,
                    curves::window(judge),
                    shading,
                )),
            )
        };
        match step {
            Step::Question => figure.show(posterior(Shading::Between(0.5, 1.0))),
            Step::Hypotheses | Step::Ratio => {
                let bars = [
                    ("Before", Tone::Prior, coin.fair.prob()),
                    ("After", Tone::Posterior, update.rows[0].posterior),
                ];
                let (reveal, bars, frame) = match step {
                    Step::Ratio => (Reveal::Posterior, &bars[..], "chart bar two"),
                    _ => (Reveal::Prior, &bars[..1], "chart bar"),
                };
                figure.show(Picture::new(frame, split::chart(["fair", "biased"], bars)));
                figure.show(
                    BayesTable::new(
                        "Coin",
                        ["Fair", "Biased"].map(Hypothesis::named).into(),
                        &update,
                        reveal,
                    )
                    .table(),
                );
                figure.control(
                    scene
                        .chance_slider(FAIR, &coin.fair, |coin, fair| {
                            coin.fair = Chance::near(fair)
                        })
                        .view()
                        .class("whole"),
                );
            }
            Step::Predictions => {
                figure.show(Picture::new("chart short", verdict_charts::predictions(spins, judge)));
                figure.show(predictions(spins, judge));
            }
            Step::Strength => {
                figure.show(Picture::new("chart short", verdict_charts::scale(&beliefs)));
                figure.show(findings(&beliefs));
            }
            Step::Meaning | Step::Million => {
                let a = coin.shape.get();
                figure.show(Picture::new("chart bar", verdict_charts::hump(a)));
                figure.show(verdict_charts::sensitivity(spins, a));
                let slider =
                    scene.slider(MEANING, Scale::Stops(SHAPES), a, words::range(a), |coin, a| {
                        coin.shape = Real::near(a)
                    });
                figure.control(slider.view().class("whole"));
            }
            Step::PValue => figure.show(Picture::new("chart short", verdict_charts::tails(spins))),
            Step::Answer => figure.show(posterior(Shading::Interval)),
        }
        let place = if step == Step::Answer { &mut figure.blocks } else { &mut figure.more };
        place.push(answers(judge, coin).into());
        spins::controls(scene, &mut figure, matches!(step, Step::Predictions | Step::Strength));
        figure.under_more(factors(&beliefs));
        belief::offer_all(&beliefs, scene, &mut figure);
        if coin.prior().is_some() {
            figure
                .offer("", vec![button("Drop my prior", scene.edit(|coin| coin.set_prior(None)))]);
        }
        figure
    }
}

fn update(judge: &Belief, coin: &Coin) -> Update {
    let [fair, biased] = verdict::likelihoods(coin.spins(), &judge.posterior);
    two_way(coin.fair.prob(), fair, biased).expect("fair and biased each allow any spins")
}

fn findings(beliefs: &[Belief]) -> Table {
    let mut table = Table::new("In words", &["Meaning", "Factor", "Verdict"]);
    for belief in beliefs {
        table.row(vec![
            belief.label(),
            words::brief(belief.posterior.bayes_factor()).into(),
            capitalized(&words::finding(belief)).into(),
        ]);
    }
    table
}

fn factors(beliefs: &[Belief]) -> Table {
    let mut table = Table::new("Bayes factors", &[MEANING, "Biased ÷ fair", "As a power of 10"]);
    for belief in beliefs {
        let factor = belief.posterior.bayes_factor();
        let log10 = number(
            &belief.stat("log10-factor"),
            factor.log10(),
            format::fixed(factor.log10(), 2).replace('-', "−"),
        );
        table.row(vec![
            belief.label(),
            prob("", factor, |factor: Prob| format::significant(factor, 4)),
            log10,
        ]);
    }
    table
}

fn answers(judge: &Belief, coin: &Coin) -> Table {
    let mut table = Table::new("Four questions", &["Question", "Answer"]);
    let [low, high] = [judge.interval.0, judge.interval.1].map(|x| number("", x, judge.show(x)));
    let interval = format!("If biased, how often heads? ({}%)", coin.level.get());
    for (question, answer) in [
        ("Fair or biased?", words::brief(judge.posterior.bayes_factor()).into()),
        ("If biased, is it to heads?", prob("", judge.posterior.above_half(), format::percent)),
        (&interval, rich!("{low} – {high}", low, high)),
        (
            "If fair, this lopsided or more?",
            prob("p-value", verdict::p_value(coin.spins()), format::small_percent),
        ),
    ] {
        table.row(vec![question.into(), answer]);
    }
    table
}

/// The two dots of the chart as bars, since on its scale they can be too near to tell apart.
fn predictions(spins: Spins, judge: &Belief) -> Table {
    let mut table = Table::new("The two predictions", &["If it is", "Chance of the count seen"])
        .styled("numbers ranked predicted");
    let [fair, biased] = verdict::likelihoods(spins, &judge.posterior);
    for (name, chance) in [(strong("Fair"), fair), (tint(judge.tone, "Biased"), biased)] {
        table.row(vec![name, prob("", chance, format::small_percent)]).bar =
            bars(None, chance / fair.max(biased), "");
    }
    table
}
