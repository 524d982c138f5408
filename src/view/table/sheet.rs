//! A table laid out: cells broken into lines, columns measured, and a worksheet's answers taken out.
//!
//! Formats draw only this, so none can leave an answer in a file. Widths are in characters, and
//! are measured on the answer key, so that a blank has room for its answer.

use serde::Serialize;

use super::cell::{Cell, TALLEST, TALLEST_FOR_HAND, Tier};
use super::fit::{self, LEAST_WIDTH, Room, Setting, USUAL_WIDTH};
use super::layout::{CellLayout, Part};
use super::wrap::{Line, Measure, line_width};
use super::{Heading, Question, Table};
use crate::trace::{Excerpt, Plan};
use crate::view::Words;
use crate::view::options::{Column, TableOptions};
use crate::view::scene::EM;
use crate::view::text::{broken, width, wrapped};

/// The width in ems of a character of code, which is the unit of a sheet's widths.
pub const CHARACTER: f64 = 0.55;
/// The space between two columns.
pub const GAP: usize = 2;
/// Text above and under a narrow table may be this wide.
const PROSE_WIDTH: usize = 80;
/// Across a page that lies on its side, a blank in a table this wide has 3.3 mm for each character.
const WIDEST_FOR_HAND: usize = 148;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Medium {
    Terminal,
    Markdown,
    /// It can draw pictures, and has a bottom edge.
    Page,
}

#[derive(Debug, Default, Serialize)]
pub struct Sheet {
    pub caption: Vec<String>,
    pub columns: Vec<SheetColumn>,
    /// The columns for which there is no room beside the others. Their cells go under each row.
    pub under: Vec<SheetColumn>,
    /// How many columns those cells leave clear.
    pub indent: usize,
    /// The columns of the small table inside each stack cell.
    pub frame_columns: Vec<Part>,
    pub rows: Vec<SheetRow>,
    pub footer: Vec<String>,
    /// Whether it is to be printed and filled in.
    pub is_for_hand: bool,
}

#[derive(Debug, Serialize)]
pub struct SheetColumn {
    pub column: Column,
    pub title: String,
    pub width: usize,
}

#[derive(Debug, Default, Serialize)]
pub struct SheetRow {
    /// Says that rows are left out here. Then it has no cells.
    pub gap: Option<String>,
    pub cells: Vec<Cell>,
    /// In lines. A cell may have fewer.
    pub height: usize,
    /// Whether the next row is more of this one.
    pub continues: bool,
    /// If it is just one cell under a row, its column among the sheet's `under`.
    pub under: Option<usize>,
    /// Whether a page should not break after it.
    pub keeps_next: bool,
    /// The harm that its picture has come to in being made to fit.
    #[serde(skip)]
    pub loss: usize,
    /// Those of its cells in the answer key.
    #[serde(skip)]
    pub least_heights: Vec<usize>,
}

impl Sheet {
    pub fn new(
        excerpt: &Excerpt,
        plan: &Plan,
        options: &TableOptions,
        medium: Medium,
        words: &Words,
    ) -> Self {
        let key = Table::new(excerpt, plan, &options.answer_key(), words);
        let worksheet =
            (!options.blank.is_empty()).then(|| Table::new(excerpt, plan, options, words));
        let joins = options.return_first && !options.has_only_pending();
        let measure = Measure::new(USUAL_WIDTH);
        let layout = CellLayout { table: &key, measure, joins, medium, words };
        let width = options.width.unwrap_or(USUAL_WIDTH).max(LEAST_WIDTH);
        let is_strict = medium == Medium::Terminal || options.width.is_some();
        let attempt = |width| {
            let settings = fit::settings(layout, Room { width, is_strict });
            let mut sheet = Self::set(layout, key.columns.iter().zip(settings.iter().copied()));
            if let Some(worksheet) = &worksheet {
                sheet.is_for_hand = medium == Medium::Page;
                sheet.take_out_answers(worksheet, layout, &settings);
                sheet.fit_columns(medium);
            }
            sheet.move_under(&key, &settings, width, medium);
            sheet
        };

        let mut sheet = attempt(width);
        // A blank can be wider than its answer.
        let (most, step) = match medium {
            Medium::Terminal => (width, 2),
            Medium::Page => (options.width.map_or(WIDEST_FOR_HAND, |_| width), 6),
            Medium::Markdown => (usize::MAX, 1),
        };
        for narrower in (LEAST_WIDTH - 10..width).rev().step_by(step).take(10) {
            if worksheet.is_some() && sheet.width() > most {
                sheet = attempt(narrower);
            }
        }
        let prose = PROSE_WIDTH.min(width);
        sheet.caption = key.caption.iter().flat_map(|line| broken(line, prose, "  ")).collect();
        sheet.footer.clone_from(&worksheet.as_ref().unwrap_or(&key).footer);
        // A terminal gets the whole report of an error.
        if medium != Medium::Terminal && worksheet.is_none() {
            sheet.footer.extend(key.error.iter().flat_map(|error| error.paragraphs(words)));
        }
        if medium == Medium::Terminal {
            let most = sheet.width().max(prose);
            sheet.footer = sheet.footer.iter().flat_map(|line| wrapped(line, most, "")).collect();
        }
        sheet
    }

