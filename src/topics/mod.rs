//! A folder for each subject, with its data, its model and its panels.

pub mod chance;
pub mod closing;
pub mod code;
pub mod coin;
pub mod dice;
pub mod homework;
pub mod lab;
pub mod practice;
pub mod sheet;
pub mod zoo;
