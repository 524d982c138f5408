//! Chooses how wide each column is, and which go under the row instead.
//!
//! A column can be set in several ways, each of which does some harm to its reader. The table takes
//! one for each column, so that it fits and the harm is least. Harm is counted in tenths of a line.

use std::collections::BTreeMap;

use super::Medium;
use super::cell::Cell;
use super::layout::CellLayout;
use super::sheet::{GAP, Sheet};
use super::wrap::Measure;
use crate::view::options::Column;

/// The width of a table that is not told one.
pub const USUAL_WIDTH: usize = 100;
/// Any table can be made to fit this.
pub const LEAST_WIDTH: usize = 40;
/// What is under a row starts at least this far in, which leaves the rows' numbers clear.
const LEAST_INDENT: usize = 5;
/// The harm of a name or a number that is broken in its middle.
const TORN: usize = 80;
/// On a page, the harm to each row of each character too many, as its type gets smaller.
const SMALLER_TYPE: usize = 6;

#[derive(Debug, Clone, Copy)]
pub struct Setting {
    pub measure: Measure,
    pub is_under: bool,
}

#[derive(Debug, Clone, Copy)]
pub struct Room {
    pub width: usize,
    /// If not, a table may be wider where it would be cramped.
    pub is_strict: bool,
}

struct Trial {
    setting: Setting,
    width: usize,
    harm: usize,
}

/// A setting for each of the table's columns.
pub fn settings(layout: CellLayout, room: Room) -> Vec<Setting> {
    let columns = || layout.table.columns.iter().map(|heading| heading.column).enumerate();
    let usual = columns().map(|(index, column)| {
        let setting = Setting { measure: measures(column)[0], is_under: false };
        (setting, Sheet::of_column(layout, index, setting.measure).width() + GAP)
    });
    let (usual, widths): (Vec<_>, Vec<_>) = usual.unzip();
    if widths.iter().sum::<usize>() <= room.width + GAP {
        return usual;
    }

    let rows = layout.table.rows.len();
    let excess = |width: usize| {
        let each = if room.is_strict { 1_000_000 } else { SMALLER_TYPE };
        (width.saturating_sub(room.width) as u64) * (each * rows) as u64
    };
    // For each width that the columns so far can have, the least harm and its settings.
    let mut best = BTreeMap::from([(0, (0, Vec::new()))]);
    for (index, column) in columns() {
        let mut next = BTreeMap::<usize, (u64, Vec<Setting>)>::new();
        for Trial { setting, width, harm } in trials(layout, index, column, room) {
            let (width, harm) = if setting.is_under {
                (0, harm as u64 + excess(width + LEAST_INDENT))
            } else {
                (width + GAP, harm as u64)
            };
            for (so_far, (harm_so_far, settings)) in &best {
                let harm = harm_so_far + harm;
                if next.get(&(so_far + width)).is_none_or(|(least, _)| harm < *least) {
                    next.insert(so_far + width, (harm, [settings, &[setting][..]].concat()));
                }
            }
        }
        best = next;
    }
    // Of two that do equal harm, the wider is taken.
    let all = best.into_iter().rev();
    let least = all.min_by_key(|(width, (harm, _))| harm + excess(width.saturating_sub(GAP)));
    let mut settings = least.map_or_else(|| usual.clone(), |(_, (_, settings))| settings);
    // Whatever shows Markdown wraps the notes itself, in the room that has been left for them.
    let wraps_itself = |column| layout.medium == Medium::Markdown && column == Column::Notes;
    for (index, _) in columns().filter(|&(_, column)| wraps_itself(column)) {
        settings[index] = usual[index];
    }
    settings
}

fn trials(layout: CellLayout, index: usize, column: Column, room: Room) -> Vec<Trial> {
    let mut trials: Vec<Trial> = Vec::new();
    let mut usual_lines = None;
    let mut attempt = |measure: Measure, is_under| {
        let sheet = Sheet::of_column(layout, index, measure);
        let cells = || sheet.rows.iter().map(|row| &row.cells[0]);
        let lines: usize = cells().map(Cell::height).sum();
        let added = lines.saturating_sub(*usual_lines.get_or_insert(lines));
        let (for_line, for_going_under) = harms(column);
        let for_each = usize::from(measure.is_tight)
            + 50 * usize::from(measure.lists_variables)
            + for_going_under * usize::from(is_under);
        let harm = added * for_line
            + cells().filter(|cell| !cell.is_empty()).count() * for_each
            + cells().map(Cell::tears).sum::<usize>() * TORN
            + sheet.rows.iter().map(|row| row.loss).sum::<usize>();
        Trial { setting: Setting { measure, is_under }, width: sheet.width(), harm }
    };
    for measure in measures(column) {
        let changes_nothing = |last: &Trial| {
            Measure { most: measure.most, ..last.setting.measure } == measure
                && last.width <= measure.most
        };
        if !trials.last().is_some_and(changes_nothing) {
            trials.push(attempt(measure, false));
        }
    }
    let can_go_under = match layout.medium {
        Medium::Terminal => true,
        Medium::Page => column == Column::Data && layout.table.columns.len() > 2,
        Medium::Markdown => false,
    };
    if index > 0 && can_go_under {
        let whole = Measure::new(room.width.saturating_sub(LEAST_INDENT));
        let measures = match column {
            Column::Stack => measures(column),
            Column::Data => vec![whole, whole.tight()],
            _ => vec![whole],
        };
        trials.extend(measures.into_iter().map(|measure| attempt(measure, true)));
    }
    trials
}

/// From the most pleasant to the narrowest.
fn measures(column: Column) -> Vec<Measure> {
    let each = |widths: &'static [usize]| widths.iter().copied().map(Measure::new);
    let either = |widths| each(widths).chain(each(widths).map(Measure::tight)).collect();
    match column {
        Column::Row => each(&[40, 20]).collect(),
        Column::Level => either(&[20]),
        Column::Lines => either(&[24, 18, 15, 12, 9, 6]),
        Column::Stack | Column::Pending => {
            let tight = each(&[44, 32, 28, 24, 20, 17, 14, 11, 8]).map(Measure::tight);
            let listed = tight.clone().map(|it| Measure { lists_variables: true, ..it });
            each(&[44]).chain(tight).chain(listed).collect()
        }
        Column::Data => {
            let tight = each(&[200, 64, 56, 48, 42, 36, 30, 24]).map(Measure::tight);
            each(&[200]).chain(tight).collect()
        }
        Column::Pegs => either(&[22, 14]),
        Column::Notes => each(&[44, 36, 32, 28, 26, 24, 22, 20, 18, 16]).collect(),
    }
}

/// That of one more line in a cell, and that of a cell which is under its row.
fn harms(column: Column) -> (usize, usize) {
    match column {
        Column::Row | Column::Level => (30, 400),
        Column::Lines => (8, 150),
        Column::Stack | Column::Pending => (20, 300),
        Column::Data => (30, 60),
        Column::Pegs => (30, 100),
        Column::Notes => (20, 60),
    }
}
