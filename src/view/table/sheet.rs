//! A table laid out: cells broken into lines, columns measured, and a worksheet's answers taken out.
//!
//! Formats draw only this, so none can leave an answer in a file. Widths are in characters, and
//! are measured on the answer key, so that the key and the worksheet are laid out alike.

use serde::Serialize;

use super::cell::{Cell, CellLayout, Part, TALLEST, Tier};
use super::wrap::{Ink, Line, Measure, blank, broken, line_width};
use super::{Heading, Table};
use crate::trace::{Excerpt, Plan};
use crate::view::Words;
use crate::view::options::{Column, TableOptions};
use crate::view::pegs::Peg;
use crate::view::scene::EM;
use crate::view::text::{clipped, width};

/// The width in ems of a character of code, which is the unit of a sheet's widths.
pub const CHARACTER: f64 = 0.55;
/// The space between two columns.
pub const GAP: usize = 2;
/// A table is narrowed towards the first width, and is cramped only if it is over the second.
const WIDTH: usize = 100;
const WIDEST: usize = 160;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Medium {
    Terminal,
    Markdown,
    /// It can draw pictures, and has a bottom edge.
    Page,
}

#[derive(Debug, Serialize)]
pub struct Sheet {
    pub caption: Vec<String>,
    pub columns: Vec<SheetColumn>,
    /// The columns of the small table inside each stack cell.
    pub frame_columns: Vec<Part>,
    pub rows: Vec<SheetRow>,
    pub footer: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct SheetColumn {
    pub column: Column,
    pub title: String,
    pub width: usize,
}

#[derive(Debug, Serialize)]
pub struct SheetRow {
    pub cells: Vec<Cell>,
    /// In lines. A cell may have fewer.
    pub height: usize,
    /// Whether the next row is more of this one.
    pub continues: bool,
}

impl Sheet {
    pub fn new(
        excerpt: &Excerpt,
        plan: &Plan,
        options: &TableOptions,
        medium: Medium,
        words: &Words,
    ) -> Self {
        let filled = TableOptions { blank: Vec::new(), ..options.clone() };
        let key = Table::new(excerpt, plan, &filled, words);
        let joins = options.return_first;
        let attempt = |measure| {
            let layout = CellLayout { table: &key, measure, joins, medium, words };
            (layout, Self::set(layout, medium))
        };

        let (mut layout, mut sheet) = attempt(Measure::USUAL[0]);
        let usual = Measure::USUAL[1..].iter().map(|&measure| (measure, WIDTH));
        for (measure, most) in usual.chain(Measure::CRAMPED.map(|measure| (measure, WIDEST))) {
            if sheet.width() > most {
                (layout, sheet) = attempt(measure);
            }
        }
        if !options.blank.is_empty() {
            sheet.take_out_answers(&Table::new(excerpt, plan, options, words), layout);
            sheet.fit_columns(medium);
        }
        // A terminal gets the whole report of an error.
        if medium != Medium::Terminal && options.blank.is_empty() {
            sheet.footer.extend(key.error.iter().flat_map(|error| error.paragraphs(words)));
        }
        if medium == Medium::Page {
            sheet.rows = sheet.rows.into_iter().flat_map(SheetRow::pieces).collect();
        }
        sheet
    }

    fn set(layout: CellLayout, medium: Medium) -> Self {
        let table = layout.table;
        let row = |row| {
            let cells: Vec<_> =
                table.columns.iter().map(|heading| layout.cell(row, heading.column)).collect();
            let height = cells.iter().map(Cell::height).fold(1, usize::max);
            SheetRow { cells, height, continues: false }
        };
        let column = |Heading { column, title }: &Heading| SheetColumn {
            column: *column,
            title: title.clone(),
            // A heading on a page is bold, and wider than code.
            width: width(title) + usize::from(medium == Medium::Page),
        };
        let mut sheet = Self {
            caption: table.caption.iter().flat_map(|line| broken(line, 80, "  ")).collect(),
            columns: table.columns.iter().map(column).collect(),
            frame_columns: layout.parts(),
            rows: table.rows.iter().map(row).collect(),
            footer: table.footer.clone(),
        };
        sheet.fit_columns(medium);
        sheet
    }

