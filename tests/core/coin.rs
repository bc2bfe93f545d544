use crate::support::{cases, close, real, same_size, wholes};
use bayes_live::bayes::Strength;
use bayes_live::bayes::random::Random;
use bayes_live::topics::coin::model::grid::{Side, euro};
use bayes_live::topics::coin::model::verdict;
use bayes_live::topics::coin::model::{Posterior, Prior, Spins, overlap};
use serde_json::Value;
use statrs::distribution::{Beta, Binomial, Continuous, ContinuousCDF, Discrete};
use wasm_bindgen_test::wasm_bindgen_test;

fn spins(case: &Value) -> Spins {
    Spins::new(case["heads"].as_u64().unwrap(), case["tails"].as_u64().unwrap())
}

fn prior(case: &Value) -> Prior {
    match &case["prior"] {
        Value::Null => Prior::Drawn(wholes(&case["heights"]).iter().map(|&h| h as f64).collect()),
        Value::Array(shape) => Prior::Beta(real(&shape[0]), real(&shape[1])),
        name if name == "uniform" => Prior::UNIFORM,
        _ => Prior::triangle(),
    }
}

fn random_count(random: &mut Random, digits: f64) -> u64 {
    10_f64.powf(random.unit() * digits) as u64 - 1
}

#[wasm_bindgen_test(unsupported = test)]
fn every_reference_case_is_met() {
    for case in cases("coin").into_iter().chain(cases("coin_drawn")) {
        let (name, want) = (case["name"].as_str().unwrap(), &case["continuous"]);
        let got = Posterior::new(&prior(&case), spins(&case));
        let tolerance = 1e-5 * (real(&want["ci95"][1]) - real(&want["ci95"][0]));
        close(got.mean(), real(&want["mean"]), tolerance, name);
        close(got.quantile(0.5), real(&want["median"]), tolerance, name);
        for (key, level) in [("ci90", 0.9), ("ci95", 0.95)] {
            close(got.interval(level).0, real(&want[key][0]), tolerance, name);
            close(got.interval(level).1, real(&want[key][1]), tolerance, name);
        }
        close(got.above_half().value(), real(&want["p_above_half"]), 1e-6, name);
        close(got.below_half().value(), real(&want["p_below_half"]), 1e-6, name);
        let log10 = real(&want["log10_bayes_factor"]);
        close(got.bayes_factor().log10(), log10, 1e-6 * log10.abs().max(1.0), name);
        same_size(verdict::p_value(spins(&case)), &want["p_value"], name);
        match &want["map"] {
            _ if case["prior"].is_null() => {}
            Value::Null => assert_eq!(got.mode(), None, "{name}"),
            mode => close(got.mode().unwrap(), real(mode), tolerance, name),
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn overlaps_match_the_reference() {
    for case in cases("overlap") {
        let [uniform, triangle] =
            [Prior::UNIFORM, Prior::triangle()].map(|p| Posterior::new(&p, spins(&case)));
        close(overlap(&uniform, &triangle), real(&case["overlap"]), 1e-6, "overlap");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_grid_matches_the_reference() {
    for case in cases("coin").iter().filter(|case| case["prior"] == "uniform") {
        let (name, want) = (case["name"].as_str().unwrap(), &case["grid1001"]);
        let pmf = euro(spins(case)).unwrap().pmf;
        close(pmf.favourites().1.value(), real(&want["peak"]), 1e-6, name);
        close(pmf.iter().map(|(x, p)| x * p.value()).sum(), real(&want["mean"]), 1e-6, name);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn one_at_a_time_in_any_order_equals_all_at_once() {
    let mut random = Random::new(1, 0);
    for _ in 0..5 {
        let (mut suite, mut total) = (euro(Spins::NONE).unwrap(), Spins::NONE);
        for _ in 0..25 {
            let heads = random.successes(1, 0.6);
            suite = suite.observed(if heads == 1 { Side::Heads } else { Side::Tails }).unwrap();
            total = total + Spins::new(heads, 1 - heads);
        }
        for ((_, one), (_, all)) in suite.pmf.iter().zip(euro(total).unwrap().pmf.iter()) {
            close(one.value(), all.value(), 1e-12, "grid point");
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_long_run_of_heads_loses_no_hypothesis() {
    let suite = euro(Spins::new(5000, 0)).unwrap().observed_set(&[(Side::Tails, 5000)]).unwrap();
    assert_eq!(suite.pmf.favourites().0, [0.5]);
}

#[wasm_bindgen_test(unsupported = test)]
fn swapping_heads_and_tails_mirrors_the_result() {
    let mut random = Random::new(2, 0);
    for _ in 0..200 {
        let (heads, tails) = (random_count(&mut random, 9.0), random_count(&mut random, 9.0));
        let mut heights: Vec<f64> =
            (0..2 + random.below(40)).map(|_| (random.below(3) * 50) as f64).collect();
        heights[0] = 7.0;
        let one = Posterior::new(&Prior::Drawn(heights.clone()), Spins::new(heads, tails));
        heights.reverse();
        let other = Posterior::new(&Prior::Drawn(heights), Spins::new(tails, heads));
        let ((low, high), what) = (one.interval(0.95), format!("{heads}/{tails}"));
        close(one.mean(), 1.0 - other.mean(), 1e-5 * (high - low), &what);
        close(low, 1.0 - other.quantile(0.975), 1e-5 * (high - low), &what);
        close(one.above_half().value(), other.below_half().value(), 1e-6, &what);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn beta_priors_agree_with_the_closed_form() {
    let mut random = Random::new(3, 0);
    for _ in 0..300 {
        let [a, b] = [0; 2].map(|_| 10_f64.powf(random.unit() * 4.0 - 1.0));
        let spins = Spins::new(random_count(&mut random, 3.0), random_count(&mut random, 3.0));
        let got = Posterior::new(&Prior::Beta(a, b), spins);
        let (a, b) = (a + spins.heads as f64, b + spins.tails as f64);
        let (beta, what, median) =
            (Beta::new(a, b).unwrap(), format!("{a}, {b}"), got.quantile(0.5));
        close(got.mean(), a / (a + b), 1e-9, &what);
        close(beta.cdf(median), 0.5, 1e-6, &what);
        close(got.density(median) / beta.pdf(median), 1.0, 1e-6, &what);
        close(got.below_half().value(), beta.cdf(0.5), 1e-6, &what);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn only_a_prior_of_zero_makes_a_side_impossible() {
    assert!(!Posterior::new(&Prior::UNIFORM, Spins::new(0, 1_000_000_000)).above_half().is_zero());
    assert!(!Posterior::new(&Prior::UNIFORM, Spins::new(1_000_000_000, 0)).above_half().is_one());
    let left_only = Prior::Drawn(vec![1.0, 0.0, 0.0]);
    assert!(Posterior::new(&left_only, Spins::new(900, 100)).above_half().is_zero());
}

#[wasm_bindgen_test(unsupported = test)]
fn equal_humps_and_flat_tops_have_no_mode() {
    let mode =
        |heights: &[f64], spins| Posterior::new(&Prior::Drawn(heights.to_vec()), spins).mode();
    assert_eq!(mode(&[0.0, 9.0, 0.0, 9.0, 0.0], Spins::new(3, 3)), None);
    for each in [100_000, 1_000_000_000] {
        assert_eq!(mode(&[1.0, 0.0, 0.0, 0.0, 1.0], Spins::new(each, each)), None);
    }
    assert!(mode(&[1.0, 0.0, 0.0, 0.0, 1.0], Spins::new(100_001, 100_000)).unwrap() > 0.75);
    assert_eq!(mode(&[0.0, 9.0, 9.0, 0.0], Spins::NONE), None);
    assert_eq!(mode(&[0.0, 9.0, 0.0, 8.0, 0.0], Spins::NONE), Some(0.25));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_verdict_figures_match_the_lesson() {
    let story = Spins::new(140, 110);
    close(verdict::ceiling(story).value(), 6.08, 0.005, "ceiling");
    let best = (1..200).map(|a| verdict::symmetric_factor(story, a.into()).value());
    close(best.fold(0.0, f64::max), 1.94, 0.005, "best symmetric prior");
    let strength =
        |prior| Strength::of(Posterior::new(&prior, Spins::new(146, 104)).bayes_factor());
    assert_eq!(strength(Prior::UNIFORM), Strength::NotEnough);
    assert_eq!(strength(Prior::triangle()), Strength::Moderate);
    for (heads, tails) in [(0, 0), (3, 0), (140, 110), (5, 3000), (5100, 4900)] {
        let expected = Binomial::new(0.5, heads + tails).unwrap().ln_pmf(heads);
        close(verdict::chance_if_fair(Spins::new(heads, tails)).ln(), expected, 1e-8, "fair");
    }
}
