//! The growth of the counts as a picture.

use super::Purpose;
use crate::view::Words;
use crate::view::growth::{Measure, Series, chart};

const SIZE: (usize, usize) = (1020, 400);

pub fn draw(all: &[Series], words: &Words) -> String {
    let scene = chart(all, &Measure::ALL, SIZE, words);
    super::picture(&scene, Purpose::Illustration, &words.language.to_string())
}
