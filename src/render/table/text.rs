//! The trace table for a terminal or a text file.

use anstyle::Style;

use super::{Column, FrameColumnKind, Note, NoteKind, StackLine, Table, TableRow};
use crate::render::text::{ADDRESS, BAD, Cell, FAINT, Grid, HEADING, width, wrapped};

/// The widths at which cells wrap.
const LINES: usize = 20;
const VALUE: usize = 44;
const PEGS: usize = 20;
const NOTES: usize = 36;

pub fn draw(table: &Table) -> String {
    let mut grid = Grid::default();
    grid.block(
        &table
            .columns
            .iter()
            .flat_map(|heading| heading_columns(table, heading))
            .collect::<Vec<_>>(),
    );
    for row in &table.rows {
        grid.rule();
        let columns = table.columns.iter().flat_map(|heading| {
            let mut columns = cells(table, row, heading.column);
            if row.blank.contains(&heading.column) {
                columns.iter_mut().flatten().for_each(Cell::erase);
            }
            columns
        });
        grid.block(&columns.collect::<Vec<_>>());
    }
    grid.rule();
    let caption = table.caption.iter().flat_map(|line| [line, "\n"]).collect::<String>();
    let footer = table.footer.iter().flat_map(|line| [line, "\n"]).collect::<String>();
    format!("{caption}{}{}{footer}", if caption.is_empty() { "" } else { "\n" }, grid.draw(""))
}

fn heading_columns(table: &Table, heading: &super::Heading) -> Vec<Vec<Cell>> {
    let title = Cell::new(&heading.title).style(HEADING);
    match heading.column {
        Column::Row | Column::Level => vec![vec![title.right()]],
        Column::Stack => {
            let mut titles = [title.across(table.frame_columns.len())].into_iter();
            let names =
                table.frame_columns.iter().map(|column| Cell::new(&column.title).style(FAINT));
            names.map(|name| vec![titles.next().unwrap_or_default(), name]).collect()
        }
        _ => vec![vec![title]],
    }
}

/// The grid's columns for one of the table's: one, or for the stack one for each part of a frame.
fn cells(table: &Table, row: &TableRow, column: Column) -> Vec<Vec<Cell>> {
    vec![match column {
        Column::Row => vec![Cell::new(&row.number).right()],
        Column::Level => vec![Cell::new(&row.level).right()],
        Column::Lines => {
            let lines = wrapped(&row.lines.replace(',', ", "), LINES * 3 / 2, "");
            lines.iter().map(|line| Cell::new(line.replace(' ', ""))).collect()
        }
        Column::Stack => return stack(table, row),
        Column::Pegs => {
            let lines = row.pegs.iter().flat_map(|peg| {
                wrapped(
                    &format!("{} {}", peg.name, peg.text),
                    PEGS + width(&peg.name),
                    &" ".repeat(width(&peg.name) + 1),
                )
            });
            lines.map(Cell::new).collect()
        }
        Column::Notes => notes(&row.notes),
    }]
}

fn stack(table: &Table, row: &TableRow) -> Vec<Vec<Cell>> {
    let count = table.frame_columns.len();
    let mut columns = vec![Vec::new(); count];
    let remark = |text: &str| Cell::new(text).style(FAINT).across(count);
    if row.stack.is_empty() {
        columns[0].push(remark(&table.empty_stack));
    }
    for (index, line) in row.stack.iter().enumerate() {
        match line {
            StackLine::Gap(text) => columns[0].push(remark(text)),
            StackLine::Frame(values) => {
                for ((column, value), heading) in
                    columns.iter_mut().zip(values).zip(&table.frame_columns)
                {
                    let is_return = heading.kind == FrameColumnKind::Return;
                    let style = if is_return { ADDRESS } else { Style::new() };
                    let style = if index == 0 { style.bold() } else { style };
                    let value = if is_return && row.blank_return { "__" } else { value };
                    column.extend(
                        wrapped(value, VALUE, "  ")
                            .into_iter()
                            .map(|line| Cell::new(line).style(style)),
                    );
                }
            }
        }
        let height = columns.iter().map(Vec::len).max().unwrap_or(0);
        columns.iter_mut().for_each(|column| column.resize(height, Cell::default()));
    }
    columns
}

fn notes(notes: &[Note]) -> Vec<Cell> {
    let mut cells = Vec::new();
    let mut lead = String::new();
    for note in notes {
        // A further line of output has no words of its own, and stands under the first.
        lead = if note.words.is_empty() { " ".repeat(width(&lead)) } else { note.words.clone() };
        let style = if matches!(note.kind, NoteKind::Illegal | NoteKind::Error) {
            BAD
        } else {
            Style::new()
        };
        let lines = if note.code.is_empty() {
            wrapped(&lead, NOTES, "  ")
        } else {
            let (code, indent) = (wrapped(&note.code, NOTES, ""), " ".repeat(width(&lead)));
            let leads = std::iter::once(&lead).chain(std::iter::repeat(&indent));
            leads.zip(code).map(|(lead, code)| format!("{lead} {code}")).collect()
        };
        cells.extend(lines.into_iter().map(|line| Cell::new(line).style(style)));
    }
    cells
}
