use crate::support::*;
use bayes_live::bayes::random::Random;
use bayes_live::course::COURSE;
use bayes_live::deck::{Mode, Origin, link as links};
use bayes_live::ui::action::Dialog;

#[test]
fn a_link_opens_at_the_landing_step_only_when_it_carries_data() {
    for (address, step) in [
        ("euro-priors", "none"),
        ("euro-priors?utm=1", "none"),
        ("euro-priors?heads=1", "all"),
        ("euro-priors?heads=1&step=1", "ten"),
        ("euro-priors?heads=1&step=ten", "ten"),
    ] {
        assert_eq!(COURSE.step(open(address).at()).id, step, "{address}");
    }
}

/// The steps whose headings have been reworded since format 1.
const REWORDED: [(&str, &str, &str); 8] = [
    ("workbench", "The workbench", "table"),
    ("frequency", "A few trials", "few"),
    ("belief", "A clue", "clues"),
    ("euro-problem", "10 spins", "ten"),
    ("code-euro", "10 spins", "ten"),
    ("euro-posteriors", "The prior", "flat"),
    ("euro-posteriors", "10 spins", "ten"),
    ("euro-priors", "10 spins", "ten"),
];

#[test]
fn links_of_format_1_open_the_same_step_with_the_same_readouts() {
    let recorded: Vec<&str> = include_str!("../links-format-1.tsv")
        .lines()
        .filter(|line| line.starts_with("#/"))
        .collect();
    assert_eq!(recorded.len(), 309);
    for line in recorded {
        let [address, heading, readouts] = line[2..].split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (deck, page) = (open(address), render(address));
        let (slug, step) = (deck.panel().prose.slug, COURSE.step(deck.at()));
        assert_eq!(refusal(&deck), "", "{address}");
        assert!(
            step.name == heading || REWORDED.contains(&(slug, heading, step.id)),
            "{address} opens {}",
            step.id
        );
        for (name, expected) in
            readouts.split_whitespace().map(|readout| readout.split_once('=').unwrap())
        {
            let (got, expected) = (stat(&page, name), expected.parse::<f64>().unwrap());
            assert!((got - expected).abs() <= 1e-9 * expected.abs(), "{address}: {name} is {got}");
        }
    }
}

#[test]
fn a_bad_value_is_named_and_the_story_is_shown() {
    let long = format!("euro-priors?x={}", "1".repeat(100_000));
    for (address, named) in [
        ("euro-priors?heads=-4", "heads=-4"),
        ("euro-priors?tails=1000000001", "1,000,000,000"),
        ("euro-priors?level=100", "50 to 99.9"),
        ("euro-priors?step=3", "none, ten, all, mystery"),
        ("your-prior?prior=beta:0,1", "0.1 to 1,000,000"),
        ("your-prior?prior=drawn:0,0", "some area"),
        ("dice-table?rolls=6,13", "has a 13"),
        ("dice-table?box=1,6", "2 to 100"),
        ("zoo-answer?seen=1,1,1&species=2", "3 species"),
        ("workbench?priors=1,1&likelihoods=1/2", "2 priors"),
        ("workbench?priors=1,1&likelihoods=0,0", "rules out every"),
        (&long, "100,000 characters"),
    ] {
        let deck = open(address);
        assert!(
            refusal(&deck).contains(named) && refusal(&deck).ends_with("shown instead."),
            "{}",
            refusal(&deck)
        );
        assert_eq!(deck.now().origin, Origin::Story);
    }
}

#[test]
fn an_unknown_panel_opens_the_contents() {
    let deck = open("nowhere");
    assert!(refusal(&deck).contains("nowhere") && deck.overlay.dialog == Some(Dialog::Contents));
}

#[test]
fn a_cut_or_garbled_link_opens_with_valid_data() {
    let (starts, mut random) = (all_links(), Random::new(9, 0));
    let junk = [
        "%", "%00", "é", "&", "=", ",", ";", "x", "/", "0", "999999", "e9", "-", ".", ":", "?",
        "#", "+",
    ];
    for _ in 0..3000 {
        let mut address = starts[random.below(starts.len())].clone();
        address.truncate(address.len() - random.below(2) * random.below(address.len()));
        for _ in 0..random.below(4) {
            let place = address.floor_char_boundary(random.below(address.len() + 1));
            address.insert_str(place, junk[random.below(junk.len())]);
        }
        let deck = open(&address);
        assert!(!says(&deck).contains("NaN"), "{address}");
        assert!(
            links::read(&COURSE, &deck.link(Mode::Reading)).unwrap().state == *deck.now(),
            "{address}"
        );
    }
}

#[test]
fn the_docs_list_each_panels_steps_and_keys() {
    for panel in COURSE.panels() {
        let start = format!("| `{}` |", panel.prose.slug);
        let row = include_str!("../../docs/links.md")
            .lines()
            .find(|line| line.starts_with(&start))
            .expect(&start);
        let names = |column: usize| {
            row.split('|').nth(column).unwrap().split('`').skip(1).step_by(2).collect::<Vec<_>>()
        };
        let keys =
            panel.code().keys.iter().copied().chain(panel.code().knobs.iter().map(|knob| knob.key));
        assert_eq!(
            names(2),
            Vec::from_iter(panel.prose.steps.iter().map(|step| step.id)),
            "{start}"
        );
        assert_eq!(names(3), Vec::from_iter(keys), "{start}");
        assert!(
            row.contains(&format!("**`{}`**", panel.prose.steps[panel.prose.landing].id)),
            "{start}"
        );
    }
}

#[test]
fn the_links_in_the_class_plans_open() {
    let plans = include_str!("../../docs/teaching.md");
    let links: Vec<&str> = plans.split('`').filter_map(|code| code.strip_prefix("#/")).collect();
    assert!(links.iter().filter(|link| link.starts_with("homework?")).count() >= 4);
    for link in links {
        assert_eq!(refusal(&open(link)), "", "{link}");
    }
}
