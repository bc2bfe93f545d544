//! The root component: it feeds the browser's events to the deck, and carries out what the deck implies.

mod listeners;
mod requests;
mod services;
mod ticking;
mod waiting;

use super::browser::address::{self, Address, Arrival, Showing};
use super::browser::attention::Attention;
use super::browser::{self, reload, storage::Store, terms, twin::Twin};
use super::import::{self, IMPORT};
use super::page::{self, Slots};
use crate::chart::Tone;
use crate::course::COURSE;
use crate::deck::{Deck, Mode, Origin, link};
use crate::lazy::Missing;
use crate::ui::action::{Dialog, Look, Notice, Request};
use crate::ui::render::Renderer;
use crate::ui::{Action, Node};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
pub use services::SERVICES;
use ticking::Ticker;
use waiting::Waiting;
use wasm_bindgen::JsCast;
use web_sys::{Event, File, Window};
use yew::html::Scope;
use yew::{AttrValue, Component, Context, Html, Properties};

/// How long after a change the reader's work is saved.
const SAVE_MS: u32 = 200;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The link to open. Its panel's code must have arrived.
    pub link: AttrValue,
}

pub enum Message {
    Act(Action),
    Follow(String),
    /// The reader has moved through the history, or changed the address.
    Visit {
        link: String,
        is_return: bool,
    },
    /// A try at fetching this has ended, either way.
    Fetched(&'static dyn Missing),
    FetchedAhead,
    /// `None` if the browser blocked the window.
    NotesOpened(Option<Window>),
    /// What the other window shows.
    Snapshot(String),
    Dropped(Option<File>),
    Window(Event),
    Term(Event),
    Due(Timer),
    Frame(f64),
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
    lit: Option<Tone>,
    dropped: Option<File>,
    address: Address,
    store: Store,
    twin: Twin,
    attention: Attention,
    waiting: Waiting,
    has_rendered: bool,
    clock_start: f64,
    /// By `Timer`. Dropping one cancels it.
    timers: [Option<Timeout>; 4],
    ticker: Ticker,
    _listeners: Vec<EventListener>,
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

    /// Passes a change in the deck on to the address, the storage and the other window.
    fn publish(&mut self, by_reader: bool, scope: &Scope<Self>) {
        if self.skips_motion() {
            self.deck.skip_sweep();
        }
        self.dropped.take_if(|_| self.deck.overlay.dialog.is_none());
        self.address.show(self.showing());
        self.tell_twin(by_reader);
        self.schedule(Timer::Address, self.address.wait_ms(), scope);
        self.schedule(Timer::Save, Some(SAVE_MS), scope);
    }

    fn tell_twin(&mut self, by_reader: bool) {
        SERVICES.get().inspect(|services| (services.tell_twin)(self, by_reader));
    }

    fn start_clock(&mut self, scope: &Scope<Self>) {
        if self.deck.mode == Mode::Notes && self.timers[Timer::Clock as usize].is_none() {
            SERVICES.get().inspect(|services| (services.keep_time)(self, scope));
        }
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

    /// True if the page must be rendered again.
    fn handle(&mut self, message: Message, scope: &Scope<Self>) -> bool {
        let at = self.deck.at();
        self.attention.before_change();
        match message {
            Message::Act(Action::Ask(Request::Retry)) => self.retry(scope),
            Message::Act(Action::Ask(Request::Reload)) => reload::start(),
            Message::Act(Action::Ask(request)) => {
                if let Some(services) = SERVICES.get() {
                    (services.carry_out)(self, request, scope);
                }
            }
            Message::Act(action) => self.deck.apply(action),
            Message::Follow(link) => self.deck.follow(&link),
            Message::Visit { link, is_return } => self.visit(&link, is_return),
            Message::Fetched(code) => return self.resume(code, scope),
            // A link can ask for a dialog before its code is there.
            Message::FetchedAhead => {
                return self.deck.read_arrivals() || self.deck.overlay.dialog.is_some();
            }
            Message::NotesOpened(Some(notes)) => self.twin.adopt(notes),
            Message::NotesOpened(None) => {
                let why = "The browser blocked the notes window. Allow pop-ups for this page and try again.";
                self.deck.apply(Notice::Refusal(why.to_owned()).into());
            }
            Message::Snapshot(snapshot) => {
                if !SERVICES.get().is_some_and(|services| (services.take_snapshot)(self, &snapshot))
                {
                    return false;
                }
            }
            Message::Dropped(None) => return false,
            Message::Dropped(file) => {
                self.dropped = file;
                self.deck.apply(Dialog::Import.into());
            }
            Message::Term(event) => {
                return std::mem::replace(&mut self.lit, terms::pointed_at(&event)) != self.lit;
            }
            Message::Window(event) => return self.on_window(&event, scope),
            Message::Frame(time) => return self.on_frame(time, scope),
            Message::Due(timer) => return self.on_timer(timer, scope),
        }
        self.lit.take_if(|_| at != self.deck.at());
        self.publish(true, scope);
        true
    }

    /// True if the page must be rendered again.
    fn on_window(&mut self, event: &Event, scope: &Scope<Self>) -> bool {
        match event.type_().as_str() {
            "popstate" => match self.address.arrive(link::place(&COURSE, &address::fragment())) {
                Arrival::CloseDialog => self.deck.apply(Look::Dialog(None).into()),
                Arrival::Passing => return false,
                Arrival::Visit { is_return } => {
                    return self
                        .receive(Message::Visit { link: address::fragment(), is_return }, scope);
                }
            },
            "message" => {
                let heard = SERVICES.get().zip(event.dyn_ref());
                return heard
                    .is_some_and(|(services, event)| (services.hear_twin)(self, event, scope));
            }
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
            Timer::Clock => self.start_clock(scope),
            Timer::Tick => return self.tick(scope),
        }
        false
    }
}

impl Component for App {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let opening = &context.props().link;
        let mut app = Self {
            deck: Deck::new(&COURSE),
            lit: None,
            dropped: None,
            address: Address::default(),
            store: Store::default(),
            twin: Twin::default(),
            attention: Attention::default(),
            waiting: Waiting::default(),
            has_rendered: false,
            clock_start: js_sys::Date::now(),
            timers: Default::default(),
            ticker: Ticker::default(),
            _listeners: listeners::listen(context.link()),
        };
        if link::mode(opening) != Mode::Embedded {
            app.store.load(&mut app.deck);
        }
        app.visit(opening, address::is_own_entry() || reload::has_happened());
        // The page came with this figure finished, and it must not start again.
        if app.deck.at().step == 0 && app.deck.now().origin == Origin::Story {
            app.deck.finish_job();
        }
        app.publish(false, context.link());
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.receive(message, context.link())
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (deck, figure, send) =
            (&self.deck, self.deck.figure(), context.link().callback(Message::Act));
        let import = IMPORT.get().zip(figure.importer.clone()).map(|(dialog, importer)| {
            let (data, file) = (deck.now().data.clone(), self.dropped.clone());
            Node::Component(dialog(import::Props { importer, data, file, send: send.clone() }))
        });
        let dialog =
            SERVICES.get().and_then(|services| (services.dialog)(deck, import.unwrap_or_default()));
        let on_term = context.link().callback(|event: Event| {
            terms::toggle_meaning(&event);
            Message::Term(event)
        });
        let slots = Slots { is_live: true, lit: self.lit, dialog, on_term, send: send.clone() };
        let renderer = Renderer {
            send,
            drafts: deck.drafts(),
            lit: self.lit,
            // The first charts take the place of the page's own, and must not enter again.
            holds_still: deck.is_dragging() || !self.has_rendered,
            draw: None,
        };
        renderer.html(&page::page(deck, &figure, slots).into())
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if !std::mem::replace(&mut self.has_rendered, true) {
            browser::announce("live");
        }
        self.attention.after_render(&self.deck);
        self.await_tick(context.link());
        self.fetch_ahead(context.link());
        self.start_clock(context.link());
    }
}
