//! Script time for an edit and for a drag on each page of the lab.

use crate::harness::{Host, Page};
use crate::stopwatch::WATCH;
use crate::whole_page::before_load;
use bayes_live::bayes::random::{Random, fresh_seed};

/// Types 40 counts into the first count's field, and drags across the chart that has handles.
const MEASURE: &str = "
    const time = async (act, followsHand) => {
        const start = performance.now();
        act();
        for (let i = 0; i < 5; i++) await null;
        const taken = performance.now() - start + (followsHand ? await paintTime() : 0);
        await frame();
        return taken;
    };
    const field = all('.inputs [placeholder=\"0\"]')[0], count = Number(field.value.replaceAll(',', ''));
    const canvas = all('.chart:has(.handle) canvas')[0], edits = [], drags = [];
    for (let turn = 0; turn < 40; turn++) {
        field.value = Math.abs(count - 1 - turn % 3);
        edits.push(await time(() => field.dispatchEvent(new Event('input', { bubbles: true }))));
    }
    field.dispatchEvent(new Event('focusout', { bubbles: true }));
    if (canvas) {
        const { left, top, width } = canvas.getBoundingClientRect();
        const point = (kind, turn) => canvas.dispatchEvent(new PointerEvent(kind, { bubbles: true, clientX: left + width * (0.1 + turn / 50), clientY: top + 50 }));
        point('pointerdown', 0);
        for (let turn = 0; turn < 40; turn++) drags.push(await time(() => point('pointermove', turn), true));
        point('pointerup', 40);
    }
    return [edits, drags].flatMap((list) => (list.sort((a, b) => a - b), [list[37] ?? 0, list[20] ?? 0]));";

/// Different at each run, so that nothing can be tuned to them.
fn links(digits: f64) -> Vec<(&'static str, String)> {
    let mut random = Random::new(fresh_seed(), 0);
    let share = random.unit();
    let mut groups = |groups: usize| {
        let group = |_| {
            let trials = 3.0 + 10_f64.powf(digits) * (0.5 + 0.49 * random.unit());
            let yes = trials * share + trials.sqrt() * (random.unit() - 0.5);
            (yes.clamp(0.0, trials) as u64, trials as u64)
        };
        (0..groups).map(group).collect::<Vec<_>>()
    };
    let listed = |groups: Vec<(u64, u64)>| {
        Vec::from_iter(groups.iter().map(|(yes, n)| format!("{yes}/{n}"))).join(",")
    };
    let faces = |groups: Vec<(u64, u64)>| {
        Vec::from_iter(groups.iter().map(|group| group.1.to_string())).join(",")
    };
    let (yes, trials) = groups(1)[0];
    let rate = format!("rate?yes={yes}&no={}&from=0.3", trials - yes);
    vec![
        ("rate", rate.clone()),
        (
            "rate, everything on",
            rate + "&prior=beta:4,6&form=2&interval=hdi&null=0.5&ahead=1000000",
        ),
        ("compare, 2", format!("compare?groups={}", listed(groups(2)))),
        ("compare, 10", format!("compare?groups={}", listed(groups(10)))),
        ("counts, 2", format!("counts?groups={}", listed(groups(2)))),
        ("counts, 10", format!("counts?groups={}", listed(groups(10)))),
        ("fair-die, 6", format!("fair-die?faces={}", faces(groups(6)))),
        ("fair-die, 100", format!("fair-die?faces={}", faces(groups(100)))),
    ]
}

pub fn report() {
    let page = Page::blank(Host::Tuned);
    before_load(&page, WATCH);
    page.load("compare");
    page.run(MEASURE);
    println!("Script in ms. Edits, then drags: 95th percentile, median.");
    for digits in [1.0, 4.0, 9.0] {
        for (name, link) in links(digits) {
            page.follow(&link);
            let times = page.run(MEASURE);
            let times = times
                .as_array()
                .unwrap()
                .iter()
                .map(|time| format!("{:6.2}", time.as_f64().unwrap()));
            println!("{}  {name}, counts near 1e{digits}", times.collect::<String>());
        }
    }
}
