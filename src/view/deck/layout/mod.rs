//! Decides where everything goes. Sizes are chosen for the whole deck, so that nothing jumps, and
//! from the answer key, so that a worksheet is laid out like it.

mod bodies;
mod cover;
mod failure;
mod growth;
mod listing;
mod output;
mod problem;
mod prose;
mod question;
mod sentence;
mod stack;
mod steps;
mod table;
mod tree;

pub use problem::Ends;

use super::{Deck, Master, Page, Slide, ground};
use crate::source::Source;
use crate::trace::tree::Decision;
use crate::trace::{Excerpt, Plan};
use crate::view::data;
use crate::view::options::{Column, TableOptions};
use crate::view::scene::{Area, Block, Color, Line, Run, Scene, Shape, Text, measure};
use crate::view::table::Table;
use crate::view::text::visible;
use crate::view::{Language, Words};

/// Nothing is set smaller than this. What would not fit is wrapped or cut.
const SMALLEST: usize = 12;
const SMALLEST_TITLE: usize = 18;
const HEADING_SIZE: usize = 14;
const HEADING_HEIGHT: usize = 24;
const GAP: usize = 10;
const GUTTER: usize = 24;

/// Writes a deck part by part. Each part has a file here, with the method that adds it.
pub struct Author<'a> {
    source: &'a Source,
    page: Page,
    words: &'a Words,
    slides: Vec<Slide>,
}

/// The rows of a run, and how they are to be shown.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub excerpt: &'a Excerpt,
    pub plan: &'a Plan,
    pub options: &'a TableOptions,
}

/// What the steps and the table are made from.
struct Material<'a> {
    name: String,
    page: Page,
    plan: &'a Plan,
    words: &'a Words,
    /// The table as it is to be shown.
    sheet: Table,
    /// The table with nothing blank, which is only measured.
    key: Table,
}

impl<'a> Author<'a> {
    pub fn new(source: &'a Source, page: Page, words: &'a Words) -> Self {
        Self { source, page, words, slides: Vec::new() }
    }

    /// `decisions` are those of each row.
    pub fn steps(&mut self, rows: Rows, decisions: &[Vec<Decision>], shows_tree: bool) {
        let slides = steps::slides(&self.material(rows), &rows.excerpt.rows, decisions, shows_tree);
        self.slides.extend(slides);
    }

    pub fn table(&mut self, rows: Rows) {
        let slides = table::slides(&self.material(rows));
        self.slides.extend(slides);
    }

    pub fn slide_count(&self) -> usize {
        self.slides.len()
    }

    pub fn finish(mut self, title: Option<&str>) -> Deck {
        self.slides.iter_mut().for_each(ground::follow_theme);
        let language = match self.words.language {
            Language::English => "en-US",
            Language::Chinese => "zh-CN",
        };
        let name = title.map_or_else(|| self.file_name(), visible);
        let master = Master { name, language, page: self.page, palette: Color::palette() };
        Deck { master, slides: self.slides }
    }

    fn file_name(&self) -> String {
        let path = self.source.name();
        visible(path.rsplit(['/', '\\']).next().unwrap_or(path))
    }

    fn material<'b>(&'b self, Rows { excerpt, plan, options }: Rows<'b>) -> Material<'b> {
        Material {
            name: self.file_name(),
            page: self.page,
            plan,
            words: self.words,
            sheet: Table::new(excerpt, plan, options, self.words),
            key: Table::new(excerpt, plan, &options.answer_key(), self.words),
        }
    }

    /// Adds a slide whose title and notes are the messages `key` and `say-{key}`.
    fn add(&mut self, key: &str, shapes: Vec<Shape>) {
        let title = title(vec![Run::words(self.words.get(key)).bold(true)], self.page);
        let notes = vec![self.words.get(&format!("say-{key}"))];
        self.slides.push(Slide { title, shapes, notes, subtitle: None });
    }
}

impl Material<'_> {
    fn has(&self, column: Column) -> bool {
        self.sheet.columns.iter().any(|heading| heading.column == column)
    }

    /// The data of each row, at the size and in the places that the answer key has.
    fn data_scenes(&self, room: (usize, usize)) -> Vec<Scene> {
        let is_worksheet = (0..self.sheet.rows.len())
            .any(|index| !self.tells(index, Column::Data) || !self.tells(index, Column::Stack));
        let answers = self.key.rows.iter().filter(|_| is_worksheet);
        let pictures: Vec<_> = self.sheet.rows.iter().chain(answers).map(|row| &row.data).collect();
        let mut scenes = data::scenes(&pictures, room, self.words);
        scenes.truncate(self.sheet.rows.len());
        scenes
    }

    /// Whether the row at `index` may tell what is in this column.
    fn tells(&self, index: usize, column: Column) -> bool {
        self.has(column) && !self.sheet.rows[index].hidden.has(column)
    }
}

fn title(line: Line, page: Page) -> Block {
    let room = |size| measure::columns(page.title.width, size);
    let least = SMALLEST_TITLE.min(page.title_size);
    let size = (least..=page.title_size).rfind(|&size| measure::line_width(&line) <= room(size));
    let size = size.unwrap_or(least);
    Block::new("", page.title).middle(Text::new(vec![measure::clip(line, room(size))], size))
}

/// The first of some sizes, largest first, that fits, or else the last.
fn largest_fitting(sizes: &[usize], fits: impl Fn(usize) -> bool) -> usize {
    sizes.iter().copied().find(|&size| fits(size)).unwrap_or(sizes[sizes.len() - 1])
}

/// The heading of a pane, and the room under it.
fn headed(heading: &str, area: Area) -> (Block, Area) {
    let (top, rest) = area.split_top(HEADING_HEIGHT);
    let line = vec![Run::words(heading).color(Color::FAINT).bold(true)];
    (Block::new(heading, top).middle(Text::new(vec![line], HEADING_SIZE)), rest)
}
