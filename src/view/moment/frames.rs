//! A stack of frames, divided into cells.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::Serialize;

use super::{marked_value, pending_text};
use crate::trace::{Frame, Pending, Plan, Row, Value, Variable};
use crate::view::Words;
use crate::view::options::{Column, Hidden, TableOptions};
use crate::view::text::visible;

/// For what is pending, on a worksheet. It is alike in all frames, and so tells nothing.
const ROOM_TO_WRITE: usize = 7;

/// One storey of a stack as it is shown. A cell is its text, until a layout breaks that into lines.
#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tier<Cell = String> {
    /// A cell for each [`FrameColumn`].
    Frame { cells: Vec<Cell>, is_top: bool },
    /// Says that frames were cut here, or that there are none.
    Remark(String),
}

#[derive(Debug, Clone, Serialize)]
pub struct FrameColumn {
    pub kind: FrameColumnKind,
    pub title: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FrameColumnKind {
    Function,
    /// One variable, where the frames have much the same ones.
    Variable,
    /// All of a frame's variables, with their names.
    Variables,
    Return,
    /// What the frame still has to do. It is the last.
    Pending,
}

/// How frames are divided into cells, alike in every row.
pub struct FrameLayout {
    pub columns: Vec<FrameColumn>,
    /// The variable in each `Variable` column.
    names: Vec<Rc<str>>,
}

impl FrameLayout {
    pub fn new(rows: &[Row], plan: &Plan, options: &TableOptions, words: &Words) -> Self {
        /// More variables than this do not fit side by side.
        const MOST_COLUMNS: usize = 12;
        let frames = || rows.iter().flat_map(Row::frames);
        let names_functions = plan.framed_functions().len() > 1;
        // The fullest frame sets the order, so that `mid` lies between `low` and `high`.
        let fullest = frames().max_by_key(|frame| telling(frame).count());
        let leader = fullest.filter(|_| names_functions);
        let mut names: Vec<Rc<str>> = Vec::new();
        let told: BTreeSet<_> =
            frames().flat_map(|frame| telling(frame)).map(|it| &it.name).collect();
        for variable in leader.into_iter().chain(frames()).flat_map(|frame| frame.variables()) {
            if names.len() <= MOST_COLUMNS
                && !names.contains(&variable.name)
                && told.contains(&variable.name)
            {
                names.push(variable.name.clone());
            }
        }
        let is_alike = are_alike(frames(), names.len());
        let column = |kind, title| FrameColumn { kind, title };
        let mut columns = Vec::new();
        if names_functions || names.len() > MOST_COLUMNS {
            columns.push(column(FrameColumnKind::Function, words.get("column-function")));
        }
        if names.len() > MOST_COLUMNS || names_functions && (options.return_first || !is_alike) {
            names.clear();
            let title = if plan.shows_locals { "column-variables" } else { "column-parameters" };
            columns.push(column(FrameColumnKind::Variables, words.get(title)));
        }
        columns
            .extend(names.iter().map(|name| column(FrameColumnKind::Variable, name.to_string())));
        let position = if options.return_first { 0 } else { columns.len() };
        // `main` returns to no line.
        let is_all_main = plan.shows_main() && !names_functions && !columns.is_empty();
        if options.return_first || !is_all_main {
            columns.insert(position, column(FrameColumnKind::Return, words.get("column-return")));
        }
        if options.has_only_pending() {
            columns.clear();
        }
        let is_any_pending = || rows.iter().flat_map(Row::pending).any(|it| it.is_some());
        if options.asks_for_pending() || is_any_pending() {
            columns.push(column(FrameColumnKind::Pending, words.get("column-pending")));
        }
        Self { columns, names }
    }

    /// Top first.
    pub(super) fn stack(&self, row: &Row, hidden: Hidden, words: &Words) -> Vec<Tier> {
        let told = |pending: Option<&Pending>| match pending {
            _ if hidden.asks_for_pending() => "_".repeat(ROOM_TO_WRITE),
            Some(pending) if !hidden.has(Column::Pending) => pending_text(pending),
            _ => String::new(),
        };
        let tier = |(depth, (entry, pending))| match entry {
            Ok(frame) => {
                Tier::Frame { cells: self.cells(frame, &told(pending), words), is_top: depth == 0 }
            }
            Err(count) => Tier::Remark(words.say("more-frames", &[("count", &count)])),
        };
        let mut tiers: Vec<_> = row.top_first().zip(row.pending()).enumerate().map(tier).collect();
        if tiers.is_empty() {
            tiers.push(Tier::Remark(words.get("empty-stack")));
        }
        tiers
    }

    fn cells(&self, frame: &Frame, pending: &str, words: &Words) -> Vec<String> {
        let mut names = self.names.iter();
        let labelled =
            |variable: &Variable| format!("{}={}", variable.name, marked_value(variable, words));
        let cell = |column: &FrameColumn| match column.kind {
            FrameColumnKind::Function => frame.function.to_string(),
            FrameColumnKind::Return => frame.return_label().to_owned(),
            FrameColumnKind::Pending => pending.to_owned(),
            FrameColumnKind::Variables => {
                telling(frame).map(labelled).collect::<Vec<_>>().join(" ")
            }
            FrameColumnKind::Variable => {
                let name = names.next();
                let innermost =
                    frame.variables().filter(|variable| Some(&variable.name) == name).last();
                innermost.map(|variable| marked_value(variable, words)).unwrap_or_default()
            }
        };
        self.columns.iter().map(cell).map(|text| visible(&text)).collect()
    }
}

/// Whether functions can share columns: one has all the variables, and none lacks more than one.
fn are_alike<'a>(frames: impl Iterator<Item = &'a Rc<Frame>>, columns: usize) -> bool {
    let mut names = BTreeMap::<_, BTreeSet<_>>::new();
    for frame in frames {
        names.entry(&frame.function).or_default().extend(telling(frame).map(|it| &it.name));
    }
    let counts = || names.values().map(BTreeSet::len);
    counts().max() == Some(columns) && counts().all(|count| count + 1 >= columns)
}

/// A frame's variables, but for those that only name the picture of the same name beside it.
pub fn telling(frame: &Frame) -> impl Iterator<Item = &Variable> {
    frame.variables().filter(
        |it| !matches!(&it.value, Value::Name(name) if name.trim_start_matches('&') == &*it.name),
    )
}
