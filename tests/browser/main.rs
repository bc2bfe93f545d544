//! End-to-end tests of the release build in `dist/`. `ENGINE` picks the browser.
#![cfg(not(target_arch = "wasm32"))]

mod access;
mod coin;
mod harness;
mod hosting;
mod lab;
mod loading;
mod motion;
mod navigation;
mod own_data;
mod practice;
mod presenting;
mod random_use;
mod resilience;
mod saved_work;
mod tasks;

/// WebDriver's codes for keys that have no character.
mod key {
    pub const TAB: &str = "\u{e004}";
    pub const ENTER: &str = "\u{e007}";
    pub const ESCAPE: &str = "\u{e00c}";
    pub const PAGE_UP: &str = "\u{e00e}";
    pub const PAGE_DOWN: &str = "\u{e00f}";
    pub const LEFT: &str = "\u{e012}";
    pub const UP: &str = "\u{e013}";
    pub const RIGHT: &str = "\u{e014}";
    pub const DOWN: &str = "\u{e015}";
}
