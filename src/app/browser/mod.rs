//! The browser's services, each wrapped for the one use that the app has for it.

pub mod address;
pub mod attention;
pub mod events;
pub mod export;
pub mod reload;
pub mod site;
pub mod storage;
pub mod terms;
pub mod twin;

use crate::ui::Action;
use crate::ui::action::Notice;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Document, Element, Event, HtmlElement};
use yew::Callback;

pub fn document() -> Option<Document> {
    web_sys::window()?.document()
}

pub fn find<E: JsCast>(selector: &str) -> Option<E> {
    document()?.query_selector(selector).ok()??.dyn_into().ok()
}

/// Tells `web/boot.js` how the start went.
pub fn announce(outcome: &str) {
    let _ = web_sys::window()
        .zip(Event::new(outcome).ok())
        .map(|(window, event)| window.dispatch_event(&event));
}

/// For opening a window or printing. Firefox runs other tasks meanwhile, such as a chunk's arrival,
/// and those would break the app if it were in the middle of an update.
pub fn apart(work: impl FnOnce() + 'static) {
    Timeout::new(0, work).forget();
}

pub fn show_busy(is_busy: bool) {
    let _ = find::<Element>("#root")
        .map(|root| root.set_attribute("aria-busy", if is_busy { "true" } else { "false" }));
}

/// Reports `news` once the text is on the clipboard, or else what to do instead.
pub fn copy(text: &str, news: &'static str, instead: &'static str, send: Callback<Action>) {
    // Pages served over plain HTTP have no clipboard at all.
    let clipboard = web_sys::window().map(|window| window.navigator().clipboard());
    let writing = clipboard
        .filter(|clipboard| !clipboard.is_undefined())
        .map(|clipboard| clipboard.write_text(text));
    spawn_local(async move {
        let is_copied = match writing {
            Some(promise) => JsFuture::from(promise).await.is_ok(),
            None => false,
        };
        let refusal = || Notice::Refusal(format!("The browser refused to copy. {instead}"));
        send.emit(if is_copied { Notice::News(news) } else { refusal() }.into());
    });
}

pub fn download(name: &str, url: &str) -> Option<()> {
    let link: HtmlElement = document()?.create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", url).ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    Some(())
}

/// A browser may refuse, and presenting then goes on in the window.
pub fn full_screen(on: bool) {
    let Some(document) = document().filter(Document::fullscreen_enabled) else { return };
    match (on, document.fullscreen_element(), document.document_element()) {
        (true, None, Some(page)) => drop(page.request_fullscreen()),
        (false, Some(_), _) => document.exit_fullscreen(),
        _ => {}
    }
}
