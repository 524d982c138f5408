//! The call tree as a picture.

use super::{Purpose, WINDOW};
use crate::view::Words;
use crate::view::tree::{Card, Fitted};

const SMALLEST: usize = 8;

pub fn draw(cards: &[Card], words: &Words) -> String {
    let scene = Fitted::new(cards, WINDOW, SMALLEST, words).or_full(cards, SMALLEST, words);
    super::picture(&scene, Purpose::Illustration, &words.language.to_string())
}
