//! A browser on the release site, for the end-to-end tests and the benchmark.
#![allow(dead_code, unused_imports, reason = "the tests and the benchmark each use a part")]

mod driver;
mod page;
mod site;

pub use driver::engine;
pub use page::Page;
pub use site::{Host, dist, files_until_live, gzipped_size};

use bayes_live::course::COURSE;
use bayes_live::deck::Position;

pub fn every_step() -> Vec<Position> {
    COURSE.positions(0..COURSE.panels().count())
}

pub fn story_link(at: Position) -> String {
    format!("{}?step={}", COURSE.panel(at.place).prose.slug, COURSE.step(at).id)
}
