//! The uniform and the triangle prior, and how much belief each puts in a range.

use crate::bayes::Prob;
use crate::chart::{Mark, Shape, Span, Tone};
use crate::input::{Chance, Query, Refusal, Summary, Topic};
use crate::panel::{Goal, Move, Panel, Scene};
use crate::topics::coin::curves;
use crate::topics::coin::model::{Posterior, Prior, Spins};
use crate::ui::rich::{strong, tint};
use crate::ui::{Figure, Picture, format};
use crate::{prose, rich};

prose!("choosing_a_prior");

pub struct ChoosingAPrior;

/// A range of chances of heads, whose ends may be either way round.
#[derive(Clone, PartialEq)]
pub struct Stretch {
    from: Chance,
    to: Chance,
}

impl Stretch {
    fn ends(&self) -> [&Chance; 2] {
        if self.from.get() <= self.to.get() {
            [&self.from, &self.to]
        } else {
            [&self.to, &self.from]
        }
    }

    fn belief(&self, prior: &Prior) -> Prob {
        match self.ends().map(Chance::get) {
            [0.0, 1.0] => Prob::ONE,
            [low, high] => Prob::inexact(
                Posterior::new(prior, Spins::NONE).between(low, high).max(f64::MIN_POSITIVE),
            ),
        }
    }
}

impl Topic for Stretch {
    fn read(query: &Query) -> Result<Self, Refusal> {
        let usual = ChoosingAPrior::story(Step::Uniform);
        Ok(Self { from: query.get("from", usual.from)?, to: query.get("to", usual.to)? })
    }

    fn write(&self, query: &mut Query) {
        query.put("from", &self.from);
        query.put("to", &self.to);
    }

    fn summary(&self) -> Summary {
        let [low, high] = self.ends().map(|end| format::setting(end.prob()));
        Summary { noun: "range", detail: format!("{low} to {high}") }
    }
}

const FROM: &str = "From";
const TO: &str = "To";

impl Panel for ChoosingAPrior {
    type Data = Stretch;
    type Step = Step;
    const KEYS: &[&str] = &["from", "to"];

    fn story(_: Step) -> Stretch {
        Stretch { from: Chance::near(0.45), to: Chance::near(0.55) }
    }

    fn goal(task: Try, scene: &Scene<Stretch>) -> Goal {
        let [low, high] = scene.data.ends().map(Chance::get);
        match task {
            Try::Uniform => Goal::new(
                [low, high] == [0.9, 1.0],
                &[Move::Slide(TO, 1.0), Move::Slide(FROM, 0.9)],
            ),
            Try::Triangle => {
                let ratio =
                    scene.data.belief(&Prior::triangle()) / scene.data.belief(&Prior::UNIFORM);
                let is_met = (0.001..0.9).contains(&(high - low)) && ratio.ln().abs() < 0.005;
                Goal::new(is_met, &[Move::Slide(FROM, 0.2), Move::Slide(TO, 0.3)])
            }
        }
    }

    fn figure(step: Step, scene: &Scene<Stretch>) -> Figure {
        let (stretch, [low, high]) = (scene.data, scene.data.ends().map(Chance::get));
        let priors = [
            ("Uniform", Tone::Uniform, Prior::UNIFORM),
            ("Triangle", Tone::Triangle, Prior::triangle()),
        ];
        let mut marks = Vec::new();
        for (name, tone, prior) in &priors[..if step == Step::Uniform { 1 } else { 2 }] {
            let line = Mark::curve(Shape::Line, *tone, curves::prior_points(prior)).labelled(name);
            marks.insert(0, line.shaded(low, high, 0.2));
            marks.push(line);
        }
        let [uniform, triangle] =
            priors.map(|(_, tone, prior)| tint(tone, format::percent(stretch.belief(&prior))));
        let [from, to] = stretch.ends().map(|end| strong(format::setting(end.prob())));
        let mut figure = Figure::new(match step {
            _ if low == high => {
                "A single value has no width, so no area: it holds no belief at all.".into()
            }
            Step::Uniform => rich!(
                "Between {from} and {to}, the uniform puts {uniform} of its belief.",
                from,
                to,
                uniform
            ),
            Step::Triangle => {
                rich!(
                    "Between {from} and {to}, the uniform puts {uniform} of its belief, and the triangle {triangle}.",
                    from,
                    to,
                    uniform,
                    triangle
                )
            }
        });
        let alternative =
            format!("Priors for the chance of heads, shaded from {}.", stretch.summary().detail);
        let handles = vec![
            scene.chance_slider(FROM, &stretch.from, |stretch, at| stretch.from = Chance::near(at)),
            scene.chance_slider(TO, &stretch.to, |stretch, at| stretch.to = Chance::near(at)),
        ];
        figure.show(Picture::with_handles(
            "chart",
            curves::chart(alternative, Span::UNIT, 2.0, marks),
            handles,
        ));
        figure
    }
}
