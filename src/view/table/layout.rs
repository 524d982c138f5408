//! Makes the cell that a moment has in a column, at one of the widths that `fit` tries.

use serde::Serialize;

use super::cell::{Cell, LINE, TALLEST, Tier};
use super::sheet::CHARACTER;
use super::wrap::{Ink, Line, Measure};
use super::{Medium, Table};
use crate::view::Words;
use crate::view::data::{self, Art};
use crate::view::moment::{self, FrameColumn, FrameColumnKind, Moment};
use crate::view::options::Column;
use crate::view::pegs::Board;
use crate::view::scene::{Area, EM, Scene};
use crate::view::text::{clipped, width};

/// Things stand side by side in a picture of about this width, and half the height.
const PICTURE: usize = 600;
/// The harm, as `fit` counts it, of a picture that is partly left out.
const CROPPED: usize = 250;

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

impl<'a> CellLayout<'a> {
    /// The room that a heading needs. In a tight column of a terminal, it can take two lines.
    pub fn heading_width(self, title: &str) -> usize {
        match (self.measure.is_tight && self.medium == Medium::Terminal, title.is_ascii()) {
            (false, _) => width(title),
            (true, true) => title.split(' ').map(width).max().unwrap_or(0),
            (true, false) => 2 * title.chars().count().div_ceil(2).next_multiple_of(2),
        }
    }

    pub fn parts(self) -> Vec<Part> {
        let part = |title: &str, most, is_return| {
            let title = clipped(title, most);
            Part { width: width(&title), title, is_return }
        };
        let columns = self.table.frame_columns.iter();
        if !self.joins {
            let titled = |group: &[FrameColumn]| match group {
                [only] if only.kind == FrameColumnKind::Variable => {
                    part(&only.title, self.measure.most, false)
                }
                [only] if only.kind == FrameColumnKind::Return => {
                    let width = self.heading_width(&only.title);
                    Part { title: only.title.clone(), width, is_return: true }
                }
                [only] => part(&only.title, usize::MAX, false),
                _ => part(&self.words.get("column-variables"), usize::MAX, false),
            };
            return self.groups().map(titled).collect();
        }
        let titles: Vec<_> = columns.map(|column| column.title.clone()).collect();
        let (titles, pending) = self.without_pending(&titles);
        let (address, function, values) = self.divide(titles);
        let joined: String = values.iter().flat_map(|title| [",", title]).collect();
        let titles = function.cloned().into_iter().chain([format!("{address}{joined}")]);
        let titles = titles.chain(pending.cloned());
        titles.map(|title| part(&title, self.measure.most * 3 / 2, false)).collect()
    }

    /// The frame columns that make up each part.
    fn groups(self) -> impl Iterator<Item = &'a [FrameColumn]> {
        self.table.frame_columns.chunk_by(move |one, next| {
            self.measure.lists_variables && [one.kind, next.kind] == [FrameColumnKind::Variable; 2]
        })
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
            Column::Row => self.measure.number(&row.number),
            Column::Level => vec![vec![Ink::Words.span(row.level.to_string())]],
            Column::Lines => self.measure.lines(&row.lines),
            Column::Stack | Column::Pending => return Cell::Stack(self.stack(row)),
            Column::Data => return self.data(row).0,
            Column::Pegs if let Some(scene) = self.pegs(row, false) => return Cell::Picture(scene),
            Column::Pegs => {
                let lines = row.legal_pegs().iter().flat_map(|peg| self.measure.peg(peg));
                lines.map(|line| self.unbreakable(line)).collect()
            }
            Column::Notes => self.measure.notes(row.own_notes()),
        })
    }

    /// With the harm that it has come to in being made to fit.
    pub fn data(self, row: &Moment) -> (Cell, usize) {
        let Measure { most, is_tight, .. } = self.measure;
        if self.medium == Medium::Page && !row.data.is_empty() {
            return self.data_scene(row);
        }
        let Art { mut lines, is_cropped } = row.data.art(most, is_tight, self.words);
        if self.medium == Medium::Markdown {
            // Only code has letters of one width, and Markdown sets as code what follows a lead.
            let code = |line| [vec![Ink::Lead.span("")], self.unbreakable(line)].concat();
            lines = lines.into_iter().map(code).collect();
        }
        (Cell::Lines(lines), CROPPED * usize::from(is_cropped))
    }

    /// Markdown is wrapped again by whatever shows it, which keeps only spaces that cannot break.
    fn unbreakable(self, line: Line) -> Line {
        if self.medium != Medium::Markdown {
            return line;
        }
        vec![
            Ink::Code
                .span(line.iter().map(|it| it.text.replace(' ', "\u{A0}")).collect::<String>()),
        ]
    }

    /// No larger than its column, or than a page can take.
    fn data_scene(self, row: &Moment) -> (Cell, usize) {
        let most = (self.measure.most as f64 * CHARACTER) as usize * EM;
        let scene =
            data::scenes(&[&row.data], (most.min(PICTURE), PICTURE / 2), self.words).remove(0);
        let percent = (100 * most / scene.width.max(1))
            .min(100 * TALLEST * LINE / scene.height.max(1))
            .clamp(1, 100);
        let [width, height] = [scene.width, scene.height].map(|it| (it * percent).div_ceil(100));
        let description = scene.description.clone();
        let shapes = scene.placed(Area::sized(width, height)).collect();
        // A picture that is a little smaller reads as well, and one of half the size not at all.
        (Cell::Picture(Scene { width, height, description, shapes }), (100 - percent).pow(2) / 12)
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
        let value = |text: &str, kind| self.measure.value(text, kind, blank_return);
        if !self.joins {
            let mut cells = cells.iter();
            let part = |group: &[FrameColumn]| {
                let mut own = group.iter().zip(cells.by_ref());
                if group.len() == 1 {
                    return own.next().map_or_else(Vec::new, |(it, text)| value(text, it.kind));
                }
                let own = own.filter(|(_, text)| !text.is_empty());
                let named: Vec<_> = own.map(|(it, text)| format!("{}={text}", it.title)).collect();
                value(&named.join(" "), FrameColumnKind::Variables)
            };
            return self.groups().map(part).collect();
        }
        let (cells, pending) = self.without_pending(cells);
        let pending = pending.map(|text| value(text, FrameColumnKind::Pending));
        let (address, function, values) = self.divide(cells);
        let function = function.map(|name| value(name, FrameColumnKind::Function));
        let joined = self.measure.joined(address, values, blank_return);
        function.into_iter().chain([joined]).chain(pending).collect()
    }
}
