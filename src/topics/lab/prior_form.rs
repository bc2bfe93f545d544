//! The five ways of giving a prior.

use super::basis::Study;
use super::digits::briefly;
use super::form::{checked, decimal, percentage, switch, word};
use super::prior::Prior;
use crate::bayes::Family;
use crate::input::{Refusal, number, require};
use crate::panel::Scene;
use crate::ui::action::Look;
use crate::ui::controls::choice;
use crate::ui::{Action, Element, Knob, Node, el};

/// Which fields are on show, by its place in `Form`.
pub const FORM: Knob = Knob { key: "form", high: 3.0, start: 0.0 };

#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// No fields, for a prior that has a name.
    Named,
    Typical,
    Range,
    Parameters,
}

/// Makes the next prior from the present one and a field's text.
type Revise = fn(Prior, &str) -> Result<Prior, Refusal>;

pub fn view<D: Study>(scene: &Scene<D>, title: &str) -> Element {
    let prior = scene.data.basis().prior();
    let form = match scene.view.get(&FORM).round() as u8 {
        0 if prior.name().is_some() => Form::Named,
        0 | 1 => Form::Typical,
        2 => Form::Range,
        _ => Form::Parameters,
    };
    let turn = |form: Form| Action::from(Look::Turn(&FORM, f64::from(form as u8)));
    let named = |label: &str, named: Prior| {
        let edit = scene.change(move |data| data.basis_mut().set_prior(named));
        choice(label, form == Form::Named && prior == named, turn(Form::Named).and(edit))
    };
    let opening = |label: &str, wanted: Form| choice(label, form == wanted, turn(wanted));
    let choices = vec![
        named("Flat", Prior::flat(prior.family())),
        named("Jeffreys", Prior::jeffreys(prior.family())),
        opening("Typical rate", Form::Typical),
        opening("Range", Form::Range),
        opening(prior.family_name(), Form::Parameters),
    ];
    let fields =
        el("div.row sentence").key(&(form as u8).to_string()).children(fields(scene, form));
    checked(scene.drafts, el("div").child(switch(title, choices)).child(fields))
}

fn fields<D: Study>(scene: &Scene<D>, form: Form) -> Vec<Node> {
    let (basis, prior) = (scene.data.basis(), scene.data.basis().prior());
    let field = |name: &str, value: Option<f64>, revise: Revise| {
        let set = move |data: &mut D, text: &str| {
            revise(data.basis().prior(), text).map(|prior| data.basis_mut().set_prior(prior))
        };
        decimal(scene.field(
            name,
            &value.filter(|value| value.is_finite()).map(shown).unwrap_or_default(),
            set,
        ))
    };
    let (scale, unit, weight) = match prior.family() {
        Family::Beta => (
            100.0,
            "%".to_owned(),
            Some(basis.unit.get().trim()).filter(|unit| !unit.is_empty()).unwrap_or("cases"),
        ),
        Family::Gamma => (1.0, basis.per(), "events"),
    };
    match form {
        Form::Named => Vec::new(),
        Form::Typical => vec![
            word("About"),
            field("Expected rate", Some(mean(prior) * scale), |prior, text| {
                Prior::typical(prior.family(), rate(prior, text)?, prior.worth())
            }),
            word(&format!("{unit}, worth")),
            field("Weight of the prior", Some(prior.worth()), |prior, text| {
                require(mean(prior).is_finite(), "Give the typical rate too.")?;
                Prior::typical(prior.family(), mean(prior), number::measure(text)?)
            }),
            word(weight),
        ],
        Form::Range => vec![
            word("95% sure it is"),
            field(
                "Low end of the prior",
                range(prior).map(|ends| ends.0 * scale),
                |prior, text| {
                    let low = rate(prior, text)?;
                    Prior::spanning(
                        prior.family(),
                        low,
                        range(prior).map_or(low * 10.0, |ends| ends.1),
                    )
                },
            ),
            word("to"),
            field(
                "High end of the prior",
                range(prior).map(|ends| ends.1 * scale),
                |prior, text| {
                    let high = rate(prior, text)?;
                    Prior::spanning(
                        prior.family(),
                        range(prior).map_or(high / 10.0, |ends| ends.0),
                        high,
                    )
                },
            ),
            word(&unit),
        ],
        Form::Parameters => {
            let [first, second] =
                if prior.family() == Family::Beta { ["a", "b"] } else { ["shape", "rate"] };
            vec![
                word(first),
                field(
                    &format!("The prior’s {first}"),
                    Some(prior.parameters()[0]),
                    |prior, text| {
                        Prior::new(prior.family(), number::measure(text)?, prior.parameters()[1])
                    },
                ),
                word(second),
                field(
                    &format!("The prior’s {second}"),
                    Some(prior.parameters()[1]),
                    |prior, text| {
                        Prior::new(prior.family(), prior.parameters()[0], number::measure(text)?)
                    },
                ),
            ]
        }
    }
}

fn shown(value: f64) -> String {
    if value == 0.0 { "0".to_owned() } else { briefly(value) }
}

/// Infinite for a Gamma with no unit.
fn mean(prior: Prior) -> f64 {
    let [a, b] = prior.parameters();
    a / if prior.family() == Family::Beta { a + b } else { b }
}

fn range(prior: Prior) -> Option<(f64, f64)> {
    prior.law().map(|law| law.interval(0.95))
}

fn rate(prior: Prior, text: &str) -> Result<f64, Refusal> {
    if prior.family() == Family::Beta { percentage(text) } else { number::measure(text) }
}
