//! A picture for each slide.

use super::Deck;
use crate::render::template::Markup;

pub fn draw(deck: &Deck) -> Vec<String> {
    let template = include_str!("templates/slide.svg");
    deck.contexts().map(|context| Markup::Xml.render(template, &context)).collect()
}
