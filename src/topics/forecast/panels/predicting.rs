//! Coins drawn from the curve, whose counts of heads fall on a pile below it.

use crate::bayes::Prob;
use crate::chart::{Axis, Chart, Entrance, Mark, Point, Shape, Span, Ticks, Tone};
use crate::input::{Refusal, Value, number};
use crate::panel::{Goal, Job, Panel, Scene, Simulation};
use crate::topics::coin::model::Spins;
use crate::topics::forecast::Forecast;
use crate::topics::forecast::model::{AHEAD, Belief, Futures};
use crate::topics::lab::curves;
use crate::ui::controls::{button, labelled, link_button, main_button};
use crate::ui::pile::Bins;
use crate::ui::rich::{prob, strong, tint};
use crate::ui::{Element, Figure, Rich, el, format, icons};
use crate::words::{counted, grouped};
use crate::{prose, rich};

prose!("predicting");

pub struct Predicting;

const DRAW_MANY: &str = "Draw 100";
const MULTIPLY: &str = "Data × 10";
/// The most heads in a bad result.
const BAD: u64 = 4;
/// The curve stands above the pile, between these heights.
const SHELF: (f64, f64) = (1.35, 2.1);

impl Panel for Predicting {
    type Data = Forecast;
    type Step = Step;
    const KEYS: &[&str] = &["heads", "tails", "trust", "draws", "seed"];

    fn story(step: Step) -> Forecast {
        Forecast::new(Spins::new(8, 2), if step == Step::Draw { 0 } else { 2000 })
    }

    fn job(_: Step, forecast: &Forecast, running: Option<Box<dyn Job>>) -> Option<Box<dyn Job>> {
        let setup = (forecast.belief(), forecast.draws.seed);
        Simulation::<Futures>::towards(setup, forecast.draws.count(), running)
    }

    fn goal(task: Try, scene: &Scene<Forecast>) -> Goal {
        match task {
            Try::Draw => {
                Goal::pressing(scene.results::<Futures>().pile.total() >= 500, DRAW_MANY, 5)
            }
            Try::More => {
                let [whole, shortcut] = bad_results(scene.data).map(Prob::value);
                Goal::pressing((whole - shortcut).abs() <= 0.001, MULTIPLY, 2)
                    .near(format!("Now {}.", format::points(whole - shortcut)))
            }
        }
    }

    fn figure(step: Step, scene: &Scene<Forecast>) -> Figure {
        let (forecast, futures) = (scene.data, scene.results::<Futures>());
        let mut figure = Figure::new(takeaway(step, scene, &futures));
        figure.show(chart(forecast.belief(), &futures, step > Step::Draw));
        figure.show(latest_spins(&futures, scene));
        let draw = |count: usize| scene.edit(move |forecast| forecast.draws.add(count, "coins"));
        let trust = format!("Trust {}", format::rough_percent(forecast.belief().share()));
        let switch =
            scene.switch(["Whole curve", &trust], forecast.trusts_share, |forecast, on| {
                forecast.trusts_share = on
            });
        let drawing = vec![main_button("Draw a coin", draw(1)), button(DRAW_MANY, draw(100))];
        let (main, others) = match step {
            Step::Draw => (drawing, vec![switch]),
            Step::Trust => (vec![switch], drawing),
            Step::More => {
                figure.offer("", vec![switch]);
                (vec![main_button(MULTIPLY, scene.edit(multiply))], drawing)
            }
        };
        main.into_iter().for_each(|control| figure.control(control));
        figure.offer("", others);
        offer_own_spins(scene, &mut figure);
        figure.clear = Some(scene.change(|forecast| forecast.draws.start_again()));
        figure
    }
}

fn multiply(forecast: &mut Forecast) -> Result<(), Refusal> {
    forecast.set_spins(Spins::new(forecast.spins().heads * 10, forecast.spins().tails * 10))
}

/// The chance of a bad result by the whole curve, and by the shortcut.
fn bad_results(forecast: &Forecast) -> [Prob; 2] {
    [false, true]
        .map(|trusts_share| Belief { trusts_share, ..forecast.belief() }.chance_of_at_most(BAD))
}

fn takeaway(step: Step, scene: &Scene<Forecast>, futures: &Futures) -> Rich {
    let (forecast, [whole, shortcut]) = (scene.data, bad_results(scene.data));
    let shown =
        |stat: &str, chance: Prob| tint(Tone::Triangle, prob(stat, chance, format::percent));
    let (pile, Spins { heads, tails }) = (&futures.pile, forecast.spins());
    match (step, futures.latest) {
        (Step::Draw, None) => {
            "The curve is your belief about the coin. The pile will grow under it.".into()
        }
        (Step::Draw, Some((coin, spins))) => rich!(
            "Coin {count} lands heads {chance} of the time. Its ten spins gave {heads}.",
            count = grouped(pile.total()),
            chance = tint(Tone::Posterior, format::estimate(coin, 0)),
            heads =
                strong(counted(spins.iter().filter(|&&is_head| is_head).count() as u64, "head")),
        ),
        (Step::Trust, _) => rich!(
            "{bad} of {all} had four heads or fewer. The exact chance is {chance}.",
            bad = strong(grouped(pile.count(|heads| heads as u64 <= BAD))),
            all = counted(pile.total(), "coin"),
            chance = shown("bad", if forecast.trusts_share { shortcut } else { whole }),
        ),
        (Step::More, _) => rich!(
            "After {heads} and {tails}, four heads or fewer in ten has a chance of {whole}. The shortcut says {shortcut}.",
            heads = strong(counted(heads, "head")),
            tails = strong(counted(tails, "tail")),
            whole = shown("whole", whole),
            shortcut = shown("shortcut", shortcut),
        ),
    }
}

