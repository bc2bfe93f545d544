//! Play belongs to its step, own data to its panel, and neither is lost.

use crate::support::*;
use bayes_live::deck::{Mode, Origin};
use bayes_live::panel::Move;
use bayes_live::ui::action::{Change, Go};

#[test]
fn play_is_marked_and_is_only_offered_unless_the_reader_goes_back() {
    let mut deck = open("euro-priors?step=ten");
    press(&mut deck, &["Heads"]);
    assert_eq!(link(&deck), "euro-priors?step=ten&heads=9&tails=2&play=1");
    assert_eq!(open(&link(&deck)).now().origin, Origin::Play);
    deck.follow("#/euro-priors?step=ten");
    assert_eq!((spins(&deck), offers(&deck)), ((8, 2), vec!["Back to my spins".to_owned()]));
    accept(&mut deck, "Back to my spins");
    assert_eq!((spins(&deck), deck.now().origin), ((9, 2), Origin::Play));
}

#[test]
fn the_next_step_offers_to_keep_added_observations_but_not_settings() {
    let mut deck = open("euro-priors?step=none");
    press(&mut deck, &["Heads", "Heads", "Tails"]);
    act(&mut deck, Go::Next);
    accept(&mut deck, "Keep my 3 spins from the last step");
    act(&mut deck, Go::Next);
    assert_eq!(link(&deck), "euro-priors?step=all&heads=2&tails=1");

    let mut deck = open("euro-verdict?step=hypotheses");
    make(&mut deck, Move::Slide("Prior that it is fair", 0.9));
    act(&mut deck, Go::Next);
    assert_eq!((link(&deck), offers(&deck)), ("euro-verdict?step=predictions".to_owned(), vec![]));
}

#[test]
fn typed_counts_and_spins_entered_on_stage_are_own_data() {
    let (mut typed, mut staged) = (open("euro-priors"), open("euro-priors?present=1"));
    fill(&mut typed, "Number of heads", "1");
    press(&mut staged, &["Heads"]);
    for mut deck in [typed, staged] {
        act(&mut deck, Go::Next);
        assert_eq!((spins(&deck), deck.now().origin), ((1, 0), Origin::Own));
        act(&mut deck, Change::Reset);
        assert_eq!((spins(&deck), offers(&deck)), ((8, 2), vec!["Back to my spins".to_owned()]));
    }
}

#[test]
fn next_into_a_panel_that_holds_own_data_starts_at_its_first_step() {
    let mut deck = open("euro-priors?heads=160&tails=90");
    deck.follow("#/three-curves?step=area");
    act(&mut deck, Go::Next);
    assert_eq!(link(&deck), "euro-priors");
    accept(&mut deck, "Back to my spins");
    assert_eq!(link(&deck), "euro-priors?step=none&heads=160&tails=90");
}

#[test]
fn the_story_buttons_work_over_own_data() {
    let mut deck = open("euro-priors?heads=3&tails=1");
    press(&mut deck, &["250 spins of the story"]);
    assert_eq!(spins(&deck), (140, 110));
    accept(&mut deck, "Back to my spins");
    assert_eq!(spins(&deck), (3, 1));
}

#[test]
fn a_small_box_or_zoo_is_never_given_the_storys_observations() {
    for (start, expected) in [
        ("dice-again?step=0&box=4,6", "it must be the 6-sided die"),
        ("zoo-problem?step=0&species=2", "any of 3 zoos"),
    ] {
        let mut deck = open(start);
        act(&mut deck, Go::Next);
        assert!(says(&deck).contains(expected), "{}", says(&deck));
    }
}

#[test]
fn a_roll_on_the_table_shows_no_more_than_the_step_has_taught() {
    let mut deck = open("dice-table?step=likelihood");
    press(&mut deck, &["Roll 8", "Roll 3"]);
    let page = render(&link(&deck));
    assert!(stat(&page, "d4.prior") == 0.25 && !page.contains("d4.posterior"));
}