    /// Sets the question above all else.
    pub fn state(&mut self, question: &Question, options: &TableOptions, words: &Words) {
        let width = options.width.map_or(PROSE_WIDTH, |it| it.clamp(LEAST_WIDTH, PROSE_WIDTH));
        let mut lines = question.lines(width, words);
        if !lines.is_empty() && !self.caption.is_empty() {
            lines.push(String::new());
        }
        self.caption.splice(..0, lines);
    }

    /// From one line to the next on a page, in ems.
    pub fn leading(&self) -> f64 {
        if self.is_for_hand { 2.1 } else { 1.4 }
    }

    /// One column of a table, to see what comes of a measure.
    pub(super) fn of_column(layout: CellLayout, index: usize, measure: Measure) -> Self {
        let setting = Setting { measure, is_under: false };
        Self::set(layout, std::iter::once((&layout.table.columns[index], setting)))
    }

    fn set<'a>(layout: CellLayout, columns: impl Iterator<Item = (&'a Heading, Setting)>) -> Self {
        let mut sheet = Self::default();
        sheet.rows.resize_with(layout.table.rows.len(), SheetRow::default);
        for (Heading { column, title }, Setting { measure, .. }) in columns {
            let layout = CellLayout { measure, ..layout };
            // A heading on a page is bold, and wider than code.
            let width = layout.heading_width(title) + usize::from(layout.medium == Medium::Page);
            sheet.columns.push(SheetColumn { column: *column, title: title.clone(), width });
            if *column == Column::Stack {
                sheet.frame_columns = layout.parts();
            }
            for (row, moment) in sheet.rows.iter_mut().zip(&layout.table.rows) {
                let (cell, loss) = match column {
                    Column::Data => layout.data(moment),
                    _ => (layout.cell(moment, *column), 0),
                };
                row.loss += loss;
                row.least_heights.push(cell.height());
                row.cells.push(cell);
            }
        }
        sheet.fit_columns(layout.medium);
        sheet
    }

    /// Gives each cell that goes under its row, and each gap, a row of its own, and settles the heights.
    fn move_under(&mut self, table: &Table, settings: &[Setting], most: usize, medium: Medium) {
        fn parted<T>(all: Vec<T>, settings: &[Setting]) -> (Vec<T>, Vec<T>) {
            let mut settings = settings.iter();
            all.into_iter().partition(|_| settings.next().is_some_and(|it| !it.is_under))
        }
        (self.columns, self.under) = parted(std::mem::take(&mut self.columns), settings);
        let tallest = if self.is_for_hand { TALLEST_FOR_HAND } else { TALLEST };
        for (row, moment) in std::mem::take(&mut self.rows).into_iter().zip(&table.rows) {
            let gap = |text: &str| SheetRow {
                gap: Some(text.to_owned()),
                height: 1,
                ..SheetRow::default()
            };
            self.rows.extend(moment.gap().map(gap));
            let (cells, under) = parted(row.cells, settings);
            let (heights, heights_under) = parted(row.least_heights, settings);
            let height = cells.iter().map(Cell::height).chain(heights).fold(1, usize::max);
            let beside = SheetRow { cells, height, ..SheetRow::default() };
            self.rows.extend(if medium == Medium::Page {
                beside.pieces(tallest)
            } else {
                vec![beside]
            });
            let under = under.into_iter().zip(heights_under).enumerate();
            for (index, (cell, height)) in under.filter(|(_, (cell, _))| !cell.is_empty()) {
                let above = self.rows.last_mut().expect("a row was just added");
                (above.continues, above.keeps_next) =
                    (true, above.height + cell.depth() <= tallest);
                let (height, under) = (height.max(cell.height()).max(1), Some(index));
                self.rows.push(SheetRow {
                    cells: vec![cell],
                    height,
                    under,
                    ..SheetRow::default()
                });
            }
        }

        // They stand under the stack if they can, and else as far in as there is room for.
        let Some(widest) = self.under.iter().map(|column| column.width).max() else { return };
        let stack = self.columns.iter().position(|it| it.column == Column::Stack);
        let least = usize::from(medium == Medium::Page);
        let mut indents = least..=stack.unwrap_or(self.columns.len() - 1);
        self.indent = indents.rfind(|&it| self.start_of(it) + widest <= most).unwrap_or(least);
        if medium == Medium::Page {
            let short = self.width() - self.start_of(self.columns.len()).saturating_sub(GAP);
            self.columns.last_mut().expect("a table has a column").width += short;
            self.fit_stack(medium);
        }
    }

    /// Where the column at `index` starts.
    pub fn start_of(&self, index: usize) -> usize {
        self.columns[..index].iter().map(|column| column.width + GAP).sum()
    }

    pub fn width(&self) -> usize {
        let under = self.under.iter().map(|column| self.start_of(self.indent) + column.width);
        under.fold(span(self.columns.iter().map(|column| column.width)), usize::max)
    }

    /// Widens whichever columns are too narrow for their cells.
    pub(super) fn fit_columns(&mut self, medium: Medium) {
        for (index, column) in self.columns.iter_mut().enumerate() {
            for row in &self.rows {
                column.width = column.width.max(match &row.cells[index] {
                    Cell::Lines(lines) => widest(lines),
                    Cell::Picture(scene) => {
                        (scene.width as f64 / EM as f64 / CHARACTER).ceil() as usize
                    }
                    Cell::Stack(tiers) => make_room(tiers, &mut self.frame_columns),
                });
            }
        }
        self.fit_stack(medium);
    }

    fn fit_stack(&mut self, medium: Medium) {
        for column in self.columns.iter_mut().filter(|it| it.column == Column::Stack) {
            column.width = widen(&mut self.frame_columns, column.width, medium);
        }
    }
}

