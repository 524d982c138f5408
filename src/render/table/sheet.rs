//! A table laid out: cells broken into lines, columns measured, and a worksheet's answers taken out.
//!
//! Formats draw only this, so none can leave an answer in a file. Widths are in characters, and
//! are measured on the answer key, so that the key and the worksheet are laid out alike.

use serde::Serialize;

use super::board::Board;
use super::wrap::{Ink, Line, Measure, blank, broken, line_width};
use super::{Column, FrameColumnKind, StackLine, Table, TableOptions, TableRow};
use crate::render::Words;
use crate::render::text::{clipped, width};
use crate::trace::{Excerpt, Plan};

/// The space between two columns.
pub const GAP: usize = 2;
/// A table is narrowed towards the first width, and is cramped only if it is over the second.
const WIDTH: usize = 100;
const WIDEST: usize = 160;
/// A row of more lines than this is set in parts, between which a page can break.
const TALLEST: usize = 26;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Medium {
    Terminal,
    Markdown,
    /// It can draw the pegs, and has a bottom edge.
    Page,
}

#[derive(Debug, Serialize)]
pub struct Sheet {
    pub caption: Vec<String>,
    pub columns: Vec<SheetColumn>,
    /// The columns of the small table inside each stack cell.
    pub frame_columns: Vec<Part>,
    pub rows: Vec<SheetRow>,
    pub footer: Option<String>,
    board: Option<Board>,
}

#[derive(Debug, Serialize)]
pub struct SheetColumn {
    pub column: Column,
    pub title: String,
    pub width: usize,
}

#[derive(Debug, Serialize)]
pub struct Part {
    pub title: String,
    pub width: usize,
    is_return: bool,
}