/// A chance of heads stands over the count of heads that it expects.
fn curve(belief: Belief) -> Vec<Mark> {
    let (across, (floor, top)) = (AHEAD as f64, SHELF);
    let mut line = curves::line(&belief.law(), Shape::Line, Tone::Posterior, Span::UNIT);
    let stretch = (top - floor) / line.top();
    line.points.iter_mut().for_each(|(x, y)| (*x, *y) = (*x * across, floor + *y * stretch));
    line.opacity = if belief.trusts_share { 0.2 } else { 1.0 };
    let area = Shape::Area { low: 0.0, high: across, floor, opacity: 0.12 };
    let mut marks = vec![Mark { shape: area, ..line.clone() }, line];
    if belief.trusts_share {
        let needle = [floor, top].map(|y| (belief.share().value() * across, y));
        marks.push(Mark::new(Shape::Line, Tone::Posterior, needle.into()));
    }
    let ticks = [(0.0, "0%"), (0.5, "50%"), (1.0, "100%")];
    marks.extend(ticks.map(|(x, text)| Mark::text(Tone::Muted, (x * across, floor - 0.11), text)));
    let caption = Mark::new(Shape::Caption, Tone::Posterior, vec![(0.0, top + 0.12)]);
    marks.push(caption.labelled("The coin’s chance of heads"));
    marks
}

fn chart(belief: Belief, futures: &Futures, marks_bad_results: bool) -> Chart {
    let (mut marks, pile) = (curve(belief), &futures.pile);
    let coin: Point = (futures.latest.map_or(0.0, |(coin, _)| coin) * AHEAD as f64, SHELF.0);
    let tone = |heads: usize| match marks_bad_results && heads as u64 <= BAD {
        true => Tone::Triangle,
        false => Tone::Prior,
    };
    marks.extend(pile.marks(Bins::WHOLE, coin, &tone));
    if futures.latest.is_some() {
        let drawn = Mark::new(Shape::Dots(7.0), Tone::Likelihood, vec![coin]);
        marks.push(drawn.entering(Entrance::From(vec![(coin.0, SHELF.1)])));
    }
    let alternative = format!(
        "Your belief about the coin, above a pile of {} of heads in ten more spins.",
        counted(pile.total(), "simulated count")
    );
    let x = Axis::new("Heads in ten more spins", Span::new(-0.5, AHEAD as f64 + 0.5), Ticks::Whole);
    Chart::new(alternative, x, Axis::hidden(0.0, SHELF.1 + 0.1), marks)
}

/// They spin for a single coin. Those of a stream change too fast for that.
fn latest_spins(futures: &Futures, scene: &Scene<Forecast>) -> Element {
    let asked = scene.data.draws.count();
    let is_single = scene.previous.is_some_and(|before| before.draws.count() + 1 == asked);
    // The style shows one face, which is quicker than drawing the coin again.
    let coin = |is_head: bool| {
        el(if is_head { "span.head" } else { "span.tail" })
            .child(icons::coin("<tspan>H</tspan><tspan>T</tspan>"))
    };
    let coins = futures.latest.iter().flat_map(|(_, spins)| spins.map(coin));
    let row = el("div.ten-spins").attr("aria-hidden", "true").children(coins);
    if is_single { row.class("spun").key(&asked.to_string()) } else { row }
}

fn offer_own_spins(scene: &Scene<Forecast>, figure: &mut Figure) {
    let Spins { heads, tails } = scene.data.spins();
    let field = |name: &str, count: u64, with: fn(Spins, u64) -> Spins| {
        let set = move |forecast: &mut Forecast, text: &str| {
            forecast.set_spins(with(forecast.spins(), number::count(text)?))
        };
        labelled(name, scene.data_field(name, &count.write(), set).attr("inputmode", "numeric"))
    };
    let controls = vec![
        field("Heads", heads, |spins, heads| Spins { heads, ..spins }),
        field("Tails", tails, |spins, tails| Spins { tails, ..spins }),
        link_button("Open in the lab", &format!("#/rate?yes={heads}&no={tails}&ahead={AHEAD}")),
    ];
    figure.offer("Your own spins", controls);
}
