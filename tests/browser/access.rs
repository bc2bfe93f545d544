use crate::harness::{Page, engine, every_step, story_link};
use crate::key;
use bayes_live::course::COURSE;
use serde_json::json;

const VIOLATIONS: &str = "
    const { violations } = await axe.run({ resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)}`);";

/// Chromium emulates both sizes in both themes. The other engines check their own window.
#[test]
fn axe_finds_nothing() {
    let page = Page::open("welcome");
    let axe = std::fs::read_to_string(std::env::var("AXE").expect("run `make test`")).unwrap();
    page.wait(page.client.execute(&axe, Vec::new()));
    let looks =
        [(1366, 768, "light"), (375, 667, "dark"), (1366, 768, "dark"), (375, 667, "light")];
    let mut found = Vec::new();
    let mut check = |what: &str| {
        found.extend(
            page.run(VIOLATIONS).as_array().unwrap().iter().map(|rule| format!("{what}: {rule}")),
        )
    };
    for (look, (width, height, theme)) in
        looks.into_iter().enumerate().take(if engine() == "chromium" { 4 } else { 1 })
    {
        if engine() == "chromium" {
            page.emulate(width, height, 1, theme);
        }
        // The looks take the steps in turn, and each takes every panel's last with More open.
        for (turn, at) in every_step().into_iter().enumerate() {
            let is_last = at.step == COURSE.panel(at.place).prose.last_step();
            if is_last || turn % 2 == look % 2 {
                page.follow(&story_link(at));
                page.run(if is_last {
                    "named('More')?.click(); all('.choices button')[0]?.click()"
                } else {
                    "named('Hint')?.click()"
                });
                check(&format!("{} {width} {theme}", story_link(at)));
            }
        }
        for link in [
            "workbench?problem=1",
            "practice?skill=again&work=10000|||;7!",
            "practice?skill=table&help=setup",
            "practice?skill=predict&work=01000|||",
            "practice?skill=reading",
            "homework?set=odds:1:6",
            "homework?set=odds:1:6&student=A&view=2",
            "homework?set=odds:1:6&view=mark",
            "homework?set=again:2:6&view=print",
            "welcome?embed=1",
            "theorem?present=1",
            "theorem?notes=1",
            "euro-priors?heads=3",
            "euro-priors?heads=-4",
        ] {
            page.follow(link);
            check(link);
        }
        page.run("named('Your data').click(); await frame();");
        page.run("const box = all('textarea')[0]; box.value = 'n,heads\\n10,6\\n20,9\\n30,14\\nMean,2'; box.dispatchEvent(new Event('input', { bubbles: true })); await frame();");
        check("the preview");
        page.click("Close");
        for dialog in ["Contents", "Share", "Your data"] {
            page.run(&format!("named('{dialog}').click(); await frame();"));
            check(dialog);
            page.click("Close");
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_step_fits_its_screen() {
    let page = Page::open("welcome");
    let sideways = "return document.documentElement.scrollWidth > innerWidth";
    let scrolls = "return [document.documentElement, ...all('main *')].filter((e) => e.scrollHeight > e.clientHeight + 2 && (e.tagName === 'HTML' || getComputedStyle(e).overflowY === 'auto')).map((e) => `${e.className} by ${e.scrollHeight - e.clientHeight} at ${innerWidth}`)";
    let fits = |mode: &str, whole: bool| {
        let mut scrolling = Vec::new();
        for link in every_step().into_iter().map(story_link) {
            page.follow(&format!("{link}{mode}"));
            assert_eq!(page.run(sideways), false, "{link}{mode}");
            let found = whole.then(|| page.run(scrolls)).filter(|found| *found != json!([]));
            scrolling.extend(found.map(|found| format!("{link}{mode}: {found}")));
            assert_eq!(
                page.run(&format!("named('More')?.click(); await frame(); {sideways}")),
                false,
                "More on {link}{mode}"
            );
        }
        assert!(scrolling.is_empty(), "{}", scrolling.join("\n"));
    };
    if engine() != "chromium" {
        return fits("", false);
    }
    // 683 × 384 is the desktop at 200% zoom.
    for (width, height, mode) in [
        (1366, 768, ""),
        (320, 568, ""),
        (683, 384, ""),
        (1024, 768, "&present=1"),
        (1920, 1080, "&present=1"),
    ] {
        page.emulate(width, height, 1, "light");
        fits(mode, width > 1000);
    }
}

#[test]
fn a_burst_of_changes_is_announced_once() {
    let page = Page::open("welcome");
    let heard = page.run(
        "const heard = [], region = all('main > [aria-live]')[0];
         new MutationObserver(() => heard.push(region.textContent)).observe(region, { childList: true });
         for (let i = 0; i < 8; i++) { named('Heads').click(); await null; await null; }
         while (!heard.length) await frame();
         return heard;",
    );
    assert!(
        heard.as_array().unwrap().len() == 1 && heard[0].as_str().unwrap().contains("8 heads"),
        "{heard}"
    );
}

#[test]
fn tab_reaches_the_main_button_and_shows_its_focus() {
    let page = Page::open("dice-problem?step=evidence");
    let is_there = |_| {
        page.press(key::TAB);
        page.value("document.activeElement.getAttribute('aria-label')") == "Roll 8"
    };
    assert!((0..40).any(is_there));
    assert_eq!(page.value("getComputedStyle(document.activeElement).outlineStyle"), "solid");
    page.press(key::ENTER);
    page.address_has("rolls=8");
    assert_eq!(page.value("document.activeElement.getAttribute('aria-label')"), "Roll 8");
}

#[test]
fn long_numbers_stay_whole_and_in_their_cells_on_a_phone() {
    let page = Page::open("welcome");
    let broken = "return all('.stage data').filter((e) => e.getClientRects().length > 1 || e.getBoundingClientRect().right > e.closest('td, p').getBoundingClientRect().right + 1).length";
    for width in [320, 390] {
        if engine() == "chromium" {
            page.emulate(width, 667, 1, "light");
        }
        for link in [
            "dice-table?rolls=1x2000,12",
            "dice-table?rolls=1,2,3,4,5,6,7,1,2",
            "dice-table?rolls=6,2,3",
            "euro-verdict?step=3&heads=2000",
            "zoo-answer?species=1000",
            "euro-priors?heads=565000&tails=435000",
        ] {
            page.follow(link);
            assert_eq!(page.run(broken), 0, "{link}");
        }
    }
}

#[test]
fn focus_never_drops_to_the_body() {
    let page = Page::open("welcome?heads=3");
    for (link, name, lands_on) in [
        ("dice-again?rolls=6", "Remove roll 6", ".card"),
        ("euro-problem", "Use my 3 spins from “How to change your mind”", ".card"),
        ("euro-priors?heads=-4", "Dismiss", ".card"),
        ("theorem?step=prior&ill=0.5", "Back to the story", ".card"),
    ] {
        page.follow(link);
        page.run(&format!("named('{name}').focus()"));
        page.press(key::ENTER);
        page.until(&format!("document.activeElement.matches('{lands_on}')"));
    }
    page.follow("euro-priors");
    page.click("More");
    page.run("named('Show the scaled likelihood').focus()");
    page.press(key::ESCAPE);
    page.until("document.activeElement.textContent === 'More'");
}

#[test]
fn more_covers_no_text_and_closes_with_the_step() {
    let page = Page::open("euro-priors");
    page.click("More");
    let apart = "const [prose, more] = all('.prose, .more').map((e) => e.getBoundingClientRect()); return more.left >= prose.right";
    assert_eq!(page.run(apart), true);
    page.press(key::PAGE_DOWN);
    page.until("document.querySelector('.more').hidden");
}

#[test]
fn a_term_lights_its_part_of_the_figure_and_opens_its_meaning() {
    let page = Page::open("dice-table?step=posterior");
    page.value("document.querySelector('.prose .likelihood').focus()");
    page.until("document.querySelector('.card').dataset.lit === 'likelihood'");
    page.press(key::ENTER);
    page.until("getComputedStyle(document.activeElement, '::after').content.length > 8");
}

#[test]
fn many_dice_and_a_short_window_leave_everything_readable() {
    let page = Page::open("dice-problem?step=hypotheses&box=4,6,8,12,20");
    page.use_phone();
    assert_eq!(page.run("await frame(); return all('.lineup > div').filter((e) => e.scrollWidth > e.clientWidth).length"), 0);
    if engine() == "chromium" {
        page.emulate(1366, 657, 1, "light");
    }
    page.follow("workbench?priors=1,2,3&likelihoods=1,1,1");
    assert_eq!(page.run("const table = all('.stage .table')[0]; return table.scrollHeight - table.clientHeight < 2"), true);
}
