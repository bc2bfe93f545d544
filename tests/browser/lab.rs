//! The lab's jobs, each from an empty page to the copied result.

use crate::harness::Page;
use crate::key;

fn start(slug: &str) -> Page {
    let page = Page::open(slug);
    page.use_phone();
    page.spy();
    page.shows(".badge", "Example");
    page.click("Clear");
    page.shows(".takeaway", "There is no data yet");
    page
}

/// Types into one field, and reaches each later one with Tab.
fn type_along(page: &Page, first: &str, texts: &[&str]) {
    page.fill(first, &texts.join(key::TAB));
}

#[track_caller]
fn copies(page: &Page, parts: &[&str]) {
    page.click("Copy result");
    page.shows("[role=status]", "Result copied.");
    let copied = page.value("window.copied");
    for part in parts {
        assert!(copied.as_str().unwrap().contains(part), "no “{part}” in {copied}");
    }
}

#[test]
fn fourteen_of_twenty_patients_with_a_prior_of_40_percent() {
    let page = start("rate");
    type_along(&page, "What counts", &["responded", "patients", "14", "20"]);
    page.fill("Above, %", "60");
    page.click("Typical rate");
    page.shows(".sentence", "worth");
    type_along(&page, "Expected rate", &["40", "10"]);
    copies(
        &page,
        &[
            "The “responded” rate is about 60.0%",
            "It is 51.0% likely to be above 60%.",
            "Data: 14 of 20 patients (“responded”). Prior: Beta(4, 6).",
            "/rate.html#/rate?yes=14&no=6&outcome=responded&unit=patients&prior=beta:4,6&from=0.6",
        ],
    );
}

#[test]
fn no_defects_in_300() {
    let page = start("rate");
    type_along(&page, "What counts", &["defective", "parts", "0", "300"]);
    page.click("At most");
    copies(
        &page,
        &[
            "You can be 95% sure that the “defective” rate is under 0.99%.",
            "0 of 300 parts",
            "flat",
        ],
    );
}

#[test]
fn two_groups_and_their_figure() {
    let page = start("compare");
    type_along(&page, "Name of group 1", &["Old", "120", "2,400", "<New>", "151", "2380"]);
    copies(
        &page,
        &[
            "higher for <New> than for Old, by about 1.3 points (95% interval: 0.03 to 2.7 points). <New> is 97.8% likely",
        ],
    );
    page.click("Save figure");
    page.until("window.savedAs === 'compare.png'");
    page.click("More");
    page.click("Save as SVG");
    page.until("window.savedAs.endsWith('.svg')");
    let text = page.run("return new DOMParser().parseFromString(decodeURIComponent(window.saved.split(',')[1]), 'image/svg+xml').documentElement.textContent");
    for part in ["Which does better?", "<New>, 151 of 2,380", "97.8%", "Beta(1, 1)"] {
        assert!(text.as_str().unwrap().contains(part), "no “{part}” in {text}");
    }
}

#[test]
fn faults_before_and_after() {
    let page = start("counts");
    type_along(&page, "What counts", &["faults", "years", "Before", "18", "3.5"]);
    type_along(&page, "Name of group 2", &["After", "9", "4.25"]);
    page.click("Lower");
    page.reads("beats", 1.0 - 0.012_278_549_638_58);
    copies(
        &page,
        &[
            "The “faults” rate looks lower for After, at about 0.42 times that for Before",
            "After is 98.8% likely to have the lower rate.",
            "After, 9 in 4.25 years",
        ],
    );
}

#[test]
fn handles_follow_the_pointer_and_the_keys() {
    let page = Page::open("rate?yes=5000&no=5000");
    page.drag("canvas", &[(0.3, 0.5), (0.4, 0.5)]);
    page.until("/from=0.49\\d*&to=1/.test(location.hash)");
    page.follow("compare");
    page.value("document.querySelector('[aria-label=Gain]').focus()");
    page.press(&key::LEFT.repeat(2));
    page.address_has("margin=-0.001");
    page.shows(".findings", "or under 0.1 points lower");
}

#[test]
fn a_log_of_visitors_becomes_groups() {
    let page = Page::open("compare");
    page.click("Your data");
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/experiment-log.csv");
    page.wait(page.find("input[type=file]").send_keys(file));
    page.shows(".found", "control: 1 of 3; new: 2 of 2.");
    page.click("Use this data");
    page.reads("g2.mean", 0.75);
    page.shows(".takeaway", "“converted” rate");

    page.click("Your data");
    page.run(
        "const box = all('textarea')[0];
         box.value = 'Arm,Wins,Trials\\nZo\\u00e9,1,2\\nZoe\\u0301,\\uff13,4\\nAl,0,1';
         box.dispatchEvent(new Event('input', { bubbles: true }));",
    );
    page.shows(".found", "Zoé: 4 of 6; Al: 0 of 1.");
}

#[test]
fn an_example_is_picked_from_its_menu() {
    let page = Page::open("rate");
    page.value("document.querySelector('[aria-label=Examples]').focus()");
    page.press(key::DOWN);
    page.address_has("outcome=defective");
}
