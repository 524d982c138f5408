//! Which columns a table has, and which cells a worksheet leaves empty.

use strum::{Display, EnumString, VariantNames};

use crate::source::Source;
use crate::trace::{Row, append_integer};

#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString, VariantNames, serde::Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Column {
    Row,
    Level,
    Lines,
    Stack,
    /// In a format for reading, it is a part of each frame in the stack.
    Pending,
    Data,
    Pegs,
    Notes,
}

#[derive(Debug, Clone, Copy, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Blank {
    Level,
    Lines,
    Stack,
    Return,
    Pending,
    Data,
    Pegs,
    Notes,
}

#[derive(Debug, Clone, Default)]
pub struct TableOptions {
    /// Empty for the usual ones.
    pub columns: Vec<Column>,
    pub return_first: bool,
    pub blank: Vec<Blank>,
    /// How many rows at the top of a worksheet are filled in, as an example.
    pub given: usize,
    /// In characters.
    pub width: Option<usize>,
}

impl TableOptions {
    pub fn columns(&self, has_data: bool, has_pegs: bool) -> Vec<Column> {
        let all = [
            Column::Row,
            Column::Level,
            Column::Lines,
            Column::Stack,
            Column::Pending,
            Column::Data,
            Column::Pegs,
            Column::Notes,
        ];
        let chosen = if self.columns.is_empty() { &all } else { &self.columns[..] };
        let mut columns: Vec<_> = chosen
            .iter()
            .copied()
            .filter(|&column| {
                (self.asks_for_pending() || column != Column::Pending)
                    && (has_data || column != Column::Data)
                    && (has_pegs || column != Column::Pegs)
            })
            .collect();
        if columns.is_empty() {
            columns.push(Column::Row);
        }
        columns
    }

    /// The same table with nothing blank.
    pub fn answer_key(&self) -> Self {
        Self { blank: Vec::new(), ..self.clone() }
    }

    /// A table has that column only if it is named, or is to be filled in.
    pub fn asks_for_pending(&self) -> bool {
        self.columns.contains(&Column::Pending)
            || self.columns.is_empty() && self.blank.contains(&Blank::Pending)
    }

    /// Whether a frame shows nothing else.
    pub fn has_only_pending(&self) -> bool {
        self.columns.contains(&Column::Pending) && !self.columns.contains(&Column::Stack)
    }

    /// What is blank in the table's row at `index`.
    pub fn hidden(&self, index: usize) -> Hidden {
        let blank = self.blank.iter().filter(|_| index >= self.given);
        // The frames could be counted.
        let tells_level = |blank| blank == Blank::Level && self.has_only_pending();
        let blank = blank.flat_map(|&it| [it, if tells_level(it) { Blank::Stack } else { it }]);
        Hidden(blank.fold(0, |bits, blank| bits | 1 << blank as u8))
    }
}

/// A set of [`Blank`]s.
#[derive(Debug, Clone, Copy, Default)]
pub struct Hidden(u8);

impl Hidden {
    fn contains(self, blank: Blank) -> bool {
        self.0 >> blank as u8 & 1 == 1
    }

    pub fn has_any(self) -> bool {
        self.0 != 0
    }

    /// Whether the whole cell is blank.
    pub fn has(self, column: Column) -> bool {
        match column {
            Column::Row => false,
            Column::Level => self.contains(Blank::Level),
            Column::Lines => self.contains(Blank::Lines),
            Column::Stack => self.contains(Blank::Stack),
            // It has a frame's values, the place of its call, what was returned, and what was read.
            Column::Pending => {
                self.hides_return()
                    || [Blank::Pending, Blank::Notes, Blank::Data]
                        .iter()
                        .any(|&it| self.contains(it))
            }
            Column::Data => self.contains(Blank::Data),
            Column::Pegs => self.contains(Blank::Pegs),
            Column::Notes => self.contains(Blank::Notes),
        }
    }

    /// Whether what the row prints or returns would answer a blank, as `1: A-->C` does the top frame.
    pub fn is_answered_by_values(self, row: &Row) -> bool {
        self.has(Column::Stack)
            || self.has(Column::Pegs) && row.pegs.is_some()
            || self.has(Column::Data) && !row.data.is_empty()
    }

    pub fn asks_for_pending(self) -> bool {
        self.contains(Blank::Pending)
    }

    pub fn hides_return(self) -> bool {
        self.contains(Blank::Return) || self.contains(Blank::Stack)
    }

    /// A row's lines. After a pop the first is the return address, so it is `?` where those are blank.
    #[inline(always)]
    pub fn write_lines(self, row: &Row, source: &Source, separator: char, text: &mut String) {
        let passed = &row.lines.passed;
        for (index, number) in
            passed.iter().filter_map(|&line| source.shown_number(line)).enumerate()
        {
            if index > 0 {
                text.push(separator);
            }
            if row.lines.omitted > 0 && index + 1 == passed.len() {
                text.extend(['…', separator]);
            }
            let is_answer = index == 0 && row.follows_return && self.hides_return();
            if is_answer { text.push('?') } else { append_integer(number.into(), text) }
        }
    }
}
