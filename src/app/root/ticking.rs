//! Keeps going whatever the deck is running: a simulation, a sweep, Play or "Show me".

use super::{App, Message, Timer};
use crate::chart::prefers_reduced_motion;
use crate::deck::Pace;
use crate::ui::Action;
use gloo_render::{AnimationFrame, request_animation_frame};
use yew::html::Scope;

/// A fast screen skips frames, so that a simulation takes as long there as on any other.
const LEAST_GAP_MS: f64 = 12.0;

#[derive(Default)]
pub struct Ticker {
    last_frame: f64,
    /// Dropping it cancels it.
    frame: Option<AnimationFrame>,
}

impl App {
    fn is_animating(&self) -> bool {
        self.deck.next_tick() == Some(Pace::EachFrame)
    }

    /// The reader has asked for less motion, so only the end of this animation is shown.
    pub(super) fn skips_motion(&self) -> bool {
        self.is_animating() && prefers_reduced_motion()
    }

    /// Comes after a render. The charts have then asked for the frame first, and are painted before the page changes again.
    pub(super) fn await_tick(&mut self, scope: &Scope<Self>) {
        let pace = self.deck.next_tick();
        let wait = pace.and_then(|pace| match pace {
            Pace::EachFrame => self.skips_motion().then_some(0),
            Pace::AfterMs(wait) => Some(wait),
        });
        self.schedule(Timer::Tick, wait, scope);
        self.ticker.frame = (pace.is_some() && wait.is_none()).then(|| {
            let scope = scope.clone();
            request_animation_frame(move |time| scope.send_message(Message::Frame(time)))
        });
    }

    /// True if the page must be rendered again.
    pub(super) fn on_frame(&mut self, time: f64, scope: &Scope<Self>) -> bool {
        if time - self.ticker.last_frame < LEAST_GAP_MS {
            self.await_tick(scope);
            return false;
        }
        self.ticker.last_frame = time;
        self.tick(scope)
    }

    /// True if the page must be rendered again.
    pub(super) fn tick(&mut self, scope: &Scope<Self>) -> bool {
        let was_animating = self.is_animating();
        self.deck.apply(Action::Tick);
        if !(was_animating && self.is_animating()) {
            self.publish(false, scope);
        } else if self.skips_motion() {
            self.await_tick(scope);
            return false;
        } else {
            // The address and the storage can wait for its end.
            self.tell_twin(false);
        }
        true
    }
}
