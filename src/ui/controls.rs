//! Buttons, fields and sliders, as data that says what each does.

use super::action::Change;
use super::{Action, Edit, Element, el};
use crate::chart::{Point, Span};
use crate::input::Refusal;
use std::rc::Rc;

pub type OnStroke = Rc<dyn Fn(&[Point]) -> Action>;
type OnKey = Rc<dyn Fn(&str) -> Option<Action>>;

#[derive(Clone)]
pub enum Control {
    Press(Action),
    Slide {
        scale: Scale,
        value: f64,
        action: Rc<dyn Fn(f64) -> Action>,
    },
    Type {
        value: Rc<str>,
        edit: Rc<dyn Fn(&str) -> Edit>,
        on_enter: Option<Action>,
    },
    /// A surface that takes a stroke in its chart's units, or the name of a key.
    Draw {
        stroke: OnStroke,
        key: OnKey,
    },
}

/// The action of typing all of `text` into the field of this name.
pub fn typing(field: &Rc<str>, text: &str, edit: &dyn Fn(&str) -> Edit) -> Action {
    Change::Type { field: field.clone(), text: text.into(), edit: edit(text) }.into()
}

/// Text in a field that is being typed, or that was refused and stays for the reader to mend.
#[derive(Clone)]
pub struct Draft {
    pub field: Rc<str>,
    pub text: Rc<str>,
    pub edit: Edit,
    pub refusal: Option<Refusal>,
    /// False while the reader may still be typing.
    pub settled: bool,
}

impl Draft {
    /// Why the text was refused. The style holds it back for a moment while typing goes on.
    pub fn alert(&self) -> Option<Element> {
        let class = if self.settled { "p.refusal" } else { "p.refusal early" };
        Some(el(class).attr("role", "alert").text(&self.refusal.as_ref()?.to_string()))
    }
}

/// The values that a slider can take.
#[derive(Clone, Copy)]
pub enum Scale {
    /// From 0 to 1, by one percent.
    Percent,
    Whole(usize, usize),
    /// Rising or falling.
    Stops(&'static [f64]),
    /// By about a hundred round steps.
    Across(Span),
}

impl Scale {
    pub fn ends(self) -> (usize, usize) {
        match self {
            Self::Percent => (0, 100),
            Self::Whole(low, high) => (low, high),
            Self::Stops(stops) => (0, stops.len() - 1),
            Self::Across(span) => (0, (span.width() / span.fine_step()).round() as usize),
        }
    }

    pub fn value(self, notch: usize) -> f64 {
        let notch = notch.clamp(self.ends().0, self.ends().1);
        match self {
            Self::Percent => notch as f64 / 100.0,
            Self::Whole(..) => notch as f64,
            Self::Stops(stops) => stops[notch],
            Self::Across(span) => span.clamp(span.low() + notch as f64 * span.fine_step()),
        }
    }

    pub fn notch(self, value: f64) -> usize {
        let notch = match self {
            Self::Percent => (value * 100.0).round() as usize,
            Self::Whole(..) => value as usize,
            Self::Across(span) => ((value - span.low()) / span.fine_step()).round() as usize,
            Self::Stops(stops) => stops
                .iter()
                .take_while(|&&stop| (stop - value) * (stops[1] - stops[0]) < 0.0)
                .count(),
        };
        notch.clamp(self.ends().0, self.ends().1)
    }
}

impl Element {
    pub fn control(mut self, name: &str, control: Control) -> Self {
        self.0.control = Some((name.into(), control));
        self
    }

    /// Makes it a button of this accessible name, whatever it shows.
    pub fn presses(self, name: &str, action: impl Into<Action>) -> Self {
        self.attr("aria-label", name).control(name, Control::Press(action.into()))
    }

    /// Marked and not truly disabled, which would drop the keyboard's focus.
    pub fn available(mut self, available: bool) -> Self {
        self.0.control.take_if(|_| !available);
        self.state("aria-disabled", !available)
    }

    pub fn shortcut(mut self, key: char) -> Self {
        self.0.shortcut = Some(key);
        self
    }

