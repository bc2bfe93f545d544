//! "Your data": paste, open or drop text, see and change how it is read, and then take it.

mod preview;
mod report;

use crate::input::pasted::{self, Kind, Paste};
use crate::input::{Data, Refusal};
use crate::lazy::{Lazy, lazy};
use crate::ui::controls::button;
use crate::ui::render::Renderer;
use crate::ui::{Action, Element, Importer, el};
use gloo_file::callbacks::{FileReader, read_as_text};
use js_sys::JsString;
use std::borrow::Cow;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, File, HtmlInputElement, HtmlTextAreaElement};
use yew::virtual_dom::ListenerKind::{onchange, oninput, onpaste};
use yew::{Callback, Component, Context, Html, Properties, TargetCast, html};

/// A text area lays out all of its text, so a longer paste is read without being shown.
const LONGEST_SHOWN: usize = 50_000;

type Dialog = fn(Props) -> Html;

pub static IMPORT: Lazy<Dialog> =
    lazy!(dialog in reader: Dialog = |props| html! { <Import ..props /> });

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
    /// An answer, or a change to the preview.
    Revise(Box<dyn FnOnce(&mut Paste)>),
    Failed(Refusal),
}

#[derive(Default)]
struct Import {
    shown: String,
    origin: String,
    /// `None` until there is text.
    paste: Option<Result<Paste, Refusal>>,
    /// Dropping it stops the reading of a file.
    _reader: Option<FileReader>,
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
        let old = std::mem::take(self);
        let read = |text: &str| Some(Paste::new(&normalized(text), context.props().importer.kind));
        match input {
            Input::Revise(change) => {
                *self = old;
                self.paste.iter_mut().flatten().next().map(change);
            }
            Input::Typed(shown) if shown.trim().is_empty() => self.shown = shown,
            Input::Typed(shown) => (self.paste, self.shown) = (read(&shown), shown),
            Input::Unseen(origin, text) => (self.paste, self.origin) = (read(&text), origin),
            Input::Failed(refusal) => self.paste = Some(Err(refusal)),
            Input::File(file) => match pasted::check_size(file.size() as usize) {
                Ok(()) => self._reader = Some(open(file, context.link().callback(|input| input))),
                Err(refusal) => self.paste = Some(Err(refusal)),
            },
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Props { importer, data, send, .. }, take) =
            (context.props(), context.link().callback(|input| input));
        let paste = self.paste.as_ref().and_then(|paste| paste.as_ref().ok());
        let reading = match &self.paste {
            Some(Err(why)) => Some(Err(why.clone())),
            _ => paste.and_then(Paste::reading).cloned(),
        };
        let reading = reading.map(|found| found.map(Rc::new));
        let found = reading.clone().and_then(Result::ok);
        // What the panel would refuse is said here, while it can still be mended.
        let [against_using, against_adding] = [false, true]
            .map(|adding| ((importer.edit)(found.clone()?, adding).apply)(&**data).err());
        let report = match (paste, &reading) {
            (_, Some(Err(why))) => report::refusal(why),
            (Some(paste), Some(Ok(found))) => match (&against_using, &against_adding) {
                (Some(why), Some(_)) => report::refusal(why),
                (Some(why), None) => {
                    report::found(paste, found).child(report::only("be added", why))
                }
                (None, Some(why)) => {
                    report::found(paste, found).child(report::only("replace what is there", why))
                }
                (None, None) => report::found(paste, found),
            },
            (Some(_), None) => el("p.muted").text("Answer the question above to go on."),
            (None, _) => el("p.muted").text("Nothing leaves your browser."),
        };
        let accept = |label: &str, adding: bool| {
            let edit = (importer.edit)(found.clone().unwrap_or_default(), adding).own();
            let button = button(label, if adding { edit } else { edit.replacing() });
            let refusal = if adding { &against_adding } else { &against_using };
            button.attr_if(found.is_none() || refusal.is_some(), "disabled", "")
        };
        let origin =
            if self.origin.is_empty() { "or drop a text or CSV file here" } else { &self.origin };
        let questions = paste.map(|paste| preview::questions(paste, &take));
        let body = el("div.body import")
            .child(
                el("label.stacked").text("Paste data").child(self.text_area(importer.kind, &take)),
            )
            .child(el("div.row").child(file_button(&take)).child(el("span.muted").text(origin)))
            .child(questions)
            .child(paste.map(|paste| preview::table(paste, &take)))
            .child(
                el("div.report").child(el("div").child(report)).child(
                    el("div.row")
                        .child(accept("Use this data", false).class("main"))
                        .child(accept("Add to what is there", true)),
                ),
            );
        Renderer { send: send.clone(), ..Renderer::default() }.html(&body.into())
    }
}

impl Import {
    fn text_area(&self, kind: Kind, take: &Callback<Input>) -> Element {
        let example = match kind {
            Kind::Spins => "H T H H T\n140 heads and 110 tails\nor cells copied from a spreadsheet",
            Kind::Rate => "yes no yes yes\n14 of 20\nor cells copied from a spreadsheet",
            Kind::Groups => "Page, Signed up, Visitors\nOld, 120, 2400\nor a row for each visitor",
            Kind::Events => "Line, Faults, Years\nOld, 18, 3.5\nNew, 9, 4.25",
            Kind::Rolls | Kind::Faces => "6 8 7 7 5\nor cells copied from a spreadsheet",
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

/// One spelling for each letter, digit and space, so that words which look alike are alike.
fn normalized(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        text.into()
    } else {
        String::from(JsString::from(text).normalize("NFKC")).into()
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
