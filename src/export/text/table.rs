//! The trace table for a terminal or a text file.

use anstyle::Style;

use crate::view::options::Column;
use crate::view::table::cell::{Cell, Tier};
use crate::view::table::sheet::{GAP, SheetColumn};
use crate::view::table::wrap::{Ink, Span, line_width};
use crate::view::table::{LEAST_WIDTH, Sheet};
use crate::view::text::{ADDRESS, BAD, FAINT, GOOD, HEADING, styled, width, wrapped};

pub fn draw(sheet: &Sheet) -> String {
    let mut text: String = sheet.caption.iter().flat_map(|line| [line, "\n"]).collect();
    if !text.is_empty() {
        text.push('\n');
    }
    let rule = styled(&"─".repeat(sheet.width()), FAINT) + "\n";
    let headings: Vec<_> = sheet.columns.iter().map(|column| heading(sheet, column)).collect();
    text += &side_by_side(sheet, &headings, 1);
    text.extend(sheet.under.iter().map(|column| indented(sheet, heading(sheet, column), 1)));
    text += &rule;
    for row in &sheet.rows {
        text += &if let Some(gap) = &row.gap {
            let lines = wrapped(gap, sheet.width().max(LEAST_WIDTH), "  ");
            lines.iter().map(|line| styled(line, FAINT) + "\n").collect()
        } else if let Some(index) = row.under {
            let column = &sheet.under[index];
            // An array's indexes would otherwise look like one more frame.
            let gap = if column.column == Column::Data { "\n" } else { "" };
            gap.to_owned() + &indented(sheet, cell(sheet, &row.cells[0], column), row.height)
        } else {
            let cells = row.cells.iter().zip(&sheet.columns);
            let cells: Vec<_> = cells.map(|(each, column)| cell(sheet, each, column)).collect();
            side_by_side(sheet, &cells, row.height)
        };
        text += if row.continues { "" } else { &rule };
    }
    text.extend(sheet.footer.iter().flat_map(|line| [line, "\n"]));
    text
}

/// The lines of a cell that is under its row.
fn indented(sheet: &Sheet, mut lines: Vec<String>, least_height: usize) -> String {
    lines.resize(lines.len().max(least_height), String::new());
    let indent = " ".repeat(sheet.start_of(sheet.indent));
    lines.iter().map(|line| format!("{indent}{line}").trim_end().to_owned() + "\n").collect()
}

/// Joins the lines of each column, which are padded already.
fn side_by_side(sheet: &Sheet, cells: &[Vec<String>], least_height: usize) -> String {
    let line = |index: usize| {
        let piece = |(lines, column): (&Vec<String>, &SheetColumn)| {
            lines.get(index).cloned().unwrap_or_else(|| " ".repeat(column.width))
        };
        joined(cells.iter().zip(&sheet.columns).map(piece)).trim_end().to_owned() + "\n"
    };
    (0..cells.iter().map(Vec::len).fold(least_height, usize::max)).map(line).collect()
}

fn joined(pieces: impl Iterator<Item = String>) -> String {
    pieces.collect::<Vec<_>>().join(&" ".repeat(GAP))
}

fn heading(sheet: &Sheet, column: &SheetColumn) -> Vec<String> {
    let is_too_wide = width(&column.title) > column.width;
    // Chinese has no space to break at, but a bracket is as good.
    let title = column.title.replace('（', if is_too_wide { "\n（" } else { "（" });
    let title = wrapped(&title, column.width, "").into_iter();
    let mut lines: Vec<_> =
        title.map(|it| aligned(&[Ink::Words.span(it)], column, HEADING)).collect();
    if column.column == Column::Stack {
        let parts = || sheet.frame_columns.iter();
        let titles: Vec<_> = parts().map(|it| wrapped(&it.title, it.width, "")).collect();
        for index in 0..titles.iter().map(Vec::len).max().unwrap_or(0) {
            lines.push(joined(titles.iter().zip(parts()).map(|(title, part)| {
                let text = title.get(index).map_or("", String::as_str);
                padded(&[Ink::Words.span(text)], part.width, FAINT)
            })));
        }
    }
    lines
}

fn cell(sheet: &Sheet, cell: &Cell, column: &SheetColumn) -> Vec<String> {
    match cell {
        Cell::Lines(lines) => lines.iter().map(|it| aligned(it, column, Style::new())).collect(),
        Cell::Stack(tiers) => tiers.iter().flat_map(|it| tier(sheet, it, column.width)).collect(),
        Cell::Picture(_) => unreachable!("pictures are drawn only on a page"),
    }
}

fn tier(sheet: &Sheet, tier: &Tier, width: usize) -> Vec<String> {
    match tier {
        Tier::Remark(text) => vec![padded(&[Ink::Words.span(text)], width, FAINT)],
        Tier::Frame { cells, is_top } => {
            let style = if *is_top { Style::new().bold() } else { Style::new() };
            let line = |index: usize| {
                joined(cells.iter().zip(&sheet.frame_columns).map(|(lines, part)| {
                    padded(lines.get(index).map_or(&[], Vec::as_slice), part.width, style)
                }))
            };
            (0..tier.height()).map(line).collect()
        }
    }
}

fn aligned(line: &[Span], column: &SheetColumn, style: Style) -> String {
    if matches!(column.column, Column::Row | Column::Level) {
        " ".repeat(column.width.saturating_sub(line_width(line))) + &styled_line(line, style)
    } else {
        padded(line, column.width, style)
    }
}

fn padded(line: &[Span], width: usize, style: Style) -> String {
    styled_line(line, style) + &" ".repeat(width.saturating_sub(line_width(line)))
}

/// Each span in the style of its ink. Plain ones get `style`.
pub(super) fn styled_line(line: &[Span], style: Style) -> String {
    let span = |span: &Span| match span.ink {
        Ink::Words | Ink::Lead | Ink::Code => styled(&span.text, style),
        Ink::Address => styled(&span.text, ADDRESS.effects(style.get_effects())),
        Ink::Bad => styled(&span.text, BAD),
        Ink::Blank | Ink::Faint => styled(&span.text, FAINT),
        Ink::Changed => styled(&span.text, GOOD),
    };
    line.iter().map(span).collect()
}
