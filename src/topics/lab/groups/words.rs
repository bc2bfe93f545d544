//! The sentences about groups, which must be true for any counts and any prior.

use super::analysis::Pair;
use super::charts::tone;
use super::{Analysis, Groups};
use crate::bayes::Family;
use crate::rich;
use crate::topics::lab::digits::{Digits, about, chance, in_percent};
use crate::topics::lab::prior::Prior;
use crate::topics::lab::report::{self, Notes, differ, disagree};
use crate::ui::Rich;
use crate::ui::rich::{listed, strong, tint};

pub fn name(groups: &Groups, group: usize) -> Rich {
    tint(tone(groups, group), Rich::Name(groups.name(group)))
}

fn names(groups: &Groups, places: &[usize]) -> Rich {
    listed(places.iter().map(|&group| name(groups, group)).collect())
}

/// "higher", "lowest" and so on.
pub fn best(groups: &Groups) -> &'static str {
    let words = if groups.lower_is_better { ["lower", "lowest"] } else { ["higher", "highest"] };
    words[usize::from(groups.counts().len() > 2)]
}

fn level(groups: &Groups) -> String {
    groups.basis.level.get().to_string()
}

pub fn headline(groups: &Groups, analysis: Option<&Analysis>) -> Rich {
    let (counts, rate, best) = (groups.counts(), groups.basis.rate(), best(groups));
    let empty: Vec<usize> = (0..counts.len()).filter(|&group| counts[group].size == 0.0).collect();
    let analysis = match analysis {
        _ if empty.len() == counts.len() && counts.iter().all(|count| count.yes == 0) => {
            return rich!("There is no data yet, so nothing can be said of the {rate}.", rate);
        }
        None => {
            return rich!(
                "To find the {rate}, give the exposure for {empty}.",
                rate,
                empty = names(groups, &empty)
            );
        }
        Some(analysis) => analysis,
    };
    let Some(pair) = &analysis.pair else { return single(groups, analysis) };
    let too_little =
        rich!("There is too little data to tell which has the {best} {rate}.", best, rate);
    match counts.len() {
        _ if !empty.is_empty() => rich!(
            "{too_little} There is none yet for {empty}.",
            too_little,
            empty = names(groups, &empty)
        ),
        _ if pair.difference.is_none() && counts.iter().all(|count| count.yes == 0) => {
            rich!("{too_little} No group has had an event.", too_little)
        }
        _ if analysis.contest.is_unearned => {
            rich!("{too_little} Any lead in the figures below comes from the prior.", too_little)
        }
        _ if analysis.contest.is_driven_by_prior() => {
            rich!("{too_little} The figures below owe a great deal to the prior.", too_little)
        }
        2 => rich!(
            "{gap} {winner}",
            gap = gap(groups, pair),
            winner = winner_of_two(groups, analysis)
        ),
        _ => winner_of_many(groups, analysis),
    }
}

/// "about 2.9 per year (95% interval: 1.5 to 4.8)".
fn estimate(groups: &Groups, analysis: &Analysis, group: usize) -> Rich {
    let (low, high) = analysis.intervals[group];
    let digits = Digits::for_rates(groups.basis.family(), (low, high));
    rich!(
        "{mean}{per} ({level}% interval: {low} to {high})",
        mean = about(digits.size(analysis.laws[group].mean())),
        per = groups.basis.per(),
        level = level(groups),
        low = digits.size(low),
        high = digits.size(high),
    )
}

fn single(groups: &Groups, analysis: &Analysis) -> Rich {
    let is_named = !groups.typed_name(0).trim().is_empty();
    let whose =
        if is_named { rich!(" for {name}", name = name(groups, 0)) } else { Rich::default() };
    rich!(
        "The {rate}{whose} is {estimate}.",
        rate = groups.basis.rate(),
        whose,
        estimate = estimate(groups, analysis, 0)
    )
}

/// The direction and the size of the gap within the pair.
fn gap(groups: &Groups, pair: &Pair) -> Rich {
    let [mut first, mut second] = pair.groups.map(|group| name(groups, group));
    let [mut low, mut median, mut high] = pair.difference.unwrap_or(pair.ratio.map(f64::ln));
    // A difference is told from the side of whichever is better, as the next sentence is.
    if pair.difference.is_some()
        && (median < 0.0) != groups.lower_is_better
        && !is_slight(low, median, high)
    {
        (first, second, low, median, high) = (second, first, -high, -median, -low);
    }
    let (amount, range) =
        if pair.difference.is_some() { difference([low, median, high]) } else { ratio(pair.ratio) };
    let side = if median < 0.0 { "lower" } else { "higher" };
    let look = match pair.difference {
        _ if is_slight(low, median, high) => {
            rich!("about the same for {second} as for {first}", second, first)
        }
        Some(_) => {
            rich!("{side} for {second} than for {first}, by {amount}", side, second, first, amount)
        }
        None => {
            rich!("{side} for {second}, at {amount} that for {first}", side, second, amount, first)
        }
    };
    rich!(
        "The {rate} looks {look} ({level}% interval: {range}).",
        rate = groups.basis.rate(),
        look,
        level = level(groups),
        range
    )
}

fn is_slight(low: f64, median: f64, high: f64) -> bool {
    median.abs() < (high - low) / 1000.0
}

