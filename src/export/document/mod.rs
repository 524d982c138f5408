//! The trace table in Markdown, LaTeX, Typst and HTML: a fragment, or a document with the listing.

pub mod tree;

use std::path::Path;

use indexmap::IndexSet;
use minijinja::context;
use minijinja::value::Serde;
use serde::Serialize;

use crate::export::template::{Markup, has_chinese, lazily};
use crate::source::Source;
use crate::view::Words;
use crate::view::listing::{ListingLine, listing};
use crate::view::options::{Column, TableOptions};
use crate::view::scene::{Color, EM, Scene, Shape};
use crate::view::table::Sheet;
use crate::view::table::cell::Cell;
use crate::view::table::sheet::{CHARACTER, GAP, SheetRow};
use crate::view::table::wrap::broken;
use crate::view::text::{clipped, visible};

/// In characters: a wider table would have type of about 7 points on an upright page.
const WIDEST_UPRIGHT: usize = 124;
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
    pub fn new(source: &Source, input: &[String], options: &TableOptions, words: &Words) -> Self {
        let brief = |text: &str| clipped(&visible(text), 28);
        let file = Path::new(source.name()).file_name().unwrap_or_default().to_string_lossy();
        let program = brief(source.call().unwrap_or(&file));
        let key = if input.is_empty() { "document-title" } else { "document-title-input" };
        let title = words.say(key, &[("program", &program), ("input", &brief(&input.join(" ")))]);
        let lines = |ListingLine { line, mut label, text }| {
            let pieces = broken(&text, WIDEST_LISTING, "        ").into_iter();
            pieces.map(move |text| ListingLine { line, label: std::mem::take(&mut label), text })
        };
        Self {
            title,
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

pub fn draw(markup: Markup, mut sheet: Sheet, front: Option<&Front>, words: &Words) -> String {
    let template = match markup {
        Markup::Markdown => include_str!("table.md"),
        Markup::Latex => concat!(include_str!("scene.tex"), include_str!("table.tex")),
        Markup::Typst => concat!(include_str!("scene.typ"), include_str!("table.typ")),
        Markup::Html | Markup::Xml => include_str!("table.html"),
    };
    // Each column is padded on both sides, and so is the stack's own table.
    let stacks = sheet.columns.iter().filter(|each| each.column == Column::Stack).count();
    let width = sheet.width() + GAP * (1 + stacks);
    let mut shapes = IndexSet::new();
    let rows: Vec<_> = sheet.rows.drain(..).map(|row| Row::new(row, &mut shapes)).collect();
    let has_chinese = has_chinese(&(&sheet, front, &shapes)) || rows.iter().any(has_chinese);
    let colors: IndexSet<Color> = shapes.iter().flat_map(Shape::colors).collect();
    let context = context! {
        sheet => Serde(&sheet),
        rows => lazily(rows),
        shapes => Serde(&shapes),
        colors => Serde(&colors),
        em => EM,
        front => Serde(front),
        language => words.language.to_string(),
        has_chinese,
        width,
        character => CHARACTER,
        ems => (width as f64 * CHARACTER).ceil() as usize + 1,
        is_landscape => width > WIDEST_UPRIGHT,
    };
    markup.render_value(template, context)
}
