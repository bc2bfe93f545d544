//! Priors and posteriors of the chance of heads, as a chart.

use super::belief::Belief;
use super::model::grid::Side;
use super::model::{Posterior, Prior, Spins};
use super::{Coin, spins};
use crate::chart::{Axis, Chart, Entrance, Mark, Point, Shape, Span, Ticks, Tone};
use crate::panel::Scene;

/// Points across the whole window, where the curve's own landmarks are sparse.
const RESOLUTION: f64 = 90.0;

/// A window on x that shows all of these beliefs.
pub fn window(beliefs: &[Belief]) -> Span {
    let ends = beliefs.iter().map(|belief| belief.posterior.interval(0.999));
    let (low, high) =
        ends.fold((1.0_f64, 0.0_f64), |all, one| (all.0.min(one.0), all.1.max(one.1)));
    Span::zoomed_to(low, high)
}

pub fn points(posterior: &Posterior, window: Span) -> Vec<Point> {
    let xs = window.through(&posterior.landmarks(), RESOLUTION, 8.0);
    xs.into_iter().map(|x| (x, posterior.density(x))).collect()
}

pub fn prior_points(prior: &Prior) -> Vec<Point> {
    prior.corners().unwrap_or_else(|| points(&Posterior::new(prior, Spins::NONE), Span::UNIT))
}

/// The height that the chart must reach. A curve that rises without bound runs off the top.
pub fn height(line: &Mark, posterior: &Posterior) -> f64 {
    if posterior.is_unbounded() {
        let (low, high) = posterior.interval(0.99);
        let margin = (high - low).max(1e-12) / 40.0;
        return posterior.density(low + margin).max(posterior.density(high - margin)).max(1.0);
    }
    line.top()
}

pub fn x_axis(window: Span) -> Axis {
    Axis::new("Chance of heads", window, Ticks::Percent)
}

/// The heights have no scale, since only their shape matters until density is taught.
pub fn chart(alternative: String, window: Span, top: f64, marks: Vec<Mark>) -> Chart {
    let y = Axis::new("", Span::new(0.0, top * 1.12), Ticks::None);
    Chart { zoomed: window != Span::UNIT, ..Chart::new(alternative, x_axis(window), y, marks) }
}

pub fn with_density_scale(chart: Chart) -> Chart {
    Chart {
        y: Axis::new("Density", Span::up_to(chart.y.span.high() / 1.05), Ticks::Numbers),
        ..chart
    }
}

pub fn with_fair_line(mut chart: Chart) -> Chart {
    chart.marks.insert(0, Mark::rule(Tone::Muted, 0.5, "fair"));
    chart
}

/// How much of each posterior is shaded.
#[derive(Clone, Copy)]
pub enum Shading {
    Interval,
    Between(f64, f64),
}

pub const WHOLE: Shading = Shading::Between(0.0, 1.0);

/// Each belief's posterior.
pub fn posteriors(beliefs: &[Belief], coin: &Coin, window: Span, shading: Shading) -> Chart {
    let (mut marks, mut lines, mut tallest, mut lowest) =
        (Vec::new(), Vec::new(), 1.8_f64, f64::INFINITY);
    let mut alternative =
        format!("Beliefs about the chance of heads after {}.", spins::phrase(coin.spins()).plain());
    for belief in beliefs {
        let line = Mark::curve(Shape::Line, belief.tone, points(&belief.posterior, window))
            .labelled(belief.name);
        let peak = height(&line, &belief.posterior);
        (tallest, lowest) = (tallest.max(peak), lowest.min(peak));
        let (low, high) = match shading {
            Shading::Interval => belief.interval,
            Shading::Between(low, high) => (window.clamp(low), window.clamp(high)),
        };
        marks.push(line.shaded(low, high, 0.12));
        lines.push(line);
        alternative = format!("{alternative} {}", belief.describe(coin));
    }
    marks.append(&mut lines);
    // A spike runs off the top before it flattens the other curves out of sight.
    chart(alternative, window, tallest.min(lowest * 12.0), marks)
}

/// Dashed priors behind their posteriors. With no spins they are the same, and zoomed in they are lost.
pub fn add_priors(chart: &mut Chart, beliefs: &[Belief], spins: Spins) {
    let is_useful = spins.total() > 0 && !chart.zoomed;
    for belief in beliefs.iter().filter(|_| is_useful) {
        let prior = Mark::curve(Shape::Dashed, belief.tone, prior_points(&belief.prior));
        chart.marks.insert(0, prior.labelled(&format!("{} prior", belief.tone.name())));
    }
}

/// The likelihood of one spin, which reaches `top` where it is 1.
pub fn likelihood_line(side: Side, top: f64) -> Mark {
    let (ends, label) = match side {
        Side::Heads => ([0.0, top], "× likelihood of a head"),
        Side::Tails => ([top, 0.0], "× likelihood of a tail"),
    };
    Mark::new(Shape::Dashed, Tone::Likelihood, vec![(0.0, ends[0]), (1.0, ends[1])]).labelled(label)
}

/// After a single spin: the uniform's curve before it and, if wanted, that spin's likelihood.
pub fn add_latest_spin(chart: &mut Chart, scene: &Scene<Coin>, with_likelihood: bool) {
    let (Some(side), Some(before)) = (spins::latest(scene), scene.previous.map(Coin::spins)) else {
        return;
    };
    let earlier = points(&Posterior::new(&Prior::UNIFORM, before), chart.x.span);
    chart.marks.insert(0, Mark::curve(Shape::Faint, Tone::Uniform, earlier));
    if with_likelihood && !chart.zoomed {
        let line = likelihood_line(side, chart.y.span.high() * 0.75);
        chart.marks.insert(0, line.known_as(&before.total().to_string()).entering(Entrance::Wipe));
    }
}

pub fn add_truth(chart: &mut Chart, coin: &Coin) {
    let rule =
        |bias: f64| Mark::rule(Tone::Ink, bias, &format!("truth: {}", super::mystery::shown(bias)));
    chart.marks.extend(coin.known_bias().map(rule));
}
