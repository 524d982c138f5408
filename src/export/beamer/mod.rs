//! A Beamer document, with a frame for each slide.

use minijinja::context;
use minijinja::value::Serde;

use crate::export::template::{Markup, has_chinese, lazily};
use crate::view::deck::{Deck, Slide};
use crate::view::scene::Shape;

pub fn draw(deck: &Deck) -> String {
    let plain = |Slide { title, shapes }: &Slide| Slide {
        title: title.clone(),
        shapes: Shape::plain(shapes).collect(),
    };
    let context = context! {
        master => Serde(&deck.master),
        slides => lazily(deck.slides.iter().map(plain).collect()),
        has_chinese => has_chinese(&deck.master) || deck.slides.iter().any(has_chinese),
    };
    Markup::Latex.render_value(include_str!("deck.tex"), context)
}
