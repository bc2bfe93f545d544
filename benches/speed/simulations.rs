//! Script time for each frame while a simulation fills in.

use crate::whole_page::settled_browser;

/// Adds up the timers, animation frames and their microtasks between one frame and the next.
const MEASURE: &str = "
    const times = [], [ask, wait] = [requestAnimationFrame, setTimeout];
    let spent = 0, quiet = 0;
    const timed = (work) => async (...all) => {
        const start = performance.now();
        work(...all);
        for (let i = 0; i < 5; i++) await null;
        spent += performance.now() - start;
    };
    window.requestAnimationFrame = (work) => ask(timed(work));
    window.setTimeout = (work, delay) => wait(delay < 100 ? timed(work) : work, delay);
    for (const name of names) {
        named(name).click();
        for (quiet = 0; quiet < 10; spent = 0) {
            await new Promise((done) => ask(() => wait(done)));
            quiet = spent ? 0 : quiet + 1;
            if (spent) times.push(spent);
        }
    }
    times.sort((a, b) => a - b);
    return [times.length, times[times.length >> 1], times[Math.ceil(times.length * 0.95) - 1]];";

pub fn report() {
    let page = settled_browser();
    println!("Script per frame in ms: 95th percentile, median.");
    // The first row is the browser's first run of any of the code, and the second repeats it.
    for (link, button, presses) in [
        ("predicting", "Draw 100", 3),
        ("predicting", "Draw 100", 3),
        ("wrong-model?step=runs", "Fake 100", 3),
        ("two-groups?step=pairs&draws=600&play=1", "Draw 100", 3),
        ("two-groups?step=slide&draws=1000&play=1", "Slide", 2),
        ("deciding?draws=9000", "Live 100", 3),
        ("bandits?step=thousand", "Play 1,000 games", 2),
        ("bandits?step=longer", "500 pulls", 1),
        ("goals", "Play 100", 3),
        ("goals?step=rematch", "Play 100", 3),
        ("peeking", "Watch 200", 5),
        ("peeking?step=factor", "Watch 200", 3),
        ("peeking?step=promise", "Watch 200", 3),
        ("peeking?step=fair", "Watch 200", 3),
        ("metropolis?step=stride&stride=0.1", "Walk 2,000", 3),
        ("metropolis?step=humps&four=1&stride=0.8", "Walk 2,000", 3),
        ("fit-a-line?step=roam", "Walk 1,000", 3),
    ] {
        page.load(link);
        let times =
            page.run(&format!("const names = Array({presses}).fill('{button}'); {MEASURE}"));
        let [frames, median, slow] = [0, 1, 2].map(|place| times[place].as_f64().unwrap());
        println!("{slow:6.2} {median:6.2}  {link}: {button} ({frames} frames)");
    }
}
