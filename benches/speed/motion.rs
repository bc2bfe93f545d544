//! Script time for a frame of each kind of motion.

use crate::harness::{Host, Page};

/// Times each frame and timer that the app asks for, with the microtasks that it sets off.
const MEASURE: &str = "
    if (!named(names[0])) named('More').click();
    await frame();
    const times = [], [ask, wait] = [requestAnimationFrame, setTimeout];
    const timed = (work) => async (...all) => {
        const start = performance.now();
        work(...all);
        for (let i = 0; i < 5; i++) await null;
        times.push(performance.now() - start);
    };
    window.requestAnimationFrame = (work) => ask(timed(work));
    window.setTimeout = (work, delay) => wait(delay < 100 ? timed(work) : work, delay);
    for (let turn = 0; turn < 8; turn++) {
        named(names[turn % names.length]).click();
        await new Promise((done) => wait(done, 450));
    }
    times.sort((a, b) => a - b);
    return [times.length, times[times.length >> 1], times[Math.ceil(times.length * 0.95) - 1]];";

pub fn report() {
    let page = Page::blank(Host::Tuned);
    println!("Script per frame in ms: 95th percentile, median.");
    for (link, buttons) in [
        ("welcome", "'Spin once', 'Spin 10 times'"),
        ("euro-priors?step=ten", "'Heads', 'Tails'"),
        ("euro-priors?step=mystery", "'Spin 1,000,000 times', 'Spin 100 times'"),
        ("euro-priors?step=mystery", "'Play', 'Pause'"),
        ("euro-posteriors?step=multiply", "'Heads', 'Tails'"),
        ("five-coins?step=more", "'101', 'All', '11'"),
        ("code-euro?step=ten", "'Heads', 'Tails'"),
        ("conditional", "'Swap'"),
        ("theorem?step=posterior", "'Only the positive'"),
        ("zoo-shares?step=sightings", "'Lion', 'Bear'"),
        ("zoo-evidence", "'Up to a million', 'Stop'"),
    ] {
        page.load(link);
        let times = page.run(&format!("const names = [{buttons}]; {MEASURE}"));
        let [frames, median, slow] = [0, 1, 2].map(|place| times[place].as_f64().unwrap());
        println!("{slow:6.2} {median:6.2}  {link}: {buttons} ({frames} frames)");
    }
}
