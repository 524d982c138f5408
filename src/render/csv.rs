//! The trace as CSV, written row by row. It is fast because most frames stay from one row to the next.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::rc::Rc;

use super::table::{Column, Hidden, TableOptions};
use crate::syntax::Source;
use crate::trace::{End, Frame, Output, Plan, Row};

pub struct CsvWriter<'a, W: Write> {
    csv: csv::Writer<W>,
    source: &'a Source,
    options: &'a TableOptions,
    columns: Vec<Column>,
    names_functions: bool,
    rows: usize,
    /// The stack cell of the last row, and each of its frames with where that frame's text ends.
    stack: String,
    frames: Vec<(Rc<Frame>, usize)>,
    cell: String,
}

impl<'a, W: Write> CsvWriter<'a, W> {
    pub fn new(out: W, plan: &'a Plan, options: &'a TableOptions) -> io::Result<Self> {
        let columns = options.columns(plan.game.is_some());
        let mut csv = csv::WriterBuilder::new().buffer_capacity(1 << 16).from_writer(out);
        let headings = columns.iter().flat_map(|column| match column {
            Column::Notes => {
                ["output", "ends", "value", "before", "illegal_move"].map(str::to_owned).into()
            }
            other => vec![other.to_string()],
        });
        csv.write_record(headings).map_err(into_io)?;
        Ok(Self {
            csv,
            source: &plan.program.source,
            options,
            columns,
            names_functions: plan.framed_functions().len() > 1,
            rows: 0,
            stack: String::new(),
            frames: Vec::new(),
            cell: String::new(),
        })
    }

    pub fn write_row(&mut self, row: &Row) -> io::Result<()> {
        let hidden = self.options.hidden(self.rows);
        if self.rows == self.options.given {
            self.frames.clear();
        }
        for index in 0..self.columns.len() {
            self.write_cells(self.columns[index], row, hidden)?;
        }
        self.rows += 1;
        self.csv.write_record(None::<&[u8]>).map_err(into_io)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.csv.flush()
    }

    fn write_cells(&mut self, column: Column, row: &Row, hidden: Hidden) -> io::Result<()> {
        let mut number = itoa::Buffer::new();
        self.cell.clear();
        match column {
            Column::Row => self.cell += number.format(row.number),
            Column::Notes => return self.write_notes(row, hidden),
            _ if hidden.has(column) => {}
            Column::Level => self.cell += number.format(row.level()),
            // Spaces, as a spreadsheet would take `6,7` for a number in much of the world.
            Column::Lines => hidden.write_lines(row, self.source, " ", &mut self.cell),
            Column::Stack => {
                self.update_stack(row, hidden);
                return write_text(&mut self.csv, &self.stack);
            }
            Column::Pegs => {
                for (name, disks) in row.pegs.iter().flat_map(crate::hanoi::Pegs::iter) {
                    self.cell.extend([if self.cell.is_empty() { "" } else { " | " }, name]);
                    disks.into_iter().for_each(|disk| self.cell.extend([" ", number.format(disk)]));
                }
            }
        }
        write_text(&mut self.csv, &self.cell)
    }

    fn write_notes(&mut self, row: &Row, hidden: Hidden) -> io::Result<()> {
        if hidden.has(Column::Notes) {
            return [""; 5].iter().try_for_each(|empty| write_text(&mut self.csv, empty));
        }
        let nothing = Output::default();
        self.write_output(if hidden.has(Column::Pegs) { &nothing } else { &row.output })?;
        write_text(&mut self.csv, row.end.keyword())?;
        if let End::Return(Some(value)) = &row.end {
            let _ = write!(self.cell, "{value}");
        }
        write_text(&mut self.csv, &self.cell)?;
        self.write_output(&row.before)?;
        let mut number = itoa::Buffer::new();
        write_text(
            &mut self.csv,
            row.illegal_move.as_ref().map_or("", |illegal| number.format(illegal.number)),
        )
    }

    fn write_output(&mut self, output: &Output) -> io::Result<()> {
        match output.omitted_lines() {
            Some(count) => write_text(&mut self.csv, &format!("{}… +{count}", output.text())),
            None => write_text(&mut self.csv, &output.text()),
        }
    }

    /// Frames go from bottom to top, so only the end of the cell has to be written again.
    fn update_stack(&mut self, row: &Row, hidden: Hidden) {
        let same = self
            .frames
            .iter()
            .zip(&row.stack.frames)
            .take_while(|((old, _), new)| Rc::ptr_eq(old, new))
            .count();
        self.frames.truncate(same);
        self.stack.truncate(self.frames.last().map_or(0, |(_, end)| *end));
        for frame in &row.stack.frames[same..] {
            let address = if hidden.hides_return() { "?" } else { frame.return_label() };
            self.stack += if self.frames.is_empty() { "" } else { " | " };
            if self.names_functions {
                self.stack.extend([&frame.function, " "]);
            }
            if self.options.return_first {
                self.stack += address;
                for variable in frame.variables() {
                    let _ = write!(self.stack, ",{}", variable.value);
                }
            } else {
                for variable in frame.variables() {
                    let _ = write!(self.stack, "{} ", variable.value);
                }
                self.stack += address;
            }
            self.frames.push((frame.clone(), self.stack.len()));
        }
    }
}

/// A spreadsheet takes a cell that starts with `=` or the like for a formula, unless a `'` comes first.
fn write_text<W: Write>(csv: &mut csv::Writer<W>, text: &str) -> io::Result<()> {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@'])
        && text.parse::<f64>().ok().is_none_or(|it| !it.is_finite());
    if is_formula { csv.write_field(format!("'{text}")) } else { csv.write_field(text) }
        .map_err(into_io)
}

/// Keeps the kind of an I/O error, so that a closed pipe is still known as one.
fn into_io(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
