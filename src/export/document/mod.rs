//! The trace table in Markdown, LaTeX, Typst, HTML and Word: a fragment, or a document with the listing.

pub mod tree;
pub mod word;

use indexmap::IndexSet;
use minijinja::value::Serde;
use minijinja::{Value, context};
use serde::Serialize;

use crate::export::template::{Markup, has_chinese, lazily};
use crate::source::Source;
use crate::view::Words;
use crate::view::listing::{ListingLine, listing};
use crate::view::options::{Column, TableOptions};
use crate::view::scene::{Color, EM, Scene, Shape};
use crate::view::table::cell::Cell;
use crate::view::table::sheet::{CHARACTER, GAP, SheetRow};
use crate::view::table::{Question, Sheet};
use crate::view::text::broken;

/// In characters: a wider table would have type of about 7 points on an upright page.
const WIDEST_UPRIGHT: usize = 124;
/// On a wider worksheet, a blank would have less than 3.3 mm for each character.
const WIDEST_UPRIGHT_FOR_HAND: usize = 104;
const WIDEST_LISTING: usize = 88;

/// What a whole document has before its table.
#[derive(Debug, Serialize)]
pub struct Front {
    title: String,
    /// Asks for the student's name, on a worksheet.
    name: Option<String>,
    listing: Vec<ListingLine>,
}

impl Front {
    pub fn new(
        source: &Source,
        question: &Question,
        options: &TableOptions,
        words: &Words,
    ) -> Self {
        let lines = |ListingLine { line, mut label, text }| {
            let pieces = broken(&text, WIDEST_LISTING, "        ").into_iter();
            pieces.map(move |text| ListingLine { line, label: std::mem::take(&mut label), text })
        };
        Self {
            title: question.title(words),
            name: (!options.blank.is_empty()).then(|| words.get("document-name")),
            listing: listing(source).into_iter().flat_map(lines).collect(),
        }
    }
}

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    row: SheetRow,
    /// For each of its cells.
    pictures: Vec<Option<Picture>>,
}

/// A scene whose shapes are positions in one list for the whole table, as most are in many rows.
#[derive(Serialize)]
struct Picture {
    width: usize,
    height: usize,
    description: String,
    shapes: Vec<usize>,
}

impl Row {
    fn new(mut row: SheetRow, shared: &mut IndexSet<Shape>) -> Self {
        let picture = |cell: &mut Cell| {
            let Cell::Picture(scene) = cell else { return None };
            let Scene { width, height, description, shapes } = std::mem::take(scene);
            let shapes = Shape::plain(&shapes).map(|shape| shared.insert_full(shape).0).collect();
            Some(Picture { width, height, description, shapes })
        };
        Self { pictures: row.cells.iter_mut().map(picture).collect(), row }
    }
}

pub fn draw(markup: Markup, sheet: Sheet, front: Option<&Front>, words: &Words) -> String {
    let template = match markup {
        Markup::Markdown => include_str!("table.md"),
        Markup::Latex => concat!(include_str!("scene.tex"), include_str!("table.tex")),
        Markup::Typst => concat!(include_str!("scene.typ"), include_str!("table.typ")),
        Markup::Html => include_str!("table.html"),
        Markup::Xml => unreachable!("Word's table is drawn by `word::draw`"),
    };
    markup.render(template, context(sheet, front, words))
}

/// How much room a table takes on a page.
#[derive(Clone, Copy, Serialize)]
struct Extent {
    /// In characters.
    width: usize,
    ems: usize,
    is_landscape: bool,
}

impl Extent {
    fn of(sheet: &Sheet) -> Self {
        // Each column is padded on both sides, and so is the stack's own table.
        let stacks = sheet.columns.iter().filter(|each| each.column == Column::Stack).count();
        let width = sheet.width() + GAP * (1 + stacks);
        let upright = if sheet.is_for_hand { WIDEST_UPRIGHT_FOR_HAND } else { WIDEST_UPRIGHT };
        let ems = (width as f64 * CHARACTER).ceil() as usize + 1;
        Self { width, ems, is_landscape: width > upright }
    }
}

fn context(mut sheet: Sheet, front: Option<&Front>, words: &Words) -> Value {
    let extent = Extent::of(&sheet);
    let mut shapes = IndexSet::new();
    let rows: Vec<_> = sheet.rows.drain(..).map(|row| Row::new(row, &mut shapes)).collect();
    let has_chinese = has_chinese(&(&sheet, front, &shapes)) || rows.iter().any(has_chinese);
    let colors: IndexSet<Color> = shapes.iter().flat_map(Shape::colors).collect();
    context! {
        sheet => Serde(&sheet),
        rows => lazily(rows),
        shapes => Serde(&shapes),
        colors => Serde(&colors),
        em => EM,
        front => Serde(front),
        language => words.language.to_string(),
        has_chinese,
        character => CHARACTER,
        leading => sheet.leading(),
        ..Serde(extent)
    }
}
