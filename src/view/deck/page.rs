//! The size of a slide, and where on it the title and the rest go.

use serde::Serialize;
use strum::{EnumString, VariantNames};

use crate::view::scene::Area;

#[derive(Debug, Clone, Copy, Default, PartialEq, EnumString, VariantNames)]
pub enum Aspect {
    #[default]
    #[strum(to_string = "16:9")]
    Wide,
    #[strum(to_string = "16:10")]
    Laptop,
    #[strum(to_string = "4:3")]
    Classic,
}

#[derive(Debug, Clone, Copy, Serialize)]
pub struct Page {
    pub whole: Area,
    pub title: Area,
    pub title_size: usize,
    /// It is never smaller than [`Page::LEAST_BODY`].
    pub body: Area,
    /// On a title slide.
    pub cover_title: Area,
    pub cover_subtitle: Area,
}

impl Page {
    pub const HEIGHT: usize = 540;
    /// The width and the height that every layout can count on.
    pub const LEAST_BODY: (usize, usize) = (640, 380);

    pub fn new(aspect: Aspect) -> Self {
        let (across, down) = match aspect {
            Aspect::Wide => (16, 9),
            Aspect::Laptop => (16, 10),
            Aspect::Classic => (4, 3),
        };
        Self::sized(Self::HEIGHT * across / down, Self::HEIGHT)
    }

    pub fn sized(width: usize, height: usize) -> Self {
        let band = |y, height| Area { x: 32, y, width: width - 64, height };
        Self {
            whole: Area::sized(width, height),
            title: band(14, 46),
            title_size: 26,
            body: band(64, height - 80),
            cover_title: band(height / 2 - 120, 130),
            cover_subtitle: band(height / 2 + 20, 80),
        }
    }
}
