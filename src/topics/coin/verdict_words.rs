//! The verdict's sentences, which must be true for any spins and any prior.

use super::belief::Belief;
use super::model::verdict;
use super::model::{Posterior, Prior, Spins};
use super::{Coin, spins};
use crate::bayes::{Prob, Strength};
use crate::chart::Tone;
use crate::rich;
use crate::ui::evidence::Evidence;
use crate::ui::rich::{strong, tint};
use crate::ui::{Rich, format};
use crate::words::counted;

fn evidence(factor: Prob) -> Evidence {
    Evidence { factor, sides: ["fair", "biased"] }
}

/// "moderate evidence for fair".
pub fn finding(belief: &Belief) -> String {
    evidence(belief.posterior.bayes_factor()).finding()
}

/// The curve that says what "biased" means.
fn meaning(belief: &Belief) -> Rich {
    match belief.tone {
        Tone::Yours => tint(belief.tone, "your prior"),
        tone => rich!("the {name}", name = tint(tone, tone.name())),
    }
}

/// "2.1 to 1 in favour of fair".
pub fn balance(factor: Prob) -> String {
    evidence(factor).odds("in favour of")
}

/// "2.1 to 1 for fair".
pub fn brief(factor: Prob) -> String {
    evidence(factor).odds("for")
}

pub fn lean(judge: &Belief, spins: Spins) -> Rich {
    let above = tint(judge.tone, format::percent(judge.posterior.above_half()));
    rich!(
        "After {spins}, {prior} leaves {above} of the belief above 50%.",
        spins = spins::phrase(spins),
        prior = meaning(judge),
        above
    )
}

pub fn start(coin: &Coin) -> Rich {
    let [fair, biased] = [coin.fair.prob(), coin.fair.prob().complement()]
        .map(|p| tint(Tone::Prior, format::setting(p)));
    rich!(
        "Before any spin, you give {fair} to a fair coin and {biased} to a biased one.",
        fair,
        biased
    )
}

pub fn predictions(judge: &Belief, spins: Spins) -> Rich {
    if spins.total() == 0 {
        return "With no spins, there is nothing to predict.".into();
    }
    let [fair, biased] = verdict::likelihoods(spins, &judge.posterior)
        .map(|p| tint(Tone::Likelihood, format::small_percent(p)));
    let count = format!("{} in {}", counted(spins.heads, "head"), counted(spins.total(), "spin"));
    rich!(
        "The chance of exactly {count} is {fair} if fair, and {biased} if biased as in {prior}.",
        count,
        fair,
        biased,
        prior = meaning(judge)
    )
}

pub fn ratio(judge: &Belief, fair_after: Prob) -> Rich {
    rich!(
        "With {prior}, the Bayes factor is {factor}. That leaves you {after} sure that it is fair.",
        prior = meaning(judge),
        factor = tint(Tone::Likelihood, balance(judge.posterior.bayes_factor())),
        after = tint(Tone::Posterior, format::rough_percent(fair_after)),
    )
}

/// Where Beta(a, a) puts 95% of its belief: "40% to 60%".
pub fn range(a: f64) -> String {
    let (low, high) = Posterior::new(&Prior::Beta(a, a), Spins::NONE).interval(0.95);
    let places = usize::from(!(0.1..0.9).contains(&(high - low)));
    format!("{} to {}", format::estimate(low, places), format::estimate(high, places))
}

pub fn width(coin: &Coin) -> Rich {
    let a = coin.shape.get();
    let factor = tint(Tone::Likelihood, balance(verdict::symmetric_factor(coin.spins(), a)));
    rich!(
        "If 19 in 20 biased coins land heads {range} of the time, the factor is {factor}.",
        range = strong(range(a)),
        factor
    )
}

pub fn p_value(spins: Spins) -> Rich {
    let p = strong(format::small_percent(verdict::p_value(spins)));
    rich!("After {spins}, the p-value is {p}.", spins = spins::phrase(spins), p)
}

/// The finding, with its condition first.
pub fn verdict(beliefs: &[Belief], judge: &Belief, spins: Spins) -> Rich {
    let found = |belief: &Belief| Strength::with_side(belief.posterior.bayes_factor());
    let dissent = beliefs.iter().find(|other| found(other) != found(judge));
    let is_for_fair = matches!(found(judge), (strength, false) if strength != Strength::NotEnough);
    // The best Beta(a, a) is about as wide as the gap seen, whenever any beats fair.
    let gap = spins.heads.abs_diff(spins.tails).max(1) as f64 / spins.total().max(1) as f64;
    let small_bias_fits =
        || verdict::symmetric_factor(spins, (0.5 / (gap * gap)).clamp(1.0, 1e9)).ln() > 0.1;
    let caveat = match dissent {
        _ if verdict::neither_predicted(spins, &judge.posterior) => {
            " But neither predicted this count, so that only weighs one bad guess against another."
                .into()
        }
        Some(other) => {
            rich!(
                " The meaning matters: {prior} finds {finding}.",
                prior = meaning(other),
                finding = finding(other)
            )
        }
        None if is_for_fair && small_bias_fits() => {
            " A very small bias would fit better than fair does.".into()
        }
        None => Rich::default(),
    };
    rich!(
        "If “biased” means {prior}, there is {finding}: the Bayes factor is {factor}.{caveat}",
        prior = meaning(judge),
        finding = strong(finding(judge)),
        factor = balance(judge.posterior.bayes_factor()),
        caveat,
    )
}
