//! `Pmf`, made from a list that the reader edits.

use crate::bayes::{Pmf, Prob};
use crate::chart::Tone;
use crate::input::lists::{self, Name};
use crate::input::{Query, Refusal, Summary, Topic, Value, limits};
use crate::panel::{Goal, Move, Panel, Scene};
use crate::ui::controls::labelled;
use crate::ui::excerpt::{PMF, call};
use crate::ui::rich::{prob, tint};
use crate::ui::{Figure, Rich, Table, format};
use crate::words::counted;
use crate::{prose, rich};

prose!("code_pmf");

pub struct CodePmf;

const FIELD: &str = "Hypotheses";
const MOST_NAMES: u64 = 12;

/// Names between commas. None is blank.
#[derive(Clone, Default, PartialEq)]
pub struct Names(Vec<Name>);

impl Value for Names {
    fn read(text: &str) -> Result<Self, Refusal> {
        limits::at_most(text.split(',').count() as u64, MOST_NAMES, "hypotheses")?;
        let trimmed = |item: &str| Name::read(Name::read(item.trim())?.get().trim());
        let mut names = text.split(',').map(trimmed).collect::<Result<Vec<Name>, _>>()?;
        names.retain(|name| !name.get().is_empty());
        Ok(Self(names))
    }

    fn write(&self) -> String {
        lists::write(&self.0)
    }
}

impl Topic for Names {
    const OBSERVED: &[&str] = &["list"];

    fn read(query: &Query) -> Result<Self, Refusal> {
        query.get("list", Self::default())
    }

    fn write(&self, query: &mut Query) {
        query.put("list", self);
    }

    fn summary(&self) -> Summary {
        Summary { noun: "list", detail: counted(self.0.len() as u64, "name") }
    }
}

impl Panel for CodePmf {
    type Data = Names;
    type Step = Step;
    const KEYS: &[&str] = &["list"];
    const IS_CODE: bool = true;

    fn story(_: Step) -> Names {
        Value::read("d4,d6,d8,d12").expect("four short names")
    }

    fn goal(Try::Pmf: Try, scene: &Scene<Names>) -> Goal {
        Goal::new(scene.data.0.len() == 3, &[Move::Type(FIELD, "rain, sun, snow".to_owned())])
    }

    fn figure(_: Step, scene: &Scene<Names>) -> Figure {
        let list: Vec<&str> = scene.data.0.iter().map(Name::get).collect();
        let entries: Vec<(&str, Prob)> =
            Pmf::uniform(&list).map(|pmf| pmf.iter().collect()).unwrap_or_default();
        let mut figure = Figure::new(match entries[..] {
            [] => "An empty list has nothing to believe in, so the result is an error.".into(),
            [_] => "With only one hypothesis, that one is certain.".into(),
            [(_, each), ..] => {
                let each = tint(Tone::Prior, format::fraction(each));
                rich!(
                    "{count} hypotheses share the belief equally: {each} each.",
                    count = entries.len().to_string(),
                    each
                )
            }
        });
        figure.show(PMF.view(&["weights", "total"]));
        let quoted: Vec<String> = list.iter().map(|name| format!("\"{name}\"")).collect();
        figure.show(call(&format!(
            "Pmf::uniform(&[{}]){}",
            quoted.join(", "),
            if list.is_empty() { " → Err(Impossible)" } else { "" }
        )));
        let mut table = Table::new("The Pmf", &["Hypothesis"]);
        table.head.extend(list.iter().map(|&name| Rich::Name(name.to_owned())));
        let probabilities = entries.iter().map(|&(_, p)| prob("", p, format::fraction));
        table.row(["Probability".into()].into_iter().chain(probabilities).collect());
        figure.show(table);
        let field = scene.field(FIELD, &list.join(", "), |names, text| {
            Value::read(text).map(|read| *names = read)
        });
        figure.control(labelled(FIELD, field).class("long"));
        figure.clear = Some(scene.change(|names| names.0.clear()));
        figure
    }
}
