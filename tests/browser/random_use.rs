use crate::harness::Page;
use bayes_live::course::COURSE;
use serde_json::Value;

/// What the figure says, once any sampler has finished.
const SCREEN: &str = "
    // On a busy machine Yew breaks off, and finishes after a timeout of 0.
    if (!window.waiting) {
        const wait = setTimeout;
        window.waiting = { count: 0 };
        window.setTimeout = (task, delay) => {
            if (!delay) { waiting.count++; queueMicrotask(() => wait(() => waiting.count--)); }
            return wait(task, delay);
        };
        // Under reduced motion a simulation runs as fast as it can.
        const { get } = Object.getOwnPropertyDescriptor(MediaQueryList.prototype, 'matches');
        Object.defineProperty(MediaQueryList.prototype, 'matches', {
            get() { return get.call(this) || (this.media.includes('reduced') && all('.stage[aria-busy=true]').length > 0); },
        });
        for (let i = 0; i < 3; i++) await frame();
    }
    const settled = async () => {
        for (let i = 0; i < 5; i++) await null;
        while (waiting.count) await new Promise((done) => setTimeout(done, 1));
    };
    const screen = async () => {
        await settled();
        while (all('[aria-busy=true]').length) await frame();
        const { panel, step } = all('main')[0].dataset;
        return [panel, step, ...all('.own-strip, .takeaway, .stage data, .more [data-stat]').map((e) => e.textContent)].join('|');
    };";

/// Works the controls, Next and Back at random, and checks Undo and Redo after each change.
const MONKEY: &str = "
    const random = (below) => (seed = seed * 48271 % 2147483647) % below;
    const pick = (list) => list[random(list.length)];
    const texts = ['0', '1', '2', '7', '0.5', '1/3', '50%', '1000', '1000000000', '1e99', '-1', 'x', '', '4, 6', '<b>', '0,1'];
    const skipped = /Copy|Download|Save|Your data|Play|million|presenting|Keys/;
    const task = () => all('.task')[0]?.dataset.task + all('.own-strip').length + all('main')[0].dataset.step + all('main')[0].dataset.panel;
    addEventListener('error', (event) => { window.crash = event.message; });
    const channel = new MessageChannel();
    for (let turn = 0; turn < turns; turn++) {
        // A task of its own, as a reader's action is, so that the page never seems to have hung.
        await new Promise((done) => { channel.port1.onmessage = done; channel.port2.postMessage(0); });
        const before = await screen(), taskBefore = task();
        const controls = all('.card button, .card input, .own-strip button, .under button, .screen > .offers button').filter((e) => !skipped.test(e.textContent));
        const turners = all('button.next, button.back');
        const control = pick(random(12) && controls.length ? controls : turners);
        const name = control.getAttribute('aria-label') ?? control.textContent;
        if (control.tagName === 'BUTTON') control.click();
        else {
            control.value = control.type === 'range' ? random(Number(control.max) + 1) : pick(texts);
            for (const kind of ['input', 'change', 'focusout']) control.dispatchEvent(new Event(kind, { bubbles: true }));
        }
        const after = await screen();
        if (window.crash || /NaN|\\binf\\b/.test(after)) throw `${name}: ${window.crash ?? after}`;
        const isView = control.closest('.terms') || /Undo|Reset|story|^Part |Chance of heads/.test(name);
        if (after !== before && task() === taskBefore && !isView) {
            named('Undo').click();
            if (await screen() !== before) throw `Undo did not take back ${name}: ${before}`;
            named('Redo').click();
            if (await screen() !== after) throw `Redo did not bring back ${name}: ${after} became ${await screen()}`;
        }
    }
    return screen();";

fn play(page: &Page, seed: usize, turns: u32) -> Value {
    page.run(&format!("let seed = {seed} + 1, turns = {turns}; {SCREEN} {MONKEY}"))
}

fn screen(page: &Page) -> Value {
    page.run(&format!("{SCREEN} return screen();"))
}

#[test]
fn thousands_of_random_actions_break_nothing_and_survive_reloads() {
    let page = Page::open("welcome");
    for (seed, panel) in COURSE.section_of(0).zip(COURSE.panels()) {
        page.load(&format!(
            "{}?step={}",
            panel.prose.slug, panel.prose.steps[panel.prose.landing].id
        ));
        for round in 0..2 {
            let left = play(&page, seed * 2 + round, 50);
            page.reload();
            assert_eq!(screen(&page), left, "{}", page.value("location.hash"));
        }
    }
}

#[test]
fn random_actions_in_either_window_show_in_both() {
    let page = Page::open("euro-priors?present=1");
    let windows = page.open_notes();
    page.turn_to(&windows[1]);
    page.shows("h2", "No spins");
    for round in 1..13 {
        let left = play(&page, round, 25);
        page.turn_to(&windows[(round + 1) % 2]);
        let agrees = |_| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            screen(&page) == left
        };
        let has_followed = (0..100).any(agrees);
        let shown = |window| (page.turn_to(window), screen(&page)).1;
        assert!(has_followed, "{left} against {:?}", windows.iter().map(shown).collect::<Vec<_>>());
    }
}
