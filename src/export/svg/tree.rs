//! The call tree as a picture.

use super::Purpose;
use crate::view::Words;
use crate::view::tree::{Card, picture};

pub fn draw(cards: &[Card], words: &Words) -> String {
    super::picture(&picture(cards, words), Purpose::Illustration, &words.language.to_string())
}
