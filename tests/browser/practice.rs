//! Practice by keyboard, and homework from the teacher to three students and back.

use crate::harness::Page;
use crate::key;
use bayes_live::input::Query;
use bayes_live::topics::homework::assignment::Assignment;
use bayes_live::topics::practice::Problem;
use serde_json::json;

#[test]
fn a_table_is_filled_in_by_keyboard_alone() {
    let page = Page::open("practice?problem=1&help=table");
    page.use_phone();
    page.fill("First bowl: prior", &["1/2", "1/4", key::ENTER].join(key::TAB));
    page.shows(".correction", "That is the chance that the cookie is not vanilla");
    page.fill("First bowl: likelihood", &["3/4", "1/2 x 3/4", "60%"].join(key::TAB));
    page.press(key::ENTER);
    page.shows(".takeaway", "Right. The answer is 3/5 = 60%.");
    page.shows(".replies", "They stand as 3 to 2");
    page.until("document.activeElement !== document.body");
}

fn answer(page: &Page, text: &str, reply: &str) {
    page.until("document.querySelector('[data-cell=answer]')");
    page.fill("Your answer", &[text, key::ENTER].concat());
    page.shows(".stage", reply);
}

fn begin(page: &Page, link: &str, name: &str) {
    page.load(link);
    page.spy();
    page.fill("Your name or number", name);
    page.click("Start");
}

fn hand_in(page: &Page) -> String {
    page.click("Finish");
    page.click("Copy code");
    page.shows("[role=status]", "Code copied.");
    page.value("window.copied").as_str().unwrap().to_owned()
}

fn base_rate_ignored(problem: &Problem) -> String {
    let slips = &problem.cells[problem.asked].slips;
    let (top, bottom) =
        slips.iter().find(|slip| slip.0.name.contains("base rate")).unwrap().1.fraction().unwrap();
    format!("{top}/{bottom}")
}

#[test]
fn homework_goes_out_as_a_link_and_comes_back_as_codes() {
    // The seed is fixed, so that the classic mistake cannot be taken for another.
    let page = Page::open("homework?view=set&seed=3");
    page.spy();
    page.value("document.querySelector('[aria-label=\"Tests and base rates\"]').focus()");
    page.press(&key::DOWN.repeat(2));
    page.shows(".takeaway", "2 problems");
    page.click("Copy the students’ link");
    page.shows("[role=status]", "Link copied.");
    let link = page.value("window.copied.split('#/')[1]").as_str().unwrap().to_owned();
    let assignment = Assignment::read(&Query::parse(link.split_once('?').unwrap().1)).unwrap();

    let mut codes = Vec::new();
    for name in ["=1+1", "<img src=x>Bo", "Cy"] {
        let problems = [0, 1].map(|place| assignment.problem(name, place));
        begin(&page, &link, name);
        page.shows(".posed", &problems[0].question);
        if name == "=1+1" {
            answer(&page, &base_rate_ignored(&problems[0]), "started out equally likely");
        }
        answer(&page, &problems[0].key(), "Right.");
        if name.ends_with("Bo") {
            begin(&page, &link, &name.to_uppercase());
        } else {
            page.click("Next problem");
        }
        page.shows("h2", &format!("2. {}", problems[1].title));
        if name == "Cy" {
            page.click("Hint");
            page.click("Show me");
            page.shows(".takeaway", "Like this.");
        } else {
            answer(&page, &problems[1].key(), "Right.");
        }
        codes.push(hand_in(&page));
    }

    page.load(&link);
    page.click("I am the teacher");
    page.until("document.querySelector('textarea')");
    let damaged = &codes[2][..codes[2].len() - 3];
    let sheet = format!(
        "Id,Code,When\n1,\"{}\",Mon\n2,Here it is: {},Tue\n3,{damaged},Tue\n4,{},Wed",
        codes[0], codes[1], codes[2]
    );
    page.run(&format!("const box = all('textarea')[0]; box.value = {}; box.dispatchEvent(new Event('input', {{ bubbles: true }}));", json!(sheet)));
    page.shows(".marker", "3 students marked.");
    page.shows(".cautions", "Line 4: the code from “Cy” is damaged");
    page.shows(".mistakes", "Ignored the base rate: 1");
    let rows = page.run("return all('.class tbody tr').map((row) => [...row.cells].map((cell) => cell.title || cell.textContent).join('|'))");
    assert_eq!(
        rows,
        json!([
            "<IMG SRC=X>BO|2 of 2|right first time|right first time",
            "=1+1|2 of 2|right in the end|right first time",
            "Cy|1 of 2|right first time|shown"
        ])
    );
    assert_eq!(page.value("document.images.length"), 0);
    let csv =
        page.value("decodeURIComponent(document.querySelector('a[download]').href.split(',')[1])");
    for part in [
        "Student,Right,Out of,1 result,1 first try",
        "\r\n'=1+1,2,2,right in the end,",
        ",Ignored the base rate,",
        ",shown,,,1,\r\n",
    ] {
        assert!(csv.as_str().unwrap().contains(part), "no {part} in {csv}");
    }

    page.click("Worksheets");
    page.shows(".papers", "Key to version 2");
}
