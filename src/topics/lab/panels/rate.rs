//! What is this rate?

use crate::chart::Chart;
use crate::input::pasted::Kind;
use crate::input::{Value, Whole};
use crate::panel::{Goal, Panel, Scene};
use crate::prose;
use crate::topics::lab::digits::in_percent;
use crate::topics::lab::form::{self, Sources, checked, decimal, group, percentage, titled, word};
use crate::topics::lab::prior_form;
use crate::topics::lab::rate::{Answer, Interval, Rate, charts, words};
use crate::ui::controls::{Slider, choice};
use crate::ui::{Element, Figure, Knob, Picture, Scale, el};
use std::rc::Rc;

prose!("rate");

pub struct OneRate;

impl Panel for OneRate {
    type Data = Rate;
    type Step = Step;
    const KEYS: &[&str] = &[
        "yes", "no", "outcome", "unit", "prior", "level", "interval", "from", "to", "null",
        "ahead", "progress",
    ];
    const KNOBS: &[&Knob] = &[&prior_form::FORM];

    fn story(_: Step) -> Rate {
        Rate::examples().swap_remove(0).1
    }

    fn goal(task: Try, _: &Scene<Rate>) -> Goal {
        match task {}
    }

    fn figure(_: Step, scene: &Scene<Rate>) -> Figure {
        let rate = scene.data;
        let answer = Answer::new(rate, rate.basis.prior());
        let mut figure = Figure::new(words::headline(rate, &answer));
        figure.inputs = vec![form::words(scene).into(), counts(scene).into()];
        let examples = Rate::examples();
        let is_shown = |(_, example): &(&str, Rate)| {
            (example.count(), &example.basis.outcome) == (rate.count(), &rate.basis.outcome)
        };
        let shown = examples.iter().position(is_shown);
        Sources { examples, shown, empty: Rate::empty(), kind: Kind::Rate, take: Rate::take }
            .offer(scene, &mut figure);
        figure.show(with_handles(scene, charts::belief(rate, &answer)));
        figure.blocks.push(charts::progress(rate).map(Into::into).unwrap_or_default());
        let ahead = answer.ahead(rate);
        figure.show(words::table(rate, &answer, ahead));
        words::notes(rate, &answer, ahead).close(rate, &mut figure);
        let settings = [
            question(scene),
            intervals(scene),
            prior_form::view(scene, "Prior: your belief before the data"),
        ];
        figure.afterword = el("div.settings").children(settings).into();
        figure.under_more(further_questions(scene));
        figure.under_more(form::level(scene, rate.basis.level, |rate, level| {
            rate.basis.level = level
        }));
        figure
    }
}

fn counts(scene: &Scene<Rate>) -> Element {
    let rate = scene.data;
    let yes = form::count_field(scene, "How many", rate.count().yes, |rate, yes| {
        rate.set_count(yes, rate.trials())
    });
    let trials = form::count_field(scene, "Out of", rate.trials(), |rate, trials| {
        rate.set_count(rate.count().yes, trials)
    });
    checked(
        scene.drafts,
        el("div.pair").child(titled("How many", yes)).child(titled("Out of", trials)),
    )
}

fn question(scene: &Scene<Rate>) -> Element {
    let (from, to) = scene.data.range();
    let shown = |end: f64, open: f64| if end == open { String::new() } else { in_percent(end) };
    let above = scene.field("Above, %", &shown(from, 0.0), |rate, text| {
        rate.set_range(if text.trim().is_empty() { 0.0 } else { percentage(text)? }, rate.range().1)
    });
    let below = scene.field("Below, %", &shown(to, 1.0), |rate, text| {
        rate.set_range(rate.range().0, if text.trim().is_empty() { 1.0 } else { percentage(text)? })
    });
    let [above, below] = [(above, "0"), (below, "100")]
        .map(|(field, open)| decimal(field.attr("placeholder", open)));
    let sentence = vec![word("Above"), above, word("% and below"), below, word("%")];
    checked(scene.drafts, group("How likely is the rate to be", sentence))
}

fn intervals(scene: &Scene<Rate>) -> Element {
    let kind = |(kind, _, label): (Interval, &str, &str)| {
        choice(label, scene.data.interval == kind, scene.change(move |rate| rate.interval = kind))
    };
    form::switch("Interval", Interval::ALL.map(kind).into())
}

fn further_questions(scene: &Scene<Rate>) -> Element {
    let rate = scene.data;
    let null = scene.field(
        "Rate to test, %",
        &rate.null().map(in_percent).unwrap_or_default(),
        |rate, text| {
            rate.set_null(
                Some(text).filter(|text| !text.trim().is_empty()).map(percentage).transpose()?,
            )
        },
    );
    let ahead = Some(rate.ahead).filter(|ahead| ahead.get() > 0);
    let ahead = scene.field("Cases to predict", &ahead.write(), |rate, text| {
        Option::read(text).map(|ahead| rate.ahead = ahead.unwrap_or(Whole::near(0)))
    });
    let fields = el("div.settings")
        .child(group("Test an exact rate", vec![word("Is it exactly"), decimal(null), word("%?")]))
        .child(group("Predict", vec![word("The count in"), decimal(ahead), word("more")]));
    checked(scene.drafts, fields)
}

/// A handle at either edge of the chart stands for no limit on that side.
fn with_handles(scene: &Scene<Rate>, chart: Chart) -> Picture {
    let (window, (from, to)) = (chart.x.span, scene.data.range());
    let handle = |label: &'static str, value: f64, set: fn(&mut Rate, f64)| {
        let slider =
            scene.slider(label, Scale::Across(window), value, in_percent(value) + "%", set);
        let (inner, margin) = (slider.action.clone(), window.fine_step() / 2.0);
        let action = move |at: f64| match at {
            _ if at < window.low() + margin => inner(0.0),
            _ if at > window.high() - margin => inner(1.0),
            _ => inner(at),
        };
        Slider { action: Rc::new(action), ..slider }
    };
    let handles = vec![
        handle("From", from, |rate, at| span(rate, at, rate.range().1)),
        handle("To", to, |rate, at| span(rate, rate.range().0, at)),
    ];
    Picture::with_handles("chart", chart, handles)
}

/// One handle may be dragged past the other.
fn span(rate: &mut Rate, one: f64, other: f64) {
    let _ = rate.set_range(one.min(other), one.max(other));
}
