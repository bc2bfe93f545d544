//! Probability as a degree of belief: a coin under a cup, and clues about it.

use crate::bayes::Prob;
use crate::chart::{Axis, Chart, Mark, Point, Shape, Span, Ticks, Tone};
use crate::panel::{Goal, Move, Panel, Scene};
use crate::topics::chance::{data::Cup, icons};
use crate::ui::controls::{button, choice, main_button};
use crate::ui::crowd::{Crowd, Style};
use crate::ui::rich::{strong, tint};
use crate::ui::{Element, Figure, Node, Picture, Rich, Scale, el, format, icons::coin, split};
use crate::words::counted;
use crate::{prose, rich};

prose!("belief");

pub struct Belief;

const START: &str = "Starting belief";
const ASK: &str = "Get a clue";
const LIFT: &str = "Lift the cup";
/// The beliefs that give whole numbers of cups.
const WHOLE_CUPS: &[f64] = &[0.04, 0.08, 0.12, 0.2, 0.32, 0.4, 0.48, 0.6, 0.72, 0.8, 0.96];

fn is_sure(belief: Prob) -> bool {
    !(0.05..0.95).contains(&belief.value())
}

impl Panel for Belief {
    type Data = Cup;
    type Step = Step;
    const KEYS: &[&str] = &["belief", "clues", "mystery", "seed", "zoom"];

    fn story(step: Step) -> Cup {
        match step {
            Step::Cup => Cup::new(0.5, 0),
            Step::Hundred | Step::Triple => Cup::new(0.2, 0),
            Step::Clues => Cup::new(0.5, 1),
        }
    }

    fn goal(task: Try, scene: &Scene<Cup>) -> Goal {
        let (cup, start) = (scene.data, scene.data.starting_belief().get());
        match task {
            Try::Cup => Goal::new(start == 0.8, &[Move::Slide(START, 0.8)]),
            Try::Triple => Goal::new(start == 0.4, &[Move::Slide(START, 0.4)]),
            Try::Clues => {
                let enough = Cup::new(0.5, 30).beliefs().into_iter().position(is_sure).unwrap_or(1);
                Goal::pressing(cup.seen().is_some(), ASK, enough - 1)
                    .then(Move::Press(LIFT))
                    .provided(
                        cup.seen().is_none() || is_sure(cup.belief()),
                        "You looked too soon. Take a new coin.",
                    )
                    .provided(start == 0.5, "Put the starting belief back to 50%.")
            }
        }
    }

    fn figure(step: Step, scene: &Scene<Cup>) -> Figure {
        let (cup, is_covered) = (scene.data, scene.data.seen().is_none());
        let mut figure = match step {
            Step::Cup | Step::Clues => one_cup(step, cup),
            Step::Hundred | Step::Triple => {
                hundred_cups(cup, step == Step::Triple || scene.may_tell)
            }
        };
        if step == Step::Clues {
            figure.control(main_button(ASK, scene.edit(Cup::ask)).available(is_covered));
        }
        if !is_covered {
            figure.control(button("New coin", scene.change(Cup::new_coin)).class("steady long"));
        } else if step == Step::Clues {
            figure.control(button(LIFT, scene.change(Cup::lift)).class("steady long"));
        }
        let mut start = scene.chance_slider(START, cup.starting_belief(), Cup::set_starting_belief);
        if matches!(step, Step::Hundred | Step::Triple) {
            start.scale = Scale::Stops(WHOLE_CUPS);
            figure.control(choice(
                "Only the ringed",
                cup.zoom,
                scene.change(|cup| cup.zoom ^= true),
            ));
        }
        match step {
            _ if !is_covered => {}
            Step::Cup | Step::Triple => {
                figure.controls.insert(0, start.view().class("whole").into())
            }
            Step::Hundred | Step::Clues => figure.offer("", vec![start.view()]),
        }
        figure
    }
}

fn side(heads: bool) -> &'static str {
    if heads { "heads" } else { "tails" }
}

fn odds(belief: Prob) -> String {
    let (heads, tails) = match belief.fraction() {
        Some((top, bottom)) if bottom <= 1000 => (top.to_string(), (bottom - top).to_string()),
        _ if belief.value() > 0.5 => {
            (format::significant(belief / belief.complement(), 2), "1".to_owned())
        }
        _ => ("1".to_owned(), format::significant(belief.complement() / belief, 2)),
    };
    format!("{heads}\u{a0}:\u{a0}{tails}")
}

