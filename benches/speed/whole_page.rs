//! Measures of the page as a whole.

use crate::harness::{Host, Page};
use serde_json::json;

pub fn before_load(page: &Page, source: &str) {
    page.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
}

/// A browser that has finished its own start, which takes both cores, and has run none of the app.
pub fn settled_browser() -> Page {
    let page = Page::blank(Host::Tuned);
    page.go(&format!("{}handout.html", page.site.url));
    std::thread::sleep(std::time::Duration::from_secs(2));
    page
}

/// `PAGES`, if it is set, names the only panels to measure.
pub fn is_wanted(slug: &str) -> bool {
    std::env::var("PAGES").map_or(true, |names| names.split(' ').any(|name| name == slug))
}

fn metric(page: &Page, name: &str) -> f64 {
    let metrics = page.devtools("Performance.getMetrics", json!({}));
    metrics["metrics"].as_array().unwrap().iter().find(|metric| metric["name"] == name).unwrap()["value"].as_f64().unwrap()
}

pub fn spin() {
    let page = Page::blank(Host::Tuned);
    for data in ["heads=140&tails=110", "heads=560000000&tails=440000000"] {
        page.load(&format!("euro-priors?{data}"));
        page.devtools("Performance.enable", json!({}));
        let spent = || ["TaskDuration", "ScriptDuration"].map(|name| metric(&page, name) * 1000.0);
        let before = spent();
        page.run("for (let i = 0; i < 200; i++) { named('Heads').click(); await frame(); } await new Promise((done) => setTimeout(done, 1200));");
        let after = spent();
        std::thread::sleep(std::time::Duration::from_secs(3));
        println!(
            "{data}: {:.1} ms of main thread per spin; then {:.2} ms of script in 3 idle seconds",
            (after[0] - before[0]) / 200.0,
            spent()[1] - after[1]
        );
    }
}

/// The milliseconds until the dialog has read the text that this expression makes.
fn drop_file(page: &Page, text: &str) -> serde_json::Value {
    page.run(&format!(
        "const dataTransfer = new DataTransfer();
         dataTransfer.items.add(new File([{text}], 'data.csv'));
         const start = performance.now();
         dispatchEvent(new DragEvent('drop', {{ dataTransfer }}));
         while (!all('.found').length) {{
             if (all('dialog .refusal, .asking').length) throw all('dialog')[0].textContent;
             await new Promise((done) => setTimeout(done));
         }}
         return Math.round(performance.now() - start);"
    ))
}

const EXPOSE_MEMORY: &str = "const start = WebAssembly.instantiateStreaming; WebAssembly.instantiateStreaming = async (...all) => { const made = await start(...all); window.wasm = made.instance.exports.memory; return made; };";

pub fn reading() {
    let page = Page::blank(Host::Tuned);
    before_load(&page, EXPOSE_MEMORY);
    for (kind, text) in
        [("one line", "'H,T,'.repeat(5e6)"), ("short lines", "'H\\nT\\n'.repeat(5e6)")]
    {
        page.load("euro-priors");
        let (time, bytes) = (drop_file(&page, text), page.value("window.wasm.buffer.byteLength"));
        println!("20 MB in {kind}: {time} ms, {:.0} MB of memory", bytes.as_f64().unwrap() / 1e6);
    }
    for (panel, kind, header, row) in [
        ("euro-priors", "H and T", "", "Math.random() < 0.5 ? 'H' : 'T'"),
        (
            "euro-priors",
            "a form export",
            "n,group,side",
            "`${i},g${i % 30},${Math.random() < 0.5 ? 'heads' : 'tails'}`",
        ),
        ("euro-priors", "tallies", "group;heads;tails", "`g${i};${20 + i % 11};${20 + i % 7}`"),
        (
            "dice-table",
            "numbered rolls",
            "trial,roll",
            "`${i + 1},${1 + Math.floor(Math.random() * 12)}`",
        ),
    ] {
        let read = |rows: u32| {
            page.load(panel);
            let rows = format!("...Array.from({{ length: {rows} }}, (_, i) => {row})");
            drop_file(&page, &format!("['{header}', {rows}].join('\\n')"))
        };
        println!(
            "{kind}: 1,000 rows {} ms, 100,000 rows {} ms, 1,000,000 rows {} ms",
            read(1000),
            read(100_000),
            read(1_000_000)
        );
    }
}

pub fn memory() {
    let page = Page::blank(Host::Tuned);
    before_load(&page, EXPOSE_MEMORY);
    page.load("welcome");
    page.devtools("Performance.enable", json!({}));
    for done in [20_000, 40_000, 60_000, 80_000, 100_000] {
        page.run(
            "for (let i = 0; i < 20000; i++) {
                 const [next] = all('button.next'), buttons = all('.own button').filter((b) => !/verdict|Add/.test(b.textContent));
                 const turn = next.ariaDisabled === 'true' ? all('.brand')[0] : next;
                 (i % 100 === 99 ? turn : buttons[i % buttons.length] ?? named('Undo'))?.click();
                 for (let j = 0; j < 5; j++) await null;
                 if (i % 100 === 0) await frame();
             }",
        );
        page.devtools("HeapProfiler.collectGarbage", json!({}));
        let wasm = page.value("window.wasm.buffer.byteLength").as_f64().unwrap();
        println!(
            "{done:6} interactions: wasm {:.1} MB, script heap {:.1} MB",
            wasm / 1e6,
            metric(&page, "JSHeapUsedSize") / 1e6
        );
    }
}
