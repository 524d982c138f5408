//! A Beamer document, with a frame for each slide.

use serde::Serialize;

use crate::export::template::{Markup, has_chinese};
use crate::view::deck::Deck;

#[derive(Serialize)]
struct Context<'a> {
    deck: &'a Deck,
    has_chinese: bool,
}

pub fn draw(deck: &Deck) -> String {
    let context = Context { deck, has_chinese: has_chinese(deck) };
    Markup::Latex.render(include_str!("deck.tex"), &context)
}
