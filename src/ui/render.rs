//! Turns nodes into Yew's virtual DOM.
//!
//! A browser's translation takes over text nodes, after which Yew can neither change them nor
//! insert beside them. So each run of text is inside an element that is keyed by that text, and is
//! replaced whole when it changes.

use super::action::Change;
use super::attributes::attributes;
use super::controls::typing;
use super::node::Parts;
use super::{Action, Control, Draft, Node, Picture, Rich};
use crate::chart::{ChartView, Stroke, Tone};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};
use yew::virtual_dom::ListenerKind::{
    self, onchange, onclick, onfocusout, oninput, onkeydown, onpointerdown,
};
use yew::virtual_dom::{Listener, VList, VTag, VText};
use yew::{AttrValue, Callback, Html, html};

#[derive(Default)]
pub struct Renderer<'a> {
    pub send: Callback<Action>,
    pub drafts: &'a [Draft],
    /// The colour of the term that the reader is pointing at.
    pub lit: Option<Tone>,
    /// Charts must not glide, as during a drag, which they follow at once.
    pub holds_still: bool,
    /// Draws charts some other way than on a canvas.
    pub draw: Option<fn(&Picture) -> Node>,
}

/// What an event asks for, if anything.
type Meaning = dyn Fn(&Event) -> Option<Action>;

struct Handler(ListenerKind, Callback<Event>);

impl Listener for Handler {
    fn kind(&self) -> ListenerKind {
        self.0.clone()
    }

    fn handle(&self, event: Event) {
        self.1.emit(event);
    }

    fn passive(&self) -> bool {
        false
    }
}

fn tag(name: &'static str, pairs: &[(&'static str, &str)]) -> VTag {
    let (mut tag, given) = (VTag::new(name), pairs.iter().filter(|pair| !pair.1.is_empty()));
    tag.attributes =
        attributes(given.map(|&(name, value)| (name, AttrValue::Rc(value.into()))).collect());
    tag
}

fn filled(mut tag: VTag, mut children: Vec<Html>) -> VTag {
    if let Some(slot) = tag.children_mut() {
        *slot = match children.len() {
            1 => children.remove(0),
            _ => VList::with_children(children, None).into(),
        };
    }
    tag
}

fn text(text: &str) -> Vec<Html> {
    vec![VText::new(AttrValue::Rc(text.into())).into()]
}

fn rich_tag(rich: &Rich) -> VTag {
    let inside = |rich: &Rich| match rich {
        Rich::Text(words) => text(words),
        other => vec![rich_tag(other).into()],
    };
    match rich {
        Rich::Text(words) => filled(tag("span", &[]), text(words)),
        Rich::Name(name) => filled(tag("bdi", &[]), text(name)),
        Rich::Tint(tone, inner) => filled(tag("b", &[("class", tone.name())]), inside(inner)),
        Rich::Run(pieces) => filled(tag("span", &[]), pieces.iter().flat_map(inside).collect()),
        Rich::Number { stat, value, text: shown } => filled(
            tag("data", &[("data-stat", stat), ("value", value), ("translate", "no")]),
            text(shown),
        ),
        Rich::Math { markup, .. } => {
            filled(tag("span", &[]), vec![Html::from_html_unchecked(markup.clone().into())])
        }
    }
}

/// Autofill and extensions send plain events under the names of richer ones.
pub fn key_of(event: &Event) -> Option<String> {
    event.dyn_ref::<KeyboardEvent>().map(KeyboardEvent::key)
}

/// The value of the field, slider or menu that an event is for.
pub fn typed(event: &Event) -> Option<String> {
    js_sys::Reflect::get(&event.target()?.into(), &"value".into()).ok()?.as_string()
}

