//! The root component: it feeds the browser's events to the deck, and carries out what the deck implies.

use super::browser::address::{self, Address, Arrival, Showing};
use super::browser::attention::{self, Attention};
use super::browser::{self, events, export, reload, storage::Store, terms, twin::Twin};
use super::import::Import;
use super::page::{self, Slots};
use super::shortcuts;
use crate::chart::{Tone, prefers_reduced_motion};
use crate::course::COURSE;
use crate::deck::{Deck, Mode, Position, link};
use crate::ui::action::{Dialog, Look, Notice, Request};
use crate::ui::render::Renderer;
use crate::ui::{Action, Node};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, File};
use yew::html::Scope;
use yew::{AttrValue, Component, Context, Html, Properties, html};

/// How long after a change the reader's work is saved.
const SAVE_MS: u32 = 200;

#[derive(Default, PartialEq, Properties)]
pub struct Props {
    /// The link to show when there is no browser to ask.
    pub fragment: Option<AttrValue>,
}

pub enum Message {
    Act(Action),
    Follow(String),
    Dropped(Option<File>),
    Window(Event),
    Term(Event),
    Due(Timer),
}

#[derive(Clone, Copy)]
pub enum Timer {
    Address,
    Save,
    Tick,
    Clock,
}

pub struct App {
    deck: Deck,
    /// The page's address without its fragment.
    page: String,
    lit: Option<Tone>,
    dropped: Option<File>,
    address: Address,
    store: Store,
    twin: Twin,
    attention: Attention,
    clock_start: f64,
    /// By `Timer`. Dropping one cancels it.
    timers: [Option<Timeout>; 4],
    _listeners: Vec<EventListener>,
}

/// What an event asks for, if the app takes it over from the browser.
type Claim = fn(&Event, &Deck) -> Option<Message>;

const CLAIMS: [(&str, Claim); 4] = [
    ("keydown", |event, deck| shortcuts::meaning(event.dyn_ref()?, deck).map(Message::Act)),
    ("click", |event, _| events::clicked_link(event).map(Message::Follow)),
    ("dragover", dragged_file),
    ("drop", dragged_file),
];

fn dragged_file(event: &Event, deck: &Deck) -> Option<Message> {
    events::dragged_file(event).filter(|_| deck.figure().importer.is_some()).map(Message::Dropped)
}

fn listen(scope: &Scope<App>) -> Vec<EventListener> {
    let Some(window) = web_sys::window() else { return Vec::new() };
    // These are decided at once. Yew may put a message off until the default has happened.
    let claim = |(kind, claim): (&'static str, Claim)| {
        let scope = scope.clone();
        EventListener::new_with_options(
            &window,
            kind,
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                if let Some(message) = scope.get_component().and_then(|app| claim(event, &app.deck))
                {
                    event.prevent_default();
                    scope.send_message(message);
                }
            },
        )
    };
    let forward = |kind: &'static str| {
        let scope = scope.clone();
        EventListener::new(&window, kind, move |event| {
            scope.send_message(Message::Window(event.clone()))
        })
    };
    // Not by message either, since the page may be gone before Yew gets to it.
    let leave = |kind: &'static str| {
        let scope = scope.clone();
        EventListener::new(&window, kind, move |_| {
            scope.get_component().inspect(|app| app.leave());
        })
    };
    CLAIMS
        .map(claim)
        .into_iter()
        .chain(["pagehide", "beforeunload"].map(leave))
        .chain(["popstate", "message", "beforeunload", "blur"].map(forward))
        .collect()
}

impl App {
    fn showing(&self) -> Showing {
        Showing {
            link: self.deck.link(self.deck.mode),
            place: self.deck.at().place,
            has_dialog: self.deck.overlay.dialog.is_some(),
        }
    }

    /// Starts a timer unless it is running. With no `wait`, stops it.
    fn schedule(&mut self, timer: Timer, wait: Option<u32>, scope: &Scope<Self>) {
        let (running, scope) = (self.timers[timer as usize].take(), scope.clone());
        let start = |wait: u32| Timeout::new(wait, move || scope.send_message(Message::Due(timer)));
        self.timers[timer as usize] = wait.map(|wait| running.unwrap_or_else(|| start(wait)));
    }

