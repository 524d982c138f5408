//! Rows, trees and errors to tables, pictures, decks and reports. No format depends on another.

pub mod csv;
pub mod disassembly;
pub mod json;
pub mod listing;
pub mod player;
pub mod report;
#[cfg(test)]
mod robustness;
pub mod slides;
pub mod stats;
pub mod table;
pub mod template;
pub mod text;
pub mod tree;
pub mod verdict;
mod words;

pub use words::{Language, Words};
