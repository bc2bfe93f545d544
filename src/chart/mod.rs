//! Charts: described as plain data, laid out without a browser, and painted on any plotters back end.

mod axis;
pub mod canvas;
mod geometry;
mod labels;
pub mod layout;
pub mod motion;
mod paint;
mod plate;
mod spec;
#[cfg(not(target_arch = "wasm32"))]
pub mod stretchy;
pub mod svg;
mod tone;
mod view;

pub use axis::{Axis, Span, Ticks, superscript};
pub use plate::{Plate, wrapped};
pub use spec::{Chart, Entrance, Mark, Point, Shape};
pub use tone::{Palette, Tone};
pub use view::{ChartView, Stroke, prefers_reduced_motion};
