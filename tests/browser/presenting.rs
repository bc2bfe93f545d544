use crate::harness::{Page, dist};
use crate::key;

#[test]
fn a_clicker_steps_past_a_focused_slider_without_moving_it() {
    let page = Page::open("theorem?present=1");
    page.value("document.querySelector('[aria-label=Caught]').focus()");
    page.press(&[key::PAGE_DOWN, key::PAGE_DOWN, key::PAGE_UP].concat());
    page.until("location.hash === '#/theorem?step=letters&present=1'");
    page.press(key::RIGHT);
    page.address_has("step=letters&caught=0.91");
    assert_eq!(
        page.value("document.querySelector('.prose').offsetParent"),
        serde_json::Value::Null
    );
    page.shows(".task", "Which of these do you want to know?");
}

#[test]
fn presenting_keys_spin_undo_blank_and_leave() {
    let page = Page::open("euro-priors");
    page.press("h");
    page.click("Present");
    page.press("hhhtub");
    page.reads("heads", 3.0);
    page.reads("tails", 0.0);
    page.until("document.elementFromPoint(300, 300).className === 'blank'");
    page.press("b?");
    page.shows("dialog", "Blank the screen");
    page.click("Close");
    page.click("Stop presenting");
    page.shows(".prose", "uniform");
}

fn two_windows_stay_in_step(page: &Page) {
    let [hall, notes] = page.open_notes();
    let show = |window| page.turn_to(window);
    show(&notes);
    page.shows("footer", "Next panel: Your own prior");
    page.shows("[role=timer]", "0:0");
    page.shows(".prose", "uniform");
    page.click("Heads");
    show(&hall);
    page.reads("heads", 1.0);
    page.click("Tails");
    show(&notes);
    page.reads("tails", 1.0);
    page.press("u");
    show(&hall);
    page.reads("tails", 0.0);
    page.reload();
    page.press(key::PAGE_UP);
    show(&notes);
    page.shows("h2", "Not a belief");
    page.wait(page.client.close_window());
    show(&hall);
    page.press(key::PAGE_DOWN);
    page.click("Back to my spins");
    page.press("h");
    page.reads("heads", 2.0);
}

#[test]
fn the_notes_window_follows_and_leads() {
    two_windows_stay_in_step(&Page::open("euro-priors?present=1"));
}

#[test]
fn the_one_file_copy_works_from_disk() {
    let folder = std::env::temp_dir().join(format!("bayes-live-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::copy(dist().join("bayes-live.html"), folder.join("talk.html")).unwrap();
    let page = Page::blank(crate::harness::Host::Plain);
    page.go(&format!("file://{}/talk.html#/euro-priors?present=1", folder.display()));
    page.shows("h2", "No spins");
    two_windows_stay_in_step(&page);
    page.address_has("heads=2");
    page.click("Stop presenting");
    page.click("Share");
    page.shows("dialog", "a file on your computer");
    assert_eq!(
        page.run("return all('dialog input').some((field) => field.value.includes('file:'))"),
        false
    );
    std::fs::remove_dir_all(folder).unwrap();
}

#[test]
fn a_clicker_key_is_claimed_before_any_render() {
    let page = Page::open("theorem?present=1");
    let press = "return !dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown', cancelable: true }))";
    assert_eq!(page.run(press), true);
}
