//! The lab's readouts, as its links give them.
//!
//! `tests/reference/lab.json` holds links and their readouts as `[value, tolerance]`. They were
//! integrated with scipy and mpmath, and the comparisons checked against a million draws.

use crate::support::{close, readouts};
use bayes_live::bayes::random::Random;
use bayes_live::bayes::{Family, Law, contest};
use bayes_live::topics::lab::prior::Prior;
use serde_json::Value;
use statrs::function::{beta::beta_reg, gamma::gamma_lr};
use std::collections::BTreeMap;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test(unsupported = test)]
fn the_reference_rows_hold() {
    let rows: Vec<(String, BTreeMap<String, Value>)> =
        serde_json::from_str(include_str!("../reference/lab.json")).unwrap();
    assert_eq!(rows.len(), 41);
    for (link, expected) in rows {
        let got = readouts(&link);
        for (name, pair) in expected {
            let [value, tolerance] = [0, 1].map(|part| pair[part].as_f64().unwrap());
            close(got[&name], value, tolerance, &format!("{link}: {name}"));
        }
    }
}

/// Yeses and trials, from none to a billion, and often with none of one side.
fn random_count(random: &mut Random) -> (u64, u64) {
    let trials = 10_f64.powf(9.0 * random.unit().powi(2)) as u64 - 1;
    let share = [0.0, 1.0, random.unit(), random.unit().powi(8), 0.3][random.below(5)];
    ((trials as f64 * share) as u64, trials)
}

fn random_prior(random: &mut Random) -> &'static str {
    ["beta:1,1", "beta:0.5,0.5", "beta:2,18", "beta:0.1,3"][random.below(4)]
}

#[wasm_bindgen_test(unsupported = test)]
fn swapping_two_groups_mirrors_the_result() {
    let mut random = Random::new(13, 0);
    for _ in 0..40 {
        let [a, b] = [0; 2].map(|_| random_count(&mut random)).map(|(yes, n)| format!("{yes}/{n}"));
        let (prior, margin) = (random_prior(&mut random), random.below(100) as f64 / 1000.0);
        let link = format!("compare?groups={a},{b}&prior={prior}&margin={margin}");
        let swapped = format!("compare?groups={b},{a}&prior={prior}&margin={margin}");
        let (one, other, lower) =
            (readouts(&link), readouts(&swapped), readouts(&(swapped + "&better=lower")));
        let width = one["difference.high"] - one["difference.low"];
        let ln_width = (one["ratio.high"] / one["ratio.low"]).ln();
        for (end, mirror) in [("low", "high"), ("median", "median")] {
            let (difference, ratio) =
                (one[&format!("difference.{end}")], one[&format!("ratio.{end}")]);
            close(difference, -other[&format!("difference.{mirror}")], 1e-4 * width, &link);
            close(ratio.ln(), -other[&format!("ratio.{mirror}")].ln(), 1e-4 * ln_width, &link);
        }
        close(one["g1.best"], other["g2.best"], 1e-6, &link);
        close(one["g1.best"], lower["g1.best"], 1e-6, &link);
        close(one["g1.loss"], lower["g1.loss"], 1e-5 * width, &link);
        close(one["beats"], lower["beats"], 1e-6, &link);
        // What one stands to lose, less what the other does, is the gap between their means.
        close(
            one["g1.loss"] - one["g2.loss"],
            one["g2.mean"] - one["g1.mean"],
            1e-5 * width,
            &link,
        );
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_chances_of_being_best_add_up_to_1() {
    let mut random = Random::new(14, 0);
    for turn in 0..40 {
        let (page, prior) = if turn % 2 == 0 {
            ("compare", random_prior(&mut random))
        } else {
            ("counts", "gamma:0.5,0")
        };
        let groups = Vec::from_iter((0..2 + random.below(9)).map(|_| random_count(&mut random)));
        let groups = Vec::from_iter(groups.iter().map(|(yes, n)| format!("{yes}/{}", n.max(&1))));
        let better = ["higher", "lower"][random.below(2)];
        let link = format!("{page}?groups={}&prior={prior}&better={better}", groups.join(","));
        let all = readouts(&link);
        close(
            (1..=groups.len()).map(|group| all[&format!("g{group}.best")]).sum(),
            1.0,
            2e-6,
            &link,
        );
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_unit_of_exposure_changes_no_conclusion() {
    let mut random = Random::new(15, 0);
    for _ in 0..30 {
        let [a, b, c] = [0; 3].map(|_| (random_count(&mut random).0, 1 + random.below(1000)));
        let link = |scale: usize| {
            format!(
                "counts?groups={}",
                [a, b, c].map(|(events, days)| format!("{events}/{}", days * scale)).join(",")
            )
        };
        let (days, hours) = (readouts(&link(1)), readouts(&link(24)));
        for (name, &value) in &days {
            let is_rate = name.starts_with('g') && !name.ends_with("best");
            let size = if is_rate {
                days["g1.high"].max(days["g2.high"]).max(days["g3.high"])
            } else {
                value.max(1.0)
            };
            close(
                hours[name] * if is_rate { 24.0 } else { 1.0 },
                value,
                1e-6 * size,
                &format!("{}: {name}", link(1)),
            );
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_law_agrees_with_statrs_where_that_is_accurate() {
    let mut random = Random::new(16, 0);
    for _ in 0..200 {
        let [a, b] = [0; 2].map(|_| 10_f64.powf(4.5 * random.unit() - 0.5));
        let level = 0.01 + 0.98 * random.unit();
        close(
            beta_reg(a, b, Law::new(Family::Beta, a, b).quantile(level)),
            level,
            1e-6,
            &format!("Beta({a}, {b})"),
        );
        close(
            gamma_lr(a, b * Law::new(Family::Gamma, a, b).quantile(level)),
            level,
            1e-6,
            &format!("Gamma({a}, {b})"),
        );
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_prior_given_by_its_range_has_that_range() {
    for (low, high) in [
        (0.025, 0.975),
        (0.3, 0.5),
        (0.001, 0.02),
        (0.9, 0.999),
        (1e-6, 0.5),
        (0.499, 0.501),
        (0.01, 0.99),
    ] {
        let [a, b] = Prior::spanning(Family::Beta, low, high).unwrap().parameters();
        close(beta_reg(a, b, low), 0.025, 1e-4, &format!("{low} to {high}"));
        close(beta_reg(a, b, high), 0.975, 1e-4, &format!("{low} to {high}"));
        let [shape, rate] =
            Prior::spanning(Family::Gamma, 500.0 * low, 500.0 * high).unwrap().parameters();
        close(gamma_lr(shape, rate * 500.0 * low), 0.025, 1e-4, &format!("Gamma, {low} to {high}"));
        close(
            gamma_lr(shape, rate * 500.0 * high),
            0.975,
            1e-4,
            &format!("Gamma, {low} to {high}"),
        );
    }
    for (low, high) in [(0.0, 0.5), (0.5, 1.0), (0.5, 0.5), (0.5, 0.5 + 1e-9)] {
        assert!(Prior::spanning(Family::Beta, low, high).is_err(), "{low} to {high}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_flat_belief_predicts_every_count_alike() {
    let flat = Law::new(Family::Beta, 1.0, 1.0);
    for trials in [1, 39, 40, 999, 999_999] {
        // P(at most k) = (k + 1) / (trials + 1).
        let expected = [1, 39].map(|fortieths: u64| (fortieths * (trials + 1)).div_ceil(40) - 1);
        assert_eq!([0.025, 0.975].map(|level| contest::predicted(&flat, trials, level)), expected);
    }
}
