use crate::support::*;
use bayes_live::panel::Move;
use bayes_live::ui::action::Change;

#[test]
fn reset_and_clear_can_be_undone_and_redone() {
    let mut deck = open("euro-priors?step=ten");
    press(&mut deck, &["Heads"]);
    let clear = deck.figure().clear.unwrap();
    act(&mut deck, clear);
    assert_eq!(spins(&deck), (0, 0));
    for (change, expected) in [
        (Change::Reset, (8, 2)),
        (Change::Undo, (0, 0)),
        (Change::Undo, (9, 2)),
        (Change::Redo, (0, 0)),
    ] {
        act(&mut deck, change);
        assert_eq!(spins(&deck), expected);
    }
}

#[test]
fn typing_is_one_undo_and_a_refusal_takes_all_of_it_back() {
    let mut deck = open("welcome?heads=5");
    let mut keystrokes = |texts: [&'static str; 3]| {
        texts
            .into_iter()
            .for_each(|text| make(&mut deck, Move::Type("Number of heads", text.to_owned())));
        act(&mut deck, Change::Settle);
        (spins(&deck), deck.history().undo.len(), deck.drafts().len())
    };
    assert_eq!(keystrokes(["2", "20", "2000000000"]), ((5, 0), 0, 1));
    assert_eq!(keystrokes(["1", "1,", "1,000"]), ((1000, 0), 1, 0));
}

#[test]
fn refused_text_is_taken_once_another_field_makes_it_valid() {
    let mut deck = open("workbench?priors=1,0");
    fill(&mut deck, "Prior of hypothesis 1", "0");
    assert!(link(&deck).contains("priors=1,0&"));
    make(&mut deck, Move::Type("Prior of hypothesis 2", "2".to_owned()));
    fill(&mut deck, "Prior of hypothesis 2", "25");
    assert!(link(&deck).contains("priors=0,25&") && deck.drafts().is_empty());
}

#[test]
fn a_run_of_arrow_presses_on_a_slider_is_one_undo() {
    let mut deck = open("theorem?step=together");
    for rate in [0.91, 0.92, 0.93] {
        make(&mut deck, Move::Slide("Caught", rate));
        act(&mut deck, Change::Release);
    }
    act(&mut deck, Change::Undo);
    assert_eq!(link(&deck), "theorem?step=together");
}

#[test]
fn a_click_past_the_limit_changes_nothing() {
    let mut deck = open("welcome?heads=1000000000");
    press(&mut deck, &["Heads"]);
    assert!(refusal(&deck).contains("1,000,000,000 heads"));
    assert_eq!(spins(&deck), (1_000_000_000, 0));
}

#[test]
fn turning_a_workbench_page_leaves_undo_and_redo_alone() {
    let mut deck = open(&format!("workbench?priors={}", ["1"; 12].join(",")));
    fill(&mut deck, "Prior of hypothesis 1", "3e14/1e15");
    act(&mut deck, Change::Undo);
    press(&mut deck, &["Later hypotheses"]);
    act(&mut deck, Change::Redo);
    assert!(link(&deck).contains("priors=3e14/1e15,1") && link(&deck).ends_with("row-page=1"));
    assert_eq!(refusal(&open(&link(&deck))), "");
}
