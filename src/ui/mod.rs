//! The vocabulary in which a panel describes its figure, and widgets that know no topic.

pub mod action;
mod attributes;
pub mod bayes_table;
pub mod controls;
pub mod crowd;
pub mod evidence;
pub mod excerpt;
mod figure;
pub mod files;
pub mod format;
pub mod grab;
pub mod icons;
pub mod mathml;
mod node;
mod picture;
pub mod pile;
mod readouts;
pub mod render;
pub mod rich;
pub mod split;
mod table;
mod view;

pub use action::{Action, Edit};
pub use controls::{Control, Draft, Scale};
pub use figure::{Figure, Importer};
pub use node::{Element, Node, el, raw};
pub use picture::Picture;
pub use readouts::readouts;
pub use rich::Rich;
pub use table::{Table, TableRow};
pub use view::{Knob, View};
