//! Decks. Each slide is laid out once, as the plain data of `scene`, and a format only draws it.

mod ground;
mod layout;
mod narration;
mod options;
mod page;

pub use layout::{Author, Ends, Rows};
pub use options::{DeckOptions, Layout, Part};
pub use page::{Aspect, Page};
use serde::Serialize;

use super::scene::{Block, Color, Shape};

#[derive(Debug)]
pub struct Deck {
    pub master: Master,
    pub slides: Vec<Slide>,
}

/// What all the slides share.
#[derive(Debug, Serialize)]
pub struct Master {
    /// The deck's title, or the program's name.
    pub name: String,
    /// A tag such as `zh-CN`.
    pub language: &'static str,
    pub page: Page,
    pub palette: Vec<Color>,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Slide {
    pub title: Block,
    /// Only a title slide has one.
    pub subtitle: Option<Block>,
    /// From back to front.
    pub shapes: Vec<Shape>,
    /// What the speaker may say, in paragraphs.
    pub notes: Vec<String>,
}
