//! A cell of a sheet: lines of text, a stack of frames, or a picture.

use serde::Serialize;

use super::wrap::{Ink, Line, Measure};
use super::{Medium, Table};
use crate::view::Words;
use crate::view::data;
use crate::view::moment::{self, FrameColumnKind, Moment};
use crate::view::options::Column;
use crate::view::pegs::Board;
use crate::view::scene::Scene;
use crate::view::text::{clipped, width};

/// A row of more lines than this is set in pieces, between which a page can break.
pub const TALLEST: usize = 26;

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cell {
    Lines(Vec<Line>),
    /// Top first.
    Stack(Vec<Tier>),
    /// Only on a page. It is not serialized with its row, as rows share most of their shapes.
    Picture(#[serde(skip)] Scene),
}

/// With lines for each of the sheet's `frame_columns`.
pub type Tier = moment::Tier<Vec<Line>>;

/// A column of the small table inside a stack cell.
#[derive(Debug, Serialize)]
pub struct Part {
    pub title: String,
    pub width: usize,
    is_return: bool,
}

/// Lays out a table's cells to one measure.
#[derive(Clone, Copy)]
pub struct CellLayout<'a> {
    pub table: &'a Table,
    pub measure: Measure,
    /// Whether a frame's return address and values are one cell, as in `6,2,A,C,B`.
    pub joins: bool,
    pub medium: Medium,
    pub words: &'a Words,
}

impl CellLayout<'_> {
    pub fn parts(self) -> Vec<Part> {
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
        let (titles, pending) = self.without_pending(&titles);
        let (address, function, values) = self.divide(titles);
        let joined: String = values.iter().flat_map(|title| [",", title]).collect();
        let titles = function
            .cloned()
            .into_iter()
            .chain([format!("{address}{joined}")])
            .chain(pending.cloned());
        titles.map(|title| part(&title, self.measure.value * 3 / 2, false)).collect()
    }

    /// What is pending keeps a cell of its own.
    fn without_pending(self, cells: &[String]) -> (&[String], Option<&String>) {
        let last = self.table.frame_columns.last().map(|column| column.kind);
        let count = cells.len() - usize::from(last == Some(FrameColumnKind::Pending));
        (&cells[..count], cells.get(count))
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

    pub fn cell(self, row: &Moment, column: Column) -> Cell {
        Cell::Lines(match column {
            Column::Row => vec![vec![Ink::Words.span(&row.number)]],
            Column::Level => vec![vec![Ink::Words.span(row.level.to_string())]],
            Column::Lines => self.measure.lines(&row.lines),
            Column::Stack | Column::Pending => return Cell::Stack(self.stack(row)),
            Column::Data => return self.data(row),
            Column::Pegs if let Some(scene) = self.pegs(row, false) => return Cell::Picture(scene),
            Column::Pegs => row.legal_pegs().iter().flat_map(|peg| self.measure.peg(peg)).collect(),
            Column::Notes => self.measure.notes(&row.notes),
        })
    }

    fn data(self, row: &Moment) -> Cell {
        /// The width and the height that a picture is fitted to, if it has several parts.
        const ROOM: (usize, usize) = (300, 300);
        match self.medium {
            Medium::Page if !row.data.is_empty() => {
                Cell::Picture(data::scenes(&[&row.data], ROOM, self.words).remove(0))
            }
            // Markdown keeps only spaces that cannot break, and only code has letters of one width.
            Medium::Markdown => {
                let line = |text: &str| {
                    vec![Ink::Lead.span(""), Ink::Code.span(text.replace(' ', "\u{A0}"))]
                };
                Cell::Lines(row.data.text(self.words).lines().map(line).collect())
            }
            _ => Cell::Lines(row.data.lines(self.words)),
        }
    }

    pub fn pegs(self, row: &Moment, is_blank: bool) -> Option<Scene> {
        let board = Board::in_cell(row.legal_pegs()).filter(|_| self.medium == Medium::Page)?;
        Some(board.scene(&row.pegs, is_blank, self.words))
    }

    fn stack(self, row: &Moment) -> Vec<Tier> {
        let tier = |tier: &moment::Tier| match tier {
            moment::Tier::Remark(text) => Tier::Remark(text.clone()),
            moment::Tier::Frame { cells, is_top } => {
                Tier::Frame { cells: self.frame(cells, row.hidden.hides_return()), is_top: *is_top }
            }
        };
        row.stack.iter().map(tier).collect()
    }

    fn frame(self, cells: &[String], blank_return: bool) -> Vec<Vec<Line>> {
        let columns = &self.table.frame_columns;
        let value = |(text, column): (&String, _)| self.measure.value(text, column, blank_return);
        if !self.joins {
            return cells.iter().zip(columns).map(value).collect();
        }
        let (cells, pending) = self.without_pending(cells);
        let pending = pending.map(|text| value((text, &columns[cells.len()])));
        let (address, function, values) = self.divide(cells);
        let function = function.map(|name| value((name, &columns[1])));
        function
            .into_iter()
            .chain([self.measure.joined(address, values, blank_return)])
            .chain(pending)
            .collect()
    }
}

impl Cell {
    /// In lines. A picture, which is alike in every row, has none.
    pub fn height(&self) -> usize {
        match self {
            Self::Lines(lines) => lines.len(),
            Self::Stack(tiers) => tiers.iter().map(Tier::height).sum(),
            Self::Picture(_) => 0,
        }
    }

    /// In pieces that are no taller than a page can take.
    pub fn pieces(&self) -> Vec<Self> {
        match self {
            Self::Lines(lines) => lines.chunks(TALLEST).map(Vec::from).map(Self::Lines).collect(),
            Self::Picture(_) => vec![self.clone()],
            Self::Stack(tiers) => {
                let mut pieces = Vec::new();
                for tier in tiers.iter().flat_map(Tier::pieces) {
                    let fits = |piece: &&mut Self| piece.height() + tier.height() <= TALLEST;
                    match pieces.last_mut().filter(fits) {
                        Some(Self::Stack(tiers)) => tiers.push(tier),
                        _ => pieces.push(Self::Stack(vec![tier])),
                    }
                }
                pieces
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

    fn pieces(&self) -> Vec<Self> {
        let Self::Frame { cells, is_top } = self else { return vec![self.clone()] };
        let piece = |start| {
            let lines = |cell: &Vec<Line>| cell.iter().skip(start).take(TALLEST).cloned().collect();
            Self::Frame { cells: cells.iter().map(lines).collect(), is_top: *is_top }
        };
        (0..self.height()).step_by(TALLEST).map(piece).collect()
    }
}
