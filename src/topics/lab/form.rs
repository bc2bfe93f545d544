//! The fields and buttons that every page of the lab is made of.

use super::basis::{Basis, Study};
use crate::bayes::Family;
use crate::input::lists::Name;
use crate::input::pasted::{Found, Kind};
use crate::input::{Level, Real, Refusal, Topic, Value, number};
use crate::panel::Scene;
use crate::ui::action::Dialog;
use crate::ui::controls::{action_menu, button, quiet_button, segments};
use crate::ui::{Action, Draft, Edit, Element, Figure, Importer, Node, el};
use crate::words::grouped;
use std::rc::Rc;

/// Some fields, and under them what is wrong with any of their texts.
pub fn checked(drafts: &[Draft], fields: Element) -> Element {
    let (fields, mut alerts) = (Node::from(fields), Vec::new());
    fields.walk(&mut |node| {
        if let Node::Element(parts) = node
            && let Some((name, _)) = &parts.control
        {
            let draft = drafts.iter().find(|draft| draft.field == *name);
            alerts.extend(draft.and_then(|draft| Some(draft.alert()?.key(&draft.text))));
        }
    });
    el("div.checked").child(fields).child(el("div").children(alerts))
}

pub fn titled(title: &str, field: Element) -> Element {
    el("label.stacked").text(title).child(field)
}

/// Controls in a row, under a title.
pub fn group(title: &str, controls: Vec<Node>) -> Element {
    el("fieldset").child(el("legend").text(title)).children(controls)
}

pub fn switch(title: &str, choices: Vec<Element>) -> Element {
    group(title, vec![segments(choices).into()])
}

/// A word beside a field.
pub fn word(text: &str) -> Node {
    el("span").text(text).into()
}

pub fn decimal(field: Element) -> Node {
    field.class("short").attr("inputmode", "decimal").into()
}

/// A field for an observed count. A 0 is left blank, so that there is nothing to delete first.
pub fn count_field<D: Topic>(
    scene: &Scene<D>,
    name: &str,
    count: u64,
    set: impl Fn(&mut D, u64) -> Result<(), Refusal> + 'static,
) -> Element {
    let text = if count == 0 { String::new() } else { grouped(count) };
    let read = move |data: &mut D, text: &str| set(data, Option::<u64>::read(text)?.unwrap_or(0));
    let field = scene.data_field(name, &text, read).attr("inputmode", "numeric");
    field.attr("placeholder", "0").attr("style", &format!("--digits:{}", text.len().max(1)))
}

/// A percentage, with or without its sign, as a part of 1.
pub fn percentage(text: &str) -> Result<f64, Refusal> {
    const ALLOWED: &str = "a percentage from 0 to 100";
    let value = number::amount(text.trim().trim_end_matches('%'), ALLOWED)?.value() / 100.0;
    if value <= 1.0 { Ok(number::tidy(value)) } else { Err(Refusal::not_allowed(text, ALLOWED)) }
}

pub fn words<D: Study>(scene: &Scene<D>) -> Element {
    let basis = scene.data.basis();
    let field = |name: &str, now: &Name, example: &str, place: fn(&mut Basis) -> &mut Name| {
        let set = move |data: &mut D, text: &str| {
            Name::read(text).map(|word| *place(data.basis_mut()) = word)
        };
        titled(name, scene.data_field(name, now.get(), set).attr("placeholder", example))
    };
    let ([outcome, unit], examples) = match basis.family() {
        Family::Beta => (["What counts", "Among"], ["such as passed", "such as students"]),
        Family::Gamma => (["What counts", "Unit of exposure"], ["such as faults", "such as years"]),
    };
    let row = el("div.pair")
        .child(field(outcome, &basis.outcome, examples[0], |basis| &mut basis.outcome))
        .child(field(unit, &basis.unit, examples[1], |basis| &mut basis.unit));
    checked(scene.drafts, row)
}

pub fn level<D: Topic>(
    scene: &Scene<D>,
    now: Real<Level>,
    set: fn(&mut D, Real<Level>),
) -> Element {
    let name = "Interval level, %";
    let field = scene.field(name, &now.write(), move |data, text| {
        Value::read(text).map(|level| set(data, level))
    });
    checked(scene.drafts, group(name, vec![decimal(field)]))
}

/// Where a page's data can come from, other than typing.
pub struct Sources<D> {
    pub examples: Vec<(&'static str, D)>,
    /// The place of the example whose counts are on screen, if any are.
    pub shown: Option<usize>,
    pub empty: D,
    pub kind: Kind,
    /// Takes pasted data, adding it to what is there if told to.
    pub take: fn(&mut D, &Found, bool) -> Result<(), Refusal>,
}

impl<D: Topic> Sources<D> {
    pub fn offer(self, scene: &Scene<D>, figure: &mut Figure) {
        let replace = |with: D| scene.change(move |data| data.clone_from(&with)).replacing();
        let example = |(name, data): (&str, D)| (format!("Example: {name}"), replace(data).into());
        let mut options: Vec<(String, Action)> = self.examples.into_iter().map(example).collect();
        if self.shown.is_none() {
            options.insert(0, ("Examples".to_owned(), scene.change(|_| ()).into()));
        }
        let row = el("div.row sources")
            .child(button("Your data", Dialog::Import))
            .child(quiet_button("Clear", replace(self.empty).own()))
            .child(action_menu("Examples", options, self.shown.unwrap_or(0)));
        figure.inputs.push(row.into());
        figure.emblem = self.shown.map(|_| el("span.badge").text("Example")).into();
        let take = self.take;
        let edit = move |found: Rc<Found>, adding: bool| {
            Edit::new(Box::new(move |data: &mut D| take(data, &found, adding)))
        };
        figure.importer = Some(Importer { kind: self.kind, edit: Rc::new(edit) });
        figure.explains_refusals = true;
    }
}
