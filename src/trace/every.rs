//! Rows that start without a push or a pop: with a round of a loop, after a change, or with a line.
//!
//! Each starts at a line mark. Whether a mark starts one depends only on what its own call has done
//! since the last, so a call has the same rows wherever it is made, and can still be skipped.

use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::ir::Word;
use crate::vm::Machine;

/// What starts a row, besides a push or a pop.
#[derive(Debug, Clone, Copy, Default, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Every {
    /// Nothing.
    #[default]
    Call,
    Loop,
    /// The line after a statement that prints, or that gives a variable or memory a new value.
    Change,
    Line,
}

/// Says which line marks start a row.
#[derive(Debug, Clone)]
pub struct RowCutter {
    every: Every,
    /// The last line of this row. A row is never cut before its first.
    last_line: Option<u32>,
    /// As of that line: the running call's variables, and the count of changes to memory.
    variables: Vec<Option<Word>>,
    memory_changes: u64,
    has_printed: bool,
}

impl RowCutter {
    /// `None` if only calls start rows.
    pub fn new(every: Every) -> Option<Self> {
        (every != Every::Call).then_some(Self {
            every,
            last_line: None,
            variables: Vec::new(),
            memory_changes: 0,
            has_printed: false,
        })
    }

    pub fn begin_row(&mut self) {
        self.last_line = None;
    }

    pub fn print(&mut self) {
        self.has_printed = true;
    }

    /// Whether the mark of `line`, which the machine is paused before, starts a row.
    pub fn cuts_at(&self, line: u32, machine: &Machine) -> bool {
        let (Some(last), program) = (self.last_line, machine.program()) else { return false };
        let starts_round = || program.outline.starts_round(machine.pc());
        match self.every {
            Every::Call => false,
            Every::Loop => starts_round(),
            Every::Change => self.has_seen_change(machine),
            Every::Line => {
                program.source.shown_number(line).is_some() && (line != last || starts_round())
            }
        }
    }

    /// That mark is in this row.
    pub fn pass(&mut self, line: u32, machine: &mut Machine) {
        let is_first = self.last_line.is_none();
        if self.every != Every::Line || machine.program().source.shown_number(line).is_some() {
            self.last_line = Some(line);
        }
        if self.every == Every::Change {
            // The journal has nothing of note, and starting afresh keeps it quick to look through.
            if is_first || self.is_memory_touched(machine) {
                machine.keep_journal(true);
            }
            self.variables.clear();
            self.variables.extend(variables(machine));
            (self.memory_changes, self.has_printed) = (machine.memory().changes(), false);
        }
    }

    /// Whether the next cut may depend on what the hidden call that is returning did to memory.
    pub fn needs_hidden_call(&self, machine: &Machine) -> bool {
        self.every == Every::Change && self.is_memory_touched(machine)
    }

    fn is_memory_touched(&self, machine: &Machine) -> bool {
        machine.memory().changes() != self.memory_changes
    }

    fn has_seen_change(&self, machine: &Machine) -> bool {
        self.has_printed
            || variables(machine)
                .zip(&self.variables)
                .any(|(now, then)| now.is_some() && now != *then)
            || self.is_memory_touched(machine) && machine.memory().has_any_change()
    }
}

/// The running call's slots. One is `None` unless it holds a variable that has a name and is in scope.
fn variables(machine: &Machine) -> impl Iterator<Item = Option<Word>> {
    let top = machine.frames().len() - 1;
    let function = &machine.program().functions[machine.frames()[top].function];
    function.variables.iter().zip(machine.words_of(top)).map(|(variable, word)| {
        let is_shown = variable.name.is_some() && variable.scope.contains(&machine.pc());
        word.filter(|_| is_shown && variable.home.is_none())
    })
}
