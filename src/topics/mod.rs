//! A folder for each subject, with its data, its model and its panels.

pub mod chance;
pub mod closing;
pub mod code;
pub mod coin;
pub mod dice;
pub mod football;
pub mod forecast;
pub mod frost;
pub mod homework;
pub mod lab;
pub mod machines;
pub mod pairs;
pub mod practice;
pub mod readings;
pub mod regression;
pub mod sheet;
pub mod sticky;
pub mod stopping;
pub mod trains;
pub mod walker;
pub mod zoo;