    pub fn width(&self) -> usize {
        span(self.columns.iter().map(|column| column.width))
    }

    /// Widens whichever columns are too narrow for their cells.
    fn fit_columns(&mut self, medium: Medium) {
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
            if column.column == Column::Stack {
                column.width = widen(&mut self.frame_columns, column.width, medium);
            }
        }
    }

    fn take_out_answers(&mut self, worksheet: &Table, layout: CellLayout) {
        self.footer.clone_from(&worksheet.footer);
        let cells = self.rows.iter().flat_map(|row| &row.cells);
        let stacks = cells.filter(|cell| matches!(cell, Cell::Stack(_)));
        let tallest = stacks.map(Cell::height).max().unwrap_or(0);
        let has_level = self.columns.iter().any(|each| each.column == Column::Level);
        for (row, source) in self.rows.iter_mut().zip(&worksheet.rows) {
            // Where the level is not told, the room for the stack must not tell it.
            let hides_level = !has_level || source.hidden.has(Column::Level);
            for (cell, SheetColumn { column, width, .. }) in row.cells.iter_mut().zip(&self.columns)
            {
                let rules = |count| Cell::Lines(vec![vec![blank(*width)]; count]);
                *cell = match (column, &*cell) {
                    _ if !source.hidden.has(*column) || *column == Column::Data => {
                        layout.cell(source, *column)
                    }
                    (_, Cell::Stack(_)) if hides_level => {
                        Cell::Stack(vec![empty_frame(&self.frame_columns, 1); tallest])
                    }
                    (_, Cell::Stack(tiers)) => Cell::Stack(empty_stack(tiers, &self.frame_columns)),
                    (Column::Pegs, _) if let Some(scene) = layout.pegs(source, true) => {
                        Cell::Picture(scene)
                    }
                    (Column::Pegs, _) => {
                        let name = |peg: &Peg| clipped(&peg.name, width / 2) + " ";
                        let line = |name: String| {
                            let room = width.saturating_sub(self::width(&name));
                            vec![Ink::Code.span(name), blank(room)]
                        };
                        Cell::Lines(source.legal_pegs().iter().map(name).map(line).collect())
                    }
                    // One line or two would tell whether anything is printed.
                    (Column::Notes, _) => rules(cell.height().max(2)),
                    _ => rules(cell.height()),
                };
            }
            row.height = row.cells.iter().map(Cell::height).fold(row.height, usize::max);
        }
    }
}

fn empty_stack(tiers: &[Tier], parts: &[Part]) -> Vec<Tier> {
    let emptied = |tier: &Tier| match tier {
        Tier::Remark(_) if tiers.len() > 1 => tier.clone(),
        _ => empty_frame(parts, tier.height()),
    };
    tiers.iter().map(emptied).collect()
}

fn empty_frame(parts: &[Part], height: usize) -> Tier {
    let cells = parts.iter().map(|part| vec![vec![blank(part.width)]; height]).collect();
    Tier::Frame { cells, is_top: false }
}

/// The width of some columns with the gaps between them.
fn span(widths: impl Iterator<Item = usize>) -> usize {
    widths.map(|width| width + GAP).sum::<usize>().saturating_sub(GAP)
}

fn widest(lines: &[Line]) -> usize {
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
        part.expect("a frame has a return address").width += 1;
    }
    natural.max(least)
}

impl SheetRow {
    fn pieces(self) -> Vec<Self> {
        if self.height <= TALLEST {
            return vec![self];
        }
        let columns: Vec<_> = self.cells.iter().map(Cell::pieces).collect();
        let count = columns.iter().map(Vec::len).fold(1, usize::max);
        let piece = |index: usize| {
            let cell = |pieces: &Vec<Cell>| pieces.get(index).cloned();
            let nothing = || Cell::Lines(Vec::new());
            let cells: Vec<_> = columns.iter().map(|it| cell(it).unwrap_or_else(nothing)).collect();
            let height = cells.iter().map(Cell::height).fold(1, usize::max);
            Self { cells, height, continues: index + 1 < count }
        };
        (0..count).map(piece).collect()
    }
}
