//! A picture for each slide.

use crate::export::template::Markup;
use crate::view::deck::Deck;

pub fn draw(deck: &Deck) -> Vec<String> {
    let template = include_str!("slide.svg");
    deck.contexts().map(|context| Markup::Xml.render(template, &context)).collect()
}
