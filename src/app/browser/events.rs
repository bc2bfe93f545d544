//! What the window's own events mean. Each is checked for its type, since scripts send bare ones.

use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Element, Event, File, MouseEvent};

pub fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// The link, if this is a plain click on one within the app.
pub fn clicked_link(event: &Event) -> Option<String> {
    let click = event.dyn_ref::<MouseEvent>()?;
    let is_plain = !(click.ctrl_key() || click.meta_key() || click.shift_key());
    let anchor =
        target(event).filter(|_| is_plain)?.closest("a[href^='#/']:not([target])").ok()??;
    anchor.get_attribute("href")
}

/// `Some` if files are being dragged, holding the first of them once they are dropped.
pub fn dragged_file(event: &Event) -> Option<Option<File>> {
    let transfer = event.dyn_ref::<DragEvent>()?.data_transfer()?;
    transfer.types().includes(&"Files".into(), 0).then(|| transfer.files()?.get(0))
}
