//! Keeps two windows on the same state, whatever order their messages cross in.
//!
//! Each message is a whole snapshot with a turn number. The reader's every action starts a higher
//! turn, and what runs by itself does not, so a late beat of Play cannot undo a page turn.

use super::running::Running;
use super::{Attempt, Deck, History, Mode, Outcome, Record, State, link};

#[derive(Default)]
pub struct Mirror {
    turn: u64,
    /// The snapshot that both windows last had.
    agreed: String,
}

impl Mirror {
    pub fn turn(&self) -> u64 {
        self.turn
    }

    /// For a window that has just appeared, and is at this turn.
    pub fn start_over(&mut self, their_turn: u64) {
        *self = Self { turn: self.turn.max(their_turn), agreed: String::new() };
    }

    /// The message for the other window, if anything has changed.
    pub fn tell(&mut self, deck: &Deck, by_reader: bool) -> Option<String> {
        let snapshot = deck.snapshot();
        if snapshot == self.agreed {
            return None;
        }
        if by_reader {
            // The notes window takes the odd turns, so that the two never tie.
            self.turn = (self.turn / 2 + 1) * 2 + u64::from(deck.mode == Mode::Notes);
        }
        self.agreed = snapshot;
        Some(format!("{}\n{}", self.turn, self.agreed))
    }

    /// The link to what a message has on screen.
    pub fn link_in(message: &str) -> Option<&str> {
        message.lines().find_map(|line| line.strip_prefix("now\t"))
    }

    /// True if the deck took the message in.
    pub fn hear(&mut self, deck: &mut Deck, message: &str) -> bool {
        let read = message
            .split_once('\n')
            .and_then(|(turn, snapshot)| Some((turn.parse().ok()?, snapshot)));
        let Some((turn, snapshot)) = read.filter(|(turn, _)| *turn >= self.turn) else {
            return false;
        };
        deck.take_snapshot(snapshot);
        (self.turn, self.agreed) = (turn, deck.snapshot());
        true
    }
}

impl Deck {
    /// Lines of a name, a tab and a value.
    fn snapshot(&self) -> String {
        let mut lines = self.records();
        let mut add = |name: &str, value: String| lines.push((name.to_owned(), value));
        add("now", self.link(Mode::Reading));
        for (name, states) in [("undo", &self.history.undo), ("redo", &self.history.redo)] {
            states.iter().for_each(|state| add(name, link::to_state(self.course, self.at, state)));
        }
        let Attempt { outcome, has_hint, choice, is_shown: _ } = self.attempt;
        add("outcome", outcome.map(Outcome::name).unwrap_or_default().to_owned());
        add("choice", choice.map(|choice| choice.to_string()).unwrap_or_default());
        for (name, on) in [
            ("hint", has_hint),
            ("more", self.overlay.more),
            ("blank", self.overlay.blank),
            ("playing", self.is_playing()),
        ] {
            add(name, u8::from(on).to_string());
        }
        lines.iter().map(|(name, value)| [name, "\t", value, "\n"].concat()).collect()
    }

    fn take_snapshot(&mut self, snapshot: &str) {
        let pairs = snapshot.lines().filter_map(|line| line.split_once('\t'));
        let lines: Vec<Record> =
            pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        let all = |name: &'static str| {
            lines.iter().filter(move |line| line.0 == name).map(|line| line.1.as_str())
        };
        let one = |name: &'static str| all(name).next().unwrap_or_default();
        let Ok(now) = link::read(self.course, one("now")) else { return };

        // Most of the history is the same as at the last message, and need not be read again.
        let mine = self.history.undo.iter().chain([&self.now]).chain(&self.history.redo);
        let known: Vec<(String, &State)> =
            mine.map(|state| (link::to_state(self.course, self.at, state), state)).collect();
        let state = |link: &str| {
            let known = known.iter().find(|known| known.0 == link).map(|known| known.1.clone());
            known.or_else(|| Some(self.read(link)?.1))
        };
        let [undo, redo] = ["undo", "redo"].map(|name| all(name).filter_map(state).collect());

        self.overlay.dialog.take_if(|_| now.at != self.at);
        self.leave();
        self.load(&lines);
        self.work.shelf.take(&|kept| kept.fits(now.at) && kept.state == now.state);
        (self.at, self.now, self.view, self.history) =
            (now.at, now.state, now.view, History { undo, redo });
        let (outcome, choice) = (Outcome::named(one("outcome")), one("choice").parse().ok());
        self.attempt = Attempt { outcome, choice, has_hint: one("hint") == "1", is_shown: false };
        (self.overlay.more, self.overlay.blank) = (one("more") == "1", one("blank") == "1");
        self.running = (one("playing") == "1").then_some(Running::RepeatElsewhere);
        self.update_job();
    }
}