    /// For a field: what Enter does.
    pub fn entering(mut self, action: Option<Action>) -> Self {
        if let Some((_, Control::Type { on_enter, .. })) = &mut self.0.control {
            *on_enter = action;
        }
        self
    }
}

pub fn button(label: &str, action: impl Into<Action>) -> Element {
    el("button").control(label, Control::Press(action.into())).text(label)
}

pub fn main_button(label: &str, action: impl Into<Action>) -> Element {
    button(label, action).class("main")
}

pub fn quiet_button(label: &str, action: impl Into<Action>) -> Element {
    button(label, action).class("quiet")
}

/// A link to another page of the site, which looks like a button.
pub fn link_button(label: &str, fragment: &str) -> Element {
    el("a.button").attr("href", fragment).text(label)
}

/// A button that looks pressed while it is `chosen`.
pub fn choice(label: &str, chosen: bool, action: impl Into<Action>) -> Element {
    button(label, action).state("aria-pressed", chosen)
}

/// A text field, which takes effect as the reader types.
pub fn field(name: &str, value: &str, edit: Rc<dyn Fn(&str) -> Edit>) -> Element {
    let control = Control::Type { value: value.into(), edit, on_enter: None };
    el("input").attr("aria-label", name).attr("autocomplete", "off").control(name, control)
}

pub fn labelled(label: &str, field: Element) -> Element {
    el("label.field").text(label).child(field)
}

#[derive(Clone)]
pub struct Slider {
    pub label: &'static str,
    pub scale: Scale,
    pub value: f64,
    /// The value in words.
    pub shown: String,
    pub action: Rc<dyn Fn(f64) -> Action>,
}

impl Slider {
    pub fn input(&self) -> Element {
        let Self { label, scale, value, shown, action } = self.clone();
        el("input")
            .attr("type", "range")
            .attr("min", &scale.ends().0.to_string())
            .attr("max", &scale.ends().1.to_string())
            .attr("aria-label", label)
            .attr("aria-valuetext", &shown)
            .control(label, Control::Slide { scale, value, action })
    }

    pub fn view(&self) -> Element {
        let caption = el("span.caption").text(self.label).child(el("b").text(&self.shown));
        el("label.slider").child(caption).child(self.input())
    }
}

/// A drop-down list, whose options have their places as values.
pub fn menu(name: &str, options: &[String], chosen: usize) -> Element {
    // Keyed, since a browser ignores `selected` on an option that the reader has picked.
    let option = |(place, label): (usize, &String)| {
        let option = el("option").key(&format!("{place} {chosen} {label}"));
        option
            .attr("value", &place.to_string())
            .attr_if(place == chosen, "selected", "")
            .text(label)
    };
    el("select").attr("aria-label", name).children(options.iter().enumerate().map(option))
}

/// A drop-down list whose every option is an action.
pub fn action_menu(name: &str, options: Vec<(String, Action)>, chosen: usize) -> Element {
    let (labels, actions): (Vec<String>, Vec<Action>) = options.into_iter().unzip();
    let (scale, value) = (Scale::Whole(0, labels.len() - 1), chosen as f64);
    let action = Rc::new(move |place: f64| actions[place as usize].clone());
    menu(name, &labels, chosen).control(name, Control::Slide { scale, value, action })
}

/// A row of buttons, of which one is chosen.
/// A control with a line to itself.
pub fn whole_row(control: Element) -> Element {
    el("div.row whole").child(control)
}

pub fn segments(choices: Vec<Element>) -> Element {
    el("div.segments").children(choices)
}

/// Links to the files beside the site's page. The style hides them in the one-file copy, which has no neighbours.
pub fn copies() -> [Element; 2] {
    [
        el("a.button neighbour")
            .attr("href", "handout.html")
            .attr("target", "_blank")
            .text("Printable handout"),
        el("a.button neighbour")
            .attr("href", "bayes-live.html")
            .attr("download", "")
            .text("Download for offline use"),
    ]
}