impl Renderer<'_> {
    pub fn html(&self, node: &Node) -> Html {
        self.at(0, node)
    }

    /// `place` tells apart siblings that have the same text.
    fn at(&self, place: usize, node: &Node) -> Html {
        match node {
            Node::Empty => Html::default(),
            Node::Element(parts) => self.element(parts),
            Node::Text(rich) => {
                let mut tag = rich_tag(rich);
                tag.key = Some(format!("{place} {}", rich.plain()).into());
                tag.into()
            }
            Node::Markup(markup) => Html::from_html_unchecked(markup.clone()),
            Node::Picture(picture) => match self.draw {
                Some(draw) => self.html(&draw(picture)),
                None => self.picture(picture),
            },
            Node::Table(table) => self.html(&table.view().into()),
            Node::Component(html) => html.clone(),
        }
    }

    fn element(&self, parts: &Parts) -> Html {
        let mut tag = VTag::new(parts.tag);
        tag.key = parts.key.as_deref().map(Into::into);
        let mut pairs = Vec::new();
        for (name, value) in parts.attributes.iter().cloned() {
            match name {
                "value" if matches!(parts.tag, "input" | "textarea") => tag.set_value(value),
                _ => pairs.push((name, value)),
            }
        }
        for (kind, handler) in &parts.listeners {
            tag.add_listener(Rc::new(Handler(kind.clone(), handler.clone())));
        }
        if let Some((name, control)) = &parts.control {
            self.wire(&mut tag, name.clone(), control.clone());
            if self.drafts.iter().any(|draft| draft.field == *name && draft.refusal.is_some()) {
                pairs.push(("aria-invalid", "true".into()));
            }
        }
        tag.attributes = attributes(pairs);
        let children =
            parts.children.iter().enumerate().map(|(place, child)| self.at(place, child));
        filled(tag, children.collect()).into()
    }

    fn listen(&self, tag: &mut VTag, kind: ListenerKind, meaning: Box<Meaning>) {
        let send = self.send.clone();
        let handler = move |event: Event| meaning(&event).map_or((), |action| send.emit(action));
        tag.add_listener(Rc::new(Handler(kind, handler.into())));
    }

    fn wire(&self, tag: &mut VTag, name: Rc<str>, control: Control) {
        let settle = || Box::new(|_: &Event| Some(Change::Settle.into()));
        match control {
            Control::Press(action) => {
                self.listen(tag, onclick, Box::new(move |_| Some(action.clone())))
            }
            Control::Slide { scale, value, action } => {
                tag.set_value(AttrValue::from(scale.notch(value).to_string()));
                let slide =
                    move |event: &Event| Some(action(scale.value(typed(event)?.parse().ok()?)));
                self.listen(tag, oninput, Box::new(slide));
                self.listen(tag, onchange, Box::new(|_| Some(Change::Release.into())));
                // A new grip starts a new Undo step, and a run of arrow keys does not.
                self.listen(tag, onpointerdown, settle());
                self.listen(tag, onfocusout, settle());
            }
            Control::Type { value, edit, on_enter } => {
                let draft = self.drafts.iter().find(|draft| draft.field == name);
                tag.set_value(AttrValue::Rc(draft.map_or(value, |draft| draft.text.clone())));
                self.listen(
                    tag,
                    oninput,
                    Box::new(move |event| Some(typing(&name, &typed(event)?, &*edit))),
                );
                let enter = on_enter.unwrap_or(Change::Settle.into());
                self.listen(
                    tag,
                    onkeydown,
                    Box::new(move |event| (key_of(event)? == "Enter").then(|| enter.clone())),
                );
                self.listen(tag, onfocusout, settle());
            }
            Control::Draw { key, .. } => {
                let press =
                    move |event: &Event| key(&key_of(event)?).inspect(|_| event.prevent_default());
                self.listen(tag, onkeydown, Box::new(press));
                self.listen(tag, onfocusout, settle());
            }
        }
    }

    fn picture(&self, picture: &Picture) -> Html {
        let chart = self
            .lit
            .map_or_else(|| picture.chart.clone(), |tone| Rc::new(picture.chart.lighting(tone)));
        let on_drag = picture
            .on_drag
            .clone()
            .map(|drag| self.send.reform(move |stroke: Stroke| drag(&stroke)));
        let glides = picture.glides && !self.holds_still;
        let handles = picture.handles.iter().map(|handle| self.html(handle)).collect();
        let children = vec![
            html! { <ChartView {chart} {on_drag} {glides} /> },
            VList::with_children(handles, None).into(),
        ];
        filled(tag("div", &[("class", picture.frame)]), children).into()
    }
}
