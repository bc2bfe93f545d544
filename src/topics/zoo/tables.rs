//! The upper level's answers, as tables and a chart.

use super::candidates::{Candidate, candidates};
use super::data::NAMES;
use super::model::Zoo;
use super::{Walk, icons};
use crate::bayes::Prob;
use crate::chart::{Axis, Chart, Mark, Point, Shape, Span, Ticks, Tone};
use crate::ui::bayes_table::bars;
use crate::ui::rich::{prob, tint};
use crate::ui::{Rich, Table, format};
use crate::words::capitalized;

const OTHERS: &str = "Other sizes";

fn ranked(name: &'static str, head: Vec<Rich>) -> Table {
    Table { name, class: "numbers ranked", head, rows: Vec::new() }
}

fn cell(value: Prob) -> Rich {
    prob("", value, format::fraction)
}

pub fn posteriors(zoo: &Zoo, walk: &Walk) -> Table {
    let (rows, others) = candidates(zoo, walk);
    let [likelihood, posterior] = match rows.iter().all(|row| row.members.is_some()) {
        true => ["Likelihood", "Posterior"],
        false => ["Likelihood, each", "Posterior, together"],
    };
    let mut table = ranked(
        "Zoos",
        vec!["Zoo".into(), tint(Tone::Likelihood, likelihood), tint(Tone::Posterior, posterior)],
    );
    for Candidate { name, icon, size, posterior, .. } in rows {
        let row = table.row(vec![name.into(), cell(zoo.likelihood(size)), cell(posterior)]);
        (row.icon, row.bar) = (icon, bars(None, posterior, ""));
    }
    if !others.is_empty() {
        let rest: Prob = others.iter().map(|&(_, posterior)| posterior).sum();
        table.row(vec![OTHERS.into(), Rich::default(), cell(rest)]).bar = bars(None, rest, "");
    }
    table
}

pub fn sizes(zoo: &Zoo, mean: Prob) -> Chart {
    let peak = zoo.sizes.favourites().1.value();
    let all = zoo.sizes.iter().map(|(size, chance)| (size as f64, chance.value()));
    let is_few = zoo.sizes.iter().count() <= 12;
    let bars: Vec<Point> = all.filter(|bar| is_few || bar.1 > peak / 2000.0).collect();
    let span = Span::new(bars[0].0 - 0.6, bars[bars.len() - 1].0 + 0.6);
    let alternative = format!(
        "The chance of each number of species, from {} to {}.",
        bars[0].0,
        bars[bars.len() - 1].0
    );
    let marks = vec![
        Mark::new(Shape::Bars(1.0), Tone::Posterior, bars),
        Mark::rule(Tone::Ink, mean.value(), "mean"),
    ];
    let x = Axis::new("Species in the zoo", span, Ticks::Whole);
    Chart::new(alternative, x, Axis::new("Probability", Span::up_to(peak), Ticks::Percent), marks)
}

pub fn total_probability(zoo: &Zoo, walk: &Walk, asked: usize) -> Table {
    let (posterior, next) =
        (tint(Tone::Posterior, "Posterior"), format!("{} next", capitalized(NAMES[asked])));
    let mut table =
        ranked("Total probability", vec!["Zoo".into(), posterior, next.into(), "Product".into()]);
    let count = walk.sightings(asked);
    let chance = |size: usize, members: Option<u32>| {
        let holds = match members {
            Some(members) => Prob::ratio((members >> asked & 1).into(), 1),
            None if count > 0 => Prob::ONE,
            None => zoo.holds_unseen(size),
        };
        holds * zoo.share(size, count)
    };
    let (rows, others) = candidates(zoo, walk);
    for Candidate { name, icon, size, members, posterior, .. } in rows {
        let chance = chance(size, members);
        table
            .row(vec![name.into(), cell(posterior), cell(chance), cell(posterior * chance)])
            .icon = icon;
    }
    if !others.is_empty() {
        let rest: Prob = others.iter().map(|&(_, posterior)| posterior).sum();
        let part: Prob =
            others.iter().map(|&(size, posterior)| posterior * chance(size, None)).sum();
        table.row(vec![OTHERS.into(), cell(rest), cell(part / rest), cell(part)]);
    }
    table.row(vec!["Sum".into(), cell(Prob::ONE), Rich::default(), cell(zoo.next(count))]).class =
        "sum";
    table
}

pub fn predictions(zoo: &Zoo, walk: &Walk, asked: usize) -> Table {
    let mut table =
        ranked("Predictions", ["Next animal", "Probability", "Percent"].map(Rich::from).into());
    let mut add = |name: &str, stat: &str, chance: Prob, species: usize| {
        let row = table.row(vec![
            capitalized(name).into(),
            cell(chance),
            prob(stat, chance, format::percent),
        ]);
        (row.icon, row.bar) = (icons::animal(species), bars(None, chance, ""));
        row.class = if species == asked { "chosen" } else { "" };
    };
    for (species, name) in NAMES[..walk.named()].iter().enumerate() {
        add(name, &format!("next.{}", species + 1), zoo.next(walk.sightings(species)), species);
    }
    add("any new species", "next.new", zoo.next_new(), NAMES.len());
    table
}
