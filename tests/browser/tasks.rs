//! Every task, in order, by real presses and keys on the page's own controls.

use crate::harness::{Page, engine, story_link};
use crate::key;
use bayes_live::chart::Span;
use bayes_live::course::COURSE;
use bayes_live::deck::Deck;
use bayes_live::panel::Move;
use bayes_live::panel::prose::Kind;
use bayes_live::ui::{Control, Node};
use serde_json::json;

/// Whether the elements are on screen together, and wholly.
fn in_view(page: &Page, selector: &str) -> bool {
    let script = format!(
        "return all('{selector}').every((e) => e.getBoundingClientRect().top >= 0 && e.getBoundingClientRect().bottom <= innerHeight + 0.5)"
    );
    page.run(&script) == true
}

fn make(page: &Page, story: &Deck, next: &Move) {
    match *next {
        Move::Press(name) => page.click(name),
        Move::Pick(ref name) => page.click(name),
        Move::Type(name, ref text) => page.fill(name, text),
        Move::Slide(name, to) => {
            let figure = story.figure();
            let Some((_, Control::Slide { scale, value, .. })) =
                figure.all_controls().into_iter().find(|control| *control.0 == *name)
            else {
                panic!("no slider {name}")
            };
            let (from, to) = (scale.notch(*value), scale.notch(to));
            let slider =
                format!("document.querySelector({})", json!(format!("[aria-label=\"{name}\"]")));
            assert_eq!(
                page.value(&format!("{slider}.offsetParent !== null")),
                true,
                "{name} is under More"
            );
            page.value(&format!("{slider}.focus()"));
            page.press(&(if to > from { key::RIGHT } else { key::LEFT }).repeat(to.abs_diff(from)));
        }
        Move::Draw(_, points) => {
            let figure = story.figure();
            let drawn_on = figure.results().into_iter().find_map(|node| match node {
                Node::Picture(picture) if picture.on_drag.is_some() => Some(picture.chart.clone()),
                _ => None,
            });
            let chart = drawn_on.unwrap();
            let edges = page.run("const pad = all('.chart:has(.surface)')[0]; return ['--left', '--right', '--top', '--bottom'].map((edge, i) => parseFloat(pad.style.getPropertyValue(edge)) / (i < 2 ? pad.clientWidth : pad.clientHeight))");
            let [left, right, top, bottom] = [0, 1, 2, 3].map(|edge| edges[edge].as_f64().unwrap());
            let part = |value: f64, span: Span| (value - span.low()) / span.width();
            let on_pad = |&(x, y): &(f64, f64)| {
                (
                    left + part(x, chart.x.span) * (right - left),
                    bottom + part(y, chart.y.span) * (top - bottom),
                )
            };
            page.drag(
                ".chart:has(.surface) canvas",
                &points.iter().map(on_pad).collect::<Vec<_>>(),
            );
        }
    }
}

fn do_every_task(page: &Page, is_phone: bool) {
    for at in COURSE.positions(COURSE.section_of(0)) {
        let (name, mut story) = (story_link(at), Deck::new(&COURSE));
        story.visit(&format!("#/{name}"), false);
        page.until(&format!("((main) => `${{main.panel}}?step=${{main.step}}`)(document.querySelector('main').dataset) === '{name}'"));
        page.run("await frame()");
        assert!(in_view(page, ".heading, .prose"), "{name}: the text is not in view");
        let Some(task) = story.task() else {
            if story.ahead().is_some() {
                page.click_on(&page.find("button.next"));
            }
            continue;
        };
        if is_phone && at.place > 0 {
            page.value("document.querySelector('.work').scrollIntoView()");
        }
        assert!(in_view(page, ".task, .card"), "{name}: the task and the figure do not fit");
        assert_eq!(page.value("document.querySelector('.task').dataset.task"), "open", "{name}");
        match task.kind {
            Kind::Answer { choices, right } => {
                for choice in [(right + 1) % choices.len(), right] {
                    page.click_on(&page.find(&format!(".choices > :nth-child({})", choice + 1)));
                    page.shows(".reply", if choice == right { "Right." } else { "Not quite." });
                }
            }
            Kind::Reach { .. } | Kind::Predict { .. } => {
                story.goal().unwrap().solution().iter().for_each(|next| make(page, &story, next))
            }
        }
        // A long simulation takes a slice a frame, however slow the frames are.
        page.run("while (all('[aria-busy=true]').length) await frame();");
        page.until("document.querySelector('.task').dataset.task === 'done'");
        assert!(in_view(page, ".task"), "{name}: the answer is not in view");
        page.click_on(&page.find("button.next"));
    }
    page.click("Contents");
    assert_eq!(
        page.run("return all('.contents .finished').length"),
        COURSE.section_of(0).len() - 2
    );
}

#[test]
fn every_task_is_done_in_order_on_a_desktop() {
    do_every_task(&Page::open("welcome"), false);
}

#[test]
fn every_task_is_done_in_order_on_a_phone() {
    if engine() == "chromium" {
        let page = Page::open("welcome");
        page.use_phone();
        do_every_task(&page, true);
    }
}

#[test]
fn a_hint_comes_first_and_then_show_me_does_it_on_screen() {
    let page = Page::open("euro-priors?step=ten");
    assert_eq!(page.run("return !named('Show me')"), true);
    page.click("Hint");
    page.shows(".task", "adds four heads and a tail");
    page.click("Show me");
    page.until("document.querySelector('.task').dataset.task === 'shown'");
    page.reads("heads", 32.0);
}
