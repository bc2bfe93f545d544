use crate::support::*;
use bayes_live::course::COURSE;
use bayes_live::deck::{Deck, Outcome, Record};
use bayes_live::ui::action::{Change, Go};

/// Format 1, as readers' browsers hold it. Add to it, and never change it.
const STORED: [(&str, &str); 7] = [
    ("work #/euro-priors?step=ten&heads=9&tails=2&play=1", "3 left"),
    ("work #/euro-priors?step=all&heads=160&tails=90", "2 replaced"),
    ("task #/euro-priors?step=none", "shown"),
    ("prior", "#/your-prior?step=beta&heads=8&tails=2&prior=beta:1,7&play=1"),
    ("bookmark", "#/euro-priors?step=ten"),
    ("skip-code", "1"),
    ("work #/nowhere", "a record that cannot be read"),
];

#[test]
fn stored_work_opens_whole() {
    let mut deck = Deck::new(&COURSE);
    deck.load(&STORED.map(|(name, value)| -> Record { (name.to_owned(), value.to_owned()) }));
    act(&mut deck, Go::Continue);
    assert_eq!((spins(&deck), deck.skips_code()), ((9, 2), true));
    assert_eq!(deck.outcome_at(deck.behind().unwrap()), Some(Outcome::Shown));
    accept(&mut deck, "Back to my spins");
    assert_eq!(spins(&deck), (160, 90));
    deck.follow("#/euro-verdict");
    accept(&mut deck, "Use my prior");
    assert!(link(&deck).ends_with("prior=beta:1,7"));
}

#[test]
fn every_way_of_replacing_data_has_a_way_back_after_the_tab_is_closed() {
    let replacements: [fn(&mut Deck); 4] = [
        |deck| act(deck, Change::Reset),
        |deck| act(deck, deck.figure().clear.unwrap().replacing()),
        |deck| deck.visit("#/euro-priors?heads=1", false),
        |deck| accept(deck, "Use my 5 spins from “How to change your mind”"),
    ];
    for replace in replacements {
        let mut deck = open("welcome?heads=5");
        deck.visit("#/euro-priors?heads=37&tails=21", false);
        replace(&mut deck);
        assert_ne!(spins(&deck), (37, 21));
        let mut deck = reopen(&deck, &link(&deck), true);
        accept(&mut deck, "Back to my spins");
        assert_eq!(spins(&deck), (37, 21));
    }
}

#[test]
fn new_play_does_not_erase_the_old() {
    let mut deck = open("welcome");
    press(&mut deck, &["Heads", "Heads", "Heads"]);
    let mut deck = reopen(&deck, "welcome", false);
    press(&mut deck, &["Tails"]);
    let mut deck = reopen(&deck, "welcome", false);
    accept(&mut deck, "Back to my earlier spins: 3 heads, 0 tails");
    assert_eq!(spins(&deck), (3, 0));
}

#[test]
fn the_same_source_is_offered_after_a_reload() {
    let mut deck = open("your-prior?heads=4");
    deck.visit("#/welcome?heads=3", false);
    deck.visit("#/euro-verdict?heads=2", false);
    deck.follow("#/euro-problem");
    assert_eq!(offers(&reopen(&deck, "euro-problem", true)), ["Use my 2 spins from “The verdict”"]);
}

#[test]
fn forgetting_leaves_no_record() {
    let mut deck = open("euro-priors");
    press(&mut deck, &["Heads", "Heads"]);
    act(&mut deck, Go::Next);
    assert_eq!(deck.records().len(), 3);
    deck.forget();
    assert_eq!(deck.records(), []);
}