fn one_cup(step: Step, cup: &Cup) -> Figure {
    let belief = cup.belief();
    let mut figure = Figure::new(takeaway(cup));
    let tile =
        |top: Node, caption: &str| el("div").child(top).child(el("span.caption").text(caption));
    let picture: Element = match cup.seen() {
        None => el("div").child(icons::cup()),
        Some(heads) => el("div.spun").key("seen").child(coin(if heads { "H" } else { "T" })),
    };
    figure.show(
        el("div.lineup aside")
            .child(tile(picture.into(), cup.seen().map_or("The coin", side)))
            .child(tile(
                el("strong.posterior").text(&format::rough_percent(belief)).into(),
                "Belief in heads",
            ))
            .child(tile(el("strong").text(&odds(belief)).into(), "Odds for heads")),
    );
    figure.show(match step {
        Step::Cup => Picture::new(
            "chart bar",
            split::chart(["for heads", "against"], &[("Your belief", Tone::Posterior, belief)]),
        ),
        _ => Picture::new("chart short", history(&cup.beliefs())),
    });
    figure
}

fn takeaway(cup: &Cup) -> Rich {
    let (belief, clues) = (cup.belief(), cup.clues());
    let shown = tint(Tone::Posterior, format::rough_percent(belief));
    match (cup.seen(), clues.last()) {
        (Some(heads), _) => rich!(
            "It was {side} all along. Before looking, your belief in heads was {shown}.",
            side = strong(side(heads)),
            shown
        ),
        _ if belief.is_zero() || belief.is_one() => {
            rich!(
                "At {shown} you are certain that it is {side}, and no clue can move you.",
                shown,
                side = side(belief.is_one())
            )
        }
        (None, None) => {
            let price = strong(counted((belief.value() * 100.0).round() as u64, "cent"));
            rich!(
                "At {shown}, a ticket that pays one euro on heads is worth about {price} to you.",
                shown,
                price
            )
        }
        (None, Some(&heads)) => rich!(
            "The latest witness says {side}. After {clues}, your belief in heads is {shown}.",
            side = tint(Tone::Likelihood, side(heads)),
            clues = counted(clues.len() as u64, "clue"),
            shown,
        ),
    }
}

fn hundred_cups(cup: &Cup, tells_odds: bool) -> Figure {
    let start = cup.starting_belief().prob();
    let crowd = Crowd::new(100, start.value(), Cup::RELIABILITY, 1.0 - Cup::RELIABILITY);
    let (heads, right) = (crowd.holds.len(), crowd.both().len());
    let (tails, wrong) = (100 - heads, crowd.evidence.len() - right);
    let [right_of, wrong_of] =
        [(right, heads), (wrong, tails)].map(|(part, whole)| strong(format!("{part} of {whole}")));
    let about = if (start.value() * 25.0 - (start.value() * 25.0).round()).abs() > 1e-9 {
        "about "
    } else {
        ""
    };
    let counts = rich!(
        "The witness says “heads” for {about}{right_of} heads, and {wrong_of} tails.",
        about,
        right_of,
        wrong_of
    );
    let (before, after) =
        (tint(Tone::Prior, odds(start)), tint(Tone::Posterior, odds(Cup::updated(start, true))));
    let mut figure = Figure::new(if tells_odds {
        rich!("{counts} Odds of {before} become {after}.", counts, before, after)
    } else {
        counts
    });
    let among = if cup.zoom { crowd.evidence.clone() } else { crowd.everyone() };
    let alternative = format!(
        "100 cups as dots. Heads: {heads}, of which {right} ringed. Tails: {tails}, of which {wrong} ringed."
    );
    figure.show(Picture::new(
        "chart short",
        crowd.chart(alternative, &Style { among, ring: Some(Tone::Likelihood), rows: 10 }),
    ));
    figure
}

fn history(beliefs: &[Prob]) -> Chart {
    let path: Vec<Point> =
        beliefs.iter().zip(0..).map(|(belief, clue)| (f64::from(clue), belief.value())).collect();
    let x =
        Axis::new("Clues", Span::new(0.0, (beliefs.len().div_ceil(5) * 5) as f64), Ticks::Whole);
    let told: Vec<String> = beliefs.iter().map(|&belief| format::rough_percent(belief)).collect();
    let marks = vec![
        Mark::new(Shape::Line, Tone::Posterior, path.clone()),
        Mark::new(Shape::Dots(4.5), Tone::Posterior, path),
    ];
    let y = Axis::new("Belief in heads", Span::UNIT, Ticks::Percent);
    Chart::new(format!("Belief in heads, clue by clue: {}.", told.join(", ")), x, y, marks)
}
