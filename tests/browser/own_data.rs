use crate::harness::{Host, Page};
use crate::key;
use serde_json::json;

fn open_file(page: &Page, name: &str) {
    page.click("Your data");
    page.wait(
        page.find("input[type=file]")
            .send_keys(&format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"))),
    );
}

fn drop_file(page: &Page, contents: &str) {
    page.run(&format!(
        "const dataTransfer = new DataTransfer();
         dataTransfer.items.add(new File([{contents}], 'class.csv'));
         document.body.dispatchEvent(Object.defineProperty(new DragEvent('drop', {{ bubbles: true }}), 'dataTransfer', {{ value: dataTransfer }}));"
    ));
}

#[test]
fn spins_are_pasted_opened_and_dropped() {
    let page = Page::open("euro-priors?heads=1&tails=1");
    page.click("Your data");
    page.wait(page.find("textarea").send_keys("140 heads and 110 tails"));
    page.shows("dialog", "250 spins: 140 heads, 110 tails");
    page.click("Use this data");
    page.reads("heads", 140.0);

    open_file(&page, "spins-form-export.csv");
    page.shows("dialog", "3 spins: 2 heads, 1 tail");
    page.click("Add to what is there");
    page.reads("heads", 142.0);
    page.click("Undo");
    page.reads("heads", 140.0);

    drop_file(&page, "'A,B\\nH,T\\nH,T'");
    page.shows("dialog", "Which column");
    page.click("Each value in “B”");
    page.click("Use this data");
    page.reads("tails", 2.0);
}

#[test]
fn using_and_adding_are_each_offered_only_where_they_work() {
    let offered =
        "return ['Use this data', 'Add to what is there'].map((name) => !named(name).disabled)";
    let page = Page::open("compare?groups=1/10,2/10");
    drop_file(&page, "'Arm,Cured,Patients\\nDrug,7,10'");
    page.shows("dialog", "it can only be added");
    assert_eq!(page.run(offered), json!([false, true]));
    page.click("Add to what is there");
    page.address_has("groups=1/10,2/10,7/10");

    let page = Page::open("euro-priors?heads=1000000000");
    drop_file(&page, "'3 heads and 2 tails'");
    page.shows("dialog", "it can only replace what is there");
    assert_eq!(page.run(offered), json!([true, false]));
}

#[test]
fn the_preview_asks_and_lets_each_guess_be_changed() {
    let page = Page::open("euro-priors");
    let is_held = || page.run("await frame(); return named('Use this data').disabled") == true;
    open_file(&page, "running-totals.csv");
    page.shows("dialog", "running totals, or separate rows?");
    assert!(is_held());
    page.click("Running totals");
    page.shows(".found", "103 heads, 97 tails");
    page.click("Use line 6");
    page.shows(".found", "48 heads, 52 tails. 1 row was left out");
    page.value("document.querySelector('[aria-label=\"Column 1 holds\"]').focus()");
    page.press(key::UP);
    page.shows(".found", "48 heads, 100 tails");
    page.click("Use this data");
    page.reads("tails", 100.0);

    open_file(&page, "unicode-text.txt");
    page.shows(".found", "13 heads, 7 tails. The groups are pooled");
    assert!(!is_held());
}

#[test]
fn unreadable_data_adds_nothing() {
    let page = Page::open("dice-table");
    open_file(&page, "rolls-too-high.txt");
    page.shows("[role=alert]", "No die in the box has a 13");
    for (contents, message) in [
        ("'6\\n8\\nsux'", "line 3, “sux”"),
        ("new Uint8Array([80, 75, 3, 4, 0, 0])", "save it as CSV"),
        ("new Uint8Array(20000001)", "20 MB"),
    ] {
        drop_file(&page, contents);
        page.shows("[role=alert]", message);
        assert_eq!(page.run("return named('Use this data').disabled"), true);
    }
    page.reads("rolls", 1.0);
    drop_file(&page, "'Trial;Roll\\n1;6\\n2;8'");
    page.shows("dialog", "2 rolls");
    page.click("Use this data");
    page.reads("d8.posterior", 9.0 / 13.0);
}

#[test]
fn the_workbench_explains_slips_and_its_link_keeps_the_last_valid_table() {
    let page = Page::open("workbench?priors=1,1&likelihoods=3/4,1/2");
    page.fill("Name of hypothesis 1", "<b>");
    page.click("Add hypothesis");
    page.fill("Likelihood of observation 1 under hypothesis 3", "25%");
    page.reads("h1.posterior", 0.5);
    page.fill("Likelihood of observation 1 under hypothesis 2", &format!("1.5{}", key::ENTER));
    page.shows(".sheet [role=alert]", "from 0 to 1");
    page.click("Add observation");
    assert_eq!(page.value("document.querySelector('[aria-invalid]').value"), "1.5");
    page.reload();
    page.shows(".takeaway", "<b> is the most likely, at 1/2");
    page.click("Remove hypothesis 3");
    page.reads("h1.posterior", 0.6);
}

#[test]
fn tables_and_charts_come_out() {
    let page = Page::open("workbench?priors=1,3&name=%3D1%2B1&name=a,%22b");
    page.spy();
    page.click("More");
    page.click("Download CSV");
    let csv = page.value("decodeURIComponent(window.saved.split(',')[1])");
    assert!(
        csv.as_str().unwrap().contains("\r\n'=1+1,0.25,1,0.25,0.25\r\n\"a,\"\"b\",0.75,"),
        "{csv}"
    );
    assert!(
        csv.as_str().unwrap().contains("\r\nLink,\"http")
            && page.value("window.savedAs") == "workbench-bayes-table.csv"
    );
    page.click("Copy table");
    page.until(&format!("window.copied?.includes({})", json!("'=1+1\t0.25\t1")));

    page.follow("euro-priors?step=2");
    page.click("More");
    page.click("Save as PNG");
    let size = "((bytes) => [16, 20].map((at) => bytes.charCodeAt(at + 2) * 256 + bytes.charCodeAt(at + 3)))(atob(window.saved.split(',')[1]))";
    assert_eq!(page.value(size), json!([2400, 1500]));
}

#[test]
fn share_gives_a_link_and_a_snippet_that_embeds_the_figure() {
    let page = Page::blank(Host::Plain);
    page.load("euro-priors?heads=8&tails=2");
    page.spy();
    page.click("Share");
    page.shows("dialog", "Link copied.");
    assert_eq!(page.value("window.copied"), page.value("location.href"));
    page.click("Copy snippet");
    let snippet = page.value("window.copied");
    page.go(&format!("{}course.html", page.site.url));
    page.value(&format!("document.body.innerHTML = {snippet}"));
    page.until("frames[0].document.querySelector('[data-panel]')");
    page.wait(page.client.enter_frame(0));
    page.click("Heads");
    page.reads("heads", 9.0);
    let text = page.value("document.body.innerText");
    assert!(
        text.as_str().unwrap().contains("Open the full lesson")
            && !text.as_str().unwrap().contains("Try it")
    );
}

#[test]
fn a_large_table_is_edited_a_page_at_a_time() {
    let page = Page::open(&format!("workbench?priors={}", ["1"; 12].join(",")));
    page.click("Later hypotheses");
    page.fill("Prior of hypothesis 12", "9");
    page.reads("h12.posterior", 9.0 / 20.0);
    (0..4).for_each(|_| page.click("Add observation"));
    page.fill("Likelihood of observation 4 under hypothesis 12", "1/9");
    page.reads("h12.posterior", 1.0 / 12.0);
}
