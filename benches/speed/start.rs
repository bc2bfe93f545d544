//! What each page downloads, and how soon it shows and comes alive on a slow phone.

use crate::harness::{files_until_live, gzipped_size};
use crate::whole_page::{before_load, is_wanted, settled_browser};
use bayes_live::course::COURSE;
use serde_json::json;

/// A page is live once the frame after the app's first render has begun.
const WATCH: &str = "
    window.shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((entry) => { window.shift += entry.value; })).observe({ type: 'layout-shift', buffered: true });
    addEventListener('DOMContentLoaded', () => requestAnimationFrame(() => setTimeout(() => { window.whole = performance.now(); })));
    addEventListener('live', () => requestAnimationFrame(() => setTimeout(() => { window.live = performance.now(); })));";

const VISITS: usize = 3;

pub fn size() {
    println!("Gzipped bytes until live.");
    for panel in COURSE.panels() {
        let sizes: Vec<usize> =
            files_until_live(panel).iter().map(|file| gzipped_size(file)).collect();
        println!("{:7} {} {sizes:?}", sizes.iter().sum::<usize>(), panel.prose.slug);
    }
}

/// The first chart is there once the whole page is painted.
fn visit(address: &str) -> [f64; 3] {
    let page = settled_browser();
    page.emulate(375, 667, 2, "light");
    before_load(&page, WATCH);
    page.devtools("Network.enable", json!({}));
    page.devtools("Network.emulateNetworkConditions", json!({ "offline": false, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 100_000 }));
    page.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
    page.go(&format!("{}{address}", page.site.url));
    let times = page.run(
        "while (!window.live) await new Promise((done) => setTimeout(done, 500));
         return [Math.max(window.whole, performance.getEntriesByName('first-contentful-paint')[0].startTime), window.live, window.shift];",
    );
    serde_json::from_value(times).unwrap()
}

pub fn start() {
    println!("Median of {VISITS} throttled visits: first chart and live in ms, and layout shift.");
    let slugs = COURSE.panels().map(|panel| panel.prose.slug);
    for address in slugs.filter(|slug| is_wanted(slug)).map(|slug| format!("{slug}.html")) {
        let mut visits = [(); VISITS].map(|()| visit(&address));
        let [chart, live, shift] = [0, 1, 2].map(|measure| {
            visits.sort_by(|a, b| a[measure].total_cmp(&b[measure]));
            visits[VISITS / 2][measure]
        });
        println!("{chart:5.0} {live:5.0} {shift:6.4}  {address}");
    }
}
