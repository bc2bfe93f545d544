//! Markup as plain data. Unlike Yew's virtual DOM it can be searched, so that tasks, keys, exports
//! and tests can find a figure's controls, charts and tables with no browser.

use super::{Control, Picture, Rich, Table};
use crate::chart::Chart;
use std::rc::Rc;
use web_sys::Event;
use yew::virtual_dom::ListenerKind;
use yew::{AttrValue, Callback, Html};

#[derive(Clone, Default)]
pub enum Node {
    /// Keeps the place of an optional child, since Yew matches children by position.
    #[default]
    Empty,
    Element(Rc<Parts>),
    Text(Rc<Rich>),
    /// One element of the lesson's own markup. Never the reader's text.
    Markup(AttrValue),
    Picture(Rc<Picture>),
    Table(Rc<Table>),
    Component(Html),
}

#[derive(Default)]
pub struct Parts {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, AttrValue)>,
    pub key: Option<String>,
    pub children: Vec<Node>,
    /// The control's accessible name, and what it does.
    pub control: Option<(Rc<str>, Control)>,
    /// The key that presses this button while presenting.
    pub shortcut: Option<char>,
    pub listeners: Vec<(ListenerKind, Callback<Event>)>,
}

/// One pointer, so that a chain of calls copies nothing.
pub struct Element(pub(super) Box<Parts>);

/// `el("p.note")` is a `p` of class `note`.
pub fn el(name: &'static str) -> Element {
    let (tag, class) = name.split_once('.').unwrap_or((name, ""));
    Element(Box::new(Parts { tag, ..Parts::default() })).class(class)
}

pub fn raw(markup: impl Into<AttrValue>) -> Node {
    Node::Markup(markup.into())
}

impl Element {
    /// Adds to any classes that it has.
    pub fn class(mut self, class: &'static str) -> Self {
        match self.0.attributes.iter_mut().find(|attribute| attribute.0 == "class") {
            _ if class.is_empty() => {}
            Some((_, classes)) => *classes = format!("{classes} {class}").into(),
            None => self.0.attributes.push(("class", AttrValue::Static(class))),
        }
        self
    }

    /// Replaces any value that it has.
    pub fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.0.attributes.retain(|attribute| attribute.0 != name);
        self.0.attributes.push((name, AttrValue::Rc(value.into())));
        self
    }

    pub fn attr_if(self, wanted: bool, name: &'static str, value: &str) -> Self {
        if wanted { self.attr(name, value) } else { self }
    }

    /// For ARIA states, which are spelled out either way.
    pub fn state(self, name: &'static str, on: bool) -> Self {
        self.attr(name, if on { "true" } else { "false" })
    }

    /// An element whose key changes is made anew, and so plays its animation again.
    pub fn key(mut self, key: &str) -> Self {
        self.0.key = Some(key.to_owned());
        self
    }

    pub fn on(mut self, kind: ListenerKind, handler: Callback<Event>) -> Self {
        self.0.listeners.push((kind, handler));
        self
    }

    pub fn child(self, child: impl Into<Node>) -> Self {
        self.push(child.into())
    }

    fn push(mut self, child: Node) -> Self {
        self.0.children.push(child);
        self
    }

    pub fn children<N: Into<Node>>(self, children: impl IntoIterator<Item = N>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    pub fn text(self, text: &str) -> Self {
        self.child(Rich::from(text))
    }
}

impl Node {
    /// Visits this node and all that are inside it, in order.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Self)) {
        visit(self);
        let children = match self {
            Self::Element(parts) => &parts.children[..],
            Self::Picture(picture) => &picture.handles,
            _ => &[],
        };
        children.iter().for_each(|child| child.walk(visit));
    }
}

impl From<Element> for Node {
    fn from(element: Element) -> Self {
        Self::Element(element.0.into())
    }
}

impl From<Option<Element>> for Node {
    fn from(element: Option<Element>) -> Self {
        element.map(Self::from).unwrap_or_default()
    }
}

impl From<Rich> for Node {
    fn from(text: Rich) -> Self {
        Self::Text(Rc::new(text))
    }
}

impl From<Picture> for Node {
    fn from(picture: Picture) -> Self {
        Self::Picture(Rc::new(picture))
    }
}

impl From<Chart> for Node {
    fn from(chart: Chart) -> Self {
        Picture::new("chart", chart).into()
    }
}

impl From<Table> for Node {
    fn from(table: Table) -> Self {
        Self::Table(Rc::new(table))
    }
}
