//! Keeps the reader's work in local storage, a key for each record.

use crate::deck::{Deck, Mode, Record};
use std::cell::RefCell;
use web_sys::{Storage, window};

const PRODUCT: &str = "bayes-live/";
/// Keys start with the product and the format's version.
const PREFIX: &str = "bayes-live/1/";

#[derive(Default)]
pub struct Store {
    /// What this tab last read or wrote. It leaves every other key alone.
    saved: RefCell<Vec<Record>>,
}

/// `None` where the browser blocks it.
fn storage() -> Option<Storage> {
    window()?.local_storage().ok()?
}

fn keys(storage: &Storage) -> Vec<String> {
    (0..storage.length().unwrap_or(0)).filter_map(|place| storage.key(place).ok()?).collect()
}

impl Store {
    pub fn load(&mut self, deck: &mut Deck) {
        let Some(storage) = storage() else { return };
        let record = |key: String| {
            Some((key.strip_prefix(PREFIX)?.to_owned(), storage.get_item(&key).ok()??))
        };
        deck.load(&keys(&storage).into_iter().filter_map(record).collect::<Vec<Record>>());
        self.saved.replace(deck.records());
    }

    /// False if the storage is full. What was saved before then stays.
    pub fn save(&self, deck: &Deck) -> bool {
        let Some(storage) = storage().filter(|_| deck.mode != Mode::Embedded) else { return true };
        let (records, current) = (deck.records(), deck.current_record());
        let mut saved = self.saved.borrow_mut();
        // Another tab may have worked on from what is on screen here, and removed its record.
        let is_due =
            |record: &&Record| !saved.contains(record) || Some(*record) == current.as_ref();
        let write =
            |(name, value): &Record| storage.set_item(&[PREFIX, name].concat(), value).is_ok();
        if !records.iter().filter(is_due).all(write) {
            return false;
        }
        for (name, _) in saved.iter().filter(|(name, _)| records.iter().all(|kept| kept.0 != *name))
        {
            let _ = storage.remove_item(&[PREFIX, name].concat());
        }
        *saved = records;
        true
    }

    pub fn forget(&mut self) {
        self.saved.take();
        let Some(storage) = storage() else { return };
        for key in keys(&storage).iter().filter(|key| key.starts_with(PRODUCT)) {
            let _ = storage.remove_item(key);
        }
    }
}
