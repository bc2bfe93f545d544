//! Starts the app in the browser.

use bayes_live::app::{App, Props, document};

/// Smaller and quicker than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    if let Some(root) = document().and_then(|page| page.get_element_by_id("root")) {
        yew::Renderer::<App>::with_root_and_props(root, Props::default()).render();
    }
}
