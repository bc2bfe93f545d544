//! Help that fades, and work that outlasts the tab.

use crate::support::*;
use bayes_live::deck::Deck;
use bayes_live::topics::homework::Homework;
use bayes_live::topics::practice::{Attempt, Help};
use bayes_live::ui::action::Change;
use bayes_live::ui::{Control, Node};

fn attempt(deck: &Deck) -> &Attempt {
    deck.now().data.get().unwrap()
}

fn press_named(deck: &mut Deck, label: &str) {
    let figure = deck.figure();
    let Some((_, Control::Press(action))) =
        figure.all_controls().into_iter().find(|control| *control.0 == *label)
    else {
        panic!("no {label}")
    };
    deck.apply(action.clone());
}

fn solve(deck: &mut Deck) {
    let (problem, help) = (attempt(deck).problem().unwrap(), attempt(deck).help);
    for question in problem.setup.iter().filter(|_| help == Help::Setup) {
        press_named(deck, &question.choices.iter().find(|choice| choice.is_right).unwrap().label);
    }
    let field =
        if help == Help::Table { problem.label(problem.asked).leak() } else { "Your answer" };
    fill(deck, field, &problem.key());
    press(deck, &["Check"]);
    assert!(says(deck).starts_with("Right."), "{}", says(deck));
}

#[test]
fn help_fades_and_three_unaided_in_a_row_finish_a_skill() {
    let (mut deck, mut helps) = (open("practice"), String::new());
    press(&mut deck, &["Bayes tables"]);
    for turn in 0..10 {
        helps.push(['T', 'S', '-'][attempt(&deck).help as usize]);
        if turn == 6 {
            // Undo takes back the hint, but not the fact of it.
            press(&mut deck, &["Hint"]);
            act(&mut deck, Change::Undo);
        }
        solve(&mut deck);
        let is_finished = says(&reopen(&deck, "practice", false)).contains("finished 1 of the 10");
        assert_eq!(is_finished, turn == 9, "{turn}");
        press(&mut deck, &["Another like this"]);
    }
    assert_eq!(helps, "TTSS------");
}

#[test]
fn a_solved_problems_story_leaves_the_card_only_for_its_working() {
    let is_below = |deck: &Deck| !matches!(deck.figure().afterword, Node::Empty);
    let mut deck = open("dice-problems");
    assert!(!is_below(&deck));
    solve(&mut deck);
    assert!(is_below(&deck));

    let mut deck = open("result-problems");
    let problem = attempt(&deck).problem().unwrap();
    press_named(&mut deck, &problem.choices.iter().find(|choice| choice.is_right).unwrap().label);
    assert!(says(&deck).starts_with("Right.") && !is_below(&deck), "{}", says(&deck));
}

#[test]
fn a_slip_is_named_in_the_problems_own_words() {
    let mut deck = open("practice?problem=1");
    fill(&mut deck, "Your answer", "75%");
    press(&mut deck, &["Check"]);
    assert!(
        render(&link(&deck))
            .contains("That is the chance of what you saw, if you picked the first bowl.")
    );
    press(&mut deck, &["Show me"]);
    assert_eq!(says(&deck), "Like this. The answer is 3/5 = 60%.");
}

#[test]
fn an_old_link_to_a_classic_problem_opens_it() {
    let mut deck = open("workbench?problem=2&answer=2/3");
    assert!(render(&link(&deck)).contains("He opens door 3."));
    press(&mut deck, &["Check"]);
    assert!(says(&deck).starts_with("Right."));
}

#[test]
fn a_teachers_table_is_set_and_a_students_work_is_kept_under_their_name() {
    let mut teacher = open("homework");
    fill(
        &mut teacher,
        "Link to a table of your own",
        "https://x.test/#/workbench?priors=1,3&likelihoods=1/2,1/10&name=A%26B&name=C",
    );
    fill(&mut teacher, "Question for table 1", "Is it A & B?");
    let assignment = teacher.now().data.get::<Homework>().unwrap().assignment().link();
    let start = |deck: &Deck, name: &str| {
        let mut deck = reopen(deck, &assignment[2..], false);
        fill(&mut deck, "Your name or number", name);
        press(&mut deck, &["Start"]);
        deck
    };
    let mut ada = start(&teacher, "Ada");
    assert!(render(&link(&ada)).contains("Is it A &amp; B?"));
    fill(&mut ada, "Your answer", "5/8");
    press(&mut ada, &["Check"]);
    assert!(says(&ada).starts_with("Right."));
    let bo = start(&ada, "Bo");
    assert!(says(&bo).starts_with("Work it out"));
    assert!(says(&start(&bo, " ADA ")).starts_with("Copy this code"));
}
