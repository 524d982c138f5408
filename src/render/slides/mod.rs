//! Decks. Each slide is laid out once, as the plain data of `shape`, and a format only draws it.

pub mod beamer;
mod layout;
pub mod pptx;
mod shape;
pub mod svg;

pub use layout::Layout;

use serde::Serialize;

use shape::{Area, Block, Color, Shape};

const PAGE: Area = Area { x: 0, y: 0, width: 960, height: 540 };

#[derive(Debug, Serialize)]
pub struct Deck {
    master: Master,
    slides: Vec<Slide>,
}

/// What all the slides share.
#[derive(Debug, Serialize)]
struct Master {
    /// The program's name.
    name: String,
    /// A tag such as `zh-CN`.
    language: &'static str,
    page: Area,
    /// Where a title goes, and how it is set.
    title: Block,
    palette: Vec<Color>,
    slide_count: usize,
}

#[derive(Debug, Serialize)]
struct Slide {
    title: Block,
    /// From back to front.
    shapes: Vec<Shape>,
}

/// What the template of one slide is given.
#[derive(Serialize)]
struct SlideContext<'a> {
    #[serde(flatten)]
    master: &'a Master,
    slide: &'a Slide,
}

impl Deck {
    fn contexts(&self) -> impl Iterator<Item = SlideContext<'_>> {
        self.slides.iter().map(|slide| SlideContext { master: &self.master, slide })
    }
}
