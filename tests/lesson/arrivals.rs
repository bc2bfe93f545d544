//! A panel whose code comes late.

use crate::support::{act, link, press, spins};
use bayes_live::deck::{Chapter, Course, Deck, Outcome, Position};
use bayes_live::lazy::{Lazy, Remote};
use bayes_live::panel::{Code, Entry};
use bayes_live::topics::coin::panels::{Welcome, YourPrior};
use bayes_live::ui::action::Go;

static CODE: Code = Code::of::<YourPrior>();
static LATE: Remote<Code> = Remote::new(|| Box::pin(async { Some(&CODE) }));
static PANELS: [Entry; 2] =
    [Entry::of::<Welcome>(), Entry::with_code::<YourPrior>(Some("late"), Lazy::Split(&LATE))];
static CHAPTERS: [Chapter; 1] =
    [Chapter { section: "Learn", part: "One", name: "Coins", door: None, panels: &PANELS }];
static SHORT: Course = Course { chapters: &CHAPTERS, numbered_steps: &[] };

#[test]
fn its_saved_work_is_kept_until_then_and_opens_afterwards() {
    let saved = [
        ("work #/your-prior?step=draw&heads=5&tails=1", "41 left"),
        ("work #/your-prior?step=draw&heads=from-a-later-release", "7 left"),
        ("prior", "#/your-prior?step=draw&prior=beta:3,4&play=1"),
        ("task #/your-prior?step=draw", "done"),
        ("bookmark", "#/your-prior?step=draw"),
    ]
    .map(|(name, value)| (name.to_owned(), value.to_owned()));
    let mut deck = Deck::new(&SHORT);
    deck.load(&saved);
    assert_eq!(deck.outcome_at(Position::start_of(1)), Some(Outcome::Done));
    assert!(deck.wanted_soon().contains(&1));

    press(&mut deck, &["Heads"]);
    act(&mut deck, Go::Continue);
    deck.follow("#/your-prior");
    assert!(link(&deck).starts_with("welcome"));
    assert_eq!(deck.current_record().unwrap().1, "42 left");
    assert!(saved.iter().all(|record| deck.records().contains(record)));

    assert!(futures::executor::block_on(deck.missing_for(Go::Continue).unwrap().fetch()));
    act(&mut deck, Go::Continue);
    assert_eq!(spins(&deck), (5, 1));
    assert!(deck.offers().iter().any(|offer| offer.label == "Use my prior"));
    assert!(deck.records().contains(&saved[1]));
}
