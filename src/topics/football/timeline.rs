//! Ninety minutes, with a ball for each goal.

use super::{TEAMS, TONES};
use crate::ui::{Element, el, icons::icon};

const BALL: &str = "<circle cx=\"24\" cy=\"24\" r=\"21\"/><path class=\"paint\" d=\"m24 14 10 7-4 12H18l-4-12Z\"/>\
    <path d=\"M24 14V3m10 18 10-4M30 33l6 8m-18-8-6 8m2-20L4 17\"/>";
/// More would only hide one another.
const MOST_BALLS: usize = 15;

/// Each team's goals, as parts of the match. A new `round` drops all the balls again.
pub fn timeline(teams: &[Vec<f64>], round: usize) -> Element {
    let lane = |(team, times): (usize, &Vec<f64>)| {
        let ball = |(place, time): (usize, &f64)| {
            let ball = el("span").key(&format!("{round} {place}")).child(icon("ball", BALL));
            ball.attr("style", &format!("--at:{time:.3}"))
        };
        let balls = times.iter().take(MOST_BALLS).enumerate().map(ball);
        el("div")
            .class(TONES[team].name())
            .child(el("b").text(TEAMS[team]))
            .child(el("div").children(balls))
    };
    let clock = el("p.muted")
        .children(["kick-off", "half-time", "90 min"].map(|text| el("span").text(text)));
    el("div.timeline")
        .attr("aria-hidden", "true")
        .children(teams.iter().enumerate().map(lane))
        .child(clock)
}

/// Times for the goals of a score, which says nothing of when they fell.
pub fn scattered(team: usize, goals: usize) -> Vec<f64> {
    /// Steps of the golden ratio never bunch up.
    const STRIDE: f64 = 0.618;
    (0..goals).map(|goal| (0.15 + 0.3 * team as f64 + STRIDE * goal as f64).fract()).collect()
}
