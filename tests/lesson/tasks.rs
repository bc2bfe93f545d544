use crate::support::*;
use bayes_live::course::COURSE;
use bayes_live::deck::{Deck, Origin, Outcome};
use bayes_live::panel::Move;
use bayes_live::panel::prose::Kind;
use bayes_live::topics::zoo::sampler::Sampler;
use bayes_live::ui::Action;
use bayes_live::ui::action::{Change, Go, Task};

fn run_out(deck: &mut Deck) {
    while deck.next_tick().is_some() {
        deck.apply(Action::Tick);
    }
}

#[test]
fn the_tasks_done_in_order_leave_every_step_on_its_story() {
    let mut deck = open("welcome");
    for at in COURSE.positions(COURSE.section_of(0)) {
        let name = story_link(at);
        assert_eq!(
            (deck.at(), deck.now().origin, deck.attempt().outcome),
            (at, Origin::Story, None),
            "{name}"
        );
        assert_eq!(says(&deck), takeaway(&name));
        match deck.task().map(|task| &task.kind) {
            None => assert_eq!(at.place + 1, COURSE.part_of(at.place).end, "{name}"),
            Some(Kind::Answer { choices, right }) => {
                (0..choices.len())
                    .filter(|choice| choice != right)
                    .for_each(|wrong| act(&mut deck, Task::Choose(wrong)));
                assert_eq!(deck.attempt().outcome, None, "{name}");
                act(&mut deck, Task::Choose(*right));
            }
            Some(_) => {
                for next in deck.goal().unwrap().solution() {
                    make(&mut deck, next);
                    act(&mut deck, Change::Settle);
                    run_out(&mut deck);
                }
            }
        }
        assert_eq!(deck.outcome_at(at), deck.task().map(|_| Outcome::Done), "{name}");
        act(&mut deck, Go::Next);
        deck.finish_job();
    }
}

#[test]
fn show_me_works_from_any_play_and_keeps_that_play() {
    for start in all_links() {
        let mut deck = open(&format!("{start}&play=1&draws=5&guess=0"));
        let (has_goal, was_play) = (deck.goal().is_some(), deck.now().origin == Origin::Play);
        act(&mut deck, Task::ShowMe);
        run_out(&mut deck);
        assert_eq!(deck.attempt().outcome, deck.task().map(|_| Outcome::Shown), "{start}");
        assert!(!offers(&deck).contains(&"Use my prior".to_owned()), "{start}");
        let kept = deck.records().iter().filter(|record| record.0.starts_with("work")).count();
        assert!(kept > 0 || !(has_goal && was_play), "{start}");
    }
}

#[test]
fn a_right_answer_runs_the_figure_unless_the_reader_has() {
    for at in every_step() {
        let mut deck = open(&story_link(at));
        let Some(task) = deck.task().filter(|task| !task.then.is_empty()) else { continue };
        act(&mut deck, Task::ShowMe);
        assert_eq!(deck.history().undo.len(), task.then.len(), "{}", story_link(at));
    }
    let mut deck = open("peeking");
    press(&mut deck, &["Watch one"]);
    act(&mut deck, Task::Choose(2));
    assert!(link(&deck).contains("draws=4&"));
}

#[test]
fn a_slider_that_only_passes_the_goal_does_not_finish_the_task() {
    let mut deck = open("conditional");
    [0.13, 0.12, 0.11].into_iter().for_each(|both| make(&mut deck, Move::Slide("Both", both)));
    act(&mut deck, Change::Release);
    assert_eq!(deck.attempt().outcome, None);
    make(&mut deck, Move::Slide("Both", 0.12));
    act(&mut deck, Change::Release);
    assert_eq!(deck.attempt().outcome, Some(Outcome::Done));
}

#[test]
fn a_task_stays_done_on_going_back_and_opens_again_with_the_story() {
    let mut deck = open("euro-priors");
    press(&mut deck, &["Heads", "Heads", "Tails"]);
    act(&mut deck, Go::Next);
    act(&mut deck, Go::Back);
    assert_eq!(deck.attempt().outcome, Some(Outcome::Done));
    deck.follow("#/euro-priors");
    assert_eq!((deck.attempt().outcome, deck.outcome_at(deck.at())), (None, Some(Outcome::Done)));
}

#[test]
fn an_old_links_guess_answers_only_the_question_that_it_was_for() {
    assert_eq!(open("theorem?step=0&guess=3").attempt().outcome, Some(Outcome::Done));
    assert_eq!(open("theorem?step=1&guess=3").attempt().choice, None);
}

#[test]
fn four_times_the_storys_draws_halve_the_error_on_screen() {
    let mut sampler = Sampler::new(3, &[3, 2, 1], 1.0, 1);
    let [first, second] = [1000, 4000].map(|draws| {
        sampler.draw_until(draws);
        sampler.estimate().standard_error.value()
    });
    assert!((0.45..0.55).contains(&(second / first)));
}
