use crate::harness::{Host, Page, dist, files_until_live, gzipped_size};
use bayes_live::course::COURSE;

/// Gzipped bytes until a page is live. Those above the usual are the misses in docs/speed.md.
fn budget(chunk: Option<&str>) -> usize {
    match chunk {
        None => 200_000,
        Some("workbench") => 261_000,
        Some("practice") => 283_000,
        Some("homework") => 330_000,
        Some(_) => 250_000,
    }
}

#[test]
fn every_page_is_within_its_budget() {
    let mut sizes = std::collections::HashMap::new();
    for panel in COURSE.panels() {
        let size = |file: String| *sizes.entry(file).or_insert_with_key(|file| gzipped_size(file));
        let bytes: usize = files_until_live(panel).into_iter().map(size).sum();
        assert!(bytes <= budget(panel.chunk), "{}: {bytes}", panel.prose.slug);
    }
}

#[test]
fn the_wrong_content_type_for_wasm_does_no_harm() {
    let page = Page::blank(Host::WrongWasmType);
    page.load("dice-table?rolls=6");
    page.reads("d6.posterior", 4.0 / 9.0);
}

#[test]
fn a_failed_download_points_to_the_handout() {
    let page = Page::blank(Host::Plain);
    page.site.lose(".wasm");
    page.go(&page.site.url);
    page.shows("[role=alert]", "could not load");
    page.wait(page.find("#failed a").send_keys(crate::key::ENTER));
    page.shows("h3", "The verdict");
}

#[test]
fn the_handout_is_the_whole_lesson_with_no_script() {
    let handout = std::fs::read_to_string(dist().join("handout.html")).unwrap();
    assert!(!handout.contains("<script") && !handout.contains("<canvas"));
    assert!(handout.matches("<polyline").count() > 100 && handout.contains("31/1218"));
    for at in COURSE.positions(COURSE.section_of(0)) {
        assert!(handout.contains(&format!("href=\"{}.html\"", COURSE.panel(at.place).prose.slug)));
        assert!(COURSE.text(at).task.as_ref().is_none_or(|task| handout.contains(task.lesson())));
    }
    let page = Page::blank(Host::Plain);
    page.go(&format!("{}handout.html", page.site.url));
    page.shows("#dice-again table", "9/13");
    page.wait(page.find("#dice-again h3 a").click());
    page.shows("[data-panel=dice-again]", "After the 6");
}

#[test]
fn blocked_storage_and_a_refused_clipboard_leave_a_working_page() {
    let page = Page::blank(Host::NoStorage);
    page.load("welcome");
    assert_eq!(page.run("try { localStorage; } catch { return 'blocked'; }"), "blocked");
    page.click("Heads");
    page.address_has("heads=1");
    page.reload();
    page.reads("heads", 1.0);
    page.run("Object.defineProperty(navigator, 'clipboard', { value: { writeText: () => Promise.reject(new Error()) } });");
    page.click("Share");
    page.shows("[role=alert]", "refused to copy");
}

#[test]
fn the_policy_allows_no_other_origin() {
    let page = Page::open("welcome");
    let policy = page.value("document.querySelector('meta[http-equiv]').content");
    let policy = policy.as_str().unwrap();
    assert!(
        policy.starts_with("default-src 'none'")
            && !policy.contains("http")
            && !policy.contains('*'),
        "{policy}"
    );
}
