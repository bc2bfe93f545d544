use crate::support::exactly;
use bayes_live::bayes::Prob;
use bayes_live::input::answer::Answer;
use bayes_live::input::number::{amount, count, probability, within};
use bayes_live::input::{Chance, Refusal, Value, Weight};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test(unsupported = test)]
fn counts_are_read_as_people_type_them() {
    for text in ["1000", " 1,000 ", "1 000", "1\u{a0}000", "1'000", "1000.0", "01000"] {
        assert_eq!(count(text), Ok(1000), "{text}");
    }
    assert_eq!(count("1.000.000"), Ok(1_000_000));
    assert_eq!(count("1,00,000"), Ok(100_000));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bad_count_is_named_with_what_is_allowed() {
    for text in ["-4", "ten", "2.5", "1,0", "1,000.000", "1000000001", "99999999999999999999999"] {
        let message = count(text).unwrap_err().to_string();
        assert!(message.contains(text) && message.contains("1,000,000,000"), "{message}");
    }
    assert_eq!(count("1.000"), Err(Refusal::TwoMeanings("1.000".to_owned())));
}

#[wasm_bindgen_test(unsupported = test)]
fn probabilities_stay_exact() {
    for text in ["0.25", "0,25", "0,250", ".25", "25%", "25 %", " 1 / 4 ", "2.5e-1", "250/1,000"] {
        exactly(probability(text).unwrap(), "1/4");
    }
    for text in ["1.5", "-0.1", "1/0", "101%", "", ".", "%", "half", "1/2/3", "NaN", "1e"] {
        assert!(probability(text).is_err(), "{text}");
    }
    assert!(!probability("1e-400").unwrap().is_zero());
}

#[wasm_bindgen_test(unsupported = test)]
fn a_comma_that_could_be_either_is_refused() {
    assert!(amount("1,500", "").unwrap_err().to_string().contains("could be"));
    assert_eq!(within("1,000,000", 0.1, 1e6), Ok(1e6));
    assert_eq!(within("1,5", 0.1, 1e6), Ok(1.5));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_weight_is_spelled_without_commas_and_never_grows() {
    for text in [
        "0,25",
        "1/1,000",
        "1,000,000",
        "12,5 %",
        "1 000 %",
        "1,000,000%",
        "1,000e-3",
        "3e14/1e15",
        "1.000.000",
    ] {
        let weight = Weight::read(text).unwrap();
        assert!(!weight.write().contains(',') && weight.write().len() <= text.len(), "{text}");
        assert_eq!(Weight::read(&weight.write()).unwrap(), weight, "{text}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_chance_keeps_every_digit() {
    exactly(Chance::read("1/700000000").unwrap().prob(), "1/700000000");
    assert!(!Chance::read("0.9999999999").unwrap().prob().is_one());
}

#[wasm_bindgen_test(unsupported = test)]
fn an_answer_is_exact_or_rightly_rounded() {
    let is_right =
        |text: &str, top, bottom| Answer::read(text).unwrap().stands_for(Prob::ratio(top, bottom));
    for text in ["100/199", "200/398", "0.50", "50%", "50.3%", "0,5025", "5.0e-1"] {
        assert!(is_right(text, 100, 199), "{text}");
    }
    for text in ["1/2", "51%", "0.5", "50.2%", "0", "1"] {
        assert!(!is_right(text, 100, 199), "{text}");
    }
    assert!(
        is_right("0.6", 3, 5)
            && is_right("12%", 1, 8)
            && is_right("13%", 1, 8)
            && is_right("10%", 101, 1000)
    );
    assert!(!is_right("100%", 999, 1000) && !is_right("0.7", 2, 3));
}
