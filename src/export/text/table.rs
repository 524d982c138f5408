//! The trace table for a terminal or a text file.

use anstyle::Style;

use crate::view::options::Column;
use crate::view::table::Sheet;
use crate::view::table::cell::{Cell, Tier};
use crate::view::table::sheet::{GAP, SheetColumn};
use crate::view::table::wrap::{Ink, Span, line_width};
use crate::view::text::{ADDRESS, BAD, FAINT, GOOD, HEADING, styled, wrapped};

/// The footer may be this wide under a narrower table.
const FOOTER_WIDTH: usize = 80;

pub fn draw(sheet: &Sheet) -> String {
    let mut text: String = sheet.caption.iter().flat_map(|line| [line, "\n"]).collect();
    if !text.is_empty() {
        text.push('\n');
    }
    let rule = styled(&"─".repeat(sheet.width()), FAINT) + "\n";
    let headings: Vec<_> = sheet.columns.iter().map(|column| heading(sheet, column)).collect();
    text += &side_by_side(sheet, &headings, 1);
    for row in &sheet.rows {
        let cells = row.cells.iter().zip(&sheet.columns);
        let cells: Vec<_> = cells.map(|(each, column)| cell(sheet, each, column)).collect();
        text.extend([rule.as_str(), &side_by_side(sheet, &cells, row.height)]);
    }
    text += &rule;
    let footer =
        sheet.footer.iter().flat_map(|line| wrapped(line, sheet.width().max(FOOTER_WIDTH), ""));
    text.extend(footer.map(|line| line + "\n"));
    text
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
    let mut lines = vec![aligned(&[Ink::Words.span(&column.title)], column, HEADING)];
    if column.column == Column::Stack {
        let parts = sheet.frame_columns.iter();
        lines.push(joined(parts.map(|it| padded(&[Ink::Words.span(&it.title)], it.width, FAINT))));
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
        " ".repeat(column.width.saturating_sub(line_width(line))) + &padded(line, 0, style)
    } else {
        padded(line, column.width, style)
    }
}

pub(super) fn padded(line: &[Span], width: usize, style: Style) -> String {
    let span = |span: &Span| match span.ink {
        Ink::Words | Ink::Lead | Ink::Code => styled(&span.text, style),
        Ink::Address => styled(&span.text, ADDRESS.effects(style.get_effects())),
        Ink::Bad => styled(&span.text, BAD),
        Ink::Blank | Ink::Faint => styled(&span.text, FAINT),
        Ink::Changed => styled(&span.text, GOOD),
    };
    line.iter().map(span).chain([" ".repeat(width.saturating_sub(line_width(line)))]).collect()
}
