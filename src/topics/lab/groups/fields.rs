//! The fields for the groups' counts, and for how they are compared.

use super::{Groups, data};
use crate::bayes::Family;
use crate::input::limits;
use crate::panel::Scene;
use crate::topics::lab::digits::in_percent;
use crate::topics::lab::form::{self, checked, count_field, group, word};
use crate::topics::lab::prior::Count;
use crate::topics::lab::prior_form;
use crate::ui::controls::{action_menu, choice, quiet_button};
use crate::ui::{Element, Rich, el};
use crate::words::{capitalized, shortened};

pub fn counts(scene: &Scene<Groups>) -> Element {
    let (groups, basis) = (scene.data, &scene.data.basis);
    let title = |word: &str, usual: &str| {
        let word = Some(word.trim()).filter(|word| !word.is_empty()).unwrap_or(usual);
        el("span").child(Rich::Name(capitalized(&shortened(word, 14))))
    };
    let size = if basis.family() == Family::Beta {
        title("", "Out of")
    } else {
        title(basis.unit.get(), "Exposure")
    };
    let head = el("div.counts head")
        .attr("aria-hidden", "true")
        .child(title("", "Group"))
        .child(title(basis.outcome.get(), "How many"))
        .child(size);
    let counts = groups.counts();
    let rows = counts.iter().enumerate().map(|(place, &count)| row(scene, place, count));
    let add = quiet_button("Add a group", scene.edit(Groups::add).own()).class("link");
    el("div.groups")
        .child(head)
        .child(el("div").children(rows))
        .child(add.available(counts.len() < limits::GROUPS))
}

fn row(scene: &Scene<Groups>, place: usize, count: Count) -> Element {
    let (groups, number) = (scene.data, place + 1);
    let name = scene.data_field(
        &format!("Name of group {number}"),
        groups.typed_name(place),
        move |groups, text| groups.rename(place, text),
    );
    let yes = count_field(
        scene,
        &format!("How many in group {number}"),
        count.yes,
        move |groups, yes| groups.set_count(place, &|count| count.yes = yes),
    );
    let size = match groups.basis.family() {
        Family::Beta => count_field(
            scene,
            &format!("Size of group {number}"),
            count.size as u64,
            move |groups, size| groups.set_count(place, &|count| count.size = size as f64),
        ),
        Family::Gamma => {
            let text = if count.size > 0.0 { count.size.to_string() } else { String::new() };
            let field = scene.data_field(
                &format!("Exposure of group {number}"),
                &text,
                move |groups, text| {
                    let size = data::exposure(text)?;
                    groups.set_count(place, &|count| count.size = size)
                },
            );
            field.attr("inputmode", "decimal")
        }
    };
    let remove = groups.can_remove().then(|| {
        let edit = scene.change(move |groups| groups.remove(place)).own();
        el("button.quiet").presses(&format!("Remove group {number}"), edit).text("×")
    });
    let name = name.attr("placeholder", &format!("Group {number}"));
    checked(scene.drafts, el("div.counts").child(name).child(yes).child(size).child(remove))
}

/// What counts as better, and by how much.
pub fn aim(scene: &Scene<Groups>) -> Option<Element> {
    let groups = scene.data;
    let better = |(label, lower): (&str, bool)| {
        choice(
            label,
            groups.lower_is_better == lower,
            scene.change(move |groups| groups.lower_is_better = lower),
        )
    };
    let better =
        form::switch("The better rate is", [("Higher", false), ("Lower", true)].map(better).into());
    let margin = (groups.basis.family() == Family::Beta).then(|| {
        let field =
            scene.field("Smallest gain, points", &in_percent(groups.margin()), |groups, text| {
                let text = Some(text.trim().trim_end_matches('%')).filter(|text| !text.is_empty());
                data::margin(text.unwrap_or("0"), 100.0).map(|margin| groups.set_margin(margin))
            });
        // A phone's keypad for decimals may have no minus sign.
        group("Smallest gain that matters", vec![field.class("short").into(), word("points")])
    });
    groups.pair().map(|_| checked(scene.drafts, el("div.apart").child(better).child(margin)))
}

pub fn settings(scene: &Scene<Groups>) -> Element {
    let (groups, many) = (scene.data, scene.data.counts().len());
    let pair = groups.pair().filter(|_| many > 2).map(|pair| {
        let menu = |name: &str, side: usize| {
            let option = |place: usize| {
                (
                    shortened(&groups.name(place), 16),
                    scene.change(move |groups| groups.pick(side, place)).into(),
                )
            };
            action_menu(name, (0..many).map(option).collect(), pair[side]).into()
        };
        group(
            "Show the gap of",
            vec![menu("Group to compare", 1), word("from"), menu("Group to compare with", 0)],
        )
    });
    el("div.settings").child(pair).child(prior_form::view(
        scene,
        if many > 1 {
            "Prior: your belief before the data, for each group"
        } else {
            "Prior: your belief before the data"
        },
    ))
}
