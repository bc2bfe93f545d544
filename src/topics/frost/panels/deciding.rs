//! A table of losses under the belief, and the choice that they make together.

use crate::bayes::Prob;
use crate::chart::{Axis, Span, Tone};
use crate::input::{Chance, Value};
use crate::panel::{Goal, Job, Move, Panel, Scene, Simulation};
use crate::topics::frost::data::Euros;
use crate::topics::frost::model::{Nights, Stakes, expected_loss};
use crate::topics::frost::{Vineyard, blocks, euros, nights};
use crate::ui::controls::{button, labelled, main_button};
use crate::ui::rich::{number, prob, strong, tint};
use crate::ui::{Figure, Picture, Rich, Scale, Table, format};
use crate::words::counted;
use crate::{prose, rich};

prose!("deciding");

pub struct Deciding;

const COVER: &str = "Cover";
const RISK: &str = "Risk it";
const DAMAGE: &str = "Damage";
const FROST: &str = "Chance of frost";
const ACCURACY: &str = "The forecast’s accuracy";

impl Panel for Deciding {
    type Data = Vineyard;
    type Step = Step;
    const KEYS: &[&str] = &["frost", "cost", "damage", "accuracy", "draws", "seed"];

    fn story(step: Step) -> Vineyard {
        if step == Step::Bet { Vineyard::new(0.5, 800) } else { Vineyard::new(0.2, 1500) }
    }

    fn job(_: Step, data: &Vineyard, running: Option<Box<dyn Job>>) -> Option<Box<dyn Job>> {
        let setup = (data.frost.get(), data.nights.seed);
        Simulation::<Nights>::towards(setup, data.nights.count(), running)
    }

    fn goal(task: Try, scene: &Scene<Vineyard>) -> Goal {
        let (stakes, accuracy) = (scene.data.stakes(), scene.data.accuracy.get());
        match task {
            Try::Stakes => Goal::new(stakes.saving() < 0.0, &[Move::Slide(DAMAGE, 800.0)]),
            Try::Bet => Goal::new(stakes.saving() == 0.0, &[Move::Slide(FROST, 0.25)]),
            Try::Test => Goal::new(
                accuracy > 0.5 && stakes.worth_of_forecast(accuracy) == 0.0,
                &[Move::Slide(ACCURACY, 0.6)],
            ),
        }
    }

    fn figure(step: Step, scene: &Scene<Vineyard>) -> Figure {
        let (vineyard, stakes) = (scene.data, scene.data.stakes());
        let is_told = step > Step::Loss || scene.may_tell;
        let mut plans = vec![(COVER, stakes.always(true)), (RISK, stakes.always(false))];
        let mut figure = Figure::new(match step {
            Step::Loss => lived(scene, is_told),
            Step::Stakes | Step::Bet => best_choice(stakes),
            Step::Test => forecast(vineyard),
        });
        match step {
            Step::Test => {
                plans.push(("Forecast first", stakes.after_forecast(vineyard.accuracy.get())));
                figure.show(answers(vineyard));
            }
            _ => figure.show(losses(vineyard, is_told)),
        }
        // The axis holds still while the damage is dragged along it.
        let reach = if step == Step::Stakes && !scene.is_own { 2000.0 } else { 1.0 };
        let window = Span::up_to(stakes.cost.max(stakes.damage).max(reach));
        let mut chart = blocks::chart(&plans, window, is_told);
        match step {
            Step::Loss => {
                figure.show(Picture::new("chart short", chart));
                figure.show(nights::latest(&scene.results()));
                let live = |count: usize| scene.edit(move |data| data.nights.add(count, "nights"));
                figure.control(main_button("Live a night", live(1)));
                figure.control(button("Live 100", live(100)));
                figure.clear = Some(scene.change(|data| data.nights.start_again()));
            }
            Step::Stakes if !scene.is_own => {
                let (scale, shown) = (Scale::Across(window), euros(stakes.damage));
                let handle = scene.slider(DAMAGE, scale, stakes.damage, shown, |data, to| {
                    data.damage = Euros::near(to as usize)
                });
                chart.y = Axis::hidden(0.0, 2.1);
                figure.show(Picture::with_handles("chart", chart, vec![handle]));
            }
            Step::Stakes | Step::Bet => {
                figure.show(chart);
                let frost = scene.chance_slider(FROST, &vineyard.frost, |data, to| {
                    data.frost = Chance::near(to)
                });
                figure.control(frost.view());
            }
            Step::Test => {
                figure.show(chart);
                let mut accuracy = scene.chance_slider(ACCURACY, &vineyard.accuracy, |data, to| {
                    data.accuracy = Chance::near(to)
                });
                accuracy.scale = Scale::Across(Span::new(0.5, 1.0));
                figure.control(accuracy.view());
            }
        }
        offer_own_stakes(scene, &mut figure);
        figure
    }
}

