//! The end of part one: its credits, beside its terms.

use crate::panel::{Goal, Panel, Scene};
use crate::prose;
use crate::topics::closing::glossary;
use crate::ui::{Figure, Knob};

prose!("credits");

pub struct Credits;

static TERM: Knob = glossary::knob(2);

impl Panel for Credits {
    type Data = ();
    type Step = Step;
    const KEYS: &[&str] = &[];
    const KNOBS: &[&Knob] = &[&TERM];

    fn story(_: Step) {}

    fn goal(task: Try, _: &Scene<()>) -> Goal {
        match task {}
    }

    fn figure(_: Step, scene: &Scene<()>) -> Figure {
        glossary::figure(&TERM, scene.view)
    }
}
