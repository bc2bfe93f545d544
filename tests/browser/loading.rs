//! The page for each panel, and code that comes by chapter.

use crate::harness::{Host, Page, dist, engine, files_until_live};
use crate::key;
use bayes_live::course::COURSE;
use serde_json::json;
use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::time::Duration;

/// A page whose code does not come until `mend`.
fn stalled(address: &str) -> Page {
    let page = Page::blank(Host::Plain);
    page.use_phone();
    if engine() == "chromium" {
        page.devtools("Emulation.setScrollbarsHidden", json!({ "hidden": true }));
    }
    page.site.stall("main.wasm");
    page.go(&format!("{}{address}", page.site.url));
    page
}

fn go_live(page: &Page) {
    page.site.mend();
    page.until_live();
}

/// An element's text, and its box.
type Placed = (String, [f64; 4]);

fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    text.split_once(before).unwrap().1.split_once(after).unwrap().0
}

#[test]
fn each_page_has_its_own_words_description_and_picture() {
    let (mut descriptions, mut pictures) = (HashSet::new(), HashSet::new());
    for panel in COURSE.panels() {
        let (prose, text) = (panel.prose, &panel.code().texts[0]);
        let page = std::fs::read_to_string(dist().join(format!("{}.html", prose.slug))).unwrap();
        assert!(between(&page, "<title>", "</title>").starts_with(prose.title));
        assert!(page.contains(text.html.split("<a ").next().unwrap()), "{}", prose.slug);
        assert!(text.task.as_ref().is_none_or(|task| page.contains(task.ask)));
        assert!(between(&page, "<noscript>", "</noscript>").contains("handout.html"));
        assert!(!page.contains("<canvas") && !page.contains("href=\"#/"));
        let description = between(&page, "name=\"description\" content=\"", "\"").to_owned();
        assert!(description.len() > 40 && descriptions.insert(description), "{}", prose.slug);
        let picture = std::fs::read(dist().join(format!("previews/{}.png", prose.slug))).unwrap();
        assert!(between(&page, "og:image", ">").contains(prose.slug));
        assert!(picture.starts_with(b"\x89PNG") && pictures.insert(picture));
    }
}

#[test]
fn every_page_comes_alive_in_place() {
    let boxes = "return all('h1, .prose, .task, .takeaway, .pill, table, .controls, main button, footer').map((e) => { const box = e.getBoundingClientRect(); return [e.textContent, [box.left, box.top + scrollY, box.width, box.height]]; })";
    let page = stalled("");
    for panel in COURSE.panels() {
        page.value("localStorage.clear()");
        page.site.stall("main.wasm");
        page.go(&format!("{}{}.html", page.site.url, panel.prose.slug));
        page.run(
            "document.getAnimations().forEach((animation) => animation.finish()); await frame();",
        );
        let before: Vec<Placed> = serde_json::from_value(page.run(boxes)).unwrap();
        let undrawn = "return all('.plot').filter((plot) => plot.offsetHeight && ![...plot.querySelectorAll('path')].some((path) => path.getBoundingClientRect().width > 0)).length";
        assert_eq!(page.run(undrawn), 0, "{}", panel.prose.slug);
        go_live(&page);
        let after: Vec<Placed> =
            serde_json::from_value(page.run(&format!("await frame(); await frame(); {boxes}")))
                .unwrap();
        assert_eq!(before.len(), after.len(), "{}", panel.prose.slug);
        let moved = |(was, is): &(&Placed, &Placed)| {
            was.0 != is.0 || was.1.iter().zip(is.1).any(|(was, is)| (was - is).abs() > 1.5)
        };
        assert_eq!(before.iter().zip(&after).find(moved), None, "{}", panel.prose.slug);
        page.go(&format!("{}course.html", page.site.url));
    }
}

#[test]
fn half_a_page_is_never_painted() {
    if engine() != "chromium" {
        return;
    }
    let markup = std::fs::read_to_string(dist().join("rate.html")).unwrap();
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/", server.local_addr().unwrap());
    std::thread::spawn(move || {
        let (mut stream, _) = server.accept().unwrap();
        BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
        let (first, rest) = markup.split_at(markup.find("<svg").unwrap());
        write!(stream, "HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n{first}").unwrap();
        std::thread::sleep(Duration::from_millis(700));
        stream.write_all(rest.as_bytes()).unwrap();
    });
    let page = Page::blank(Host::Plain);
    page.go(&address);
    let painted = "performance.getEntriesByType('paint')[0]?.startTime";
    let arrived = "performance.getEntriesByType('navigation')[0].responseEnd";
    page.until(painted);
    assert_eq!(page.value(&format!("{painted} >= {arrived} - 100")), true);
}

