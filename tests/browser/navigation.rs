use crate::harness::Page;
use crate::key;
use bayes_live::course::COURSE;

#[test]
fn the_keyboard_walks_the_whole_lesson() {
    let page = Page::open("welcome");
    for (place, panel) in COURSE.section_of(0).zip(COURSE.panels()) {
        page.until(&format!(
            "document.querySelector('h1').textContent === \"{}\"",
            panel.prose.title
        ));
        page.until(&format!("document.title.startsWith(\"{}\")", panel.prose.title));
        assert!(place == 0 || page.value("document.activeElement.tagName") == "H1");
        page.press(&[key::RIGHT, key::PAGE_DOWN][place % 2].repeat(panel.prose.steps.len()));
    }
    page.press(&[key::LEFT, key::PAGE_UP].concat());
    page.address_has("#/result-problems");
    let requests = page.site.requests.lock().unwrap().clone();
    assert_eq!(
        requests.len(),
        std::collections::HashSet::<&String>::from_iter(&requests).len(),
        "{requests:?}"
    );
    assert_eq!(page.value("performance.getEntriesByType('resource').filter((r) => !r.name.startsWith(location.origin)).length"), 0);
}

#[test]
fn clicking_faces_reproduces_the_dice_story() {
    let page = Page::open("dice-table?rolls=");
    for (face, expected) in [("Roll 6", "0 4/9 1/3 2/9"), ("Roll 8", "0 0 9/13 4/13")] {
        page.click(face);
        assert_eq!(
            page.run("return all('[data-stat$=posterior]').map((e) => e.textContent).join(' ')"),
            expected
        );
    }
    page.click("More");
    page.fill("Dice in the box", &format!("4, 6{}", key::ENTER));
    page.shows("[role=alert]", "No die in the box has an 8");
    page.reads("d12.posterior", 4.0 / 13.0);
    page.click("Remove roll 8");
    page.reads("d6.posterior", 4.0 / 9.0);
}

#[test]
fn history_and_reloads_keep_every_panels_data() {
    let page = Page::open("welcome");
    ["Heads", "Heads", "Start the lesson"].iter().for_each(|name| page.click(name));
    page.click("Drop 1");
    page.address_has("play=1");
    page.wait(page.client.back());
    page.reads("heads", 2.0);
    page.click("Tails");
    page.wait(page.client.forward());
    page.shows(".takeaway", "11 drops");
    page.reload();
    page.click("Contents");
    page.click_on(&page.find(".contents a[href='#/welcome']"));
    page.reads("tails", 0.0);
    page.click("Back to my spins");
    page.reads("tails", 1.0);
    page.follow("welcome?heads=9");
    page.reads("heads", 9.0);
    page.click("Undo");
    page.reads("heads", 2.0);
}

#[test]
fn the_zoo_takes_sightings_and_its_sampler_can_be_stopped() {
    let page = Page::open("zoo-answer?seen=3,2");
    page.click("Bear");
    page.reads("next.6", 31.0 / 1218.0);
    page.follow("zoo-evidence");
    page.shows(".takeaway", "over 1,000 mixes");
    page.click("Up to a million");
    page.until("document.querySelector('progress').value > 3000");
    page.click("Stop");
    page.until(
        "((bar) => bar.value === bar.max && bar.max < 1e6)(document.querySelector('progress'))",
    );
}

#[test]
fn an_unknown_panel_opens_the_contents_with_a_message() {
    let page = Page::open("nowhere");
    page.shows("dialog [role=alert]", "no panel called “nowhere”");
    page.press(key::ESCAPE);
    page.until("!document.querySelector('dialog').open");
}

#[test]
fn a_render_just_after_escape_does_not_reopen_the_dialog() {
    let page = Page::open("euro-priors?heads=1");
    page.click("Contents");
    page.shows("dialog", "Forget my work");
    page.run("addEventListener('close', (event) => event.stopPropagation(), true);");
    page.press(key::ESCAPE);
    page.run("named('Heads').click(); await frame();");
    page.reads("heads", 2.0);
    assert_eq!(page.value("document.querySelector('dialog').open"), false);
}

#[test]
fn each_sighting_strikes_out_the_zoos_that_lack_the_animal() {
    let page = Page::open("zoo-problem");
    for (animal, left) in [("Lion", 32), ("Lion", 32), ("Elephant", 16), ("Bear", 8)] {
        page.click(animal);
        page.until(&format!("[...document.querySelectorAll('.zoos span')].filter((e) => getComputedStyle(e).opacity === '1').length === {left}"));
    }
}

#[test]
fn the_browsers_back_closes_a_dialog_and_costs_no_extra_press_later() {
    let page = Page::open("welcome");
    page.click("Start the lesson");
    page.click("Contents");
    page.wait(page.client.back());
    page.until("!document.querySelector('dialog').open && location.hash === '#/frequency'");
    page.click("Contents");
    page.click("Close");
    page.wait(page.client.back());
    page.until("document.querySelector('main').dataset.panel === 'welcome'");
}

#[test]
fn a_link_with_own_data_opens_at_the_figure_under_its_strip() {
    let page = Page::blank(crate::harness::Host::Plain);
    page.use_phone();
    page.load("euro-priors?heads=160&tails=90");
    page.shows(".own-strip", "Your spins: 160 heads, 90 tails");
    page.until("document.querySelector('.card').getBoundingClientRect().bottom <= innerHeight");
    page.click("Back to the story");
    page.reads("heads", 140.0);
}