#[test]
fn real_and_simulated_observations_stay_apart() {
    let mut deck = open("euro-priors?step=mystery&heads=37&tails=21&seed=5");
    press(&mut deck, &["Spin 100 times"]);
    let simulated = spins(&deck);
    assert_eq!(simulated.0 + simulated.1, 100);
    let mut deck = reopen(&deck, &link(&deck), true);
    press(&mut deck, &["Heads"]);
    assert_eq!(spins(&deck), (38, 21));
    press(&mut deck, &["Mystery coin (100)"]);
    assert_eq!(spins(&deck), simulated);

    let mut deck = open("dice-mystery?rolls=3,7");
    press(&mut deck, &["Throw 10 times"]);
    let mut deck = open(&link(&deck));
    press(&mut deck, &["Real rolls (2)"]);
    assert!(link(&deck).contains("&rolls=3,7&"));
}

#[test]
fn a_new_box_is_not_judged_on_the_old_dies_throws() {
    let mut deck = open("dice-mystery");
    press(&mut deck, &["Throw 100 times"]);
    fill(&mut deck, "Dice in the box", "2, 3");
    assert_eq!(says(&deck), "Before any throw, each kind of die has a chance of 1 in 2.");
}

#[test]
fn what_was_believed_before_lifting_the_cup_stays() {
    let mut deck = open("belief?step=clues");
    press(&mut deck, &["Lift the cup"]);
    for next in [Move::Press("Get a clue"), Move::Slide("Starting belief", 0.1)] {
        assert!(next.action(&deck.figure()).is_none(), "{next:?}");
    }
}

#[test]
fn there_is_one_prior_of_the_readers_and_a_link_does_not_overwrite_it() {
    let mut deck = open("your-prior?step=never");
    press(&mut deck, &["Nearly fair"]);
    act(&mut deck, Go::Next);
    accept(&mut deck, "Use my prior");
    act(&mut deck, Go::Back);
    press(&mut deck, &["Never above ½"]);
    assert!(!offers(&deck).contains(&"Use my prior".to_owned()));
    deck.visit("#/euro-verdict?prior=beta:3,4", false);
    assert!(link(&deck).ends_with("prior=beta:3,4"));
    let mut deck = reopen(&deck, &link(&deck), true);
    accept(&mut deck, "Use my prior");
    assert!(link(&deck).ends_with("prior=drawn:50,100,0,0,0") && deck.task().is_none());
}

#[test]
fn to_the_verdict_leaves_the_verdicts_own_spins() {
    let mut deck = open("euro-verdict?heads=160&tails=90");
    deck.follow("#/your-prior");
    press(&mut deck, &["Nearly fair", "To the verdict"]);
    assert_eq!(link(&deck), "euro-verdict?step=question&heads=160&tails=90&prior=beta:50,50");
}

#[test]
fn a_worked_problem_leaves_the_readers_table() {
    let mut deck = open("workbench?priors=2,3&name=Mine&problem=1");
    press(&mut deck, &["Show me", "Back to the table"]);
    assert_eq!(link(&deck), "workbench?priors=2,3&likelihoods=&name=Mine");
}

#[test]
fn the_history_shows_the_latest_data_and_another_link_wins() {
    let mut deck = open("welcome?heads=1");
    press(&mut deck, &["Heads"]);
    act(&mut deck, Go::Next);
    deck.visit("#/welcome?heads=1", true);
    assert_eq!(spins(&deck), (2, 0));
    deck.visit("#/welcome?heads=7", false);
    assert_eq!(spins(&deck), (7, 0));
    act(&mut deck, Change::Undo);
    assert_eq!(spins(&deck), (2, 0));
}

#[test]
fn skipping_the_code_skips_all_of_it_from_then_on() {
    let mut deck = open("code-pmf");
    act(&mut deck, Go::SkipCode(true));
    assert_eq!(link(&deck), "euro-problem");
    let mut deck = reopen(&deck, "five-coins?step=more", false);
    act(&mut deck, Go::Next);
    assert_eq!(deck.link(Mode::Reading), "#/euro-posteriors");
}