fn amount(stat: &str, value: f64) -> Rich {
    strong(number(stat, value, euros(value)))
}

fn lived(scene: &Scene<Vineyard>, is_told: bool) -> Rich {
    let (stakes, nights) = (scene.data.stakes(), scene.results::<Nights>());
    let (count, frosts) = (nights.0.len() as u64, nights.0.iter().filter(|&&frost| frost).count());
    match count {
        0 if is_told => best_choice(stakes),
        0 => "Two choices and two kinds of night make four possible losses.".into(),
        _ => rich!(
            "After {frosts} in {nights}, covering has lost {covering}, and risking it {risking}.",
            frosts = tint(blocks::FROST, counted(frosts as u64, "frost")),
            nights = counted(count, "night"),
            covering = amount("covering", stakes.cost * count as f64),
            risking = amount("risking", stakes.damage * frosts as f64),
        ),
    }
}

fn best_choice(stakes: Stakes) -> Rich {
    let saving = stakes.saving();
    match saving {
        0.0 => rich!("The two choices tie, at {loss} on average.", loss = amount("", stakes.cost)),
        _ => rich!(
            "The best choice is to {choice}. On average it saves {saving}.",
            choice = strong(if saving > 0.0 { "cover" } else { "risk it" }),
            saving = amount("saving", saving.abs()),
        ),
    }
}

fn forecast(vineyard: &Vineyard) -> Rich {
    let (stakes, accuracy) = (vineyard.stakes(), vineyard.accuracy.get());
    match stakes.worth_of_forecast(accuracy) {
        0.0 => rich!(
            "This forecast is worth {nothing}: no answer from it would change your choice.",
            nothing = strong(number("worth", 0.0, "nothing".to_owned()))
        ),
        worth => rich!(
            "This forecast is worth {worth}. That is how much it cuts your expected loss of {before}.",
            worth = tint(Tone::Yours, number("worth", worth, euros(worth))),
            before = euros(stakes.least_loss()),
        ),
    }
}

fn losses(vineyard: &Vineyard, is_told: bool) -> Table {
    let (stakes, frost) = (vineyard.stakes(), vineyard.frost.prob());
    let mut table = Table::new("Losses", &["Loss"]).styled("numbers losses");
    table.head.extend([
        tint(blocks::FROST, format!("Frost, {}", format::setting(frost))),
        tint(blocks::MILD, format!("Mild, {}", format::setting(frost.complement()))),
        "Expected".into(),
    ]);
    for (name, stat, covers) in [(COVER, "cover", true), (RISK, "risk", false)] {
        let outcomes = stakes.always(covers);
        let mean = if is_told { amount(stat, expected_loss(&outcomes)) } else { "?".into() };
        let [frosty, mild] =
            [0, 1].map(|night| number("", outcomes[night].loss, euros(outcomes[night].loss)));
        let is_best = if covers { stakes.saving() > 0.0 } else { stakes.saving() < 0.0 };
        table.row(vec![name.into(), frosty, mild, mean]).class =
            if is_told && is_best { "chosen" } else { "" };
    }
    table
}

fn answers(vineyard: &Vineyard) -> Table {
    let mut table = Table::new("Forecasts", &["It says", "How often", "Frost is then", "So"]);
    let answers = vineyard.stakes().answers(vineyard.accuracy.get());
    for (said, answer) in ["Frost", "Mild"].into_iter().zip(answers) {
        let [frosty, mild] = answer.nights.map(Prob::inexact);
        let percent = |chance: Prob| prob("", chance, format::rough_percent);
        let [belief, choice] = match (frosty + mild).is_zero() {
            true => ["–".into(), "–".into()],
            false => {
                [percent(frosty.share(mild)), strong(if answer.covers { COVER } else { RISK })]
            }
        };
        table.row(vec![said.into(), percent(frosty + mild), belief, choice]);
    }
    table
}

fn offer_own_stakes(scene: &Scene<Vineyard>, figure: &mut Figure) {
    let field = |name: &str, amount: Euros, set: fn(&mut Vineyard, Euros)| {
        let field = scene.data_field(name, &amount.write(), move |data, text| {
            set(data, Euros::read(text.trim().trim_matches('€'))?);
            Ok(())
        });
        labelled(name, field.attr("inputmode", "numeric"))
    };
    let frost =
        scene.data_field("Frost", &format::setting(scene.data.frost.prob()), |data, text| {
            data.frost = Chance::read(text)?;
            Ok(())
        });
    let fields = vec![
        labelled("Frost", frost),
        field("Cost of covering", scene.data.cost, |data, amount| data.cost = amount),
        field("Frost damage", scene.data.damage, |data, amount| data.damage = amount),
    ];
    figure.offer("Your own stakes", fields);
}