/// The width of some columns with the gaps between them.
fn span(widths: impl Iterator<Item = usize>) -> usize {
    widths.map(|width| width + GAP).sum::<usize>().saturating_sub(GAP)
}

pub(super) fn widest(lines: &[Line]) -> usize {
    lines.iter().map(|line| line_width(line)).max().unwrap_or(0)
}

/// Widens the parts to hold a stack's frames, and returns the width that its remarks need.
fn make_room(tiers: &[Tier], parts: &mut [Part]) -> usize {
    let mut most = 0;
    for tier in tiers {
        match tier {
            Tier::Remark(text) => most = most.max(width(text)),
            Tier::Frame { cells, .. } => {
                for (part, lines) in parts.iter_mut().zip(cells) {
                    part.width = part.width.max(widest(lines));
                }
            }
        }
    }
    most
}

/// Makes the parts span at least `least`, and returns their span. Boxes on a page grow evenly.
fn widen(parts: &mut [Part], least: usize, medium: Medium) -> usize {
    let natural = span(parts.iter().map(|part| part.width));
    for _ in natural..least {
        let part = match medium {
            Medium::Page => parts.iter_mut().min_by_key(|part| part.width),
            Medium::Terminal | Medium::Markdown => parts.last_mut(),
        };
        part.expect("a frame has a part").width += 1;
    }
    natural.max(least)
}

impl SheetRow {
    fn pieces(self, tallest: usize) -> Vec<Self> {
        if self.height <= tallest {
            return vec![self];
        }
        let columns: Vec<_> = self.cells.iter().map(|cell| cell.pieces(tallest)).collect();
        let count = columns.iter().map(Vec::len).fold(1, usize::max);
        let piece = |index: usize| {
            let cell = |pieces: &Vec<Cell>| pieces.get(index).cloned();
            let nothing = || Cell::Lines(Vec::new());
            let cells: Vec<_> = columns.iter().map(|it| cell(it).unwrap_or_else(nothing)).collect();
            let height = cells.iter().map(Cell::height).fold(1, usize::max);
            Self { cells, height, continues: index + 1 < count, ..Self::default() }
        };
        (0..count).map(piece).collect()
    }
}
