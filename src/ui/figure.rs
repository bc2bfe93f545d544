//! What a panel shows. The app frames it for the screen, and the handout for paper.

use super::{Action, Control, Edit, Element, Node, Rich, el, mathml, raw};
use crate::input::pasted::{Found, Kind};
use std::rc::Rc;

/// What "Your data" reads on a panel.
#[derive(Clone)]
pub struct Importer {
    pub kind: Kind,
    /// Takes in what was found, adding it to what is there if told to.
    pub edit: Rc<dyn Fn(Rc<Found>, bool) -> Edit>,
}

#[derive(Default)]
pub struct Figure {
    /// True of the data on screen.
    pub takeaway: Rich,
    /// A small picture beside the takeaway.
    pub emblem: Node,
    /// The fields of a page that is a tool, and no step of the lesson. They stand beside the card.
    pub inputs: Vec<Node>,
    pub blocks: Vec<Node>,
    pub controls: Vec<Node>,
    /// Under the card, where its coming and going moves no button.
    pub afterword: Node,
    pub more: Vec<Node>,
    /// What Clear does, where it is among the shared tools.
    pub clear: Option<Edit>,
    pub importer: Option<Importer>,
    /// The figure shows refused text's messages itself.
    pub explains_refusals: bool,
}

impl Figure {
    pub fn new(takeaway: impl Into<Rich>) -> Self {
        Self { takeaway: takeaway.into(), ..Self::default() }
    }

    pub fn is_tool(&self) -> bool {
        !self.inputs.is_empty()
    }

    pub fn show(&mut self, block: impl Into<Node>) {
        self.blocks.push(block.into());
    }

    pub fn show_formula(&mut self, formula: &str) {
        self.show(el("p.formula").child(raw(mathml::mathml(formula))));
    }

    pub fn control(&mut self, control: Element) {
        self.controls.push(control.into());
    }

    /// Among the main controls if `in_view`. Otherwise a phone keeps it under More.
    pub fn control_if(&mut self, in_view: bool, control: Element) {
        self.control(control.class(if in_view { "" } else { "wide" }));
    }

    pub fn under_more(&mut self, block: impl Into<Node>) {
        self.more.push(block.into());
    }

    /// A group of controls under More, with or without a title.
    pub fn offer(&mut self, title: &str, controls: Vec<Element>) {
        let group = match title {
            "" => el("div.row"),
            title => el("fieldset").child(el("legend").text(title)),
        };
        self.under_more(group.children(controls));
    }

    pub fn nodes(&self) -> Vec<&Node> {
        let mut nodes = Vec::new();
        for node in [&self.inputs, &self.blocks, &self.controls, &self.more]
            .into_iter()
            .flatten()
            .chain([&self.afterword])
        {
            node.walk(&mut |node| nodes.push(node));
        }
        nodes
    }

    /// Every control that can be used now, by its accessible name.
    pub fn all_controls(&self) -> Vec<&(Rc<str>, Control)> {
        let controls = self.nodes().into_iter().filter_map(|node| match node {
            Node::Element(parts) => parts.control.as_ref(),
            _ => None,
        });
        controls.collect()
    }

    pub fn shortcut(&self, key: char) -> Option<Action> {
        self.nodes().into_iter().find_map(|node| match node {
            Node::Element(parts) if parts.shortcut == Some(key) => match &parts.control {
                Some((_, Control::Press(action))) => Some(action.clone()),
                _ => None,
            },
            _ => None,
        })
    }

    /// The charts and tables, which are what can be exported.
    pub fn results(&self) -> Vec<&Node> {
        let is_result = |node: &&Node| match node {
            Node::Picture(picture) => picture.is_result,
            other => matches!(other, Node::Table(_)),
        };
        self.nodes().into_iter().filter(is_result).collect()
    }
}
