//! The first screen: a bent coin to spin and guess, and two beliefs that learn from it.

use crate::chart::{Mark, Span, Tone};
use crate::input::{Chance, Cover};
use crate::panel::{Goal, Move, Panel, Scene};
use crate::prose;
use crate::topics::coin::belief::{self, Belief};
use crate::topics::coin::model::{Spins, grid::Side};
use crate::topics::coin::{Coin, curves, mystery, spins};
use crate::ui::{Element, Figure, Picture, Rich, el, format, icons};
use crate::words::grouped;

prose!("welcome");

pub struct Welcome;

const MARKER: &str = "Your guess";
/// As many of each side as fit in a row.
const MOST_CHIPS: u64 = 7;

impl Panel for Welcome {
    type Data = Coin;
    type Step = Step;
    const KEYS: &[&str] =
        &["heads", "tails", "level", "mystery", "real", "simulated", "seed", "marker"];

    fn story(_: Step) -> Coin {
        Coin::after(Spins::NONE)
    }

    fn goal(Try::Welcome: Try, scene: &Scene<Coin>) -> Goal {
        let (truth, guess) = (scene.data.known_bias(), format::setting(scene.data.marker.prob()));
        let (start, spins) = (Self::story(Step::Welcome).marker, scene.data.spins());
        // Rounded away from where the marker starts, since it has to move.
        let estimate = match (100 * (spins.heads + 1)) / (spins.total() + 2) {
            50 => 0.51,
            percent => percent as f64 / 100.0,
        };
        Goal::pressing(truth.is_some(), mystery::SPIN_TEN, 5)
            .then(Move::Slide(MARKER, estimate))
            .then(Move::Press(mystery::REVEAL))
            .provided(
                truth.is_none() || scene.data.marker != start,
                "You made no guess. Try a new coin.",
            )
            .provided(!shows_real_spins(scene.data), "Press Spin to go back to the bent coin.")
            .result(format!(
                "You said {guess}, and it is {}.",
                mystery::shown(truth.unwrap_or_default())
            ))
    }

    fn figure(_: Step, scene: &Scene<Coin>) -> Figure {
        let (coin, mut beliefs) = (scene.data, Belief::all(scene.data));
        (beliefs[0].name, beliefs[1].name) = ("Anything goes", "Doubts extremes");
        let mut figure = Figure::new(takeaway(&beliefs, coin));
        let is_real = shows_real_spins(coin);
        let window = if is_real { curves::window(&beliefs) } else { Span::UNIT };
        let mut chart = curves::posteriors(&beliefs, coin, window, curves::WHOLE);
        curves::add_latest_spin(&mut chart, scene, false);
        curves::add_truth(&mut chart, coin);
        let marker =
            scene.chance_slider(MARKER, &coin.marker, |coin, at| coin.marker = Chance::near(at));
        figure.show(toss(scene));
        figure.show(match coin.records().cover() {
            None if is_real => Picture::new("chart", chart),
            None | Some(Cover::Hidden) => Picture::with_handles("chart", chart, vec![marker]),
            Some(Cover::Revealed | Cover::Chosen) => {
                chart.marks.push(Mark::rule(Tone::Yours, coin.marker.get(), "your guess"));
                Picture::new("chart", chart)
            }
        });
        let buttons = vec![
            mystery::spin_button(scene, "Spin", 1),
            mystery::spin_button(scene, "Spin 10", 10),
            mystery::reveal_button(scene),
        ];
        mystery::controls(buttons, &mut figure);
        spins::controls(scene, &mut figure, false);
        mystery::offer_switch(scene, &mut figure);
        belief::offer_all(&beliefs, scene, &mut figure);
        figure
    }
}

fn shows_real_spins(coin: &Coin) -> bool {
    coin.records().cover().is_none() && coin.spins().total() > 0
}

fn takeaway(beliefs: &[Belief], coin: &Coin) -> Rich {
    match coin.spins().total() {
        0 => "Each curve is one person’s belief about how often the coin lands heads.".into(),
        _ => belief::expectations(&beliefs[0], &beliefs[1], coin),
    }
}

/// The coin as it last landed, over a tally of each side.
fn toss(scene: &Scene<Coin>) -> Element {
    let spins = scene.data.spins();
    let face = match spins::latest(scene) {
        Some(Side::Heads) => "H",
        Some(Side::Tails) => "T",
        None => "€",
    };
    let row = |class: &'static str, letter: &str, count: u64| {
        let chips = (0..count.min(MOST_CHIPS)).map(|_| el("i").text(letter));
        let rest = (count > MOST_CHIPS)
            .then(|| el("b").text(&format!("+{}", grouped(count - MOST_CHIPS))));
        el("div").class(class).child(el("span.tally").children(chips)).child(rest)
    };
    let coin =
        el(if spins.total() > 0 { "div.spun" } else { "div" }).key(&spins.total().to_string());
    el("div.toss").attr("aria-hidden", "true").child(coin.child(icons::coin(face))).child(
        el("div.tallies").child(row("heads", "H", spins.heads)).child(row(
            "tails",
            "T",
            spins.tails,
        )),
    )
}
