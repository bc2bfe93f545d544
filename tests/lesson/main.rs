//! The deck and every panel, run natively and rendered through Yew's `ssr` feature.
#![cfg(not(target_arch = "wasm32"))]

mod arrivals;
mod charts;
mod editing;
mod every_control;
mod lab;
mod links;
mod motion;
mod new_topic;
mod panels;
mod practice;
mod saved_work;
mod sentences;
mod story_rule;
mod support;
mod tasks;
mod two_windows;
