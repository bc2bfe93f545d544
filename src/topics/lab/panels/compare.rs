//! Which group has the better share of yeses?

use crate::bayes::Family;
use crate::panel::{Goal, Panel, Scene};
use crate::prose;
use crate::topics::lab::groups::{Groups, page};
use crate::topics::lab::prior_form;
use crate::ui::{Figure, Knob};

prose!("compare");

pub struct Compare;

impl Panel for Compare {
    type Data = Groups;
    type Step = Step;
    const KEYS: &[&str] =
        &["groups", "name", "outcome", "unit", "prior", "level", "margin", "better", "pair"];
    const KNOBS: &[&Knob] = &[&prior_form::FORM];

    fn story(_: Step) -> Groups {
        Groups::examples(Family::Beta).swap_remove(0).1
    }

    fn goal(task: Try, _: &Scene<Groups>) -> Goal {
        match task {}
    }

    fn figure(_: Step, scene: &Scene<Groups>) -> Figure {
        page::figure(scene)
    }
}
