//! A pile of goal counts, two beliefs about rates, and every score that a rematch may end on.

use super::model::{Rematch, Season, poisson};
use super::{Fixture, TEAMS, TONES};
use crate::chart::{Axis, Chart, Mark, Shape, Span, Ticks, Tone};
use crate::topics::lab::curves;
use crate::ui::pile::Bins;

pub fn season(season: &Season, rate: f64) -> Chart {
    let (pile, most) = (&season.pile, season.pile.bins().max(8));
    let mut marks = pile.marks(Bins::WHOLE, (season.latest.len() as f64, 1.2), &|_| TONES[0]);
    if pile.is_of_bars() {
        let exact = poisson(rate).take(most).enumerate();
        let points = exact.map(|(goals, chance)| (goals as f64, pile.height_of(chance)));
        marks.push(Mark::new(Shape::Dashed, Tone::Ink, points.collect()).labelled("Poisson"));
    }
    let x = Axis::new("Goals in a match", Span::new(-0.5, most as f64 - 0.5), Ticks::Whole);
    let chart = Chart::new(
        "A pile of matches, by their number of goals.".to_owned(),
        x,
        Axis::hidden(0.0, 1.25),
        marks,
    );
    pile.introduced(chart, "Matches")
}

pub fn beliefs(fixture: &Fixture) -> Chart {
    let laws = fixture.laws();
    let window = Span::up_to(laws.iter().map(|law| law.quantile(0.995)).fold(7.5, f64::max));
    let prior =
        fixture.prior().law().map(|law| curves::line(&law, Shape::Dashed, Tone::Prior, window));
    let (mut marks, mut heights) =
        (Vec::from_iter(prior.map(|line| line.labelled("prior"))), Vec::new());
    for (team, law) in laws.iter().enumerate() {
        let line = curves::line(law, Shape::Line, TONES[team], window).labelled(TEAMS[team]);
        heights.push(curves::height(&line, law));
        marks.extend([line.shaded(0.0, window.high(), 0.12), line]);
    }
    let alternative = "A curve of belief about each team’s rate of goals.".to_owned();
    curves::chart(
        alternative,
        Axis::new("Goals a match, in the long run", window, Ticks::Numbers),
        &heights,
        marks,
    )
}

/// Each score is a tile, whose area is its chance. `latest` is ringed.
pub fn scores(rematch: &Rematch, latest: Option<[usize; 2]>) -> Chart {
    /// Beyond this many goals a side, tiles would be too small to see.
    const MOST: usize = 12;
    let likeliest = |chances: &[f64]| chances.iter().copied().fold(0.0, f64::max);
    let shown = |chances: &Vec<f64>| {
        let top = likeliest(chances);
        let peak = chances.iter().position(|&chance| chance == top).unwrap_or(0);
        let last = chances.iter().rposition(|&chance| chance > top / 20.0);
        let first = peak.saturating_sub(MOST / 2);
        first..=last.unwrap_or(0).clamp(5, first + MOST)
    };
    let [across, up] = rematch.0.each_ref().map(shown);
    let (top, mut marks) = (likeliest(&rematch.0[0]) * likeliest(&rematch.0[1]), Vec::new());
    let tile = |shape: Shape, tone: Tone, [ours, theirs]: [usize; 2], half: f64| {
        let (x, y) = (ours as f64, theirs as f64);
        Mark::rectangle(shape, tone, (x - half, y - half), (x + half, y + half))
    };
    // One shape for each outcome, which is far quicker to draw than a mark for each tile.
    let mut outcomes = [TONES[0], Tone::Prior, TONES[1]]
        .map(|tone| Mark::new(Shape::Fill(0.75), tone, Vec::new()));
    for (ours, theirs) in
        across.clone().flat_map(|ours| up.clone().map(move |theirs| (ours, theirs)))
    {
        let half = 0.46 * (rematch.0[0][ours] * rematch.0[1][theirs] / top).sqrt();
        let outcome = &mut outcomes[usize::from(theirs >= ours) + usize::from(theirs > ours)];
        if half > 0.03 {
            outcome.join(&tile(outcome.shape, outcome.tone, [ours, theirs], half));
        }
    }
    for outcome in outcomes.into_iter().filter(|outcome| !outcome.points.is_empty()) {
        // A shape with other tiles in it fades in, since it has no path from the old one.
        let id = format!("{} {}", outcome.tone.name(), outcome.points.len());
        marks.push(outcome.known_as(&id));
    }
    if let Some(score) =
        latest.filter(|[ours, theirs]| across.contains(ours) && up.contains(theirs))
    {
        marks.push(tile(Shape::Line, Tone::Ink, score, 0.5));
    }
    let axis = |team: usize, goals: &std::ops::RangeInclusive<usize>| {
        let span = Span::new(*goals.start() as f64 - 0.5, *goals.end() as f64 + 0.5);
        Axis::new(&format!("{}’ goals", TEAMS[team]), span, Ticks::Whole)
    };
    let alternative = "Each score that a rematch could end on, as a tile whose area is its chance.";
    Chart::new(alternative.to_owned(), axis(0, &across), axis(1, &up), marks)
}
