use crate::support::{cases, close, exactly, real, same_size, wholes};
use bayes_live::bayes::dirichlet::Dirichlet;
use bayes_live::bayes::{Prob, random::Random};
use bayes_live::topics::zoo::model::{Zoo, zoos_that_fit};
use bayes_live::topics::zoo::sampler::Sampler;
use serde_json::Value;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test(unsupported = test)]
fn every_reference_case_is_met() {
    for case in cases("zoo") {
        let (species, counts) = (case["n_species"].as_u64().unwrap(), wholes(&case["counts"]));
        let zoo = Zoo::new(species as usize, &counts, real(&case["concentration"])).unwrap();
        let check = |path: &str, got: Prob| {
            same_size(got, case.pointer(path).unwrap(), &format!("{} {path}", case["name"]));
            if let Some(Value::String(fraction)) = case["exact"].pointer(path) {
                // A fraction is owed whenever it is short enough to be shown.
                if fraction.len() < 12 || got.fraction().is_some() {
                    exactly(got, fraction);
                }
            }
        };
        let listed = |size: &usize| !case["size"][size.to_string()].is_null();
        for (size, posterior) in zoo.sizes.iter().filter(|(size, _)| listed(size)) {
            check(&format!("/size/{size}"), posterior);
            check(&format!("/each_zoo/{size}"), posterior / zoo.ways(size));
        }
        check("/mean_size", zoo.mean_size());
        check("/evidence", zoo.evidence());
        let all_zoos = Prob::from_ln((2_f64.powi(species as i32) - 1.0).ln());
        let over_all = zoo.evidence() * zoo.fitting() / all_zoos;
        same_size(over_all, &case["evidence_all_zoos"], "evidence over all zoos");
        for i in 0..case["next_animal"].as_array().unwrap().len() {
            let count = counts.get(i).copied().unwrap_or(0);
            check(&format!("/next_animal/{i}"), zoo.next(count));
            if count == 0 {
                check(&format!("/present/{i}"), zoo.sizes.total(|size| zoo.holds_unseen(size)));
            }
        }
    }
}

/// Follows the sightings one at a time through every zoo, as draws from Pólya's urn.
#[wasm_bindgen_test(unsupported = test)]
fn grouping_by_size_equals_listing_every_zoo() {
    let mut random = Random::new(5, 0);
    for _ in 0..100 {
        let species = 1 + random.below(8);
        let counts: Vec<u64> =
            (0..species).map(|_| (random.below(2) * random.below(30)) as u64).collect();
        let alpha = (1 + random.below(300)) as f64 / 100.0;
        let (mut total, mut next, mut fitting) = (0.0, vec![0.0; species], Vec::new());
        for members in 1_u32..1 << species {
            let start = |i: usize| alpha * f64::from(members >> i & 1);
            let (mut chance, mut balls) = (1.0, alpha * f64::from(members.count_ones()));
            for (i, &count) in counts.iter().enumerate() {
                for earlier in 0..count {
                    chance *= (start(i) + earlier as f64) / balls;
                    balls += 1.0;
                }
            }
            total += chance;
            (0..species).for_each(|i| next[i] += chance * (start(i) + counts[i] as f64) / balls);
            fitting.extend((chance > 0.0).then_some(members));
        }
        let zoo = Zoo::new(species, &counts, alpha).unwrap();
        assert_eq!(zoos_that_fit(species, &counts), fitting);
        (0..species)
            .for_each(|i| close(zoo.next(counts[i]).value(), next[i] / total, 1e-10, "next"));
        let new: f64 = (0..species).filter(|&i| counts[i] == 0).map(|i| next[i] / total).sum();
        close(zoo.next_new().value(), new, 1e-10, "any new species");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_sampler_is_within_its_own_error() {
    for (size, exact) in [(3, 28.0), (4, 84.0), (5, 210.0), (6, 462.0)] {
        let mut sampler = Sampler::new(size, &[3, 2, 1], 1.0, 7);
        sampler.draw_until(20_000);
        let estimate = sampler.estimate();
        close(estimate.mean.value(), 1.0 / exact, 3.0 * estimate.standard_error.value(), "mean");
        assert!(estimate.standard_error.value() < 0.05 / exact);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn dirichlet_draws_are_shares_that_average_to_the_mean() {
    let mut random = Random::new(6, 0);
    let story = Dirichlet::symmetric(3, 1.0).observed(&[3, 2, 1]);
    story.mean().into_iter().zip(["4/9", "1/3", "2/9"]).for_each(|(got, want)| exactly(got, want));
    let bears: f64 = (0..10_000).map(|_| story.draw(&mut random)[2]).sum();
    close(bears / 10_000.0, 2.0 / 9.0, 0.005, "mean share of bears");
    for _ in 0..2000 {
        let shares = Dirichlet::symmetric(3, 0.01).draw(&mut random);
        close(shares.iter().sum(), 1.0, 1e-12, "sum of shares");
    }
}
