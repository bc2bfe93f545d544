//! Holds back whatever needs code that has not arrived, and fetches code ahead of the reader.

use super::services::SERVICES;
use super::{App, Message};
use crate::app::browser::{self, export::EXPORTS};
use crate::app::import::IMPORT;
use crate::deck::{Mode, mirror::Mirror};
use crate::lazy::Missing;
use crate::ui::Action;
use crate::ui::action::{Dialog, Go, Look, Notice, Request};
use std::collections::VecDeque;
use wasm_bindgen_futures::spawn_local;
use yew::html::Scope;

#[derive(Default)]
pub struct Waiting {
    /// The first is waiting for code. The rest are presses of Next and Back that came after it.
    held: VecDeque<Message>,
    /// What "Try again" sends.
    failed: Option<Message>,
    /// The panel and mode that code was last fetched ahead for, and whether More was open.
    fetched_for: Option<(usize, Mode, bool)>,
}

impl App {
    fn missing_for(&self, message: &Message) -> Option<&'static dyn Missing> {
        match message {
            Message::Act(action) => self.missing_for_action(action),
            Message::Follow(link) | Message::Visit { link, .. } => self.deck.missing_for_link(link),
            Message::Dropped(Some(_)) => self.missing_for_action(&Dialog::Import.into()),
            Message::Snapshot(text) => self.deck.missing_for_link(Mirror::link_in(text)?),
            _ => None,
        }
    }

    fn missing_for_action(&self, action: &Action) -> Option<&'static dyn Missing> {
        match action {
            Action::Go(go) => self.deck.missing_for(*go),
            Action::Look(Look::Dialog(Some(Dialog::Import))) => {
                SERVICES.missing().or(IMPORT.missing())
            }
            Action::Ask(
                Request::SaveCharts(..) | Request::CopyTable(_) | Request::SaveTable(_),
            ) => SERVICES.missing().or(EXPORTS.missing()),
            Action::Ask(Request::Retry | Request::Reload) => None,
            Action::Ask(_) | Action::Look(Look::Dialog(Some(_))) => SERVICES.missing(),
            Action::Both(both) => both.iter().find_map(|action| self.missing_for_action(action)),
            _ => None,
        }
    }

    /// Handles a message now or once it can be. True if the page must be rendered again.
    pub(super) fn receive(&mut self, message: Message, scope: &Scope<Self>) -> bool {
        let is_turn = matches!(message, Message::Act(Action::Go(Go::Next | Go::Back)));
        if is_turn && !self.waiting.held.is_empty() {
            self.waiting.held.push_back(message);
            return false;
        }
        if let Some(code) = self.missing_for(&message) {
            self.hold(VecDeque::from([message]));
            scope.send_future(async move {
                code.fetch().await;
                Message::Fetched(code)
            });
            return false;
        }
        if matches!(
            message,
            Message::Follow(_) | Message::Visit { .. } | Message::Act(Action::Go(_))
        ) {
            self.hold(VecDeque::new());
        }
        self.handle(message, scope)
    }

    /// Returns what was held before.
    fn hold(&mut self, messages: VecDeque<Message>) -> VecDeque<Message> {
        if messages.is_empty() != self.waiting.held.is_empty() {
            browser::show_busy(!messages.is_empty());
        }
        std::mem::replace(&mut self.waiting.held, messages)
    }

    pub(super) fn resume(&mut self, tried: &'static dyn Missing, scope: &Scope<Self>) -> bool {
        match self.waiting.held.front().and_then(|first| self.missing_for(first)) {
            Some(code) if std::ptr::addr_eq(code, tried) => {
                self.waiting.failed = self.hold(VecDeque::new()).pop_front();
                self.deck.apply(Notice::Unloaded.into());
            }
            _ => {
                for message in self.hold(VecDeque::new()) {
                    self.receive(message, scope);
                }
            }
        }
        true
    }

    pub(super) fn retry(&mut self, scope: &Scope<Self>) {
        self.deck.apply(Look::Notice(None).into());
        if let Some(message) = self.waiting.failed.take() {
            self.receive(message, scope);
        }
    }

    /// A failure here is silent, since the code is asked for again when it is needed.
    pub(super) fn fetch_ahead(&mut self, scope: &Scope<Self>) {
        let deck = &self.deck;
        let occasion = (deck.at().place, deck.mode, deck.overlay.more);
        if self.waiting.fetched_for.replace(occasion) == Some(occasion) {
            return;
        }
        let panels =
            deck.wanted_soon().into_iter().map(|place| deck.course.panel(place).code.missing());
        // A browser lets a page copy or save only just after a press, so these cannot wait for one.
        let offers_files = deck.overlay.more
            || matches!(deck.mode, Mode::Presenting | Mode::Notes)
            || !deck.course.section_of(0).contains(&deck.at().place);
        let files = [EXPORTS.missing(), IMPORT.missing()].into_iter().filter(|_| offers_files);
        let wanted = [SERVICES.missing()].into_iter().chain(files).chain(panels);
        let (wanted, scope) = (wanted.flatten().collect::<Vec<_>>(), scope.clone());
        spawn_local(async move {
            for code in wanted {
                if !code.fetch().await {
                    break;
                }
                scope.send_message(Message::FetchedAhead);
            }
        });
    }
}
