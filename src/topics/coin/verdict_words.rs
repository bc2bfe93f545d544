//! The verdict's sentences, which must be true for any spins and any prior.

use super::belief::Belief;
use super::model::verdict::{self, Strength};
use super::model::{Posterior, Prior, Spins};
use super::{Coin, spins};
use crate::bayes::Prob;
use crate::chart::Tone;
use crate::rich;
use crate::ui::rich::{strong, tint};
use crate::ui::{Rich, format};
use crate::words::counted;

/// What a Bayes factor finds: its strength and, if it has any, whether it is for bias.
#[derive(Clone, Copy, PartialEq)]
pub struct Finding(Strength, bool);

impl Finding {
    pub fn of(posterior: &Posterior) -> Self {
        let (factor, strength) = (posterior.bayes_factor(), Strength::of(posterior.bayes_factor()));
        Self(strength, strength != Strength::NotEnough && factor.ln() > 0.0)
    }

    fn is_for_fair(self) -> bool {
        self.0 != Strength::NotEnough && !self.1
    }

    pub fn words(self) -> String {
        let strength = match self.0 {
            Strength::NotEnough => return "not enough evidence".to_owned(),
            Strength::Moderate => "moderate",
            Strength::Strong => "strong",
            Strength::VeryStrong => "very strong",
        };
        format!("{strength} evidence for {}", side(self.1))
    }
}

fn side(is_biased: bool) -> &'static str {
    if is_biased { "biased" } else { "fair" }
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
    odds(factor, "in favour of")
}

fn odds(factor: Prob, towards: &str) -> String {
    let (odds, size) = (format::odds(factor), factor.ln().abs().exp());
    // Rounding must not carry the odds over the edge of their band.
    let bands = [(2.95, Strength::NotEnough), (9.95, Strength::Moderate), (29.5, Strength::Strong)];
    let is_rounded_up =
        bands.iter().any(|&(least, band)| size >= least && Strength::of(factor) == band);
    let edge = if is_rounded_up { "just under " } else { "" };
    match size {
        ..1.000_001 => "1 to 1".to_owned(),
        ..1.05 => "almost 1 to 1".to_owned(),
        _ => format!("{edge}{odds} {towards} {}", side(factor.ln() > 0.0)),
    }
}

/// "2.1 to 1 for fair".
pub fn brief(factor: Prob) -> String {
    odds(factor, "for")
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
    let found = Finding::of(&judge.posterior);
    let dissent = beliefs.iter().find(|other| Finding::of(&other.posterior) != found);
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
                finding = Finding::of(&other.posterior).words()
            )
        }
        None if found.is_for_fair() && small_bias_fits() => {
            " A very small bias would fit better than fair does.".into()
        }
        None => Rich::default(),
    };
    rich!(
        "If “biased” means {prior}, there is {finding}: the Bayes factor is {factor}.{caveat}",
        prior = meaning(judge),
        finding = strong(found.words()),
        factor = balance(judge.posterior.bayes_factor()),
        caveat,
    )
}
