//! Tests that need no page. They run natively, and in a browser through wasm-bindgen-test.

mod coin;
mod dice;
mod lab;
mod numbers;
mod part_two;
mod pasted;
mod populations;
mod practice;
mod seeds;
mod support;
mod zoo;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
