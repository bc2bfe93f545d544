//! The lab: answers for the reader's own counts.

pub mod basis;
pub(super) mod curves;
pub mod die;
pub(super) mod digits;
mod form;
pub(super) mod gap_curve;
pub mod groups;
pub mod panels;
pub mod prior;
mod prior_form;
pub mod rate;
mod report;