#[test]
fn the_chart_never_leaves_the_screen_on_a_slow_phone() {
    let page = stalled("");
    // A clock that races makes Yew break off at every chance.
    page.run(
        "let now = Date.now();
         Date.now = () => now += 20;
         window.blanks = 0;
         const check = () => {
             if (!all('.plot svg, canvas[width]').length) window.blanks++;
             setTimeout(check);
         };
         check();",
    );
    go_live(&page);
    page.until(
        "document.querySelector('canvas[width]') && !document.querySelector('.still, .plot svg')",
    );
    assert_eq!(page.value("window.blanks"), 0);
}

#[test]
fn a_page_asks_for_all_that_it_needs_at_once_and_then_for_the_next_chapter() {
    let zoo = COURSE.panel(COURSE.place_of("zoo-shares").unwrap());
    for address in ["zoo-shares.html", "index.html#/zoo-shares?seen=1,2"] {
        let page = stalled(address);
        let asked = || {
            HashSet::<String>::from_iter(
                page.site
                    .requests
                    .lock()
                    .unwrap()
                    .iter()
                    .filter(|file| !file.ends_with(".html"))
                    .cloned(),
            )
        };
        let needed: HashSet<String> =
            files_until_live(zoo).into_iter().filter(|file| !file.ends_with(".html")).collect();
        page.until("performance.getEntriesByType('resource').filter((file) => /\\.js$/.test(file.name)).length === 2");
        page.run("await frame();");
        let (styles, rest): (HashSet<String>, _) =
            asked().into_iter().partition(|file| file.ends_with("chapters.css"));
        assert_eq!((rest, styles.len()), (needed, usize::from(address.starts_with("index"))));
        go_live(&page);
        page.until("performance.getEntriesByType('resource').some((file) => file.name.endsWith('closing.wasm'))");
        assert!(!asked().iter().any(|file: &String| file.contains("lab") || file.contains("dice")));
    }
}

#[test]
fn presses_typing_and_drags_made_while_the_code_loads_count() {
    let page = stalled("euro-priors.html");
    ["Heads", "Heads", "Tails"].iter().for_each(|name| page.click(name));
    page.hold(".own button", || go_live(&page));
    page.address_has("heads=3&tails=1");

    let page = stalled("");
    page.drag(".plot", &[(0.5, 0.5), (0.7, 0.5), (1.0, 0.5)]);
    go_live(&page);
    page.shows(".pill", "100%");

    let page = stalled("rate.html");
    page.run("const field = all('.inputs input[inputmode]')[0]; field.focus(); field.select();");
    page.press("1");
    go_live(&page);
    page.address_has("yes=1&");
    page.until("document.activeElement.matches('.inputs input')");
    page.press("2");
    page.address_has("yes=12&");
}

#[test]
fn a_press_after_next_does_not_land_on_the_next_step() {
    let page = stalled("euro-priors.html");
    page.press(key::PAGE_DOWN);
    page.click("Heads");
    page.press(key::PAGE_DOWN);
    go_live(&page);
    page.address_has("#/euro-priors?step=all");
    page.reads("heads", 140.0);
    assert_eq!(
        page.value("Object.keys(localStorage).filter((key) => key.includes('work '))"),
        json!([])
    );
}

#[test]
fn a_link_with_other_data_never_shows_the_story() {
    for address in ["euro-priors.html#/euro-priors?heads=3", "#/euro-priors?heads=3"] {
        let page = stalled(address);
        assert_eq!(page.value("document.querySelectorAll('.card, [data-stat]').length"), 0);
        go_live(&page);
        page.shows(".own-strip", "3 heads");
    }
}

#[test]
fn the_address_and_share_name_the_panels_own_page() {
    let page = Page::open("dice-table?rolls=6");
    page.spy();
    page.click("Share");
    page.until("window.copied?.includes('/course/bayes/dice-table.html#/dice-table?step=posterior&rolls=6')");
    page.click("Close");
    page.follow("zoo-problem");
    page.until("location.pathname === '/course/bayes/zoo-problem.html'");
    page.click("Share");
    page.until("window.copied.endsWith('/course/bayes/zoo-problem.html')");
}

