//! The coloured terms in a step's text, which light their part of the figure and open their meaning.

use super::events::target;
use crate::chart::Tone;
use crate::ui::render::key_of;
use web_sys::Event;

/// The colour of the term that this event points at.
pub fn pointed_at(event: &Event) -> Option<Tone> {
    let class = target(event)
        .filter(|_| !event.type_().ends_with("out"))?
        .closest("b[class], mrow[class]")
        .ok()??
        .get_attribute("class")?;
    Tone::OF_TERMS.into_iter().find(|tone| tone.name() == class)
}

/// Opens or closes the meaning of a term that this event presses. The text is not Yew's to redraw.
pub fn toggle_meaning(event: &Event) {
    let is_press =
        event.type_() == "click" || matches!(key_of(event).as_deref(), Some("Enter" | " "));
    if let Some(term) = target(event)
        .filter(|_| is_press)
        .and_then(|target| target.closest("[data-meaning]").ok()?)
    {
        event.prevent_default();
        let was_open = term.get_attribute("aria-expanded").as_deref() == Some("true");
        let _ = term.set_attribute("aria-expanded", if was_open { "false" } else { "true" });
    }
}
