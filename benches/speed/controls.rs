//! Script time for each kind of control on each panel.

use crate::harness::{Host, Page, every_step, story_link};
use crate::stopwatch::WATCH;
use crate::whole_page::{before_load, is_wanted};
use bayes_live::bayes::random::{Random, fresh_seed};
use bayes_live::course::COURSE;
use bayes_live::deck::Position;

/// Times from the event until Yew has rendered and the chart is laid out, both of which run in microtasks.
/// A drag also counts its painting. A page turn counts its layout, and the drawing of new charts once their size is known.
const MEASURE: &str = "
    const times = {};
    const time = async (kind, act, followsHand) => {
        const start = performance.now();
        act();
        for (let i = 0; i < 5; i++) await null;
        const isTurn = kind === 'Back, Next' || kind === 'More';
        if (isTurn) document.body.offsetHeight;
        const taken = performance.now() - start;
        window.observing = 0;
        if (isTurn) await frame();
        (times[kind] ??= []).push(taken + window.observing + (followsHand ? await paintTime() : 0));
        await new Promise((done) => setTimeout(done));
        document.body.offsetHeight;
    };
    const send = (target, kind) => target.dispatchEvent(new Event(kind, { bubbles: true }));
    const label = (e) => (e.getAttribute('aria-label') ?? e.textContent).replace(/[0-9,]+/g, 'n');
    const skipped = /Copy|Download|Save|^Play$|Pause|Print|million|verdict|story|presenting|Keys|workbench|Undo|Redo|Your data|Back to my|Use my/;
    const controls = () => all(':is(.card, .inputs) :is(button, input)').filter((e) => !e.disabled && !skipped.test(label(e)));
    const kindOf = (e) => e.closest('.terms, .choices, .animals, .problems')?.className ?? label(e);
    const screen = () => all('.card')[0].textContent + all('.card input').map((e) => e.value) + all('.plot').map(label);
    const use = async (kind) => {
        for (let turn = 0; turn < 20; turn++) {
            const control = controls().filter((e) => kindOf(e) === kind).at(kind.startsWith('Roll') ? 0 : -1), before = screen();
            if (!control) break;
            if (control.tagName === 'BUTTON') await time(kind, () => control.click());
            else {
                const text = /^[\\d,]+$/.test(control.value) && !kind.startsWith('Dice') ? Math.max(1, control.value.replaceAll(',', '') - 1 - turn % 2) : kind.startsWith('Dice') ? control.value.replace(/^\\d+/, 3) : '0.5';
                control.value = control.type === 'range' ? Math.round(control.max * turn / 19) : text;
                await time(kind, () => send(control, 'input'), control.type === 'range');
                send(control, 'change');
                send(control, 'focusout');
            }
            await null;
            if (kind !== 'More' && screen() !== before) await time('Undo', () => named('Undo').click());
        }
    };
    const inView = new Set(controls().map(kindOf)), toggleMore = async () => (all('[aria-controls=more]')[0]?.click(), await frame());
    for (const kind of inView) await use(kind);
    await toggleMore();
    for (const kind of new Set(controls().map(kindOf))) if (!inView.has(kind)) await use(kind);
    await toggleMore();
    for (const canvas of all('canvas')) {
        const { left, top, width, height } = canvas.getBoundingClientRect();
        const point = (kind, turn) => canvas.dispatchEvent(new PointerEvent(kind, { bubbles: true, clientX: left + width * (0.1 + turn / 50), clientY: top + height * (0.2 + turn % 7 / 20) }));
        point('pointerdown', 0);
        const isDrag = canvas.closest('.pad, .chart:has(.handle)');
        for (let turn = 0; turn < 40; turn++) await time(isDrag ? 'drag' : 'hover', () => point('pointermove', turn), isDrag);
        point('pointerup', 40);
    }
    const [back, next] = all('footer button');
    for (let turn = 0; turn < 10 && back?.ariaDisabled === 'false'; turn++) {
        await time('Back, Next', () => back.click());
        await time('Back, Next', () => next.click());
    }
    return Object.entries(times).map(([kind, list]) => (list.sort((a, b) => a - b), [kind, list[list.length >> 1], list[Math.ceil(list.length * 0.95) - 1]]));";

const CONTROL_MS: f64 = 4.0;
const TURN_MS: f64 = 16.0;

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

