//! Hands the tab's link across a reload, which may set out with an address that is a moment old.

use web_sys::{Storage, window};

const KEY: &str = "bayes-live/left";

fn tab_storage() -> Option<Storage> {
    window()?.session_storage().ok()?
}

pub fn note(link: &str) {
    let _ = tab_storage().map(|storage| storage.set_item(KEY, link));
}

/// The link that the tab left, if it has reloaded.
pub fn take_noted() -> Option<String> {
    let storage = tab_storage()?;
    let left = storage.get_item(KEY).ok()?;
    storage.remove_item(KEY).ok()?;
    left.filter(|_| has_happened())
}

pub fn start() {
    let _ = window().map(|window| window.location().reload());
}

pub fn has_happened() -> bool {
    let entry = window()
        .and_then(|window| window.performance())
        .map(|page| page.get_entries_by_type("navigation").get(0));
    entry.is_some_and(|entry| {
        js_sys::Reflect::get(&entry, &"type".into()).is_ok_and(|kind| kind == "reload")
    })
}