    /// Passes a change in the deck on to the address, the storage, the timers and the other window.
    fn publish(&mut self, by_reader: bool, scope: &Scope<Self>) {
        if self.deck.next_tick().is_some() && prefers_reduced_motion() {
            self.deck.skip_sweep();
        }
        self.dropped.take_if(|_| self.deck.overlay.dialog.is_none());
        self.address.show(self.showing());
        self.twin.tell(&self.deck, by_reader);
        self.schedule(Timer::Address, self.address.wait_ms(), scope);
        self.schedule(Timer::Save, Some(SAVE_MS), scope);
        self.schedule(Timer::Tick, self.deck.next_tick(), scope);
    }

    fn visit(&mut self, link: &str, is_return: bool) {
        self.deck.visit(link, is_return);
        self.address.adopt(self.showing(), self.deck.overlay.notice.is_some());
        self.attention.opens_at_figure = self.deck.now().is_own();
    }

    fn leave(&self) {
        if self.deck.mode != Mode::Embedded {
            reload::note(&self.address.latest());
            self.store.save(&self.deck);
        }
    }

    fn save(&mut self) -> bool {
        let is_full = !self.store.save(&self.deck) && self.deck.overlay.notice.is_none();
        if is_full {
            let why = "This browser’s storage is full, so your latest work is only in the address. Share gives its link.";
            self.deck.apply(Notice::Refusal(why.to_owned()).into());
        }
        is_full
    }

    fn carry_out(&mut self, request: Request, scope: &Scope<Self>) {
        let send = scope.callback(Message::Act);
        match request {
            Request::Copy(text, news) => {
                browser::copy(&text, news, "Select the text below and copy it yourself.", send)
            }
            Request::Report(result) => {
                let link = page::shared_link(&self.deck, &self.page, Mode::Reading);
                let link = link.unwrap_or_else(|| self.deck.link(Mode::Reading));
                let instead = "Select the answer and copy it yourself.";
                browser::copy(&format!("{result}\n{link}"), "Result copied.", instead, send);
            }
            Request::CopyLink(fragment) => {
                let instead = "Open it, and copy it from the address bar.";
                browser::copy(&[&self.page, &*fragment].concat(), "Link copied.", instead, send);
            }
            Request::Print => drop(web_sys::window().map(|window| window.print())),
            Request::CopyTable(place) => {
                let text = export::table_text(&self.deck, place).unwrap_or_default();
                let news = "Table copied. Paste it into a spreadsheet.";
                browser::copy(&text, news, "Use Download CSV instead.", send);
            }
            Request::SaveCharts(place, image) => {
                self.check_saved(export::save_charts(&self.deck, place, image).is_some())
            }
            Request::SaveTable(place) => {
                self.check_saved(export::save_table(&self.deck, place).is_some())
            }
            Request::Share => {
                self.deck.apply(Dialog::Share.into());
                if let Some(link) = page::shared_link(&self.deck, &self.page, Mode::Reading) {
                    self.carry_out(Request::Copy(link.into(), "Link copied."), scope);
                }
            }
            Request::Present(on) => {
                // Left on the button, the focus would let a stray Enter switch straight back.
                attention::focus("h1");
                browser::full_screen(on);
                self.deck.mode = if on { Mode::Presenting } else { Mode::Reading };
                self.deck.overlay.blank = false;
            }
            Request::PresentLesson => {
                self.deck.follow(&link::to_story(&COURSE, Position::default()));
                self.carry_out(Request::Present(true), scope);
            }
            Request::OpenNotes if self.twin.open_notes(&self.deck) => {}
            Request::OpenNotes => {
                let why = "The browser blocked the notes window. Allow pop-ups for this page and try again.";
                self.deck.apply(Notice::Refusal(why.to_owned()).into());
            }
            Request::RestartClock => {
                self.clock_start = js_sys::Date::now();
                self.show_clock(scope);
            }
            Request::Forget => {
                self.deck.forget();
                self.store.forget();
                self.deck.apply(Notice::News("Your work has been forgotten.").into());
            }
        }
    }

    fn check_saved(&mut self, is_saved: bool) {
        if !is_saved {
            let why = "The browser could not make that file.";
            self.deck.apply(Notice::Refusal(why.to_owned()).into());
        }
    }

    fn show_clock(&mut self, scope: &Scope<Self>) {
        let Some(clock) = browser::find::<Element>(".clock") else { return };
        let elapsed = (js_sys::Date::now() - self.clock_start) as u32;
        clock.set_text_content(Some(&format!("{}:{:02}", elapsed / 60_000, elapsed / 1000 % 60)));
        self.twin.remind();
        self.schedule(Timer::Clock, Some(1000 - elapsed % 1000), scope);
    }

