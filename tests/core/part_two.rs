//! Part two's exact answers against independent derivations, and its samplers against those answers.
//!
//! A simulated share may miss by four standard errors.

use crate::support::{close, readouts};
use bayes_live::input::Seed;
use bayes_live::panel::Trials;
use bayes_live::topics::coin::model::Spins;
use bayes_live::topics::football::Fixture;
use bayes_live::topics::football::model::{Rematches, Season};
use bayes_live::topics::forecast::model::{Belief, Futures};
use bayes_live::topics::machines::model::Tournament;
use bayes_live::topics::pairs::{Experiment, model::Pairs};
use bayes_live::topics::regression::model::{Fit, Roam};
use bayes_live::topics::sticky::model::{Replicas, chances_of_runs};
use bayes_live::topics::stopping::lines::Rule;
use bayes_live::topics::stopping::trials::{Alarms, Coins, Coverage};
use bayes_live::topics::walker::model::{Hill, Route, Walk};
use statrs::function::beta::{beta, beta_reg};
use wasm_bindgen_test::wasm_bindgen_test;

const SEED: Seed = Seed::of(2027);

fn run<T: Trials>(setup: T::Setup, trials: usize) -> T {
    let mut results = T::default();
    (0..trials).for_each(|trial| results.run(&setup, trial));
    results
}

#[track_caller]
fn is_about(count: u64, trials: usize, chance: f64, what: &str) {
    let error = (chance * (1.0 - chance) / trials as f64).sqrt();
    close(count as f64 / trials as f64, chance, 4.0 * error, what);
}

fn choose(n: u64, k: u64) -> f64 {
    (0..k).map(|i| (n - i) as f64 / (i + 1) as f64).product()
}

#[wasm_bindgen_test(unsupported = test)]
fn ten_more_spins_follow_the_beta_binomial_or_the_binomial() {
    for trusts_share in [false, true] {
        let belief = Belief { spins: Spins::new(8, 2), trusts_share };
        let futures: Futures = run((belief, SEED), 10_000);
        for heads in 0..=10 {
            let (k, rest) = (heads as f64, 10.0 - heads as f64);
            let each = match trusts_share {
                true => 0.8_f64.powf(k) * 0.2_f64.powf(rest),
                false => beta(9.0 + k, 3.0 + rest) / beta(9.0, 3.0),
            };
            let exact = choose(10, heads) * each;
            close(belief.chance_of(heads).value(), exact, 1e-12, "exact");
            is_about(futures.pile.count(|bin| bin as u64 == heads), 10_000, exact, "simulated");
        }
    }
    let shown = readouts("predicting?heads=8&tails=2");
    close(shown["whole"], 0.063, 5e-4, "the whole curve");
    close(shown["shortcut"], 0.006, 5e-4, "the shortcut");
}

