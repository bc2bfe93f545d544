//! The controls of the simulated coin.

use super::Coin;
use crate::bayes::Prob;
use crate::input::Cover;
use crate::panel::Scene;
use crate::ui::action::Change;
use crate::ui::controls::button;
use crate::ui::{Element, Figure, el, format};
use crate::words::grouped;

pub const SPIN_TEN: &str = "Spin 10 times";
pub const SPIN_HUNDRED: &str = "Spin 100 times";
pub const REVEAL: &str = "Reveal";

pub fn shown(bias: f64) -> String {
    format::setting(Prob::decimal(bias))
}

pub fn spin_button(scene: &Scene<Coin>, label: &str, times: u64) -> Element {
    let name =
        if times == 1 { "Spin once".to_owned() } else { format!("Spin {} times", grouped(times)) };
    el("button.main").presses(&name, scene.edit(move |coin| coin.spin(times))).text(label)
}

/// Reveal, or once there is nothing to reveal, New coin in its place.
pub fn reveal_button(scene: &Scene<Coin>) -> Element {
    let (cover, has_spun) = (scene.data.records().cover(), scene.data.spins().total() > 0);
    let button = match cover {
        Some(Cover::Revealed | Cover::Chosen) => {
            button("New coin", scene.change(Coin::new_mystery))
        }
        Some(Cover::Hidden) | None => {
            button(REVEAL, scene.change(Coin::reveal)).available(cover.is_some() && has_spun)
        }
    };
    button.class("steady")
}

pub fn play_button(scene: &Scene<Coin>) -> Element {
    let button = match scene.is_playing {
        true => button("Pause", Change::Play(None)),
        false => button("Play", Change::Play(Some(scene.edit(|coin| coin.spin(1))))),
    };
    button.class("steady narrow")
}

/// The simulated coin's buttons, and a lead-in to Heads and Tails.
pub fn controls(buttons: Vec<Element>, figure: &mut Figure) {
    figure.control(el("div.row simulating").children(buttons));
    figure.control(
        el("span.aside")
            .child(el("span.long").text("Or enter a real coin:"))
            .child(el("span.short").text("Real coin:")),
    );
}

pub fn offer_switch(scene: &Scene<Coin>, figure: &mut Figure) {
    let labels = ["Mystery coin", "Real spins"];
    figure.afterword = scene
        .record_switch(scene.data.records(), labels, |spins| spins.total(), Coin::show_simulated)
        .into();
}

/// Under More: a million spins at once, and a coin of a chosen bias.
pub fn offer_more(scene: &Scene<Coin>, figure: &mut Figure) {
    let mut slider = scene.chance_slider(
        "Or choose its chance of heads",
        scene.data.chosen_bias(),
        Coin::choose_bias,
    );
    if scene.data.records().cover() != Some(Cover::Chosen) {
        slider.shown = "not chosen".to_owned();
    }
    let million = button("Spin 1,000,000 times", scene.edit(|coin| coin.spin(1_000_000)));
    figure.offer("The mystery coin", vec![million, slider.view()]);
}
