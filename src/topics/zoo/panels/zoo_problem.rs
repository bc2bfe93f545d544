//! Every possible zoo, with those that the sightings rule out struck through.

use crate::bayes::Prob;
use crate::panel::{Goal, Move, Panel, Scene};
use crate::topics::zoo::candidates::{candidates, count_of_zoos, members_in_words};
use crate::topics::zoo::data::NAMES;
use crate::topics::zoo::model::{Zoo, zoos_that_fit};
use crate::topics::zoo::{Walk, icons, sightings};
use crate::ui::rich::{prob, strong};
use crate::ui::{Element, Figure, Rich, Table, el, format, raw};
use crate::{prose, rich};

prose!("zoo_problem");

pub struct ZooProblem;

impl Panel for ZooProblem {
    type Data = Walk;
    type Step = Step;
    const KEYS: &[&str] = &["seen", "species", "concentration"];

    fn story(step: Step) -> Walk {
        if step == Step::Zoos { Walk::not_begun() } else { Walk::of_the_story() }
    }

    fn goal(task: Try, scene: &Scene<Walk>) -> Goal {
        let (walk, left) = (scene.data, scene.data.zoo().fitting().value());
        let total = |walk: &Walk| walk.seen().iter().sum::<u64>();
        let goal = match task {
            Try::Zoos => {
                Goal::new(left == 8.0, &[sightings::LION, "Tiger", "Bear"].map(Move::Press))
            }
            Try::Sightings => {
                let is_idle = |before: &Walk| {
                    total(before) + 1 == total(walk) && before.zoo().fitting().value() == left
                };
                Goal::pressing(scene.previous.is_some_and(is_idle), sightings::LION, 1)
            }
        };
        sightings::with_usual_settings(goal, scene.data)
    }

    fn figure(_: Step, scene: &Scene<Walk>) -> Figure {
        let (walk, zoo) = (scene.data, scene.data.zoo());
        let mut figure = Figure::new(takeaway(walk, &zoo));
        if walk.species() > NAMES.len() {
            figure.show(by_size(&zoo, walk));
        } else {
            figure.show(grid(walk, scene.previous));
        }
        sightings::controls(scene, &mut figure, NAMES.len(), true);
        sightings::offer_more(scene, &mut figure);
        figure
    }
}

fn takeaway(walk: &Walk, zoo: &Zoo) -> Rich {
    let all = match walk.species() {
        1 => return "With one possible species, there is only one possible zoo.".into(),
        species @ ..60 => Prob::ratio((1 << species) - 1, 1),
        species => Prob::ratio(2, 1).pow(species as u64),
    };
    let (all, left) = (strong(count_of_zoos(all)), strong(format::amount(zoo.fitting())));
    match zoo.kinds_seen {
        0 => rich!(
            "With {species} possible species and no sightings, you could be in any of {all}.",
            species = walk.species().to_string(),
            all
        ),
        _ => rich!(
            "After {seen}, that leaves {left} of the {all}.",
            seen = sightings::phrase(walk),
            left,
            all
        ),
    }
}

/// Zoos that the last edit ruled out are struck through. Then they make way, and the rest grow.
fn grid(walk: &Walk, previous: Option<&Walk>) -> Element {
    let species = walk.species();
    let fitting = zoos_that_fit(species, walk.seen());
    let before = previous.filter(|before| before.species() == species);
    let before = before.map(|before| zoos_that_fit(species, before.seen()));
    let zoos = before.as_ref().filter(|before| fitting.iter().all(|zoo| before.contains(zoo)));
    let zoos = zoos.unwrap_or(&fitting);
    let by_size = (1..=species as u32)
        .flat_map(|size| zoos.iter().filter(move |members| members.count_ones() == size));
    // The style strikes out a tile that lacks an animal seen.
    let classes = |prefix: &str, bits: u32| {
        (0..species)
            .filter(|i| bits >> i & 1 == 1)
            .map(|i| format!(" {prefix}{i}"))
            .collect::<String>()
    };
    let tile = |members: &u32| {
        format!("<span class=\"{}\">{}</span>", classes("no", !members), icons::zoo(*members, 3))
    };
    let needed = fitting.iter().fold(u32::MAX, |needed, members| needed & members);
    let alternative = match needed {
        0 => "Every zoo is still possible.".to_owned(),
        _ => format!("The zoos still possible are those that hold: {}.", members_in_words(needed)),
    };
    let size = match zoos.len() {
        ..=8 => "few",
        9..=16 => "some",
        17..=32 => "many",
        _ => "all",
    };
    let class = format!("zoos {size}{}", classes("saw", needed));
    let grid = el("div").attr("class", &class).attr("role", "img").attr("aria-label", &alternative);
    grid.child(raw(format!("<div>{}</div>", by_size.map(tile).collect::<String>())))
        .child(icons::zoo_drawings())
}

fn by_size(zoo: &Zoo, walk: &Walk) -> Table {
    let mut table = Table::new("Zoos that fit", &["Species in the zoo", "Zoos that fit"])
        .styled("numbers ranked");
    let (rows, others) = candidates(zoo, walk);
    let rest = (!others.is_empty())
        .then(|| ("Other sizes".to_owned(), others.iter().map(|&(size, _)| zoo.ways(size)).sum()));
    for (name, zoos) in rows.iter().map(|row| (row.size.to_string(), row.zoos)).chain(rest) {
        table.row(vec![name.into(), prob("", zoos, format::amount)]);
    }
    table
}
