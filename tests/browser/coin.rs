use crate::harness::{Page, engine};
use crate::key;

/// Counts the canvas's pixels of exactly the triangle's colour.
const CURVE_PIXELS: &str = "
    await new Promise((done) => setTimeout(done, 450));
    await frame();
    const canvas = all('canvas').pop();
    const hex = getComputedStyle(canvas).getPropertyValue('--triangle').trim();
    const wanted = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4) count += data[at + 3] > 250 && wanted.every((c, i) => Math.abs(c - data[at + i]) < 4);
    return count;";

#[test]
fn clicks_move_both_posteriors() {
    let page = Page::open("euro-priors");
    [["Heads"; 8].as_slice(), &["Tails"; 2]].concat().iter().for_each(|side| page.click(side));
    page.shows("[data-stat='uniform.mean']", "75.0%");
    page.shows("[data-stat='triangle.mean']", "69.7%");
    page.fill("Number of heads", "140");
    page.fill("Number of tails", "110");
    ["56.0%", "55.7%", "49.8% – 62.0%", "49.7% – 61.8%"]
        .iter()
        .for_each(|text| page.shows(".stage table", text));
    page.address_has("heads=140&tails=110");
}

#[test]
fn huge_counts_draw_a_curve() {
    let page = Page::open("euro-priors");
    for (heads, tails) in [(565e3, 435e3), (0.0, 8e6), (1e9, 1e9)] {
        page.follow(&format!("euro-priors?heads={heads}&tails={tails}"));
        page.reads("uniform.mean", (heads + 1.0) / (heads + tails + 2.0));
        assert!(page.run(CURVE_PIXELS).as_u64().unwrap() > 600, "{heads}/{tails}");
    }
    if engine() == "chromium" {
        page.emulate(375, 667, 3, "dark");
        page.until("((c) => c.width === Math.round(c.getBoundingClientRect().width * 3))(document.querySelector('canvas'))");
        assert!(page.run(CURVE_PIXELS).as_u64().unwrap() > 600);
    }
}

#[test]
fn pointing_at_a_chart_reads_it_off_and_leaves_it_drawn() {
    let page = Page::open("euro-priors?step=ten");
    page.run("await frame()");
    page.point_at(".chart canvas", (0.7, 0.5));
    page.shows(".reading", "Chance of heads: 7");
    assert!(page.run(CURVE_PIXELS).as_u64().unwrap() > 600);
}

#[test]
fn bad_input_is_explained_and_loses_nothing() {
    let page = Page::open("euro-priors?heads=3&tails=1");
    for (typed, message) in
        [("lots", "“lots” is not a count"), ("2000000000", "limit of 1,000,000,000")]
    {
        page.fill("Number of heads", &format!("{typed}{}", key::ENTER));
        page.shows("[role=alert]", message);
        page.reads("heads", 3.0);
    }
    page.follow("euro-priors?heads=-4");
    page.shows("[role=alert]", "heads=-4");
    page.reads("heads", 140.0);
    page.click("Back to my spins");
    page.reads("heads", 3.0);
}

#[test]
fn rapid_clicks_all_count_and_survive_a_reload() {
    let page = Page::open("euro-priors");
    page.run(
        "for (let i = 0; i < 500; i++) { named('Heads').click(); if (i % 5 === 0) await null; }",
    );
    page.reload();
    page.reads("heads", 500.0);
}

#[test]
fn a_mystery_coin_plays_with_its_pause_in_place_and_reveals_on_screen() {
    let page = Page::open("euro-priors?step=mystery");
    page.use_phone();
    let place = |name: &str| {
        page.run(&format!("const box = named('{name}').getBoundingClientRect(); return [box.left, box.top + scrollY].map(Math.round)"))
    };
    let before = place("Play");
    page.click("Play");
    page.until("/heads=\\d\\d|tails=\\d\\d/.test(location.hash)");
    assert_eq!(place("Pause"), before);
    page.click("Pause");
    page.click("Reveal");
    page.shows(".takeaway", "The truth is");
    assert_eq!(
        page.value("document.querySelector('.takeaway').getBoundingClientRect().top > 0"),
        true
    );
    page.click("Heads");
    page.shows(".takeaway", "After 1 head and 0 tails");
    page.shows(".under", "Mystery coin (");
}

#[test]
fn a_handle_follows_a_drag_and_the_arrow_keys() {
    let page = Page::open("welcome");
    page.run("await frame()");
    page.drag(".chart canvas", &[(0.5, 0.5), (0.8, 0.5), (1.0, 0.5)]);
    page.shows(".pill", "100%");
    page.value("document.querySelector('.handle input').focus()");
    page.press(&key::LEFT.repeat(3));
    page.shows(".pill", "97%");
    page.click("Undo");
    page.shows(".pill", "100%");
}

#[test]
fn a_stroke_draws_a_prior_that_carries_to_the_verdict() {
    let page = Page::open("your-prior?prior=beta:1,1&heads=8&tails=2");
    page.run("await frame()");
    page.drag(".pad canvas", &[(0.01, 0.98), (0.55, 0.98), (0.99, 0.98)]);
    page.shows("[role=alert]", "needs some area");
    page.reads("yours.mean", 0.75);
    page.drag(".pad canvas", &[(0.45, 0.98), (0.7, 0.98), (0.99, 0.98)]);
    page.reads("yours.above-half", 0.0);
    page.click("Undo");
    page.reads("yours.mean", 0.75);
    page.value("document.querySelector('.surface').focus()");
    page.press(key::LEFT);
    // A key acts on the cursor as it was last drawn, which a busy machine may be slow to do.
    page.address_has("cursor=0.4");
    page.press(key::UP);
    page.address_has("80,90,80,80,80,80,80,80,80,80,80,80,80&");
    page.click("Nearly fair");
    page.click("More");
    page.click("To the verdict");
    page.address_has("#/euro-verdict?step=question&heads=8&tails=2&prior=beta:50,50");
}

#[test]
fn a_reload_hard_on_the_heels_of_a_click_keeps_it() {
    let page = Page::open("euro-priors");
    page.run(
        "for (let i = 0; i < 40; i++) { named('Heads').click(); await frame(); }
         window.old = true;
         setTimeout(() => location.reload());",
    );
    page.until("!window.old");
    page.reads("heads", 40.0);
}
