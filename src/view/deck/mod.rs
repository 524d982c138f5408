//! Decks. Each slide is laid out once, as the plain data of `scene`, and a format only draws it.

mod layout;

pub use layout::Layout;
use serde::Serialize;

use super::scene::{Area, Block, Color, Shape};

const PAGE: Area = Area { x: 0, y: 0, width: 960, height: 540 };

#[derive(Debug)]
pub struct Deck {
    pub master: Master,
    pub slides: Vec<Slide>,
}

/// What all the slides share.
#[derive(Debug, Serialize)]
pub struct Master {
    /// The program's name.
    pub name: String,
    /// A tag such as `zh-CN`.
    pub language: &'static str,
    pub page: Area,
    /// Where a title goes, and how it is set.
    pub title: Block,
    pub palette: Vec<Color>,
    pub slide_count: usize,
}

#[derive(Debug, Serialize)]
pub struct Slide {
    pub title: Block,
    /// From back to front.
    pub shapes: Vec<Shape>,
}

/// What the template of one slide is given.
#[derive(Serialize)]
pub struct SlideContext<'a> {
    #[serde(flatten)]
    pub master: &'a Master,
    pub slide: &'a Slide,
}

impl Deck {
    pub fn contexts(&self) -> impl Iterator<Item = SlideContext<'_>> {
        self.slides.iter().map(|slide| SlideContext { master: &self.master, slide })
    }
}
