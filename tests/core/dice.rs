use crate::support::{cases, exactly, same_size, wholes};
use bayes_live::bayes::random::Random;
use bayes_live::input::Rolls;
use bayes_live::topics::dice::model::{dice, latest_update, next_rolls};
use wasm_bindgen_test::wasm_bindgen_test;

const BOX: [u8; 4] = [4, 6, 8, 12];

#[wasm_bindgen_test(unsupported = test)]
fn every_reference_case_is_met() {
    for case in cases("dice") {
        let name = case["name"].as_str().unwrap();
        let in_box: Vec<u8> = wholes(&case["box"]).iter().map(|&sides| sides as u8).collect();
        let runs = case["roll_runs"].as_array().unwrap().iter().map(wholes);
        let result = dice(&in_box, &runs.map(|run| (run[0] as u8, run[1])).collect::<Vec<_>>());
        assert_eq!(result.is_err(), !case["error"].is_null(), "{name}");
        let Ok(suite) = result else { continue };
        let faces = (1..).zip(next_rolls(&suite.pmf));
        assert_eq!(faces.clone().count(), case["next_roll"].as_object().unwrap().len());
        let results =
            [("posterior", suite.pmf.iter().collect()), ("next_roll", Vec::from_iter(faces))];
        for (key, values) in results {
            for (n, got) in values {
                same_size(got, &case[key][n.to_string()], name);
                if let Some(fraction) = case["exact"][key][n.to_string()].as_str() {
                    exactly(got, fraction);
                }
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_table_shows_the_latest_roll() {
    let update = latest_update(&BOX, &Rolls::of(&[6, 8])).unwrap();
    let expected = ["0 0 0 0", "4/9 0 0 0", "1/3 1/8 1/24 9/13", "2/9 1/12 1/54 4/13"];
    for (row, expected) in update.rows.iter().zip(expected) {
        let cells = [row.prior, row.likelihood, row.product, row.posterior];
        cells.into_iter().zip(expected.split(' ')).for_each(|(got, want)| exactly(got, want));
    }
    exactly(update.evidence, "13/216");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_twelve_after_many_ones_is_certain() {
    let update = latest_update(&BOX, &Rolls::of(&[&[1; 2000][..], &[12]].concat())).unwrap();
    assert!(update.rows[3].posterior.is_one());
    assert!(!update.rows[0].prior.is_one());
}

#[wasm_bindgen_test(unsupported = test)]
fn a_long_history_keeps_its_counts_and_its_recent_order() {
    let mut random = Random::new(4, 0);
    let faces: Vec<u8> = (0..5000).map(|_| 1 + random.below(100) as u8).collect();
    let rolls = Rolls::of(&faces);
    assert!(rolls.runs().len() <= 200);
    for (face, times) in rolls.tally() {
        assert_eq!(times, faces.iter().filter(|&&f| f == face).count() as u64);
    }
    assert_eq!(rolls.total(), 5000);
    assert!(rolls.runs().ends_with(&Rolls::of(&faces[4970..]).runs()[1..]));
}
