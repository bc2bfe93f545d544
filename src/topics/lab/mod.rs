//! The lab: answers for the reader's own counts.

pub mod basis;
mod curves;
pub mod die;
mod digits;
mod form;
pub mod groups;
pub mod panels;
pub mod prior;
mod prior_form;
pub mod rate;
mod report;
