//! Fails the build unless every task starts undone, and its solution does it.

use super::Outcome;
use bayes_live::course::COURSE;
use bayes_live::deck::{Deck, link};
use bayes_live::ui::Action;
use bayes_live::ui::action::Task;

pub fn show_solution(deck: &mut Deck) {
    deck.apply(Task::ShowMe.into());
    while deck.next_tick().is_some() {
        deck.apply(Action::Tick);
    }
}

pub fn check() -> Outcome<()> {
    for at in COURSE.positions(0..COURSE.panels().count()) {
        let (mut deck, link) = (Deck::showing(&COURSE, at), link::to_story(&COURSE, at));
        if deck.goal().is_some_and(|goal| goal.is_met) {
            return Err(format!("{link}: the task is done before it starts").into());
        }
        show_solution(&mut deck);
        if deck.task().is_some() && deck.attempt().outcome.is_none() {
            return Err(format!("{link}: the task’s solution does not do it").into());
        }
    }
    Ok(())
}
