//! The app in a browser. `root` joins the deck to `page`, which is markup, and to `browser`, which is effects.

mod browser;
#[cfg(not(target_arch = "wasm32"))]
pub mod handout;
mod import;
mod page;
mod root;
mod shortcuts;
#[cfg(not(target_arch = "wasm32"))]
pub mod still;

use crate::course::COURSE;
use crate::deck::{Mode, link};
use browser::{address, find, reload};
use root::{App, Props, SERVICES};
use web_sys::Element;

/// Takes the page over, once the code of its panel is there.
pub async fn start() {
    let mut opening = address::opening();
    if link::mode(&opening) != Mode::Embedded {
        opening = reload::take_noted().unwrap_or(opening);
    }
    let place = link::place(&COURSE, &opening).unwrap_or_default();
    let services = SERVICES.missing().filter(|_| link::mode(&opening) == Mode::Notes);
    for code in [COURSE.panel(place).code.missing(), services].into_iter().flatten() {
        if !code.fetch().await {
            return browser::announce("unloaded");
        }
    }
    if let Some(root) = find::<Element>("#root") {
        yew::Renderer::<App>::with_root_and_props(root, Props { link: opening.into() }).render();
    }
}
