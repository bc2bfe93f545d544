//! Script time for each kind of control on each panel.

use crate::harness::{Host, Page, story_link};
use bayes_live::bayes::random::{Random, fresh_seed};
use bayes_live::course::COURSE;

/// Times from the event until Yew has rendered and the chart is laid out, both of which run in microtasks.
const MEASURE: &str = "
    const times = {};
    const time = async (kind, act) => {
        const start = performance.now();
        act();
        for (let i = 0; i < 5; i++) await null;
        (times[kind] ??= []).push(performance.now() - start);
        await new Promise((done) => setTimeout(done));
        document.body.offsetHeight;
    };
    const send = (target, kind) => target.dispatchEvent(new Event(kind, { bubbles: true }));
    const label = (e) => (e.getAttribute('aria-label') ?? e.textContent).replace(/[0-9,]+/g, 'n');
    const skipped = /Copy|Download|Save|Play|million|verdict|story|presenting|Keys|workbench|Undo|Redo|Your data|Back to my|Use my/;
    const controls = () => all('.card button, .card input').filter((e) => !e.disabled && !skipped.test(label(e)));
    const kindOf = (e) => e.closest('.terms, .choices, .animals, .problems')?.className ?? label(e);
    const screen = () => all('.card')[0].textContent + all('.card input').map((e) => e.value) + all('.plot').map(label);
    for (const kind of new Set(controls().map(kindOf))) {
        for (let turn = 0; turn < 20; turn++) {
            const control = controls().filter((e) => kindOf(e) === kind).at(kind.startsWith('Roll') ? 0 : -1), before = screen();
            if (!control) break;
            if (control.tagName === 'BUTTON') await time(kind, () => control.click());
            else {
                const text = /^[\\d,]+$/.test(control.value) && !kind.startsWith('Dice') ? Math.max(1, control.value.replaceAll(',', '') - 1 - turn % 2) : kind.startsWith('Dice') ? control.value.replace(/^\\d+/, 3) : '0.5';
                control.value = control.type === 'range' ? Math.round(control.max * turn / 19) : text;
                await time(kind, () => send(control, 'input'));
                send(control, 'change');
                send(control, 'focusout');
            }
            await null;
            if (kind !== 'More' && screen() !== before) await time('Undo', () => named('Undo').click());
        }
    }
    for (const canvas of all('canvas')) {
        const { left, top, width, height } = canvas.getBoundingClientRect();
        const point = (kind, turn) => canvas.dispatchEvent(new PointerEvent(kind, { bubbles: true, clientX: left + width * (0.1 + turn / 50), clientY: top + height * (0.2 + turn % 7 / 20) }));
        point('pointerdown', 0);
        for (let turn = 0; turn < 40; turn++) await time(canvas.closest('.pad, .chart:has(.handle)') ? 'drag' : 'hover', () => point('pointermove', turn));
        point('pointerup', 40);
    }
    const [back, next] = all('footer button');
    for (let turn = 0; turn < 10 && back?.ariaDisabled === 'false'; turn++) {
        await time('Back, Next', () => back.click());
        await time('Back, Next', () => next.click());
    }
    return Object.entries(times).map(([kind, list]) => (list.sort((a, b) => a - b), [kind, list[list.length >> 1], list[Math.ceil(list.length * 0.95) - 1]]));";

fn list(count: usize, separator: &str, item: impl FnMut(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(separator)
}

/// Different at each run, so that nothing can be tuned to it.
fn random_data() -> String {
    let mut random = Random::new(fresh_seed(), 0);
    let mut count = |digits: f64| (10_f64.powf(random.unit() * digits) as u64).to_string();
    let (heights, seen) = (list(21, ",", |_| count(2.0)), list(4, ",", |_| count(3.0)));
    let (rolls, column) =
        (list(30, ",", |_| count(1.0)), list(6, ",", |_| format!("1/{}", count(2.0))));
    format!(
        "heads={}&tails={}&prior=drawn:{heights}&rolls={rolls}&seen={seen}&trials={}&priors=1,2,3,4,5,6&likelihoods={column};{column}",
        count(7.0),
        count(7.0),
        count(4.0)
    )
}

fn limit_data() -> String {
    let column = |shift: usize| list(50, ",", |row| format!("{}/97", 1 + (row * 7 + shift) % 96));
    format!(
        "heads=999000000&tails=998000000&prior=drawn:{}&box={}&rolls=1x999000000,{}&seen=999000000,999000000,5&species=1000&size=1000&trials=98000&clues=29&priors={}&likelihoods={}",
        list(41, ",", |i| (1 + i * 37 % 99).to_string()),
        list(20, ",", |i| (81 + i).to_string()),
        list(190, ",", |i| (2 + i % 79).to_string()),
        column(0),
        list(50, ";", column),
    )
}

pub fn report() {
    let page = Page::blank(Host::Tuned);
    page.load("euro-priors");
    // The browser optimizes wasm as it runs. The first clicks are reported apart from the rest.
    let cold = page.run(MEASURE);
    println!("First 20 clicks after loading: median {:.2} ms", cold[0][1].as_f64().unwrap());
    let mut rows: Vec<(f64, f64, String)> = Vec::new();
    for (data_name, data) in
        [("story", String::new()), ("random", random_data()), ("limits", limit_data())]
    {
        for at in COURSE.positions(COURSE.section_of(0)) {
            if COURSE.step(at).is_printed || at.step == COURSE.panel(at.place).prose.landing {
                page.follow(&format!("{}&{data}", story_link(at)));
                assert_eq!(
                    page.value("document.querySelector('main [role=alert]')?.textContent ?? ''"),
                    ""
                );
                for row in page.run(MEASURE).as_array().unwrap() {
                    let name =
                        format!("{}, {data_name}: {}", story_link(at), row[0].as_str().unwrap());
                    rows.push((row[2].as_f64().unwrap(), row[1].as_f64().unwrap(), name));
                }
            }
        }
    }
    rows.sort_by(|a, b| b.0.total_cmp(&a.0));
    let line =
        |(slow, median, name): &(f64, f64, String)| format!("{slow:6.2} {median:6.2}  {name}\n");
    let show = |title: &str, most: usize, wanted: &dyn Fn(&str) -> bool| {
        print!(
            "{title}\n{}",
            rows.iter().filter(|row| wanted(&row.2)).take(most).map(line).collect::<String>()
        );
    };
    println!("Script per interaction in ms: 95th percentile, median.");
    for (title, is_turn) in [
        ("Controls", false),
        ("Page turns and More, which also wait for the browser's layout", true),
    ] {
        let wanted =
            |name: &str| (name.ends_with("Back, Next") || name.ends_with(": More")) == is_turn;
        let times: Vec<f64> = rows.iter().filter(|row| wanted(&row.2)).map(|row| row.0).collect();
        let (slow, middle) =
            (times.iter().filter(|&&time| time > 4.0).count(), times[times.len() / 2]);
        show(
            &format!("{title}: {slow} of {} over 4 ms, middle {middle:.2}. Worst:", times.len()),
            12,
            &wanted,
        );
    }
    show("Heads:", 3, &|name| {
        name.starts_with("euro-priors?step=all") && name.ends_with(": Heads")
    });
    show("Drawing:", 3, &|name| name.starts_with("your-prior") && name.ends_with("drag"));
    show("Sightings:", 6, &|name| name.ends_with("animals") && !name.contains("random"));
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/controls.txt");
    std::fs::write(file, rows.iter().map(line).collect::<String>()).unwrap();
    println!("All rows are in {file}");
}
