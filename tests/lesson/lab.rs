//! The lab's sentences and fields.

use crate::support::*;
use bayes_live::deck::Deck;
use bayes_live::input::pasted::Paste;
use bayes_live::panel::Move;
use bayes_live::ui::Action;
use bayes_live::ui::action::{Change, Request};
use std::rc::Rc;

/// What Copy result gives, but for the link.
fn report(deck: &Deck) -> String {
    match Move::Press("Copy result").action(&deck.figure()) {
        Some(Action::Ask(Request::Report(text))) => text.to_string(),
        _ => panic!("nothing to copy"),
    }
}

fn paste(deck: &mut Deck, text: &str, adding: bool) {
    let importer = deck.figure().importer.unwrap();
    let found = Paste::new(text, importer.kind).unwrap().reading().unwrap().clone().unwrap();
    act(deck, (importer.edit)(Rc::new(found), adding).own());
}

#[test]
fn a_comparison_that_the_prior_drives_names_no_leader() {
    for link in [
        "compare?groups=0/50,10/10000",
        "compare?groups=10/10000,0/50&better=lower",
        "compare?groups=50/50,9990/10000",
        "compare?groups=0/50,10/10000,12/10000",
        "counts?groups=0/1,0/1000",
        "counts?groups=0/24,0/24000",
        "counts?groups=0/5,0/10",
        "compare?groups=10/100,100/1000",
    ] {
        let says = takeaway(link);
        assert!(
            says.starts_with("There is too little data") && !says.contains("Group"),
            "{link}: {says}"
        );
    }
    for link in [
        "compare?groups=5/50,10/10000",
        "compare?groups=0/40,3/35",
        "counts?groups=9/1,0/1000",
        "compare?groups=1/2,3/1000000000",
    ] {
        assert!(takeaway(link).starts_with("The rate looks"), "{link}");
    }
}

#[test]
fn the_sentences_fit_the_data() {
    for (link, expected) in [
        (
            "rate?yes=0",
            "There is no data yet. On the prior alone, the rate is 95% likely to be between 2.5% and 97.5%.",
        ),
        // 1 − 0.05^(1/301)
        (
            "rate?no=300&interval=at-most&outcome=bad",
            "You can be 95% sure that the “bad” rate is under 0.99%.",
        ),
        ("rate?no=300", "95% sure that it is under 0.99%."),
        (
            "compare?groups=100/1000,300/1000,0/0",
            "Against Group 1, Group 2 is > 99.99% likely to be higher.",
        ),
        ("counts?groups=0/10,15/10", "the size of the ratio depends heavily on the prior"),
        ("rate?yes=0&interval=hdi", "no single shortest interval"),
        ("rate?yes=90&no=10&prior=beta:10,90", "The prior and the data clash"),
        (
            "rate?yes=14&no=6&prior=beta:4,6&from=0.6",
            "With the flat prior, it is 80.0% likely to be above 60%.",
        ),
        ("compare?groups=0/0,0/0", "There is no data yet"),
        ("compare?groups=3/9,0/0", "There is none yet for Group 2."),
        (
            "compare?groups=7/10,7/10",
            "looks about the same for Group 2 as for Group 1 (95% interval: 36.2 points lower to 36.2 higher",
        ),
        (
            "compare?groups=151/2380,120/2400",
            "looks higher for Group 1 than for Group 2, by about 1.3 points (95% interval: 0.03 to 2.7 points). Group 1 is 97.8% likely",
        ),
        (
            "compare?groups=120/2400,151/2380&margin=0.005",
            "Group 2 is 89.6% likely to be over 0.5 points higher.",
        ),
        ("compare?groups=5/10,5/10,1/10", "Group 1 and Group 2 tie"),
        (
            "counts?groups=11/4&outcome=calls&unit=hours",
            "The “calls” rate is about 2.9 per hour (95% interval: 1.5 to 4.8).",
        ),
        ("counts?groups=0/10,0/10", "No group has had an event."),
        ("counts?groups=3/,1/2", "give the exposure for Group 1."),
        ("fair-die?faces=0,0", "no rolls yet"),
        (
            "fair-die?faces=2,2,2,2,2,20",
            "face 6 strays furthest: it came up 20 times, where a fair die averages 5.",
        ),
        ("fair-die?faces=5,5,5,5", "every face came up equally often"),
        ("fair-die?faces=9,11,10,13,11,6", "more rolls if it is fair"),
    ] {
        let report = report(&open(link));
        assert!(report.contains(expected), "{link}: {report}");
    }
    for link in [
        "rate?no=300",
        "rate?yes=1000&prior=beta:0.5,0.5",
        "rate?yes=12&no=88&prior=beta:10,90",
        "counts?groups=0/9,900/1",
    ] {
        assert!(!report(&open(link)).contains("clash"), "{link}");
    }
}