    /// True if the page must be rendered again.
    fn on_window(&mut self, event: &Event, scope: &Scope<Self>) -> bool {
        match event.type_().as_str() {
            "popstate" => match self
                .address
                .arrive(link::read(&COURSE, &address::fragment()).ok().map(|link| link.at.place))
            {
                Arrival::CloseDialog => self.deck.apply(Look::Dialog(None).into()),
                Arrival::Passing => return false,
                Arrival::Visit { is_return } => self.visit(&address::fragment(), is_return),
            },
            "message"
                if event
                    .dyn_ref()
                    .is_some_and(|message| self.twin.hear(message, &mut self.deck)) => {}
            "message" => return false,
            // The reader may be leaving.
            _ => {
                self.address.write();
                return self.save();
            }
        }
        self.publish(true, scope);
        true
    }

    /// True if the page must be rendered again.
    fn on_timer(&mut self, timer: Timer, scope: &Scope<Self>) -> bool {
        self.timers[timer as usize] = None;
        match timer {
            Timer::Address => {
                self.address.write();
                self.schedule(Timer::Address, self.address.wait_ms(), scope);
            }
            Timer::Save => return self.save(),
            Timer::Clock => self.show_clock(scope),
            Timer::Tick => {
                self.deck.apply(Action::Tick);
                self.publish(false, scope);
                return true;
            }
        }
        false
    }
}

impl Component for App {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (page, lit, dropped, address, store, twin, attention, clock_start, timers, _listeners) =
            Default::default();
        let mut app = Self {
            deck: Deck::new(&COURSE),
            page,
            lit,
            dropped,
            address,
            store,
            twin,
            attention,
            clock_start,
            timers,
            _listeners,
        };
        if let Some(fragment) = &context.props().fragment {
            app.deck.visit(fragment, false);
            app.deck.finish_job();
            return app;
        }
        (app.page, app.clock_start, app._listeners) =
            (address::page(), js_sys::Date::now(), listen(context.link()));
        let mut opening = address::fragment();
        if !link::read(&COURSE, &opening).is_ok_and(|link| link.mode == Mode::Embedded) {
            opening = reload::take_noted().unwrap_or(opening);
            app.store.load(&mut app.deck);
        }
        app.visit(&opening, address::is_own_entry() || reload::has_happened());
        app.publish(false, context.link());
        if app.deck.mode == Mode::Notes {
            app.twin.greet();
        }
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (scope, at) = (context.link(), self.deck.at());
        self.attention.before_change();
        match message {
            Message::Act(Action::Ask(request)) => self.carry_out(request, scope),
            Message::Act(action) => self.deck.apply(action),
            Message::Follow(link) => self.deck.follow(&link),
            Message::Dropped(None) => return false,
            Message::Dropped(file) => {
                self.dropped = file;
                self.deck.apply(Dialog::Import.into());
            }
            Message::Term(event) => {
                return std::mem::replace(&mut self.lit, terms::pointed_at(&event)) != self.lit;
            }
            Message::Window(event) => return self.on_window(&event, scope),
            Message::Due(timer) => return self.on_timer(timer, scope),
        }
        self.lit.take_if(|_| at != self.deck.at());
        self.publish(true, scope);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (deck, figure, send) =
            (&self.deck, self.deck.figure(), context.link().callback(Message::Act));
        let import = figure.importer.clone().map(|importer| {
            Node::Component(html! { <Import {importer} data={deck.now().data.clone()} file={self.dropped.clone()} send={&send} /> })
        });
        let on_term = context.link().callback(|event: Event| {
            terms::toggle_meaning(&event);
            Message::Term(event)
        });
        let slots = Slots { page: &self.page, lit: self.lit, import, on_term, send: send.clone() };
        let renderer = Renderer {
            send,
            drafts: deck.drafts(),
            lit: self.lit,
            is_dragging: deck.is_dragging(),
            draw: None,
        };
        renderer.html(&page::page(deck, &figure, slots).into())
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        self.attention.after_render(&self.deck);
        if self.deck.mode == Mode::Notes && self.timers[Timer::Clock as usize].is_none() {
            self.show_clock(context.link());
        }
    }
}
