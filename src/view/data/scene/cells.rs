//! Arrays, stacks, queues and grids as shapes.

use super::{CELL, LINE, Look, Pen, SMALL, boxed, faint, headed, room_for, small};
use crate::trace::data::{Array, Grid, Shape, Thing};
use crate::view::Words;
use crate::view::data::{Records, cell_text, markers_at, markers_outside};
use crate::view::scene::measure::points;
use crate::view::scene::{Area, Arrow, Block, Color, EM, Paint, Run, Stroke};
use crate::view::text::width;

/// The height of one element of an upright array.
const RECORD: usize = 24;

/// Thick outlines go on top of their neighbours'.
fn add_cells<Key: std::fmt::Debug>(pen: &mut Pen, mut cells: Vec<(Block, Key)>) {
    cells.sort_by_key(|(block, _)| {
        block.outline.map(|stroke| (stroke.width, stroke.color == Paint::BLUE.outline))
    });
    for (block, key) in cells {
        pen.add(block, "cell", key);
    }
}

pub fn across(pen: &mut Pen, thing: &Thing, array: &Array, words: &Words) {
    let mut x = pen.name(&thing.name, LINE, CELL);
    if array.cells.is_empty() {
        let text = words.get("data-empty");
        pen.add(
            small(
                Run::words(&text).color(Color::FAINT),
                Area { x, y: LINE, width: room_for(&text), height: CELL },
            ),
            "empty",
            0,
        );
    }
    let rooms = array.shown().map(|it| {
        room_for(&cell_text(it, thing.shape)).max(points(it.index.to_string().len(), SMALL) + 4)
    });
    let (room, mut cells, mut middles) = (rooms.max().unwrap_or(CELL), Vec::new(), Vec::new());
    for (position, cell) in array.cells.iter().enumerate() {
        let area =
            Area { x, y: LINE, width: if cell.is_some() { room } else { CELL }, height: CELL };
        x += area.width;
        let Some(cell) = cell else {
            pen.add(small(faint("…"), area), "cut", position);
            continue;
        };
        let look = match &array.span {
            Some(span) if span.contains(&cell.index) => Look::at(false, true),
            Some(_) => Look { ink: Color::FAINT, ..Look::PLAIN },
            None => Look::PLAIN,
        };
        if thing.shape != Shape::Table {
            pen.add(
                small(faint(cell.index.to_string()), Area { y: 0, height: LINE, ..area }),
                "index",
                cell.index,
            );
        }
        cells.push((
            boxed(&cell_text(cell, thing.shape), area, look.changed(cell.is_changed)),
            cell.index,
        ));
        middles.push((cell.index, area.x + room / 2));
    }
    add_cells(pen, cells);
    for (index, middle) in middles {
        for marker in array.markers.iter().filter(|marker| marker.index == index) {
            pen.marker(&marker.name, (middle, LINE + CELL + 1));
        }
    }
    if let Some(outside) = markers_outside(array, thing.shape) {
        pen.legend(&outside);
    }
}