#[test]
fn a_link_with_counts_takes_no_words_from_the_example() {
    for link in ["rate?yes=1", "compare?groups=1/2,3/4", "counts?groups=1/2", "fair-die?faces=1,2"]
    {
        let slug = link.split('?').next().unwrap();
        assert!(
            render(slug).contains("class=\"badge\"") && !render(link).contains("class=\"badge\"")
        );
        assert!(!report(&open(link)).contains('“'), "{link}");
    }
}

#[test]
fn a_bad_count_is_named_beside_its_field_and_waits_to_be_mended() {
    let mut deck = open("compare?groups=1/10,2/10");
    for (text, why) in
        [("-1", "not a count"), ("2000000000", "past the limit"), ("25", "25 is more than the 10")]
    {
        fill(&mut deck, "How many in group 2", text);
        assert!(deck.drafts()[0].refusal.as_ref().unwrap().to_string().contains(why), "{text}");
        assert_eq!(link(&deck), "compare?groups=1/10,2/10");
    }
    fill(&mut deck, "Size of group 2", "100");
    assert_eq!(link(&deck), "compare?groups=1/10,25/100");

    let mut deck = open("counts?groups=1/2");
    fill(&mut deck, "Exposure of group 1", "0");
    assert!(deck.drafts()[0].refusal.as_ref().unwrap().to_string().contains("above 0"));
    for link in [
        "compare?groups=3/2,1/2",
        "compare?groups=1/2",
        "counts?groups=1/0",
        "counts?prior=beta:1,1",
        "rate?from=0.6&to=0.5",
        "rate?null=0",
        "fair-die?faces=3",
    ] {
        assert!(refusal(&open(link)).starts_with("The link has a bad value"), "{link}");
    }
}

#[test]
fn a_prior_can_be_typed_in_either_order() {
    let mut deck = open("rate?yes=1");
    press(&mut deck, &["Typical rate"]);
    fill(&mut deck, "Expected rate", "1%");
    fill(&mut deck, "Weight of the prior", "200");
    assert!(link(&deck).contains("prior=beta:2,198"), "{}", link(&deck));

    let mut deck = open("counts?groups=1/2&form=1");
    fill(&mut deck, "Weight of the prior", "6");
    fill(&mut deck, "Expected rate", "3");
    assert!(link(&deck).contains("prior=gamma:6,2"), "{}", link(&deck));
}

#[test]
fn pasted_data_brings_its_words_and_adds_by_name() {
    let mut deck = open("compare");
    paste(&mut deck, "Arm,Cured,Patients\nDrug,7,10\nPlacebo,4,10", false);
    paste(&mut deck, "Arm,Cured,Patients\nplacebo,1,5\nDiet,2,3", true);
    assert_eq!(
        link(&deck),
        "compare?groups=7/10,5/15,2/3&name=Drug&name=placebo&name=Diet&outcome=Cured&unit=patients"
    );
    paste(&mut deck, "Arm,Cured,Patients\nÉcole Ltd.,2,4", true);
    paste(&mut deck, "Arm,Cured,Patients\nÉCOLE LTD,3,5", true);
    assert!(link(&deck).starts_with("compare?groups=7/10,5/15,2/3,5/9&"), "{}", link(&deck));

    let mut deck = open("rate");
    paste(&mut deck, "yes no no", false);
    paste(&mut deck, "no yes", true);
    assert!(link(&deck).ends_with("progress=1/1,1/2,1/3,1/4,2/5"), "{}", link(&deck));
    fill(&mut deck, "Out of", "6");
    assert!(!link(&deck).contains("progress"));
    act(&mut deck, Change::Undo);
    assert_eq!(deck.figure().results().len(), 3);

    let mut deck = open("fair-die");
    paste(&mut deck, "1 2 2 4", false);
    assert_eq!(link(&deck), "fair-die?faces=1,2,0,1,0,0");
    paste(&mut deck, "Face,Count\n1,5\n2,3\n3,9\n4,0", false);
    assert_eq!(link(&deck), "fair-die?faces=5,3,9,0");
}

#[test]
fn added_groups_with_no_names_are_never_pooled() {
    let counts = |deck: &Deck| link(deck).split(['=', '&']).nth(1).unwrap().to_owned();
    let mut deck = open("compare?groups=0/0,0/0");
    paste(&mut deck, "14 of 20", true);
    paste(&mut deck, "9 of 20", true);
    assert_eq!(counts(&deck), "14/20,9/20");
    paste(&mut deck, "Successes,Trials\n3,10\n5,8", true);
    assert_eq!(counts(&deck), "14/20,9/20,3/10,5/8");

    let mut deck = open("counts?groups=11/4");
    paste(&mut deck, "Events,Hours\n3,2", true);
    assert_eq!(counts(&deck), "14/6");
    paste(&mut deck, "Events,Hours\n5,1\n7,3", true);
    assert_eq!(counts(&deck), "14/6,5/1,7/3");
}