#[test]
fn a_slow_chunk_keeps_the_page_working_and_counts_each_next() {
    let page = Page::blank(Host::Plain);
    page.site.stall("probability.wasm");
    page.load("welcome");
    page.press(&key::PAGE_DOWN.repeat(2));
    page.until("document.querySelector('[aria-busy=true]')");
    page.run("named('Heads').click()");
    page.reads("heads", 1.0);
    page.site.mend();
    page.address_has("#/frequency?step=long-run");
}

#[test]
fn chunks_that_load_together_share_one_download_of_the_styles() {
    let page = Page::blank(Host::Plain);
    page.site.stall("chapters.css");
    page.load("welcome");
    let has_arrived = |file: &str| {
        format!("performance.getEntriesByType('resource').some((r) => r.name.endsWith('{file}'))")
    };
    page.until(&has_arrived("services.wasm"));
    page.press(key::PAGE_DOWN);
    page.until(&has_arrived("probability.wasm"));
    page.site.mend();
    page.shows("h2", "A few drops");
    let requests = page.site.requests.lock().unwrap().clone();
    assert_eq!(requests.iter().filter(|file| file.ends_with("chapters.css")).count(), 1);
}

#[test]
fn a_chunk_that_fails_gets_a_retry_or_a_reload_and_nothing_is_lost() {
    let page = Page::blank(Host::Plain);
    page.site.lose("probability.wasm");
    page.load("welcome?heads=7");
    page.click("Start the lesson");
    page.shows("[role=alert]", "could not be loaded");
    page.click("Try again");
    page.shows("[role=alert]", "could not be loaded");
    page.value("window.isOld = true");
    page.click("Reload");
    page.until("!window.isOld && document.querySelector('[data-panel]')");
    page.reads("heads", 7.0);
    page.click("Start the lesson");
    page.shows("[role=alert]", "could not be loaded");
    page.site.mend();
    page.click("Try again");
    page.shows("h2", "A few drops");
}

#[test]
fn no_chapter_or_dialog_opens_without_its_files() {
    for (file, button, opened) in [
        ("chapters.css", "Start the lesson", ".pins"),
        ("services.wasm", "Contents", "dialog[open] .chapters"),
    ] {
        let page = Page::blank(Host::Plain);
        page.site.lose(file);
        page.load("welcome");
        page.click(button);
        page.shows("[role=alert]", "could not be loaded");
        page.site.mend();
        page.click("Try again");
        page.until(&format!("document.querySelector('{opened}')"));
        page.until("document.getElementById('chapter-styles').sheet.cssRules.length > 100");
    }
}

#[test]
fn the_first_screen_needs_none_of_the_chapters_styles() {
    let matching = "const selectors = (rules) => [...rules].flatMap((rule) => rule.selectorText || selectors(rule.media?.mediaText === 'print' ? [] : rule.cssRules ?? []));
         return selectors(document.getElementById('chapter-styles').sheet.cssRules).filter((selector) => all(selector.replaceAll(/::\\w+/g, '')).length);";
    let page = Page::open("welcome");
    page.until("document.getElementById('chapter-styles').textContent");
    for button in ["Spin 10", "Reveal", "More", "Heads", "Hint", "Present"] {
        page.run(&format!(
            "all('button').find((b) => b.textContent === '{button}').click(); await frame();"
        ));
        assert_eq!(page.run(matching), json!([]), "after {button}");
    }
}

#[test]
fn a_page_whose_own_chunk_fails_still_reads() {
    let page = Page::blank(Host::Plain);
    page.site.lose("dice.wasm");
    page.go(&format!("{}dice-table.html", page.site.url));
    page.shows("[role=alert]", "could not load");
    page.shows("table", "1/4");
}

#[test]
fn work_in_a_chapter_that_has_not_loaded_stays_saved() {
    let page = Page::open("zoo-shares?seen=9,9");
    page.follow("welcome");
    page.site.lose("zoo.wasm");
    page.load("welcome?heads=1");
    page.click("Heads");
    page.until("Object.keys(localStorage).some((key) => key.includes('heads=2'))");
    page.site.mend();
    page.follow("zoo-shares");
    page.click("Back to my sightings");
    page.address_has("seen=9,9");
}

#[test]
fn a_page_reads_with_scripts_off() {
    if engine() != "chromium" {
        return;
    }
    let page = Page::blank(Host::Plain);
    page.devtools("Emulation.setScriptExecutionDisabled", json!({ "value": true }));
    page.go(&format!("{}euro-priors.html", page.site.url));
    assert!(page.wait(page.find(".plot .broad").is_displayed()));
    let way_on = page.find(".scriptless a:last-child");
    assert_eq!(page.wait(way_on.attr("href")).as_deref(), Some("your-prior.html"));
}
