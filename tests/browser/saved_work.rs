use crate::harness::Page;

const STORED: &str = "Object.keys(localStorage).join(' ')";

#[test]
fn a_new_visit_continues_with_the_play_and_forgetting_clears_it() {
    let page = Page::open("euro-priors");
    page.click("Heads");
    page.click("Heads");
    page.reads("heads", 2.0);
    page.load("welcome");
    page.click("Continue: Two priors, one coin");
    page.reads("heads", 2.0);
    page.until("document.querySelector('.task').dataset.task === 'done'");
    ["Contents", "Forget my work", "Forget it all"].iter().for_each(|name| page.click(name));
    page.shows("[role=status]", "forgotten");
    page.reload();
    assert_eq!(page.value("localStorage.length"), 0);
}

#[test]
fn two_tabs_on_the_same_work_erase_neither() {
    let page = Page::open("euro-priors?heads=10&tails=10");
    page.until(&format!("{STORED}.includes('heads=10')"));
    let first = page.new_window("euro-priors?heads=10&tails=10");
    page.click("Heads");
    page.until(&format!("{STORED}.includes('heads=11')"));
    page.turn_to(&first);
    page.click("Tails");
    page.until(&format!("{STORED}.includes('tails=11')"));
    page.new_window("euro-priors");
    let offers =
        page.run("named('More').click(); await frame(); return all('.offers button').length");
    assert!(
        offers.as_u64().unwrap() >= 2
            && page.value(&format!("{STORED}.includes('heads=11')")) == true
    );
}

#[test]
fn an_embed_stores_nothing_and_names_no_next() {
    let page = Page::open("theorem?embed=1");
    page.click("10%");
    page.shows(".task", "Right.");
    assert_eq!(page.value("document.body.innerText.includes('Next')"), false);
    page.reload();
    assert_eq!(page.value("localStorage.length"), 0);
}

#[test]
fn full_storage_is_named_and_the_address_keeps_the_data() {
    let page = Page::open("euro-priors");
    page.run(
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
    );
    page.click("Heads");
    page.shows("[role=alert]", "storage is full");
    page.address_has("heads=1");
}

#[test]
fn leaving_saves_before_any_other_script_can_run() {
    let page = Page::open("euro-priors");
    let stored = page.run(&format!(
        "named('Heads').click();
         while (all('[data-stat=heads]')[0]?.value !== '1') await frame();
         localStorage.clear();
         dispatchEvent(new Event('pagehide'));
         return {STORED};"
    ));
    assert!(stored.as_str().unwrap().contains("heads=1"), "{stored}");
}
