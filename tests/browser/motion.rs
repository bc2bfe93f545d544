use crate::harness::{Page, engine};
use serde_json::json;

/// Presses Heads, and counts the different pictures until a second has passed with no new one.
const PICTURES: &str = "
    const canvas = all('canvas')[0], seen = new Set();
    await new Promise((done) => setTimeout(done, 600));
    named('Heads').click();
    await frame();
    const heads = all('[data-stat=heads]')[0].value;
    for (let last = performance.now(); performance.now() - last < 1000; await frame()) {
        if (seen.size < seen.add(canvas.toDataURL()).size) last = performance.now();
    }
    return [heads, seen.size];";

#[test]
fn the_picture_glides_after_the_number_and_then_nothing_runs() {
    let page = Page::open("euro-priors?step=ten");
    let seen = page.run(PICTURES);
    assert!(seen[0] == "9" && seen[1].as_u64().unwrap() > 1, "{seen}");
    let asked = "let asked = 0; const [ask, wait] = [requestAnimationFrame, setTimeout];
        window.requestAnimationFrame = (...all) => (asked++, ask(...all));
        window.setTimeout = (...all) => (asked++, wait(...all));
        await new Promise((done) => wait(done, 1000));
        return asked;";
    assert_eq!(page.run(asked), 0);
}

#[test]
fn reduced_motion_holds_the_picture_still() {
    if engine() == "chromium" {
        let page = Page::open("euro-posteriors?step=multiply");
        page.devtools(
            "Emulation.setEmulatedMedia",
            json!({ "features": [{ "name": "prefers-reduced-motion", "value": "reduce" }] }),
        );
        assert_eq!(page.run(PICTURES), json!(["4", 1]));
    }
}
