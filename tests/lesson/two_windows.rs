use crate::support::*;
use bayes_live::bayes::random::Random;
use bayes_live::deck::{Deck, mirror::Mirror};
use bayes_live::ui::Action;
use bayes_live::ui::action::{Change, Go, Look};
use std::collections::VecDeque;

struct Window {
    deck: Deck,
    mirror: Mirror,
    /// Messages on their way to the other window.
    sent: VecDeque<String>,
}

impl Window {
    fn open(link: &str) -> Self {
        Self { deck: open(link), mirror: Mirror::default(), sent: VecDeque::new() }
    }

    fn act(&mut self, action: impl Into<Action>) {
        let action = action.into();
        let by_reader = !matches!(action, Action::Tick);
        self.deck.apply(action);
        self.sent.extend(self.mirror.tell(&self.deck, by_reader));
    }

    fn hear(&mut self, other: &mut Self) {
        for message in other.sent.drain(..) {
            self.mirror.hear(&mut self.deck, &message);
        }
    }

    fn view(&self) -> impl PartialEq + std::fmt::Debug + use<> {
        let (deck, history) = (&self.deck, self.deck.history());
        (
            link(deck),
            offers(deck),
            history.undo.len(),
            history.redo.len(),
            deck.overlay.more,
            deck.attempt().outcome,
        )
    }
}

#[test]
fn notes_opened_midway_have_the_same_offers_undo_and_more() {
    let (mut hall, mut notes) =
        (Window::open("welcome?heads=5&present=1"), Window::open("welcome?notes=1"));
    hall.deck.follow("#/euro-priors");
    press(&mut hall.deck, &["Heads", "Tails"]);
    hall.act(Look::More);
    notes.hear(&mut hall);
    assert_eq!(notes.view(), hall.view());
    notes.act(Change::Undo);
    hall.hear(&mut notes);
    assert_eq!(
        (spins(&hall.deck), offers(&hall.deck).len(), hall.deck.overlay.more),
        ((1, 0), 1, true)
    );
}

#[test]
fn a_beat_of_play_that_crosses_a_page_turn_does_not_undo_it() {
    let (mut hall, mut notes) =
        (Window::open("euro-priors?step=mystery&present=1"), Window::open("welcome?notes=1"));
    press(&mut hall.deck, &["Play"]);
    hall.act(Action::Tick);
    notes.hear(&mut hall);
    notes.act(Go::Next);
    hall.act(Action::Tick);
    notes.hear(&mut hall);
    hall.hear(&mut notes);
    assert_eq!(
        (link(&hall.deck), link(&notes.deck), hall.deck.next_tick()),
        ("your-prior".to_owned(), "your-prior".to_owned(), None)
    );
}

#[test]
fn two_windows_agree_however_their_messages_cross() {
    let (steps, mut random) = (every_step(), Random::new(3, 0));
    for _ in 0..100 {
        let start = story_link(steps[random.below(steps.len())]);
        let mut windows =
            ["present", "notes"].map(|mode| Window::open(&format!("{start}&{mode}=1")));
        for _ in 0..30 {
            let [hall, notes] = &mut windows;
            let (one, other) = if random.below(2) == 0 { (hall, notes) } else { (notes, hall) };
            let figure = one.deck.figure();
            let controls = figure.all_controls();
            match random.below(8) {
                0 => one.act([Go::Next, Go::Back][random.below(2)]),
                1 => one.act([Change::Undo, Change::Redo][random.below(2)].clone()),
                2 if one.deck.next_tick().is_some() => one.act(Action::Tick),
                3..6 if !controls.is_empty() => {
                    one.act(random_use(controls[random.below(controls.len())], &mut random))
                }
                _ => one.hear(other),
            }
        }
        let [hall, notes] = &mut windows;
        hall.hear(notes);
        notes.hear(hall);
        assert_eq!(hall.view(), notes.view(), "{start}");
    }
}
