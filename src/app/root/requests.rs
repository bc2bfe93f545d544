//! The actions that only the browser can carry out.

use super::{App, Message, Timer};
use crate::app::browser::export::{EXPORTS, Exports};
use crate::app::browser::{self, attention, site::Site, twin};
use crate::app::page;
use crate::course::COURSE;
use crate::deck::{Deck, Mode, Position, link};
use crate::ui::action::{Dialog, Notice, Request};
use web_sys::Element;
use yew::html::Scope;

impl App {
    pub(super) fn carry_out(&mut self, request: Request, scope: &Scope<Self>) {
        let send = scope.callback(Message::Act);
        match request {
            Request::Copy(text, news) => {
                browser::copy(&text, news, "Select the text below and copy it yourself.", send)
            }
            Request::Report(result) => {
                let link = page::shared_link(&self.deck, Mode::Reading);
                let link = link.unwrap_or_else(|| self.deck.link(Mode::Reading));
                let instead = "Select the answer and copy it yourself.";
                browser::copy(&format!("{result}\n{link}"), "Result copied.", instead, send);
            }
            Request::CopyLink(fragment) => {
                let instead = "Open it, and copy it from the address bar.";
                browser::copy(&Site::here().address(&fragment), "Link copied.", instead, send);
            }
            Request::Print => {
                browser::apart(|| drop(web_sys::window().map(|window| window.print())))
            }
            Request::CopyTable(place) => {
                let text =
                    EXPORTS.get().and_then(|exports| (exports.table_text)(&self.deck, place));
                let news = "Table copied. Paste it into a spreadsheet.";
                browser::copy(&text.unwrap_or_default(), news, "Use Download CSV instead.", send);
            }
            Request::SaveCharts(place, image) => {
                self.save_file(&|exports, deck| (exports.save_charts)(deck, place, image))
            }
            Request::SaveTable(place) => {
                self.save_file(&|exports, deck| (exports.save_table)(deck, place))
            }
            Request::Share => {
                self.deck.apply(Dialog::Share.into());
                if let Some(link) = page::shared_link(&self.deck, Mode::Reading) {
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
            Request::OpenNotes => {
                let (address, scope) =
                    (Site::here().address(&self.deck.link(Mode::Notes)), scope.clone());
                browser::apart(move || {
                    scope.send_message(Message::NotesOpened(twin::open_notes(&address)))
                });
            }
            Request::RestartClock => {
                self.clock_start = js_sys::Date::now();
                self.keep_time(scope);
            }
            // The root does these itself, since they are for when this code could not be fetched.
            Request::Retry | Request::Reload => {}
            Request::Forget => {
                self.deck.forget();
                self.store.forget();
                self.deck.apply(Notice::News("Your work has been forgotten.").into());
            }
        }
    }

    /// Each second, in the notes window.
    pub(super) fn keep_time(&mut self, scope: &Scope<Self>) {
        let Some(clock) = browser::find::<Element>(".clock") else { return };
        let elapsed = (js_sys::Date::now() - self.clock_start) as u32;
        clock.set_text_content(Some(&format!("{}:{:02}", elapsed / 60_000, elapsed / 1000 % 60)));
        self.twin.call_opener();
        self.schedule(Timer::Clock, Some(1000 - elapsed % 1000), scope);
    }

    fn save_file(&mut self, save: &dyn Fn(&Exports, &Deck) -> Option<()>) {
        if EXPORTS.get().and_then(|exports| save(exports, &self.deck)).is_none() {
            let why = "The browser could not make that file.";
            self.deck.apply(Notice::Refusal(why.to_owned()).into());
        }
    }
}
