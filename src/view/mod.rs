//! What is shown, in no format: moments, scenes, tables, trees, decks, diagnostics, and all wording.

pub mod data;
pub mod deck;
mod diagnostic;
pub mod growth;
pub mod judgement;
pub mod listing;
pub mod marks;
pub mod moment;
pub mod options;
pub mod pegs;
mod runaway;
pub mod scene;
pub mod stats;
pub mod table;
pub mod text;
pub mod tree;
mod words;

pub use diagnostic::{Diagnostic, Place, Severity};
pub use words::{Language, Words, quoted};