/// A stack looks like the frame stack: top first, with its names under it.
pub fn upright(pen: &mut Pen, thing: &Thing, array: &Array) {
    let (Records { titles, rows, widths }, is_stack) =
        (Records::new(array, thing.shape), thing.shape == Shape::Stack);
    let widths: Vec<_> = widths.iter().map(|&columns| CELL.max(points(columns, EM) + 10)).collect();
    let (top, whole) = (if is_stack { RECORD / 3 } else { RECORD }, widths.iter().sum::<usize>());
    let foot = top + RECORD * rows.len().max(1);
    let left =
        pen.name(&thing.name, if is_stack { foot - RECORD } else { 0 }, RECORD).max(CELL) + 2;
    let areas = |y, height| {
        widths.iter().scan(left, move |x, &width| {
            Some(Area { x: std::mem::replace(x, *x + width), y, width, height })
        })
    };
    for (title, area) in
        titles.iter().zip(areas(if is_stack { foot + 2 } else { RECORD - LINE }, LINE))
    {
        pen.add(small(faint(title), area), "title", title);
    }
    let mut cells = Vec::new();
    for (position, row) in rows.iter().enumerate() {
        let y = top + RECORD * position;
        let Some((cell, texts)) = row else {
            pen.add(
                small(faint("⋮"), Area { x: left, y, width: whole, height: RECORD }),
                "cut",
                position,
            );
            continue;
        };
        let look = Look::at(is_stack && position == 0, array.is_in_span(cell.index));
        let look = if is_stack { Look { outline: Look::PLAIN.outline, ..look } } else { look }
            .changed(cell.is_changed);
        let boxes = texts.iter().zip(areas(y, RECORD)).map(|(text, area)| boxed(text, area, look));
        cells.extend(boxes.enumerate().map(|(member, block)| (block, (cell.index, member))));
        if !is_stack && thing.shape != Shape::Table {
            pen.add(
                small(
                    faint(cell.index.to_string()),
                    Area { x: 0, y, width: left - 2, height: RECORD },
                ),
                "index",
                cell.index,
            );
            beside(
                pen,
                markers_at(array, cell.index),
                left + whole,
                Area { y, height: RECORD, ..Area::default() },
            );
        }
    }
    add_cells(pen, cells);
    if is_stack {
        let walls = vec![(left, 1), (left, foot), (left + whole, foot), (left + whole, 1)];
        pen.arrow(Arrow::new(&thing.name, walls, Stroke::thick(Color::FAINT)), "walls", 0);
    }
    if let Some(outside) = markers_outside(array, thing.shape) {
        pen.legend(&outside);
    }
}

/// A marker to the right of a row, which ends at `x`.
fn beside(pen: &mut Pen, name: Option<String>, x: usize, row: Area) {
    let Some(name) = name else { return };
    let middle = row.y + row.height / 2;
    pen.arrow(
        headed(&name, vec![(x + 18, middle), (x + 3, middle)], Stroke::thin(Color::ADDRESS)),
        "pointer",
        &name,
    );
    let area = Area { x: x + 20, width: points(width(&name), SMALL) + 4, ..row };
    pen.add(small(Run::code(&name).color(Color::ADDRESS).bold(true), area), "marker", &name);
}

pub fn grid(pen: &mut Pen, thing: &Thing, grid: &Grid) {
    let left = pen.name(&thing.name, 0, LINE + 2).max(CELL);
    let room = grid
        .cells
        .iter()
        .flatten()
        .map(|cell| room_for(&cell_text(cell, thing.shape)))
        .fold(CELL, usize::max);
    let place = |row: i64, column: i64| Area {
        x: left + room * (column - grid.columns.start) as usize,
        y: LINE + 2 + CELL * (row - grid.rows.start) as usize,
        width: room,
        height: CELL,
    };
    let corner = place(grid.rows.end, grid.columns.end);
    for column in grid.columns.clone() {
        pen.add(
            small(
                faint(column.to_string()),
                Area { y: 0, height: LINE, ..place(grid.rows.start, column) },
            ),
            "column",
            column,
        );
    }
    let mut cells = Vec::new();
    for (row, values) in grid.rows.clone().zip(&grid.cells) {
        let area = place(row, grid.columns.start);
        pen.add(
            small(faint(row.to_string()), Area { x: left - CELL, width: CELL, ..area }),
            "index",
            row,
        );
        for cell in values {
            let at = [row, cell.index];
            let mut look = Look::at(grid.current() == Some(at), grid.path.contains(&at));
            if thing.shape == Shape::Board {
                look = Look {
                    fill: if (row + cell.index) % 2 == 0 { Color::PAPER } else { Paint::GREY.fill },
                    is_bold: true,
                    ..look
                };
            }
            cells.push((
                boxed(
                    &cell_text(cell, thing.shape),
                    place(row, cell.index),
                    look.changed(cell.is_changed),
                ),
                at,
            ));
        }
        if let [Some(marker), None] = &grid.markers {
            beside(pen, (marker.index == row).then(|| marker.name.to_string()), corner.x, area);
        }
    }
    add_cells(pen, cells);
    if grid.columns.clone().count() < grid.size[1] {
        pen.add(small(faint("…"), Area { y: 0, width: LINE, height: LINE, ..corner }), "cut", 0);
    }
    if grid.rows.clone().count() < grid.size[0] {
        pen.add(
            small(faint("⋮"), Area { x: left - CELL, width: CELL, height: LINE, ..corner }),
            "cut",
            1,
        );
    }
}
