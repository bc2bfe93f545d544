use crate::support::*;
use bayes_live::app::still;
use bayes_live::course::COURSE;
use bayes_live::topics::closing::glossary::GLOSSARY;
use bayes_live::ui::Node;

#[test]
fn every_panel_renders_soundly_with_any_data() {
    for link in all_links() {
        assert_eq!(refusal(&open(&link)), "", "{link}");
        let page = render(&link);
        assert!(
            page.contains(&format!(">{}</span></h1>", open(&link).panel().prose.title)),
            "{link}"
        );
        let figure = page.split("class=\"stage\"").nth(1).unwrap().split("<footer").next().unwrap();
        let words = without_tags(figure).split_whitespace().collect::<Vec<_>>().join(" ");
        for flaw in ["NaN", "\"inf", "\"-inf"] {
            assert!(!page.contains(flaw), "{link} shows {flaw:?}");
        }
        for flaw in [
            " inf", " 1 heads", " 1 tails", " 1 spins", " 1 rolls", " 1 zoos", "100.0%", " 0.0%",
            "-0.",
        ] {
            assert!(!words.contains(flaw), "{link} shows {flaw:?} in {words}");
        }
    }
}

#[test]
fn the_results_under_more_are_in_the_page_while_it_is_closed() {
    let readouts = |page: &str| -> Vec<String> {
        let name_and_value = |rest: &str| rest.split('"').take(3).collect();
        page.split("data-stat=\"").skip(1).map(name_and_value).collect()
    };
    for link in all_links() {
        assert_eq!(readouts(&still::markup(&open(&link))), readouts(&render(&link)), "{link}");
    }
}

#[test]
fn the_glossary_links_each_term_to_a_step_that_uses_it() {
    for term in GLOSSARY {
        let deck = open(&term.link[2..]);
        let text = without_tags(COURSE.text(deck.at()).html).to_lowercase();
        assert!(
            refusal(&deck).is_empty() && text.contains(&term.name.to_lowercase()),
            "{}",
            term.name
        );
    }
}

/// Links that readers may have saved. Lines may be added to this file, and never changed.
#[test]
fn saved_links_give_the_same_readouts() {
    let lines = include_str!("../saved-links.txt").lines();
    for line in lines.filter(|line| line.starts_with("#/")) {
        let mut parts = line.split(' ');
        let link = &parts.next().unwrap()[2..];
        assert_eq!(refusal(&open(link)), "");
        let page = render(link);
        for (name, expected) in parts.map(|part| part.split_once('=').unwrap()) {
            let (top, bottom) = expected.split_once('/').unwrap_or((expected, "1"));
            let expected = top.parse::<f64>().unwrap() / bottom.parse::<f64>().unwrap();
            assert!(
                (stat(&page, name) - expected).abs() < 1e-6,
                "{link}: {name} is {}",
                stat(&page, name)
            );
        }
    }
}

#[test]
fn a_mystery_is_not_in_the_page_before_its_reveal() {
    for (panel, data) in
        [("dice-mystery", "rolls=3"), ("euro-priors", "heads=3"), ("belief", "clues=0")]
    {
        let page =
            |seed: u32, state: &str| render(&format!("{panel}?{data}&mystery={state}&seed={seed}"));
        assert!((1..20).all(|seed| page(seed, "hidden") == page(0, "hidden")), "{panel}");
        assert!((1..20).any(|seed| page(seed, "revealed") != page(0, "revealed")), "{panel}");
    }
}

#[test]
fn the_code_on_show_is_the_source() {
    let bare = |text: &str| {
        text.replace("&lt;", "<").replace("&amp;", "&").split_whitespace().collect::<String>()
    };
    for (slug, source) in [
        ("code-pmf", include_str!("../../src/bayes/pmf.rs")),
        ("code-suite", include_str!("../../src/bayes/suite.rs")),
        ("code-dice", include_str!("../../src/topics/dice/model.rs")),
        ("code-euro", include_str!("../../src/topics/coin/model/grid.rs")),
    ] {
        let page = render(slug);
        let lines: Vec<&str> =
            page.split("--indent:").skip(1).map(|line| line.split_once("\">").unwrap().1).collect();
        assert!((10..=21).contains(&lines.len()), "{slug} has {} lines", lines.len());
        for line in lines {
            assert!(
                bare(source).contains(&bare(&without_tags(line.split("</code>").next().unwrap()))),
                "{line}"
            );
        }
    }
}

#[test]
fn the_readers_text_stays_text() {
    let link = "workbench?priors=3,1&name=%E2%80%AE%3Cb%3E%01x&name=%3D1%2B1";
    assert!(render(link).contains("<bdi>&lt;b&gt; x</bdi>"));
    assert_eq!(takeaway(link), "<b> x is the most likely, at 3/4 = 75.0%.");
    let figure = open(link).figure();
    let Node::Table(table) = figure.results()[0] else { panic!("no table") };
    assert_eq!(table.values()[0], ["Name", "Prior", "Likelihood", "Product", "Posterior"]);
    assert_eq!(table.values()[2], ["'=1+1", "0.25", "1", "0.25", "0.25"]);
}

#[test]
fn five_coins_give_the_fractions_worked_by_hand() {
    // x² (1 − x) at 0.1, 0.3, 0.5, 0.7 and 0.9, in thousandths.
    let likelihoods = [("c10", 9.0), ("c30", 63.0), ("c50", 125.0), ("c70", 147.0), ("c90", 81.0)];
    for (orders, factor) in [(0, 1.0), (1, 3.0)] {
        let page = render(&format!("five-coins?step=orders&orders={orders}"));
        for (coin, thousandths) in likelihoods {
            assert!(
                (stat(&page, &format!("{coin}.likelihood")) - factor * thousandths / 1000.0).abs()
                    < 1e-12
            );
            assert!(
                (stat(&page, &format!("{coin}.posterior")) - thousandths / 425.0).abs() < 1e-12
            );
            assert!(page.contains(&format!(">{thousandths}/425<")));
        }
    }
    for (coins, next) in [("5", 258.1 / 425.0), ("all", 0.6)] {
        assert!((stat(&render(&format!("five-coins?coins={coins}")), "next") - next).abs() < 1e-9);
    }
}

#[test]
fn three_curves_read_the_prior_the_binomial_and_their_product() {
    let (page, binomial) = (render("three-curves?cursor=0.7"), 45.0 * 0.7_f64.powi(8) * 0.3 * 0.3);
    for (name, expected) in [("prior", 1.2), ("likelihood", binomial), ("product", 1.2 * binomial)]
    {
        assert!((stat(&page, name) - expected).abs() < 1e-9, "{name}");
    }
    assert_eq!(stat(&render("three-curves?cursor=1"), "likelihood"), 0.0);
}
