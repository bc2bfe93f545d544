//! An element's attributes in the form that `html!` makes, which Yew compares without hashing.

use std::cell::RefCell;
use yew::AttrValue;
use yew::virtual_dom::{AttributeOrProperty, Attributes};

type Names = &'static [&'static str];

thread_local! {
    /// Each list of names met so far. Names come from the code and never from data, so there are few.
    static KNOWN: RefCell<Vec<Names>> = const { RefCell::new(Vec::new()) };
}

pub fn attributes(pairs: Vec<(&'static str, AttrValue)>) -> Attributes {
    let names = || pairs.iter().map(|pair| pair.0);
    let keys = KNOWN.with_borrow_mut(|known| {
        let is_same = |keys: &Names| keys.len() == pairs.len() && names().eq(keys.iter().copied());
        known.iter().copied().find(is_same).unwrap_or_else(|| {
            let keys: Names = Vec::leak(names().collect());
            known.push(keys);
            keys
        })
    });
    let values = pairs.into_iter().map(|(_, value)| Some(AttributeOrProperty::Attribute(value)));
    Attributes::Dynamic { keys, values: values.collect() }
}
