//! Beamer frames, one for each slide. A whole document is the same frames after a short preamble.

use minijinja::context;
use minijinja::value::Serde;

use crate::export::template::{Markup, has_chinese, lazily};
use crate::view::deck::{Deck, Slide};
use crate::view::scene::Shape;

/// A fragment is only the frames, for a document with any theme.
pub fn draw(deck: &Deck, is_fragment: bool) -> String {
    let plain =
        |slide: &Slide| Slide { shapes: Shape::plain(&slide.shapes).collect(), ..slide.clone() };
    let context = context! {
        master => Serde(&deck.master),
        slides => lazily(deck.slides.iter().map(plain).collect()),
        has_chinese => deck.slides.iter().any(has_chinese),
        is_fragment,
    };
    Markup::Latex.render(include_str!("deck.tex"), context)
}