#[derive(Debug, Serialize)]
pub struct SheetRow {
    pub cells: Vec<Cell>,
    /// In lines. A cell may have fewer.
    pub height: usize,
    /// Whether the next row is more of this one.
    continues: bool,
}

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cell {
    Lines(Vec<Line>),
    /// Top first.
    Stack(Vec<Tier>),
    /// Each peg's disks from the bottom up, to be drawn.
    Pegs(Vec<Vec<u32>>),
}

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tier {
    /// Lines for each of the sheet's `frame_columns`.
    Frame { cells: Vec<Vec<Line>>, is_top: bool },
    /// Says that the stack is empty, or that frames were cut.
    Remark(String),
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
        let pegs = excerpt.rows.first().and_then(|row| row.pegs.as_ref());
        let puzzle = pegs.filter(|_| medium == Medium::Page).map(|pegs| &*pegs.puzzle);
        let lay_out = |measure| {
            let board = puzzle.and_then(Board::new);
            let draws_pegs = board.is_some();
            let setter = Setter { table: &key, measure, joins: options.return_first, draws_pegs };
            (setter, setter.sheet(board, medium))
        };

        let (mut setter, mut sheet) = lay_out(Measure::USUAL[0]);
        let usual = Measure::USUAL[1..].iter().map(|&measure| (measure, WIDTH));
        for (measure, most) in usual.chain(Measure::CRAMPED.map(|measure| (measure, WIDEST))) {
            if sheet.width() > most {
                (setter, sheet) = lay_out(measure);
            }
        }
        if !options.blank.is_empty() {
            sheet.take_out_answers(&Table::new(excerpt, plan, options, words), setter);
        }
        if medium == Medium::Page {
            sheet.rows = sheet.rows.into_iter().flat_map(SheetRow::parts).collect();
        }
        sheet
    }

    pub fn width(&self) -> usize {
        span(self.columns.iter().map(|column| column.width))
    }

    fn take_out_answers(&mut self, worksheet: &Table, setter: Setter) {
        let cells = self.rows.iter().flat_map(|row| &row.cells);
        let stacks = cells.filter(|cell| matches!(cell, Cell::Stack(_)));
        let tallest = stacks.max_by_key(|stack| stack.height()).cloned();
        let has_level = self.columns.iter().any(|each| each.column == Column::Level);
        for (row, source) in self.rows.iter_mut().zip(&worksheet.rows) {
            // Where the level is not told, the room for the stack must not tell it.
            let hides_level = !has_level || source.blank.contains(&Column::Level);
            for (cell, SheetColumn { column, width, .. }) in row.cells.iter_mut().zip(&self.columns)
            {
                let rules = |count| Cell::Lines(vec![vec![blank(*width)]; count]);
                *cell = match (column, &*cell) {
                    _ if !source.blank.contains(column) => setter.cell(source, *column),
                    (_, Cell::Stack(tiers)) => match &tallest {
                        Some(tallest) if hides_level => {
                            let parts = &self.frame_columns;
                            Cell::Stack(vec![empty_frame(parts, 1); tallest.height()])
                        }
                        _ => Cell::Stack(empty_stack(tiers, &self.frame_columns)),
                    },
                    (_, Cell::Pegs(pegs)) => Cell::Pegs(vec![Vec::new(); pegs.len()]),
                    (Column::Pegs, _) => {
                        let name = |peg: &super::Peg| clipped(&peg.name, width / 2) + " ";
                        let line = |name: String| {
                            let room = width.saturating_sub(self::width(&name));
                            vec![Ink::Code.span(name), blank(room)]
                        };
                        Cell::Lines(source.pegs.iter().map(name).map(line).collect())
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

/// Sets a table's cells to one measure.
#[derive(Clone, Copy)]
struct Setter<'a> {
    table: &'a Table,
    measure: Measure,
    /// Whether a frame's return address and values are one cell, as in `6,2,A,C,B`.
    joins: bool,
    draws_pegs: bool,
}

impl Setter<'_> {
    fn sheet(self, board: Option<Board>, medium: Medium) -> Sheet {
        let table = self.table;
        let row = |row| {
            let cells: Vec<_> =
                table.columns.iter().map(|heading| self.cell(row, heading.column)).collect();
            let height = cells.iter().map(Cell::height).fold(1, usize::max);
            SheetRow { cells, height, continues: false }
        };
        let rows: Vec<_> = table.rows.iter().map(row).collect();
        let mut parts = self.parts();
        let mut columns = Vec::new();
        for (index, heading) in table.columns.iter().enumerate() {
            // A heading on a page is bold, and wider than code.
            let mut most = width(&heading.title) + usize::from(medium == Medium::Page);
            for cell in rows.iter().map(|row| &row.cells[index]) {
                most = most.max(match cell {
                    Cell::Lines(lines) => widest(lines),
                    Cell::Pegs(_) => board.as_ref().map_or(0, Board::width),
                    Cell::Stack(tiers) => make_room(tiers, &mut parts),
                });
            }
            if heading.column == Column::Stack {
                most = widen(&mut parts, most, medium);
            }
            columns.push(SheetColumn {
                column: heading.column,
                title: heading.title.clone(),
                width: most,
            });
        }
        let caption = table.caption.iter().flat_map(|line| broken(line, 80, "  ")).collect();
        Sheet { caption, columns, frame_columns: parts, rows, footer: table.footer.clone(), board }
    }

    fn parts(self) -> Vec<Part> {
        let part = |title: &str, most, is_return| {
            let title = clipped(title, most);
            Part { width: width(&title), title, is_return }
        };
        let columns = self.table.frame_columns.iter();
        if !self.joins {
            let is_return = |kind| kind == FrameColumnKind::Return;
            return columns
                .map(|column| part(&column.title, self.measure.value, is_return(column.kind)))
                .collect();
        }
        let titles: Vec<_> = columns.map(|column| column.title.clone()).collect();
        let (address, function, values) = self.divide(&titles);
        let joined: String = values.iter().flat_map(|title| [",", title]).collect();
        let titles = function.cloned().into_iter().chain([format!("{address}{joined}")]);
        titles.map(|title| part(&title, self.measure.value * 3 / 2, false)).collect()
    }

    /// The return address, the function and the values among the cells of a frame that is joined.
    fn divide(self, cells: &[String]) -> (&String, Option<&String>, &[String]) {
        let second = self.table.frame_columns.get(1).map(|column| column.kind);
        if second == Some(FrameColumnKind::Function) {
            (&cells[0], Some(&cells[1]), &cells[2..])
        } else {
            (&cells[0], None, &cells[1..])
        }
    }

    fn cell(self, row: &TableRow, column: Column) -> Cell {
        Cell::Lines(match column {
            Column::Row => vec![vec![Ink::Words.span(&row.number)]],
            Column::Level => vec![vec![Ink::Words.span(&row.level)]],
            Column::Lines => self.measure.lines(&row.lines),
            Column::Stack => return Cell::Stack(self.stack(row)),
            Column::Pegs if self.draws_pegs => {
                return Cell::Pegs(row.pegs.iter().map(|peg| peg.disks.clone()).collect());
            }
            Column::Pegs => row.pegs.iter().flat_map(|peg| self.measure.peg(peg)).collect(),
            Column::Notes => self.measure.notes(&row.notes),
        })
    }

    fn stack(self, row: &TableRow) -> Vec<Tier> {
        if row.stack.is_empty() {
            return vec![Tier::Remark(self.table.empty_stack.clone())];
        }
        let tier = |(index, line): (usize, &StackLine)| match line {
            StackLine::Gap(text) => Tier::Remark(text.clone()),
            StackLine::Frame(cells) => {
                Tier::Frame { cells: self.frame(cells, row.blank_return), is_top: index == 0 }
            }
        };
        row.stack.iter().enumerate().map(tier).collect()
    }

    fn frame(self, cells: &[String], blank_return: bool) -> Vec<Vec<Line>> {
        let columns = &self.table.frame_columns;
        let value = |(text, column): (&String, _)| self.measure.value(text, column, blank_return);
        if !self.joins {
            return cells.iter().zip(columns).map(value).collect();
        }
        let (address, function, values) = self.divide(cells);
        let function = function.map(|name| value((name, &columns[1])));
        function.into_iter().chain([self.measure.joined(address, values, blank_return)]).collect()
    }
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
    fn parts(self) -> Vec<Self> {
        if self.height <= TALLEST {
            return vec![self];
        }
        let columns: Vec<_> = self.cells.iter().map(Cell::parts).collect();
        let count = columns.iter().map(Vec::len).fold(1, usize::max);
        let part = |index: usize| {
            let cell = |parts: &Vec<Cell>| parts.get(index).cloned();
            let nothing = || Cell::Lines(Vec::new());
            let cells: Vec<_> = columns.iter().map(|it| cell(it).unwrap_or_else(nothing)).collect();
            let height = cells.iter().map(Cell::height).fold(1, usize::max);
            Self { cells, height, continues: index + 1 < count }
        };
        (0..count).map(part).collect()
    }
}

impl Cell {
    /// In lines. A picture, which is alike in every row, has none.
    fn height(&self) -> usize {
        match self {
            Self::Lines(lines) => lines.len(),
            Self::Stack(tiers) => tiers.iter().map(Tier::height).sum(),
            Self::Pegs(_) => 0,
        }
    }

    fn parts(&self) -> Vec<Self> {
        match self {
            Self::Lines(lines) => lines.chunks(TALLEST).map(Vec::from).map(Self::Lines).collect(),
            Self::Pegs(_) => vec![self.clone()],
            Self::Stack(tiers) => {
                let mut parts = Vec::new();
                for tier in tiers.iter().flat_map(Tier::parts) {
                    let fits = |part: &&mut Self| part.height() + tier.height() <= TALLEST;
                    match parts.last_mut().filter(fits) {
                        Some(Self::Stack(tiers)) => tiers.push(tier),
                        _ => parts.push(Self::Stack(vec![tier])),
                    }
                }
                parts
            }
        }
    }
}

impl Tier {
    pub fn height(&self) -> usize {
        match self {
            Self::Frame { cells, .. } => cells.iter().map(Vec::len).fold(1, usize::max),
            Self::Remark(_) => 1,
        }
    }

    fn parts(&self) -> Vec<Self> {
        let Self::Frame { cells, is_top } = self else { return vec![self.clone()] };
        let part = |start| {
            let lines = |cell: &Vec<Line>| cell.iter().skip(start).take(TALLEST).cloned().collect();
            Self::Frame { cells: cells.iter().map(lines).collect(), is_top: *is_top }
        };
        (0..self.height()).step_by(TALLEST).map(part).collect()
    }
}
