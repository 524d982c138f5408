//! The call tree in LaTeX and Typst, fitted to a page: a fragment, or a document.

use indexmap::IndexSet;
use minijinja::context;
use minijinja::value::Serde;

use crate::export::template::{Markup, has_chinese};
use crate::view::Words;
use crate::view::scene::{Area, Color, EM, Shape};
use crate::view::tree::{Card, Fitted};

/// In points: an A4 page within its margins and under a heading, upright and on its side.
const PAGES: [(usize, usize); 2] = [(510, 690), (756, 450)];
const SMALLEST: usize = 8;
/// A blank has to be large enough for handwriting.
const SMALLEST_BLANK: usize = 12;
/// TeX has no length beyond 16,383 points.
const LONGEST: usize = 16_000;

/// The text, and the size of the smallest type in it. A document has a `heading`: its title, and
/// on a worksheet the line for a name.
pub fn draw(
    markup: Markup,
    cards: &[Card],
    heading: Option<&[String]>,
    words: &Words,
) -> (String, usize) {
    let least = if cards.iter().any(|card| card.is_written_on) { SMALLEST_BLANK } else { SMALLEST };
    let fitted = |(width, height)| Fitted::new(cards, Area::sized(width, height), least, words);
    let upright = fitted(PAGES[0]);
    let is_better = |turned: &Fitted| heading.is_some() && turned.is_better_than(&upright, least);
    let turned = Some(fitted(PAGES[1])).filter(is_better);
    let is_landscape = turned.is_some();
    let Fitted { scene, text_size, .. } = turned.unwrap_or(upright);
    let (width, height) = (scene.width.min(LONGEST), scene.height.min(LONGEST));
    let shapes: Vec<_> = scene.placed(Area::sized(width, height)).collect();
    let colors: IndexSet<Color> = shapes.iter().flat_map(Shape::colors).collect();
    let template = match markup {
        Markup::Latex => concat!(include_str!("scene.tex"), include_str!("tree.tex")),
        _ => concat!(include_str!("scene.typ"), include_str!("tree.typ")),
    };
    let context = context! {
        has_chinese => has_chinese(&(&shapes, heading)),
        shapes => Serde(&shapes),
        colors => Serde(&colors),
        heading => Serde(heading),
        language => words.language.to_string(),
        em => EM,
        width,
        height,
        is_landscape,
    };
    (markup.render_value(template, context), text_size)
}
