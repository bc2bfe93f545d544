//! "Your data": paste, open or drop text, see how it was read, and then take it.

use crate::input::pasted::{self, Found, Kind, Reading};
use crate::input::{Data, Refusal};
use crate::ui::controls::button;
use crate::ui::render::Renderer;
use crate::ui::{Action, Element, Importer, el};
use crate::words::{capitalized, counted, grouped, listed};
use gloo_file::callbacks::{FileReader, read_as_text};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, File, HtmlInputElement, HtmlTextAreaElement};
use yew::virtual_dom::ListenerKind::{onchange, onclick, oninput, onpaste};
use yew::{Callback, Component, Context, Html, Properties, TargetCast};

/// A text area lays out all of its text, so a longer paste is read without being shown.
const LONGEST_SHOWN: usize = 50_000;

#[derive(Properties)]
pub struct Props {
    pub importer: Importer,
    /// What is on screen, against which the text is checked.
    pub data: Data,
    /// The latest file dropped on the page.
    pub file: Option<File>,
    pub send: Callback<Action>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.file == other.file && Rc::ptr_eq(&self.data, &other.data)
    }
}

pub enum Input {
    Typed(String),
    /// Text too long to show, with a name for it.
    Unseen(String, String),
    File(File),
    Choose(usize),
    Failed(Refusal),
}

pub struct Import {
    shown: String,
    origin: String,
    readings: Result<Vec<Reading>, Refusal>,
    chosen: Option<usize>,
    /// Dropping it stops the reading of a file.
    _reader: Option<FileReader>,
}

impl Default for Import {
    fn default() -> Self {
        Self {
            shown: String::new(),
            origin: String::new(),
            readings: Ok(Vec::new()),
            chosen: None,
            _reader: None,
        }
    }
}

impl Component for Import {
    type Message = Input;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        context
            .link()
            .send_message_batch(context.props().file.iter().cloned().map(Input::File).collect());
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if context.props().file != old.file {
            *self = Self::create(context);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let (fresh, kind) = (Self::default(), context.props().importer.kind);
        *self = match input {
            Input::Choose(reading) => Self { chosen: Some(reading), ..std::mem::take(self) },
            Input::Typed(shown) if shown.trim().is_empty() => Self { shown, ..fresh },
            Input::Typed(shown) => Self { readings: pasted::read(&shown, kind), shown, ..fresh },
            Input::Unseen(origin, text) => {
                Self { readings: pasted::read(&text, kind), origin, ..fresh }
            }
            Input::Failed(refusal) => Self { readings: Err(refusal), ..fresh },
            Input::File(file) => match pasted::check_size(file.size() as usize) {
                Ok(()) => Self {
                    _reader: Some(open(file, context.link().callback(|input| input))),
                    ..fresh
                },
                Err(refusal) => Self { readings: Err(refusal), ..fresh },
            },
        };
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Props { importer, data, send, .. }, take) =
            (context.props(), context.link().callback(|input| input));
        let readings = self.readings.as_deref().unwrap_or_default();
        let reading = if readings.len() == 1 {
            readings.first()
        } else {
            self.chosen.and_then(|i| readings.get(i))
        };
        let found = reading.map(|reading| {
            let found = Rc::new(reading.found.clone()?);
            ((importer.edit)(found.clone(), false).apply)(&**data).map(|_| found)
        });
        let report = match (&self.readings, reading, &found) {
            (Err(why), ..) | (_, _, Some(Err(why))) => el("p.refusal")
                .key("refusal")
                .attr("role", "alert")
                .text(&format!("{why} Nothing was added.")),
            (_, Some(reading), Some(Ok(found))) => el("p.found")
                .attr("role", "status")
                .child(el("b").text(&summary(found)))
                .text(&format!(" Read from {}.", reading.source)),
            _ if readings.is_empty() => el("p.muted").text("Nothing leaves your browser."),
            _ => el("p").attr("role", "status").text(
                "This can be read in more than one way. Which column or reading do you want?",
            ),
        };
        let choice = |(i, reading): (usize, &Reading)| {
            let button = el("button").on(onclick, take.reform(move |_| Input::Choose(i)));
            button.state("aria-pressed", self.chosen == Some(i)).text(&capitalized(&reading.source))
        };
        let found = found.and_then(Result::ok);
        let accept = |label: &str, adding: bool| {
            let edit = (importer.edit)(found.clone().unwrap_or_default(), adding).own();
            button(label, if adding { edit } else { edit.replacing() }).attr_if(
                found.is_none(),
                "disabled",
                "",
            )
        };
        let origin =
            if self.origin.is_empty() { "or drop a text or CSV file here" } else { &self.origin };
        let choices = readings.iter().enumerate().filter(|_| readings.len() > 1).map(choice);
        let body = el("div.body")
            .child(
                el("label.stacked").text("Paste data").child(self.text_area(importer.kind, &take)),
            )
            .child(el("div.row").child(file_button(&take)).child(el("span.muted").text(origin)))
            .child(el("div.report").child(report).child(el("div.row").children(choices)))
            .child(
                el("div.row")
                    .child(accept("Use this data", false).class("main"))
                    .child(accept("Add to what is there", true)),
            );
        Renderer { send: send.clone(), ..Renderer::default() }.html(&body.into())
    }
}

