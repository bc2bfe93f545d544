//! Plays with every control of every step, and holds the deck to its rules after each use.

use crate::support::*;
use bayes_live::bayes::random::Random;
use bayes_live::course::COURSE;
use bayes_live::deck::{Deck, Mode, Origin, State, link as links};
use bayes_live::ui::Action;
use bayes_live::ui::action::{Change, Go};

/// The state is one that its own link opens, and its sentence is sound.
fn assert_valid(deck: &Deck, what: &str) {
    let written = deck.link(Mode::Reading);
    let read = links::read(&COURSE, &written).unwrap();
    assert_eq!(read.fault, None, "{what}: {written}");
    assert!(read.at == deck.at() && read.state == *deck.now(), "{what}: {written}");
    assert!(written.ends_with(|c: char| c.is_alphanumeric() || c == '='), "{what}: {written}");
    let sentence = says(deck);
    assert!(
        sentence.len() > 10 && !sentence.contains("NaN") && !sentence.contains('{'),
        "{what}: {written}: {sentence}"
    );
    assert!(!refusal(deck).contains("another panel"), "{what}");
}

fn use_and_settle(deck: &mut Deck, action: Action) {
    deck.apply(action);
    act(deck, Change::Settle);
    (0..3).for_each(|_| deck.apply(Action::Tick));
}

/// Alike controls, such as a keypad of a hundred keys, are stood for by their first and last few.
fn controls_to_try(deck: &Deck) -> Vec<usize> {
    let count = deck.figure().all_controls().len();
    (0..count).filter(|place| *place < 25 || count - place < 15).collect()
}

#[test]
fn next_opens_the_story_and_back_restores_the_play() {
    let (mut random, mut plays) = (Random::new(1, 0), 0);
    for start in all_links() {
        for place in controls_to_try(&open(&format!("{start}&play=1&draws=5"))) {
            let mut deck = open(&format!("{start}&play=1&draws=5"));
            let (at, figure) = (deck.at(), deck.figure());
            let control = figure.all_controls()[place];
            let what = format!("{start}, {}", control.0);
            use_and_settle(&mut deck, random_use(control, &mut random));
            assert_valid(&deck, &what);
            let Some(next) = deck.ahead().filter(|_| deck.at() == at) else { continue };
            let (played, written) = (deck.now().clone(), link(&deck));
            plays += usize::from(played.origin == Origin::Play);

            act(&mut deck, Go::Next);
            let stays = played.is_own() && next.place == at.place;
            let expected =
                if stays { played.clone() } else { State::story(deck.panel(), next.step) };
            assert!(
                deck.at() == next && *deck.now() == expected,
                "{what}: Next opened {}",
                link(&deck)
            );
            act(&mut deck, Go::Back);
            assert_eq!(link(&deck), written, "{what}");
            assert!(*deck.now() == played, "{what}");
        }
    }
    assert!(plays > 5000, "{plays}");
}

#[test]
fn own_data_is_valid_at_every_step_of_its_panel() {
    for start in all_links() {
        let mut deck = open(&format!("{start}&draws=5"));
        let (own, place) = (deck.now().clone(), deck.at().place);
        while own.is_own() && deck.ahead().is_some_and(|next| next.place == place) {
            act(&mut deck, Go::Next);
            assert!(*deck.now() == own && deck.task().is_none(), "{start}");
            assert_valid(&deck, &start);
        }
    }
}

#[test]
fn every_state_that_is_accepted_reads_back_from_its_link() {
    let (starts, mut random) = (all_links(), Random::new(2, 0));
    for _ in 0..300 {
        let start = &starts[random.below(starts.len())];
        let mut deck = open(start);
        deck.mode = [Mode::Reading, Mode::Presenting][random.below(2)];
        for turn in 0..40 {
            let (figure, mut offers) = (deck.figure(), deck.offers());
            let controls = figure.all_controls();
            let action = match random.below(12) {
                0 => [Go::Next, Go::Back, Go::Continue][random.below(3)].into(),
                1 => [Change::Undo, Change::Redo, Change::Reset][random.below(3)].clone().into(),
                2 if !offers.is_empty() => {
                    offers.swap_remove(random.below(offers.len())).change.into()
                }
                3 if figure.clear.is_some() => figure.clear.clone().unwrap().replacing().into(),
                _ if controls.is_empty() => Go::Back.into(),
                _ => random_use(controls[random.below(controls.len())], &mut random),
            };
            use_and_settle(&mut deck, action);
            assert_valid(&deck, &format!("{start}, turn {turn}"));
        }
        let reloaded = reopen(&deck, &link(&deck), true);
        assert_eq!((link(&reloaded), offers(&reloaded)), (link(&deck), offers(&deck)), "{start}");
    }
}