/// The size of a difference, and its interval.
fn difference([low, median, high]: [f64; 3]) -> (Rich, String) {
    let digits = Digits::for_points((low, high));
    let [near, far] =
        if high < 0.0 { [high, low] } else { [low, high] }.map(|end| digits.size(end));
    let range = match low < 0.0 && 0.0 <= high {
        true => format!("{near} points lower to {far} higher"),
        false => format!("{near} to {far} points"),
    };
    (about(digits.size(median) + "\u{a0}points"), range)
}

fn ratio(ends: [f64; 3]) -> (Rich, String) {
    let [low, median, high] = ends.map(|ratio| Digits::for_ratios((ends[0], ends[2])).size(ratio));
    (about(median + "\u{a0}times"), format!("{low} to {high} times"))
}

fn winner_of_two(groups: &Groups, analysis: &Analysis) -> Rich {
    match analysis.contest.leaders[..] {
        [leader] => rich!(
            "{leader} is {likely} likely to have the {best} rate.",
            leader = name(groups, leader),
            likely = strong(chance("", analysis.contest.standings[leader].best)),
            best = best(groups),
        ),
        _ => rich!("Each is as likely as the other to have the {best} rate.", best = best(groups)),
    }
}

fn winner_of_many(groups: &Groups, analysis: &Analysis) -> Rich {
    let (leaders, rate, best) = (&analysis.contest.leaders, groups.basis.rate(), best(groups));
    let likely = strong(chance("", analysis.contest.standings[leaders[0]].best));
    match leaders[..] {
        [leader] => rich!(
            "{leader} is the likeliest to have the {best} {rate}. Its rate is {estimate}, and it is {likely} likely to be the {best}.",
            leader = name(groups, leader),
            best,
            rate,
            estimate = estimate(groups, analysis, leader),
            likely,
        ),
        _ => rich!(
            "{leaders} tie: each is {likely} likely to have the {best} {rate}.",
            leaders = names(groups, leaders),
            likely,
            best,
            rate
        ),
    }
}

/// What `beats` is the chance of, after "likely to": "be higher by over 0.5 points".
pub fn beating(groups: &Groups) -> String {
    let [better, worse] =
        if groups.lower_is_better { ["lower", "higher"] } else { ["higher", "lower"] };
    let size = in_percent(groups.margin().abs());
    let points = if size == "1" { "1 point".to_owned() } else { format!("{size} points") };
    match groups.margin() {
        0.0 => format!("be {better}"),
        ..0.0 => format!("be {better}, or under {points} {worse}"),
        _ => format!("be over {points} {better}"),
    }
}

pub fn notes(groups: &Groups, analysis: &Analysis) -> Notes {
    let (counts, prior, mut notes) = (groups.counts(), groups.basis.prior(), Notes::default());
    let is_told = counts.iter().all(|count| count.size > 0.0);
    if let Some(pair) = analysis.pair.as_ref().filter(|pair| pair.is_telling) {
        notes.findings.extend((counts.len() > 2).then(|| gap(groups, pair)));
        notes.findings.extend((counts.len() > 2 || groups.margin() != 0.0).then(|| {
            let [first, second] = pair.groups.map(|group| name(groups, group));
            let likely = strong(chance("", pair.beats));
            rich!(
                "Against {first}, {second} is {likely} likely to {beating}.",
                first,
                second,
                likely,
                beating = beating(groups)
            )
        }));
    }
    let clashing: Vec<usize> =
        (0..counts.len()).filter(|&group| prior.clashes_with(counts[group])).collect();
    if !clashing.is_empty() {
        let whose = if counts.len() > 1 {
            rich!(" for {groups}", groups = names(groups, &clashing))
        } else {
            Rich::default()
        };
        notes.cautions.push(report::clash(whose));
    }
    if let Some(Pair { groups: pair, difference: None, is_telling: true, .. }) = &analysis.pair
        && pair.iter().any(|&group| counts[group].yes == 0)
    {
        let eventless: Vec<usize> =
            pair.iter().copied().filter(|&group| counts[group].yes == 0).collect();
        let name = names(groups, &eventless);
        notes.cautions.push(rich!(
            "With no events for {name}, the size of the ratio depends heavily on the prior.",
            name
        ));
    }
    notes.cautions.extend(dissent(groups, analysis).filter(|_| is_told));
    notes
}

/// What another prior concludes, if that is something else.
fn dissent(groups: &Groups, analysis: &Analysis) -> Option<Rich> {
    if analysis.pair.is_none() {
        let named = [Prior::flat(Family::Gamma), Prior::jeffreys(Family::Gamma)];
        let interval = |prior: Prior| prior.after(groups.counts()[0]).interval(groups.basis.mass());
        let other =
            named.into_iter().find(|&prior| differ(analysis.intervals[0], interval(prior)))?;
        let (name, (low, high)) = (other.name()?, interval(other));
        let [low, high] =
            [low, high].map(|end| Digits::for_rates(Family::Gamma, (low, high)).size(end));
        return Some(
            format!(
                "The prior matters here. With the {name} prior, the interval is {low} to {high}."
            )
            .into(),
        );
    }
    let leader = analysis.contest.leaders[0];
    let (now, check) = (analysis.contest.standings[leader].best, analysis.contest.check?);
    disagree(now, check).then(|| {
        rich!(
            "The prior matters here. A weak one, centred on the pooled rate, takes the chance that {leader} is {best} from {now} to {check}.",
            leader = name(groups, leader),
            best = best(groups),
            now = chance("", now),
            check = chance("", check),
        )
    })
}
