use bayes_live::bayes::Prob;
use bayes_live::course::COURSE;
use bayes_live::deck::Deck;
use bayes_live::ui::{Node, Rich};
use serde_json::Value;
use std::collections::BTreeMap;

pub fn readouts(link: &str) -> BTreeMap<String, f64> {
    let mut deck = Deck::new(&COURSE);
    deck.visit(&format!("#/{link}"), false);
    deck.finish_job();
    assert_eq!(deck.overlay.notice, None, "{link}");
    let (figure, mut all) = (deck.figure(), BTreeMap::new());
    let texts = figure.nodes().into_iter().flat_map(|node| match node {
        Node::Text(text) => vec![&**text],
        Node::Table(table) => table.rows.iter().flat_map(|row| &row.cells).collect(),
        _ => Vec::new(),
    });
    for leaf in texts.chain([&figure.takeaway]).flat_map(Rich::leaves) {
        if let Rich::Number { stat, value, .. } = leaf
            && !stat.is_empty()
        {
            assert!(all.insert(stat.clone(), value.parse().unwrap()).is_none(), "{stat} twice");
        }
    }
    all
}

pub fn cases(group: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("../reference/reference.json")).unwrap();
    let cases = all[group].as_array().unwrap().clone();
    assert!(!cases.is_empty());
    cases
}

pub fn real(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| value.as_str().unwrap().parse().unwrap())
}

pub fn wholes(value: &Value) -> Vec<u64> {
    value.as_array().unwrap().iter().map(|n| n.as_u64().unwrap()).collect()
}

#[track_caller]
pub fn close(got: f64, expected: f64, tolerance: f64, what: &str) {
    assert!((got - expected).abs() <= tolerance, "{what}: {got} is not {expected} ± {tolerance}");
}

/// Compares logarithms, since some reference values are outside a double's range.
#[track_caller]
pub fn same_size(got: Prob, expected: &Value, what: &str) {
    let text = expected.as_str().unwrap();
    let (digits, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let log10 = digits.parse::<f64>().unwrap().log10() + exponent.parse::<f64>().unwrap();
    if log10 == f64::NEG_INFINITY {
        assert!(got.is_zero(), "{what}: {got:?} is not 0");
    } else {
        close(got.log10(), log10, 4e-7_f64.max(log10.abs() * 1e-12), what);
    }
}

#[track_caller]
pub fn exactly(got: Prob, expected: &str) {
    let (top, bottom) = expected.split_once('/').unwrap_or((expected, "1"));
    assert_eq!(got.fraction(), Some((top.parse().unwrap(), bottom.parse().unwrap())));
}