impl Import {
    fn text_area(&self, kind: Kind, take: &Callback<Input>) -> Element {
        let example = match kind {
            Kind::Spins => "H T H H T\n140 heads and 110 tails\nor cells copied from a spreadsheet",
            Kind::Rolls => "6 8 7 7 5\nor cells copied from a spreadsheet",
        };
        let typed = |event: Event| {
            Input::Typed(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        };
        let take_long = take.clone();
        let pasted = move |event: Event| {
            let text = event
                .dyn_ref::<ClipboardEvent>()
                .and_then(|paste| paste.clipboard_data()?.get_data("text").ok());
            if let Some(text) = text.filter(|text| text.len() > LONGEST_SHOWN) {
                event.prevent_default();
                take_long.emit(Input::Unseen("Pasted text, too long to show".to_owned(), text));
            }
        };
        el("textarea")
            .attr("placeholder", example)
            .attr("spellcheck", "false")
            .attr("autofocus", "")
            .attr("value", &self.shown)
            .on(oninput, take.reform(typed))
            .on(onpaste, pasted.into())
    }
}

fn open(file: File, take: Callback<Input>) -> FileReader {
    let name = file.name();
    read_as_text(&gloo_file::File::from(file), move |text| {
        take.emit(text.map_or_else(
            |_| Input::Failed("That file could not be opened.".into()),
            |text| Input::Unseen(name, text),
        ))
    })
}

fn file_button(take: &Callback<Input>) -> Element {
    let picked = |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        let file = input.files().and_then(|files| files.get(0));
        // The same file, once mended, can then be picked again.
        input.set_value("");
        file.map_or_else(|| Input::Typed(String::new()), Input::File)
    };
    el("label.button")
        .text("Open a file")
        .child(el("input.unseen").attr("type", "file").on(onchange, take.reform(picked)))
}

fn summary(found: &Found) -> String {
    const FACES_LISTED: usize = 12;
    let tally = found.rolls.tally();
    if tally.is_empty() {
        let [heads, tails] =
            [(found.heads, "head"), (found.tails, "tail")].map(|(n, side)| counted(n, side));
        return format!("{}: {heads}, {tails}.", counted(found.heads + found.tails, "spin"));
    }
    let face = |&(face, times): &(u8, u64)| match times {
        1 => format!("{face} once"),
        _ => format!("{face} ({} times)", grouped(times)),
    };
    let faces = match tally[..] {
        [(low, _), .., (high, _)] if tally.len() > FACES_LISTED => format!("from {low} to {high}"),
        _ => listed(&tally.iter().map(face).collect::<Vec<_>>()),
    };
    format!("{}: {faces}.", counted(found.rolls.total(), "roll"))
}