/// Part two's keys mean different things from panel to panel. `fill` is how near the limits the data is, up to 1.
fn part_two_data(slug: &str, fill: f64) -> Option<String> {
    let mut random = Random::new(fresh_seed(), 0);
    let mut up_to = |most: f64| 1 + ((most - 1.0) * fill * (0.5 + random.unit() / 2.0)) as usize;
    let many = |most: f64| 2 + ((most - 2.0) * fill) as usize;
    Some(match slug {
        "how-many" => format!(
            "most=100000&serials={}",
            list(many(200.0), ",", |i| (i * 450 + up_to(450.0)).to_string())
        ),
        "predicting" => format!("heads={}&tails={}", up_to(1e9), up_to(1e9)),
        "wrong-model" => {
            format!("spins={}", list(many(100.0), "", |_| ["H", "T"][up_to(1e6) % 2].to_owned()))
        }
        "two-groups" => {
            format!("groups={}", list(2, ",", |_| format!("{}/{}", up_to(4e8), many(1e9))))
        }
        "deciding" => format!("cost={}&damage={}", up_to(1e8), up_to(1e9)),
        "goals" => format!("score={},{}", up_to(100.0), up_to(100.0)),
        "measuring" => {
            format!("readings={}", list(many(200.0), ",", |_| up_to(1000.0).to_string()))
        }
        "fit-a-line" => format!(
            "points={}",
            list(many(20.0), ";", |i| format!("{},{}", i as f64 / 2.0, up_to(10.0)))
        ),
        _ => return None,
    })
}

/// The links to a step that are timed, each with a name for its data.
fn cases(at: Position) -> Vec<(&'static str, String)> {
    let slug = COURSE.panel(at.place).prose.slug;
    let data = match COURSE.part_of(0).contains(&at.place) || slug == "workbench" {
        true => [Some(random_data()), Some(limit_data())],
        false => [0.1, 1.0].map(|fill| part_two_data(slug, fill)),
    };
    let others =
        ["random", "limits"].into_iter().zip(data).filter_map(|(name, data)| Some((name, data?)));
    let pages = ["skill=table&help=table", "skill=beta", "skill=decide"]
        .into_iter()
        .filter(|_| slug == "practice");
    let homework = ["view=set", "student=A&view=1"].into_iter().filter(|_| slug == "homework");
    [("story", String::new())]
        .into_iter()
        .chain(others)
        .chain(pages.map(|data| (data, data.to_owned())))
        .chain(homework.map(|data| (data, format!("set=table:6:6,odds:6:6&{data}"))))
        .collect()
}

pub fn report() {
    let page = Page::blank(Host::Tuned);
    before_load(&page, WATCH);
    page.load("euro-priors");
    // The browser optimizes wasm as it runs. The first clicks are reported apart from the rest.
    let cold = page.run(MEASURE);
    println!("First 20 clicks after loading: median {:.2} ms", cold[0][1].as_f64().unwrap());
    let mut rows: Vec<(f64, f64, String)> = Vec::new();
    for at in every_step() {
        let prose = COURSE.panel(at.place).prose;
        let is_new_figure = COURSE.step(at).is_printed
            || at.step == prose.landing
            || !COURSE.part_of(0).contains(&at.place);
        if !is_new_figure || !is_wanted(prose.slug) {
            continue;
        }
        for (data_name, data) in cases(at) {
            page.follow(&format!("{}&{data}", story_link(at)));
            assert_eq!(
                page.value("document.querySelector('main [role=alert]')?.textContent ?? ''"),
                "",
                "{}",
                prose.slug
            );
            for row in page.run(MEASURE).as_array().unwrap() {
                let name = format!("{}, {data_name}: {}", story_link(at), row[0].as_str().unwrap());
                rows.push((row[2].as_f64().unwrap(), row[1].as_f64().unwrap(), name));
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
    for (title, is_turn, target) in
        [("Controls", false, CONTROL_MS), ("Page turns and More, with layout", true, TURN_MS)]
    {
        let wanted =
            |name: &str| (name.ends_with("Back, Next") || name.ends_with(": More")) == is_turn;
        let times: Vec<f64> = rows.iter().filter(|row| wanted(&row.2)).map(|row| row.0).collect();
        let (slow, middle) = (
            times.iter().filter(|&&time| time > target).count(),
            times.get(times.len() / 2).unwrap_or(&0.0),
        );
        show(
            &format!(
                "{title}: {slow} of {} over {target} ms, middle {middle:.2}. Worst:",
                times.len()
            ),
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