#[wasm_bindgen_test(unsupported = test)]
fn the_chances_of_runs_match_a_count_of_every_sequence() {
    let (spins, mut exact) = (Spins::new(9, 3), [0.0; 13]);
    for sequence in 0..1_u32 << 12 {
        let heads = f64::from(sequence.count_ones());
        let changes = ((sequence ^ sequence >> 1) & 0x7ff).count_ones();
        exact[changes as usize + 1] += beta(10.0 + heads, 16.0 - heads) / beta(10.0, 4.0);
    }
    let replicas: Replicas = run((spins, SEED), 10_000);
    for (runs, (chance, exact)) in chances_of_runs(spins).into_iter().zip(exact).enumerate() {
        close(chance, exact, 1e-12, "exact");
        is_about(replicas.pile.count(|bin| bin == runs), 10_000, exact, "simulated");
    }
    for spins in [Spins::NONE, Spins::new(1, 0), Spins::new(100, 0), Spins::new(42, 18)] {
        close(chances_of_runs(spins).iter().sum(), 1.0, 1e-9, "their sum");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn pairs_of_draws_find_the_chance_that_the_new_page_is_better() {
    // With whole weights, P(new > old) is a finite sum of Beta functions.
    let ln_beta = statrs::function::beta::ln_beta;
    let term = |i: f64| {
        ln_beta(121.0 + i, 2281.0 + 2230.0) - ln_beta(1.0 + i, 2230.0) - ln_beta(121.0, 2281.0)
    };
    let exact: f64 = (0..152).map(f64::from).map(|i| term(i).exp() / (2230.0 + i)).sum();
    close(exact, 0.978, 5e-4, "the story");
    close(readouts("two-groups?margin=0")["beats"], exact, 1e-6, "exact");
    let pairs: Pairs = run((Experiment::of_the_story(0).tallies, SEED), 20_000);
    is_about(pairs.ahead_by(0.0), 20_000, exact, "simulated");
}

#[wasm_bindgen_test(unsupported = test)]
fn losses_and_the_worth_of_a_forecast_match_sums_done_by_hand() {
    let shown = readouts("deciding?frost=0.2&draws=0");
    assert_eq!([shown["cover"], shown["risk"]], [200.0, 300.0]);
    // Warned on 26 nights in 100, at €200 each, and caught out on 2, at €1,500.
    close(readouts("deciding?step=test")["worth"], 200.0 - 52.0 - 30.0, 1e-9, "90%");
    for (accuracy, worth) in [("1", 160.0), ("0", 160.0), ("0.61", 0.0), ("0.5", 0.0)] {
        let link = format!("deciding?step=test&accuracy={accuracy}");
        close(readouts(&link)["worth"], worth, 1e-9, &link);
    }
    let nights = readouts("deciding?draws=10000");
    is_about((nights["risking"] / 1500.0) as u64, 10_000, 0.2, "frosts");
}

#[wasm_bindgen_test(unsupported = test)]
fn both_players_win_what_they_should() {
    // The first pull pays half the time. After a win, Greedy stays, at 2/3, and Thompson does
    // with a chance of ∫ 2x·x² dx = 1/2. After a loss he leaves, and she stays with ∫ 2(1 − x)x² dx = 1/6.
    let second =
        [(2.0 / 3.0 + 0.5) / 2.0, ((2.0 / 3.0 + 0.5) / 2.0 + (1.0 / 18.0 + 5.0 / 12.0)) / 2.0];
    let short: Tournament = run((2, SEED), 100_000);
    for (record, second) in short.0.iter().zip(second) {
        close(record.winnings as f64 / 1e5, 0.5 + second, 0.01, "two pulls");
    }
    // From 20,000 games each in NumPy: mean winnings and the share stuck, for Greedy and Thompson.
    for (pulls, expected) in
        [(50, [(34.6, 0.242), (33.8, 0.019)]), (500, [(356.1, 0.248), (365.6, 0.011)])]
    {
        let games: Tournament = run((pulls, SEED), 1000);
        for (record, (winnings, stuck)) in games.0.iter().zip(expected) {
            close(record.winnings as f64 / 1000.0, winnings, pulls as f64 * 0.027, "winnings");
            is_about(record.shares.count(|bin| bin == 0), 1000, stuck, "stuck");
        }
        assert_eq!(games.0[1].winnings > games.0[0].winnings, pulls == 500);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn simulated_matches_follow_the_poisson_and_the_reference_rematch() {
    let season: Season = run((1.4, SEED), 10_000);
    let at_most_three = (-1.4_f64).exp() * (1.0 + 1.4 + 0.98 + 1.4 * 0.98 / 3.0);
    is_about(season.pile.count(|goals| goals >= 4), 10_000, 1.0 - at_most_three, "four or more");
    is_about(season.pile.count(|goals| goals == 0), 10_000, (-1.4_f64).exp(), "none");
    let story = Fixture::ending([4, 2]);
    let rematches: Rematches = run((story.score, story.prior(), SEED), 10_000);
    is_about(rematches.wins[0], 10_000, 0.570_995, "wins");
    is_about(10_000 - rematches.wins[0] - rematches.wins[1], 10_000, 0.164_740, "draws");
}

#[wasm_bindgen_test(unsupported = test)]
fn each_line_is_where_its_rule_is_first_met() {
    let is_met = |rule: Rule, heads: f64, tails: f64| match rule {
        Rule::PValue => 2.0 * beta_reg(heads, tails + 1.0, 0.5) < 0.05,
        Rule::Factor => beta(heads + 1.0, tails + 1.0) * (heads + tails).exp2() >= 10.0,
        Rule::Credible => beta_reg(heads + 1.0, tails + 1.0, 0.5) < 0.025,
    };
    for rule in [Rule::PValue, Rule::Factor, Rule::Credible] {
        for spins in (1..30_usize).chain([99, 100, 333, 1000]) {
            let first = (spins.div_ceil(2)..=spins)
                .find(|&heads| is_met(rule, heads as f64, (spins - heads) as f64));
            assert_eq!(rule.line().leads[spins], first.map(|heads| 2 * heads - spins), "{rule:?}");
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn peeking_fools_each_rule_as_often_as_the_lesson_says() {
    for (rule, ever) in [(Rule::PValue, 0.408), (Rule::Factor, 0.072), (Rule::Credible, 0.488)] {
        close(rule.line().ever, ever, 5e-4, "exact");
        is_about(run::<Alarms>((rule, SEED), 3000).stops.len() as u64, 3000, ever, "simulated");
    }
    let bent: Coverage = run((Coins::FromPrior, SEED), 3000);
    is_about(bent.held_when_peeking[0], 3000, 0.95, "credible, peeking");
    is_about(bent.held_at_end[0], 3000, 0.95, "credible, at the end");
    let fair: Coverage = run((Coins::AllFair, SEED), 3000);
    is_about(fair.held_when_peeking[0], 3000, 0.512, "credible, fair coins");
    is_about(fair.held_when_peeking[1], 3000, 0.592, "confidence, fair coins");
    // 469 to 531 heads.
    is_about(fair.held_at_end[1], 3000, 1.0 - 2.0 * beta_reg(532.0, 469.0, 0.5), "at the end");
}

#[wasm_bindgen_test(unsupported = test)]
fn the_walkers_pile_fills_the_euros_curve_and_both_humps() {
    let walk: Walk = run(Route { hill: Hill::Euro, stride: 0.1, walkers: 1, seed: SEED }, 100_000);
    let bins = Hill::Euro.bins();
    for bin in 0..walk.pile.bins() {
        let exact = beta_reg(141.0, 111.0, bins.middle(bin) + bins.apart / 2.0);
        close(walk.pile.count(|other| other <= bin) as f64 / 1e5, exact, 0.012, "the pile so far");
    }
    let on_the_left = |stride: f64| {
        let walk: Walk =
            run(Route { hill: Hill::TwoHumps, stride, walkers: 4, seed: SEED }, 20_000);
        walk.walkers.map(|walker| walker.below_half as f64 / 2e4)
    };
    on_the_left(0.8).into_iter().for_each(|share| close(share, 0.5, 0.06, "a long stride"));
    assert_eq!(on_the_left(0.05).map(f64::round), [0.0, 1.0, 0.0, 1.0]);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_fitted_line_matches_the_normal_equations_and_the_walker_its_ellipse() {
    let fit = Fit::new(vec![(1.0, 2.0), (2.0, 1.0), (4.0, 6.0), (9.0, 7.0)]);
    // For (start, slope), the precision is [[4, 16], [16, 102 + 1/9]], and Xᵀy is [16, 91].
    let (corner, determinant) = (102.0 + 1.0 / 9.0, 4.0 * (102.0 + 1.0 / 9.0) - 256.0);
    let (start, slope) =
        ((corner * 16.0 - 16.0 * 91.0) / determinant, (364.0 - 256.0) / determinant);
    close(fit.likeliest().start, start, 1e-12, "start");
    close(fit.likeliest().slope, slope, 1e-12, "slope");
    close(fit.slope_sd().powi(2), 4.0 / determinant, 1e-12, "the slope's variance");
    close(fit.sd_at(10.0).powi(2), (corner - 320.0 + 400.0) / determinant, 1e-12, "at week 10");
    fit.ellipse(0.95)
        .into_iter()
        .for_each(|line| close(fit.against_best(line), 0.05, 1e-9, "the edge"));

    let roam: Roam = run((fit, SEED), 100_000);
    let mean = |of: &dyn Fn(f64, f64) -> f64| {
        roam.lines.iter().map(|line| of(line.start - start, line.slope - slope)).sum::<f64>() / 1e5
    };
    close(roam.inside as f64 / 1e5, 0.95, 0.006, "inside");
    close(mean(&|_, slope| slope), 0.0, 0.007, "the mean slope");
    close(mean(&|start, slope| start * slope), -16.0 / determinant, 0.007, "the covariance");
}

/// Each figure that the prose quotes and that no reference row holds.
#[wasm_bindgen_test(unsupported = test)]
fn the_numbers_in_the_text_are_on_screen() {
    let mean = |cap: u32, power: i32| {
        let sum = |power: i32| (90..=cap).map(|size| f64::from(size).powi(-power)).sum::<f64>();
        sum(power - 1) / sum(power)
    };
    for (link, stat, exact, quoted) in [
        ("how-many?step=three", "mean", mean(1000, 3), 164.0),
        ("how-many?step=three&most=2000", "mean", mean(2000, 3), 171.0),
        ("how-many?power=1&most=500", "mean", mean(500, 4), 131.0),
    ] {
        close(readouts(link)[stat], exact, 1e-9, link);
        assert_eq!(exact.round(), quoted);
    }
    close(
        readouts("wrong-model?step=sticky")["sure"],
        1.0 - beta_reg(43.0, 19.0, 0.5),
        1e-8,
        "sticky",
    );
    close(readouts("wrong-model?step=sticky")["sure"], 0.999, 5e-4, "as quoted");
    close(
        readouts("measuring?readings=-3,-5&noise=1&prior=normal:-1,1")["mean"],
        -3.0,
        1e-12,
        "below zero",
    );
}
