//! Takes the answers out of a sheet, and leaves room to write them in.

use super::Table;
use super::cell::{Cell, Tier};
use super::fit::Setting;
use super::layout::{CellLayout, Part};
use super::sheet::{Medium, Sheet, SheetColumn, widest};
use super::wrap::{Ink, blank};
use crate::view::options::Column;
use crate::view::pegs::Peg;
use crate::view::text::{clipped, width};

/// A handwritten character is as wide as this many printed ones.
const HAND: usize = 2;
/// No blank on a page is narrower, whatever its answer.
const NARROWEST: usize = 4;

impl Sheet {
    pub(super) fn take_out_answers(
        &mut self,
        worksheet: &Table,
        layout: CellLayout,
        settings: &[Setting],
    ) {
        let is_on_paper = layout.medium == Medium::Page;
        if is_on_paper {
            self.widen_for_hand(worksheet);
            self.fit_columns(layout.medium);
        }
        let cells = self.rows.iter().flat_map(|row| &row.cells);
        let stacks = cells.filter(|cell| matches!(cell, Cell::Stack(_)));
        let tallest = stacks.map(Cell::height).max().unwrap_or(0);
        let has_level = self.columns.iter().any(|each| each.column == Column::Level);
        for (row, source) in self.rows.iter_mut().zip(&worksheet.rows) {
            // Where the level is not told, the room for the stack must not tell it.
            let hides_level = !has_level || source.hidden.has(Column::Level);
            let cells = row.cells.iter_mut().zip(&self.columns).zip(settings);
            for ((cell, SheetColumn { column, width, .. }), setting) in cells {
                let layout = CellLayout { measure: setting.measure, ..layout };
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
                if let Cell::Stack(tiers) = cell
                    && is_on_paper
                    && !source.hidden.has(*column)
                {
                    let pending =
                        self.frame_columns.last().filter(|_| source.hidden.asks_for_pending());
                    widen_in_frames(tiers, pending);
                }
            }
        }
    }

    /// Makes each column that has blanks wide enough for its longest answer, written by hand.
    fn widen_for_hand(&mut self, worksheet: &Table) {
        let for_hand = |printed: usize| (HAND * printed).max(NARROWEST);
        for (row, source) in self.rows.iter().zip(&worksheet.rows) {
            for (cell, column) in row.cells.iter().zip(&mut self.columns) {
                let is_blank = source.hidden.has(column.column);
                match cell {
                    Cell::Lines(lines) if is_blank => {
                        column.width = column.width.max(for_hand(widest(lines)));
                    }
                    Cell::Stack(tiers) => {
                        let asks_for_pending = source.hidden.asks_for_pending();
                        let count = self.frame_columns.len();
                        let first =
                            if is_blank { 0 } else { count - usize::from(asks_for_pending) };
                        for tier in tiers {
                            let Tier::Frame { cells, .. } = tier else { continue };
                            for (part, lines) in
                                self.frame_columns.iter_mut().zip(cells).skip(first)
                            {
                                part.width = part.width.max(for_hand(widest(lines)));
                            }
                        }
                    }
                    Cell::Lines(_) | Cell::Picture(_) => {}
                }
            }
        }
    }
}

/// Widens the blanks in frames that are otherwise filled in: a return address, and what is pending.
fn widen_in_frames(tiers: &mut [Tier], pending: Option<&Part>) {
    for tier in tiers {
        let Tier::Frame { cells, .. } = tier else { continue };
        for span in cells.iter_mut().flatten().flatten().filter(|span| span.ink == Ink::Blank) {
            *span = blank(HAND * span.text.len());
        }
        if let Some((cell, part)) = cells.last_mut().zip(pending) {
            *cell = vec![vec![blank(part.width)]];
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
