//! Copies out an array of two dimensions, or sets out an array of columns as a board of queens.

use std::ops::Range;

use super::arrays::is_filler;
use super::focus::read;
use super::found::FoundArray;
use super::positions::Position;
use super::usage::Role;
use super::{Audience, Cell, Grid, Snapshot};
use crate::bytecode::Instruction;
use crate::ir::{Length, Type, Word};
use crate::trace::Value;
use crate::trace::contents::Contents;
use crate::vm::Pointer;

const MOST_ROWS: usize = 12;
const MOST_COLUMNS: usize = 16;
/// A grid of numbers with no more rows and columns than this is shown whole.
const SMALL: usize = 9;
/// How far from the corner the part that is in use is looked for.
const FURTHEST: usize = 32;

impl Snapshot<'_> {
    /// Rows of characters are strings, and pointers are pointers, unless they are indexed twice.
    pub(super) fn is_grid(&self, array: &FoundArray) -> bool {
        let is_indexed_twice =
            || array.aliases.iter().any(|it| self.plan.usage.dimensions(it.route.name) > 1);
        match &array.element {
            Type::Array(cell, _) => {
                cell.primitive().is_some() && (!cell.is_character() || is_indexed_twice())
            }
            Type::Pointer(cell) => self.is_simple(cell) && is_indexed_twice(),
            Type::Struct(_) => {
                let row = Contents::of(self.machine, array.at(0), &array.element);
                let has_cells = |it: Contents| it.is_array() && it.element.primitive().is_some();
                array.length > 0 && row.is_some_and(has_cells) && is_indexed_twice()
            }
            _ => false,
        }
    }

    /// The address of a row, and its length.
    fn row(&self, array: &FoundArray, index: Word, size: usize) -> Option<(Pointer, usize)> {
        if let Type::Array(_, Length::Fixed(length)) = array.element {
            return Some((array.at(index), length as usize));
        }
        if let Some(row) = Contents::of(self.machine, array.at(index), &array.element) {
            return Some((row.first, row.count));
        }
        let row = Pointer(read(self.machine, array.at(index), &array.element)?);
        let room = self
            .machine
            .memory()
            .block(row)?
            .size()
            .checked_sub(usize::try_from(row.offset()).ok()?)?;
        Some((row, room / size))
    }

    pub(super) fn grid(&self, array: &FoundArray) -> Option<Grid> {
        let held = |row: Word| {
            Contents::of(self.machine, array.at(row), &array.element).filter(Contents::is_array)
        };
        let ty = match &array.element {
            Type::Array(ty, _) | Type::Pointer(ty) => &**ty,
            _ => held(0)?.element,
        };
        let size = self.machine.program().structs.size_of(ty).filter(|&size| size > 0)? as usize;
        let address = |row: Word, column: Word| {
            let (start, length) = self.row(array, row, size)?;
            ((column as usize) < length).then(|| start.plus(column as usize * size))
        };
        let rows = 0..array.length.min(FURTHEST) as Word;
        let whole =
            [array.length, rows.clone().filter_map(|it| Some(self.row(array, it, size)?.1)).max()?];
        (whole[1] > 0).then_some(())?;

        let first = |dimension, number| {
            self.positions(array, dimension, number).into_iter().next().map(|it| it.marker.index)
        };
        let path: Vec<_> = (1..self.focus.frames.len())
            .filter_map(|number| Some([first(0, number)?, first(1, number)?]))
            .collect();
        let markers = [0, 1].map(|dimension| self.markers(array, dimension).into_iter().next());

        let bytes = |row, column| self.bytes(address(row, column)?, size);
        let is_whole =
            self.plan.audience == Audience::Script || whole.iter().all(|&it| it <= SMALL);
        let corner = bytes(whole[0] as Word - 1, (whole[1] as Word - 1).max(0));
        let filler = corner
            .filter(|it| is_filler(it) && (!is_whole || ty.is_character()) && held(0).is_none());
        let cells = rows
            .flat_map(|row| (0..whole[1].min(FURTHEST) as Word).map(move |column| [row, column]));
        let used: Vec<_> = cells
            .filter(|&[row, column]| bytes(row, column).is_some_and(|it| Some(it) != filler))
            .chain(path.iter().copied())
            .collect();

        let mut changes =
            self.machine.memory().changed_bytes(array.address, array.length * array.stride);
        let change = changes.next().filter(|_| held(0).is_none());
        let change = change.map(|byte| [byte / array.stride, byte % array.stride / size]);
        let [rows, columns] = [0, 1].map(|dimension| {
            let marked = markers[dimension].as_ref().map(|marker| marker.index);
            let centre = marked.or(change.map(|it| it[dimension] as Word));
            // A marker that has stepped off the edge of a maze does not make the maze larger.
            let reached = centre.filter(|_| !ty.is_character());
            let furthest =
                used.iter().map(|cell| cell[dimension]).chain(reached).max().unwrap_or(0);
            let end =
                if furthest >= FURTHEST as Word - 1 { Word::MAX } else { furthest.max(0) + 1 };
            window(
                end.min(whole[dimension] as Word),
                centre,
                self.plan.room_for([MOST_ROWS, MOST_COLUMNS][dimension]),
            )
        });
        let was_at = |row: Word| match &array.contents {
            Some(all) => all.was_at(all.address, row as usize),
            None => Some(array.at(row)),
        };
        // Rows that are containers may differ in length.
        let cell = |row, index| match (address(row, index), held(row)) {
            (at, Some(all)) => at.map(|_| self.held(&all, was_at(row), index)),
            (Some(address), None) => Some(self.cell(index, address, ty)),
            (None, None) => Some(Cell { index, value: Value::Nowhere, is_changed: false }),
        };
        let cells = rows
            .clone()
            .map(|row| columns.clone().filter_map(|column| cell(row, column)).collect())
            .collect();
        let size = if ty.is_character() && columns.clone().count() < MOST_COLUMNS {
            [whole[0], columns.clone().count()]
        } else {
            whole
        };
        Some(Grid { rows, columns, size, cells, markers, path })
    }

    /// Only the rows that have been dealt with have a queen, whatever is left in the others.
    pub(super) fn board(&self, array: &FoundArray) -> Option<Grid> {
        array.element.is_integer().then_some(())?;
        let (first_row, first_column) = match self.role(array) {
            Some(Role::Board { first_row, first_column, .. }) => (first_row, first_column),
            _ => (0, 0),
        };
        let end = self.measure(array, |role| match role {
            Role::Board { end, .. } => Some(end),
            _ => None,
        });
        let end = end
            .unwrap_or(Word::MAX)
            .clamp(first_row, first_row + self.plan.room_for(MOST_COLUMNS) as Word)
            .min(array.length as Word);
        let (rows, columns) = (first_row..end, first_column..first_column + end - first_row);

        let top = self.focus.top();
        let position = top.and_then(|top| {
            self.positions(array, 0, top).into_iter().find(|it| it.parameter.is_some())
        });
        let placed = top.zip(position.as_ref()).map_or(Word::MAX, |(top, row)| {
            row.marker.index.saturating_add(self.has_queen_in(array, top, row).into())
        });
        let marker = position.map(|position| position.marker);
        let cells = rows.clone().map(|row| {
            let Cell { value, is_changed, .. } = self.element(array, row);
            let cell = |index| {
                let has_queen = row < placed && value == Value::Integer(index);
                Cell { index, value: Value::Bool(has_queen), is_changed: has_queen && is_changed }
            };
            columns.clone().map(cell).collect()
        });
        let size = [rows.clone().count(); 2];
        (size[0] > 0).then(|| Grid {
            cells: cells.collect(),
            rows,
            columns: columns.clone(),
            size,
            markers: [marker, None],
            path: Vec::new(),
        })
    }

    /// Whether the running call's own row has its queen: it is passing her on, or is there to test her.
    fn has_queen_in(&self, array: &FoundArray, top: usize, row: &Position) -> bool {
        let (id, usage) = (self.focus.activation(top).id, &self.plan.usage);
        let is_put =
            || array.has(row.marker.index) && self.element(array, row.marker.index).is_changed;
        match self.machine.program().code[self.machine.pc() as usize] {
            Instruction::Call(callee) => callee as usize == id || is_put(),
            _ => !usage.effects(id).is_recursive && usage.reads_at(id, row.name),
        }
    }
}

/// At most `most` of the first `end` positions, with `centre` among them.
fn window(end: Word, centre: Option<Word>, most: usize) -> Range<Word> {
    let most = most as Word;
    let start =
        centre.filter(|&it| it >= most).map_or(0, |it| it - most / 2).min(end - most).max(0);
    start..end.min(start + most)
}
