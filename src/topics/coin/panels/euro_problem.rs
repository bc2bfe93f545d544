//! The euro's spins, laid out as coins.

use crate::bayes::Prob;
use crate::chart::{Chart, Mark, Point, Shape, Tone};
use crate::panel::{Goal, Panel, Scene};
use crate::topics::coin::model::Spins;
use crate::topics::coin::{Coin, spins};
use crate::ui::{Figure, Picture, Rich, format, rich::strong};
use crate::words::{counted, grouped, trimmed};
use crate::{prose, rich};

prose!("euro_problem");

pub struct EuroProblem;

/// Past this many in a pile, one coin stands for several spins.
const MOST_COINS: u64 = 200;

impl Panel for EuroProblem {
    type Data = Coin;
    type Step = Step;
    const KEYS: &[&str] = &["heads", "tails"];

    fn story(step: Step) -> Coin {
        Coin::after(match step {
            Step::Ten => spins::TEN_SPINS,
            Step::All => spins::ALL_SPINS,
        })
    }

    fn goal(task: Try, _: &Scene<Coin>) -> Goal {
        match task {}
    }

    fn figure(_: Step, scene: &Scene<Coin>) -> Figure {
        let spins = scene.data.spins();
        let fits = |per_coin: &u64| spins.heads.max(spins.tails) <= per_coin * MOST_COINS;
        let per_coin = (0..).map(|power| 10_u64.pow(power)).find(fits).unwrap_or(1);
        let mut figure = Figure::new(takeaway(spins, per_coin));
        figure.show(Picture::new("chart short low", piles(spins, per_coin)));
        spins::controls(scene, &mut figure, scene.is_own);
        figure
    }
}

fn takeaway(spins: Spins, per_coin: u64) -> Rich {
    if spins.total() == 0 {
        return "No spins yet, so nothing to go on.".into();
    }
    let share = Prob::ratio(spins.heads, spins.total());
    let share = strong(match (share.value() - 0.5).abs() {
        // A small lead must not be rounded away.
        lead @ 1e-12..0.01 => trimmed(share.value() * 100.0, format::places(lead, 1.0)) + "%",
        _ => format::rough_percent(share),
    });
    let scale = match per_coin {
        1 => String::new(),
        _ => format!(" Each coin here stands for about {} spins.", grouped(per_coin)),
    };
    let total = counted(spins.total(), "spin");
    rich!(
        "{spins} in {total}: that is {share} heads.{scale}",
        spins = spins::phrase(spins),
        total,
        share,
        scale
    )
}

/// Two bands of coins whose lengths can be compared.
fn piles(spins: Spins, per_coin: u64) -> Chart {
    let coins = [spins.heads, spins.tails].map(|count| count.div_ceil(per_coin));
    let most = coins[0].max(coins[1]).max(8);
    let rows = if most <= 12 { 1 } else { ((most as f64 / 5.0).sqrt() as u64).max(2) };
    let (width, band) = (most.div_ceil(rows) as f64, rows as f64);
    let gap = width / 12.0;
    let mut marks = Vec::new();
    for (count, spun, side, letter, top, tone) in [
        (coins[0], spins.heads, "head", "H", 0.0, Tone::Likelihood),
        (coins[1], spins.tails, "tail", "T", -band - gap * 1.2, Tone::Prior),
    ] {
        let centre = |i: u64| ((i / rows) as f64 + 0.5, top - (i % rows) as f64 - 0.5);
        let centres: Vec<Point> = (0..count).map(centre).collect();
        marks.push(Mark::new(Shape::Discs(0.46, 0.45), tone, centres.clone()));
        marks.push(Mark::new(Shape::Discs(0.35, 1.0), tone, centres.clone()));
        marks.extend(
            centres.iter().filter(|_| rows == 1).map(|&at| Mark::text(Tone::Card, at, letter)),
        );
        marks.push(
            Mark::new(Shape::Caption, tone, vec![(0.04, top + gap / 2.0)])
                .labelled(&counted(spun, side)),
        );
    }
    let alternative = format!("Coins showing {}.", spins::phrase(spins).plain());
    Chart::diagram(alternative, (0.0, -2.0 * band - gap * 1.2), (width, gap), marks).to_scale()
}
