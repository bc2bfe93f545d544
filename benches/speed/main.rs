//! `make bench`: size, start-up, every kind of control, reading data, idleness and memory.
//! `docs/speed.md` has the method. Words on the command line pick sections.

cfg_select! {
    not(target_arch = "wasm32") => {
        mod controls;
        #[path = "../../tests/browser/harness/mod.rs"]
        mod harness;
        mod homework;
        mod lab;
        mod motion;
        mod simulations;
        mod start;
        mod stopwatch;
        mod whole_page;
    }
    _ => {}
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    let sections: [(&str, fn()); 10] = [
        ("size", start::size),
        ("start", start::start),
        ("controls", controls::report),
        ("lab", lab::report),
        ("homework", homework::report),
        ("motion", motion::report),
        ("simulations", simulations::report),
        ("spin", whole_page::spin),
        ("reading", whole_page::reading),
        ("memory", whole_page::memory),
    ];
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, measure) in sections {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n== {name}");
            measure();
        }
    }
}

#[cfg(target_arch = "wasm32")]
fn main() {}
