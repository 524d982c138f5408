//! Arrays, stacks, queues and grids as text.

use super::canvas::Canvas;
use super::{CHANGED, brackets, ink};
use crate::trace::data::{Array, Grid, Shape, Thing};
use crate::view::Words;
use crate::view::data::{Records, cell_text, markers_at, markers_outside};
use crate::view::table::wrap::Ink;
use crate::view::text::width;

/// ```text
///    0 1 2 3  4  5  6  7
/// a  2 3 5 7[11 13 17 19]
///             ↑low     ↑high
/// ```
pub fn across(thing: &Thing, array: &Array, is_tight: bool, words: &Words) -> Canvas {
    let mut canvas = Canvas::default();
    let has_indexes = thing.shape != Shape::Table;
    let y = usize::from(has_indexes && !array.cells.is_empty());
    let mut x = canvas.put(0, y, &thing.name, Ink::Code) + 2;
    if array.cells.is_empty() {
        canvas.put(x, y, &words.get("data-empty"), Ink::Faint);
    }
    let span: Vec<_> =
        array.shown().map(|cell| cell.index).filter(|&it| array.is_in_span(it)).collect();
    // Cells are alike in width unless that would waste much room.
    let widths = array.shown().map(|cell| width(&cell_text(cell, thing.shape)));
    let least = if is_tight { 1 } else { widths.fold(2, usize::max).min(3) };
    for cell in &array.cells {
        let Some(cell) = cell else {
            x = canvas.put(x, y, "…", Ink::Faint) + 1;
            continue;
        };
        let (index, text) = (cell.index.to_string(), cell_text(cell, thing.shape));
        let start = x + width(&text).max(index.len()).max(least) - width(&text);
        let is_outside = array.span.is_some() && !array.is_in_span(cell.index) && !cell.is_changed;
        x = canvas.put(start, y, &text, if is_outside { Ink::Faint } else { ink(cell.is_changed) });
        if has_indexes {
            canvas.put_right(x, 0, &index, Ink::Faint);
        }
        if let Some(names) = markers_at(array, cell.index) {
            canvas.put_below(x - 1, 2, &format!("↑{names}"), Ink::Address);
        }
        if span.first() == Some(&cell.index) {
            canvas.put(start - 1, 1, "[", Ink::Address);
        }
        let end = if cell.is_changed { canvas.put(x, y, CHANGED, Ink::Changed) } else { x };
        if span.last() == Some(&cell.index) {
            canvas.put(end, 1, "]", Ink::Address);
        }
        x += 2;
    }
    if let Some(outside) = markers_outside(array, thing.shape) {
        canvas.put_below(width(&thing.name) + 2, y + 1, &outside, Ink::Address);
    }
    canvas
}

/// ```text
/// S  n x y z
///   │1 A B C│•
///   │2 A C B│
///   └───────┘
/// ```
pub fn upright(thing: &Thing, array: &Array) -> Canvas {
    let (mut canvas, is_stack) = (Canvas::default(), thing.shape == Shape::Stack);
    let Records { titles, rows, widths } = Records::new(array, thing.shape);
    let has_indexes = !is_stack && thing.shape != Shape::Table;
    let indexes =
        array.shown().map(|cell| cell.index.to_string().len() + 1).filter(|_| has_indexes);
    let left = (canvas.put(0, 0, &thing.name, Ink::Code) + 1).max(indexes.max().unwrap_or(0));
    let right = left + widths.iter().map(|width| width + 1).sum::<usize>();
    let put_all = |canvas: &mut Canvas, y, texts: &[String], ink| {
        let mut x = left + 1;
        for (text, room) in texts.iter().zip(&widths) {
            let is_number = text.parse::<f64>().is_ok();
            canvas.put(if is_number { x + room - width(text) } else { x }, y, text, ink);
            x += room + 1;
        }
    };
    put_all(&mut canvas, 0, &titles, Ink::Faint);
    let first = usize::from(!(is_stack && titles.is_empty()));
    for (y, row) in (first..).zip(&rows) {
        canvas.put(left, y, "│", Ink::Faint);
        let mut x = canvas.put(right, y, "│", Ink::Faint);
        let Some((cell, texts)) = row else {
            canvas.put(left + 1, y, "⋮", Ink::Faint);
            continue;
        };
        put_all(&mut canvas, y, texts, ink(cell.is_changed));
        if cell.is_changed {
            x = canvas.put(x, y, CHANGED, Ink::Changed);
        }
        if has_indexes {
            canvas.put_right(left, y, &cell.index.to_string(), Ink::Faint);
            if let Some(names) = markers_at(array, cell.index) {
                canvas.put(x, y, &format!("←{names}"), Ink::Address);
            }
        }
    }
    if is_stack {
        canvas.put(
            left,
            first + rows.len(),
            &format!("└{}┘", "─".repeat(right - left - 1)),
            Ink::Faint,
        );
    }
    if let Some(outside) = markers_outside(array, thing.shape) {
        canvas.put(left, canvas.height(), &outside, Ink::Address);
    }
    canvas
}

pub fn grid(thing: &Thing, grid: &Grid) -> Canvas {
    let mut canvas = Canvas::default();
    let text =
        |cell| Some(cell_text(cell, thing.shape)).filter(|it| !it.is_empty()).unwrap_or("·".into());
    let left = canvas.put(0, 0, &thing.name, Ink::Code).max(grid.rows.end.to_string().len()) + 1;
    let room = grid
        .cells
        .iter()
        .flatten()
        .map(|cell| width(&text(cell)).max(cell.index.to_string().len()))
        .fold(1, usize::max);
    let has_brackets =
        grid.markers[1].is_some() || !grid.path.is_empty() || thing.shape != Shape::Board;
    let pitch = room + if has_brackets { 3 } else { 1 };
    let end_of = |column: i64| left + 1 + room + pitch * (column - grid.columns.start) as usize;
    for column in grid.columns.clone() {
        canvas.put_right(end_of(column), 0, &column.to_string(), Ink::Faint);
    }
    let after = end_of(grid.columns.end - 1) + 2;
    if grid.columns.clone().count() < grid.size[1] {
        canvas.put(after, 0, "…", Ink::Faint);
    }
    for ((y, row), cells) in (1..).zip(grid.rows.clone()).zip(&grid.cells) {
        canvas.put_right(left - 1, y, &row.to_string(), Ink::Faint);
        for cell in cells {
            let (text, mut end) = (text(cell), end_of(cell.index));
            canvas.put_right(end, y, &text, ink(cell.is_changed));
            let place = [row, cell.index];
            if let Some([open, close]) =
                brackets(grid.current() == Some(place), grid.path.contains(&place))
            {
                canvas.put_right(end - width(&text), y, open, Ink::Address);
                end = canvas.put(end, y, close, Ink::Address);
            }
            if cell.is_changed {
                canvas.put(end, y, CHANGED, Ink::Changed);
            }
        }
        if let [Some(marker), None] = &grid.markers
            && marker.index == row
        {
            canvas.put(after, y, &format!("←{}", marker.name), Ink::Address);
        }
    }
    if grid.rows.clone().count() < grid.size[0] {
        canvas.put_right(left - 1, canvas.height(), "⋮", Ink::Faint);
    }
    canvas
}
