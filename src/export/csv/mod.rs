//! The trace as CSV, row by row. It is fast because most frames stay from one row to the next.

mod record;
pub mod runs;

use std::io::{self, Write};
use std::rc::Rc;

use record::Record;

use crate::hanoi::Pegs;
use crate::source::Source;
use crate::trace::{End, Frame, Plan, Row};
use crate::view::Words;
use crate::view::data::{Picture, Places};
use crate::view::moment::pending_text;
use crate::view::options::{Column, Hidden, TableOptions};

/// The columns that hold, as data, what a table's notes say in words.
const NOTES: [&str; 5] = ["output", "ends", "value", "before", "illegal_move"];

pub struct CsvWriter<'a> {
    source: &'a Source,
    options: &'a TableOptions,
    words: &'a Words,
    places: Places,
    columns: Vec<Column>,
    names_functions: bool,
    rows: usize,
    record: Record,
    cell: String,
    /// The stack cell of the last row, and its frames.
    stack: String,
    frames: Vec<WrittenFrame>,
}

struct WrittenFrame {
    frame: Rc<Frame>,
    /// Where its text ends, and whether the text up to there has to be quoted.
    end: usize,
    needs_quotes: bool,
}

impl<'a> CsvWriter<'a> {
    /// Writes the headings.
    pub fn new(
        plan: &'a Plan,
        options: &'a TableOptions,
        words: &'a Words,
        out: &mut impl Write,
    ) -> io::Result<Self> {
        let (columns, mut record) =
            (options.columns(plan.data.is_some(), plan.game.is_some()), Record::default());
        for column in &columns {
            match column {
                Column::Notes => record.add_all(&NOTES),
                other => record.add_plain(&other.to_string()),
            }
        }
        record.finish(out)?;
        Ok(Self {
            source: &plan.program.source,
            options,
            words,
            places: Places::default(),
            columns,
            names_functions: plan.framed_functions().len() > 1,
            rows: 0,
            record,
            cell: String::new(),
            stack: String::new(),
            frames: Vec::new(),
        })
    }

    pub fn write_row(&mut self, row: &Row, out: &mut impl Write) -> io::Result<()> {
        let hidden = self.options.hidden(self.rows);
        // From the first blank row on, frames are written differently.
        if self.rows == self.options.given {
            self.frames.clear();
        }
        for index in 0..self.columns.len() {
            self.add_cells(self.columns[index], row, hidden);
        }
        self.rows += 1;
        self.record.finish(out)
    }

    /// Whether all that has been written is.
    pub fn is_ascii(&self) -> bool {
        !self.record.has_written_non_ascii
    }

    #[inline(always)]
    fn add_cells(&mut self, column: Column, row: &Row, hidden: Hidden) {
        let mut number = itoa::Buffer::new();
        self.cell.clear();
        match column {
            Column::Row => self.record.add_plain(match u64::try_from(row.number) {
                Ok(small) => number.format(small),
                Err(_) => number.format(row.number),
            }),
            Column::Notes if hidden.has(column) => self.record.add_all(&NOTES.map(|_| "")),
            Column::Notes => self.add_notes(row, hidden),
            _ if hidden.has(column) => self.record.add_plain(""),
            Column::Level => self.record.add_plain(number.format(row.level())),
            Column::Lines => {
                // Spaces, as a spreadsheet would take `6,7` for a number in much of the world.
                hidden.write_lines(row, self.source, ' ', &mut self.cell);
                self.record.add_plain(&self.cell);
            }
            Column::Stack => {
                self.update_stack(row, hidden);
                self.record
                    .add(&self.stack, self.frames.last().is_some_and(|top| top.needs_quotes));
            }
            Column::Pending => {
                let mut texts: Vec<_> =
                    row.pending().map(|it| it.map(pending_text).unwrap_or_default()).collect();
                texts.reverse();
                let is_any = texts.iter().any(|text| !text.is_empty());
                self.record.add_text(&if is_any { texts.join(" | ") } else { String::new() });
            }
            Column::Data => {
                let picture = Picture::new(&row.data, &mut self.places).hiding(hidden);
                self.record.add_text(&picture.text(self.words));
            }
            Column::Pegs => {
                for (name, disks) in row.pegs.iter().flat_map(Pegs::iter) {
                    self.cell.extend([if self.cell.is_empty() { "" } else { " | " }, name]);
                    for disk in disks {
                        self.cell.extend([" ", number.format(disk)]);
                    }
                }
                self.record.add_text(&self.cell);
            }
        }
    }

    fn add_notes(&mut self, row: &Row, hidden: Hidden) {
        let gives_pegs_away = hidden.has(Column::Pegs) && row.pegs.is_some();
        self.record.add_output(Some(&row.output).filter(|_| !gives_pegs_away));
        self.record.add_plain(row.end.keyword());
        if let End::Return(Some(value)) = &row.end
            && !self.options.hidden(self.rows + 1).asks_for_pending()
        {
            value.append_to(&mut self.cell);
        }
        self.record.add_text(&self.cell);
        self.record.add_output(Some(&row.before));
        let mut number = itoa::Buffer::new();
        self.record.add_plain(
            row.illegal_move.as_ref().map_or("", |illegal| number.format(illegal.number)),
        );
    }

    /// Frames go from bottom to top, so only the end of the cell has to be written again.
    fn update_stack(&mut self, row: &Row, hidden: Hidden) {
        if row.main.is_some() {
            self.frames.clear();
        }
        let mut pairs = self.frames.iter().zip(&row.stack.frames);
        // Nothing below a frame can change without that frame being drawn again.
        let same =
            pairs.rposition(|(old, new)| Rc::ptr_eq(&old.frame, new)).map_or(0, |top| top + 1);
        self.frames.truncate(same);
        let (start, mut needs_quotes) =
            self.frames.last().map_or((0, false), |top| (top.end, top.needs_quotes));
        self.stack.truncate(start);
        for frame in row.main.iter().chain(&row.stack.frames[same..]) {
            let start = self.stack.len();
            self.write_frame(
                frame,
                if hidden.hides_return() && frame.returns_to.is_some() {
                    "?"
                } else {
                    frame.return_label()
                },
            );
            needs_quotes |= self.record.rules.should_quote(&self.stack.as_bytes()[start..]);
            self.frames.push(WrittenFrame {
                frame: frame.clone(),
                end: self.stack.len(),
                needs_quotes,
            });
        }
    }

    fn write_frame(&mut self, frame: &Frame, address: &str) {
        let text = &mut self.stack;
        if !self.frames.is_empty() {
            *text += " | ";
        }
        if self.names_functions {
            text.extend([&frame.function, " "]);
        }
        if self.options.return_first {
            *text += address;
            for variable in frame.variables() {
                text.push(',');
                variable.value.append_to(text);
            }
        } else {
            for variable in frame.variables() {
                variable.value.append_to(text);
                text.push(' ');
            }
            *text += address;
            // `main` has no return address.
            text.truncate(text.len() - usize::from(text.ends_with(' ')));
        }
    }
}
