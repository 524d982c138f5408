//! The call tree in LaTeX and Typst, fitted to a page: a fragment, or a document.

use indexmap::IndexSet;
use minijinja::context;
use minijinja::value::Serde;
use serde::Serialize;

use crate::export::template::{Markup, has_chinese};
use crate::view::Words;
use crate::view::scene::{Area, Color, EM, Shape};
use crate::view::table::Question;
use crate::view::tree::{Card, Fitted};

/// In points: an A4 page within its margins and under a heading, upright and on its side.
const PAGES: [(usize, usize); 2] = [(510, 680), (756, 440)];
const SMALLEST: usize = 8;
/// A blank has to be large enough for handwriting.
const SMALLEST_BLANK: usize = 12;
const WIDEST_QUESTION: usize = 80;
const MOST_QUESTION_LINES: usize = 12;
/// TeX has no length beyond 16,383 points.
const LONGEST: usize = 16_000;

/// What a whole document has over the tree.
#[derive(Serialize)]
pub struct Heading {
    title: String,
    /// The call and the input.
    question: Vec<String>,
    /// Asks for the student's name, on a worksheet.
    name: Option<String>,
}

impl Heading {
    pub fn new(question: &Question, is_worksheet: bool, words: &Words) -> Self {
        let mut lines = question.lines(WIDEST_QUESTION, words);
        if lines.len() > MOST_QUESTION_LINES {
            lines.splice(MOST_QUESTION_LINES - 1.., ["…".to_owned()]);
        }
        Self {
            title: words.say("tree-heading", &[("program", &question.file)]),
            question: lines,
            name: is_worksheet.then(|| words.get("document-name")),
        }
    }
}

/// The text, and the size of the smallest type in it. With a heading it is a whole document.
pub fn draw(
    markup: Markup,
    cards: &[Card],
    heading: Option<&Heading>,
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
        Markup::Typst => concat!(include_str!("scene.typ"), include_str!("tree.typ")),
        Markup::Html | Markup::Xml | Markup::Markdown => {
            unreachable!("no tree is set in {markup:?}")
        }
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
    (markup.render(template, context), text_size)
}
