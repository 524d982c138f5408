//! Decides where everything goes. Sizes are chosen for the whole deck, so that nothing jumps, and
//! from the answer key, so that a worksheet is laid out like it.

mod failure;
mod listing;
mod output;
mod sentence;
mod stack;
mod steps;
mod table;

use strum::{EnumString, VariantNames};

use super::{Deck, Master, PAGE};
use crate::trace::{Excerpt, Plan};
use crate::view::data;
use crate::view::options::{Column, TableOptions};
use crate::view::scene::Scene;
use crate::view::scene::{Area, Block, Color, Line, Run, Text, measure};
use crate::view::table::Table;
use crate::view::text::visible;
use crate::view::{Language, Words};

/// The part of the page between the title and the bottom margin.
const BODY: Area = Area { x: 32, y: 64, width: 896, height: 460 };
const TITLE: Area = Area { y: 14, height: 46, ..BODY };
const TITLE_SIZE: usize = 26;
/// Nothing is set smaller than this. What would not fit is wrapped or cut.
const SMALLEST: usize = 12;
const HEADING_SIZE: usize = 14;
const HEADING_HEIGHT: usize = 24;

#[derive(Debug, Clone, Copy, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Layout {
    /// A slide for each row.
    Steps,
    /// The trace table, over as many slides as it needs.
    Table,
}

/// What a deck is made from.
struct Material<'a> {
    name: &'a str,
    plan: &'a Plan,
    words: &'a Words,
    /// The table as it is to be shown.
    sheet: Table,
    /// The table with nothing blank, which is only measured.
    key: Table,
}

impl Layout {
    pub fn deck(
        self,
        excerpt: &Excerpt,
        plan: &Plan,
        options: &TableOptions,
        words: &Words,
    ) -> Deck {
        let path = plan.program.source.name();
        let name = visible(path.rsplit(['/', '\\']).next().unwrap_or(path));
        let filled = TableOptions { blank: Vec::new(), ..options.clone() };
        let material = Material {
            name: &name,
            plan,
            words,
            sheet: Table::new(excerpt, plan, options, words),
            key: Table::new(excerpt, plan, &filled, words),
        };
        let mut slides = match self {
            Self::Steps => steps::slides(&material),
            Self::Table => table::slides(&material),
        };
        slides.extend(material.sheet.error.iter().map(|error| failure::slide(error, words)));
        let language = match words.language {
            Language::English => "en-US",
            Language::Chinese => "zh-CN",
        };
        let (title, palette) = (title(vec![Run::words(" ")]), Color::palette());
        let master =
            Master { name, language, page: PAGE, title, palette, slide_count: slides.len() };
        Deck { master, slides }
    }
}

impl Material<'_> {
    fn has(&self, column: Column) -> bool {
        self.sheet.columns.iter().any(|heading| heading.column == column)
    }

    /// The data of each row, at the size and in the places that the answer key has.
    fn data_scenes(&self, room: (usize, usize)) -> Vec<Scene> {
        let pictures: Vec<_> =
            self.sheet.rows.iter().chain(&self.key.rows).map(|row| &row.data).collect();
        let is_worksheet = (0..self.sheet.rows.len())
            .any(|index| !self.tells(index, Column::Data) || !self.tells(index, Column::Stack));
        let mut scenes = data::scenes(
            &pictures[..pictures.len() / if is_worksheet { 1 } else { 2 }],
            room,
            self.words,
        );
        scenes.truncate(self.sheet.rows.len());
        scenes
    }

    /// Whether the row at `index` may tell what is in this column.
    fn tells(&self, index: usize, column: Column) -> bool {
        self.has(column) && !self.sheet.rows[index].hidden.has(column)
    }
}

fn title(line: Line) -> Block {
    let line = measure::clip(line, measure::columns(TITLE.width, TITLE_SIZE));
    Block::new("", TITLE).middle(Text::new(vec![line], TITLE_SIZE))
}

/// The heading of a pane, and the room under it.
fn headed(heading: &str, area: Area) -> (Block, Area) {
    let (top, rest) = area.split_top(HEADING_HEIGHT);
    let line = vec![Run::words(heading).color(Color::FAINT).bold(true)];
    (Block::new(heading, top).middle(Text::new(vec![line], HEADING_SIZE)), rest)
}
