//! What browsers and extensions do to a page.

use crate::harness::Page;
use crate::key;
use bayes_live::course::COURSE;

/// As a browser's translation does.
const TRANSLATE: &str = "
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
    for (const text of texts) text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));";

#[test]
fn a_translated_page_keeps_its_numbers_right_through_the_whole_lesson() {
    let page = Page::open("euro-priors?step=ten");
    page.run(TRANSLATE);
    page.click("Tails");
    page.shows("[data-stat='uniform.mean']", "69.2%");
    page.follow("welcome");
    let steps = COURSE.positions(COURSE.section_of(0)).len();
    page.run(&format!(
        "for (let step = 0; step < {steps}; step++) {{
            for (const button of [all('.own button')[0], all('.choices button')[0], named('Hint'), named('More'), all('button.next')[0]]) {{
                {{ {TRANSLATE} }}
                button?.click();
                for (let i = 0; i < 5; i++) await null;
            }}
            await frame();
        }}"
    ));
    page.address_has("#/onward");
    assert_eq!(page.value("document.getElementById('stopped').hidden"), true);
}

#[test]
fn bare_events_under_the_names_of_richer_ones_do_no_harm() {
    let page = Page::open("your-prior?heads=3");
    page.run(
        "for (const kind of ['keydown', 'click', 'pointerdown', 'pointermove', 'drop', 'dragover', 'message', 'paste']) {
            for (const target of [window, ...all('input, canvas, .surface, .prose b')]) target.dispatchEvent(new Event(kind, { bubbles: true }));
        }",
    );
    page.click("Heads");
    page.reads("heads", 4.0);
}

#[test]
fn a_trap_is_announced_and_its_reload_keeps_the_data() {
    let page = Page::open("euro-priors");
    page.click("Heads");
    page.address_has("heads=1");
    page.run("dispatchEvent(new ErrorEvent('error', { error: new window.WebAssembly.RuntimeError('unreachable') })); window.old = true;");
    page.shows("[role=alert]", "this page has stopped");
    page.click_on(&page.find("#stopped button"));
    page.until("!window.old");
    page.reads("heads", 1.0);
}

#[test]
fn a_history_write_that_is_refused_is_tried_again() {
    for refusal in ["throw new DOMException('', 'SecurityError')", ""] {
        let page = Page::open("welcome");
        page.run(&format!("history.pushState = history.replaceState = () => {{ {refusal} }};"));
        page.press(key::PAGE_DOWN);
        page.shows("h2", "A few drops");
        page.run("delete history.pushState; delete history.replaceState;");
        page.address_has("#/frequency");
        page.wait(page.client.back());
        page.address_has("#/welcome");
    }
}
