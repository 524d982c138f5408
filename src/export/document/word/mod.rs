//! The trace table as a `.docx` file, in which the table and every picture can be edited.

use std::io;

use minijinja::context;
use minijinja::value::Serde;

use super::{Extent, Front};
use crate::export::template::{Markup, zipped};
use crate::view::Words;
use crate::view::scene::Color;
use crate::view::table::Sheet;

/// A template, after the XML declaration and the names that all parts share.
macro_rules! template {
    ($($name:literal),+) => {
        concat!(include_str!("prologue.xml"), $(include_str!($name)),+)
    };
}

const PARTS: [(&str, &str); 10] = [
    ("[Content_Types].xml", template!("content-types.xml")),
    ("_rels/.rels", template!("package.rels")),
    ("docProps/core.xml", template!("core.xml")),
    ("word/document.xml", template!("drawing.xml", "document.xml")),
    ("word/_rels/document.xml.rels", template!("document.rels")),
    ("word/styles.xml", template!("styles.xml")),
    ("word/settings.xml", template!("settings.xml")),
    ("word/fontTable.xml", template!("fonts.xml")),
    ("word/theme/theme1.xml", template!("theme.xml")),
    ("word/footer.xml", template!("footer.xml")),
];

/// A4 and its margins, in twentieths of a point.
const PAPER: (usize, usize) = (11_906, 16_838);
const MARGIN: usize = 850;
/// Type is measured in half points.
const LARGEST_TYPE: usize = 22;

pub fn draw(sheet: Sheet, front: &Front, words: &Words) -> io::Result<Vec<u8>> {
    let Extent { ems, is_landscape, .. } = Extent::of(&sheet);
    let paper = if is_landscape { (PAPER.1, PAPER.0) } else { PAPER };
    let context = context! {
        paper => vec![paper.0, paper.1],
        palette => Serde(Color::palette()),
        margin => MARGIN,
        size => ((paper.0 - 2 * MARGIN) / ems / 10).clamp(2, LARGEST_TYPE),
        ..super::context(sheet, Some(front), words)
    };
    zipped(PARTS.into_iter().map(|(path, text)| (path, Markup::Xml.render(text, context.clone()))))
}
