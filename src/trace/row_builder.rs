//! Gathers the lines and the output of the row in progress.

use std::rc::Rc;

use super::calls::Role;
use super::{Detail, End, Frame, Plan, Row};
use crate::vm::Machine;

/// How much of the end of the output is kept, for a prompt or the stepper's pane.
const TAIL_BYTES: usize = 1024;

#[derive(Debug, Clone)]
pub struct RowBuilder {
    /// One row serves for all, so that a streamed trace allocates little.
    row: Row,
    detail: Detail,
    /// Whether each line has a number in the trace.
    is_numbered: Rc<[bool]>,
    has_begun_a_row: bool,
    resumed_from: Option<u128>,
    /// How many warnings belong to earlier rows.
    earlier_warnings: usize,
    tail: Vec<u8>,
}

impl RowBuilder {
    pub fn new(plan: &Plan) -> Self {
        let source = &plan.program.source;
        let lines = 0..=source.text().lines().count() as u32 + 1;
        Self {
            row: Row::default(),
            detail: plan.detail,
            is_numbered: lines.map(|line| source.shown_number(line).is_some()).collect(),
            has_begun_a_row: false,
            resumed_from: None,
            earlier_warnings: 0,
            tail: Vec::new(),
        }
    }

    /// Begins a row. One that begins with a pop has the row that ended with that call.
    #[inline]
    pub fn begin(&mut self, resumed_from: Option<u128>, machine: &Machine) {
        self.row.before.clear();
        if !std::mem::replace(&mut self.has_begun_a_row, true) && resumed_from.is_none() {
            std::mem::swap(&mut self.row.before, &mut self.row.output);
        } else {
            self.earlier_warnings = machine.warnings().len();
        }
        self.resumed_from = resumed_from;
        (self.row.follows_return, self.row.follows_exception) = (resumed_from.is_some(), false);
        self.row.output.clear();
        self.row.lines.passed.clear();
        self.row.lines.omitted = 0;
    }

    /// The pop that has just begun the row is no return.
    pub fn follow_exception(&mut self) {
        (self.row.follows_return, self.row.follows_exception) = (false, true);
    }

    #[inline]
    pub fn pass(&mut self, line: u32) {
        if self.is_numbered[line as usize] {
            self.row.lines.add(line, self.detail.lines);
        }
    }

    /// `role` is that of the call that printed.
    #[inline]
    pub fn print(&mut self, bytes: &[u8], role: Role) {
        let Detail { folded_output_lines, output_lines, output_bytes, .. } = self.detail;
        let most_lines = if role.is_in_fold() { folded_output_lines } else { output_lines };
        self.row.output.add(bytes, most_lines, output_bytes);
        self.extend_tail(bytes);
    }

    /// Counts lines that a skipped call printed in this row.
    pub fn omit(&mut self, newlines: u128) {
        self.row.output.omit(newlines);
    }

    /// Whether anything more that is printed will only be counted.
    pub fn is_full(&self) -> bool {
        self.row.output.is_cut()
    }

    pub fn extend_tail(&mut self, bytes: &[u8]) {
        self.tail.extend(bytes);
        if self.tail.len() > 4 * TAIL_BYTES {
            self.tail.drain(..self.tail.len() - TAIL_BYTES);
        }
    }

    /// The last `count` bytes of what the run has printed, but no more than a kilobyte.
    pub fn tail(&self, count: u128) -> &[u8] {
        &self.tail[self.tail.len().saturating_sub(count.min(TAIL_BYTES as u128) as usize)..]
    }

    pub fn resumed_from(&self) -> Option<u128> {
        self.resumed_from
    }

    /// The row so far. Its stack and its pegs are for the caller to bring up to date.
    #[inline]
    pub fn build(
        &mut self,
        number: u128,
        is_folded: bool,
        end: End,
        machine: &Machine,
    ) -> &mut Row {
        machine.warnings()[self.earlier_warnings..].clone_into(&mut self.row.warnings);
        (self.row.number, self.row.is_folded, self.row.end) = (number, is_folded, end);
        &mut self.row
    }

    /// The frame of the call that is being made, if the row that ends with it was built.
    #[inline]
    pub fn take_called(&mut self) -> Option<Rc<Frame>> {
        if let End::Call(frame) = std::mem::take(&mut self.row.end) { Some(frame) } else { None }
    }
}
