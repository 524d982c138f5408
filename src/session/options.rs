//! What a user can ask for. A limit that is left out gets the default that suits the work.

use crate::hanoi::GameOptions;
use crate::trace::data::Show;
use crate::trace::{Every, RowRanges};
use crate::view::deck::DeckOptions;
use crate::view::options::TableOptions;
use crate::view::tree::Worksheet;
use crate::vm::Limits;

#[derive(Debug, Clone, Default)]
#[allow(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Options {
    /// All that the program reads, a line for each. If there is none, the front end is asked.
    pub input: Vec<String>,
    /// Whether the front end is also asked once that input has run out.
    pub may_ask_for_input: bool,

    pub max_depth: Option<usize>,
    pub max_memory: Option<u64>,
    pub max_steps: Option<u64>,
    /// Also limits the calls in a tree.
    pub max_rows: Option<usize>,

    /// The functions that get frames, if not all do, and those that get none.
    pub only: Vec<String>,
    pub hide: Vec<String>,
    pub shows_locals: bool,
    /// What starts a row. If it is left out, calls do, and a run that has no recursion gets a hint.
    pub every: Option<Every>,
    /// Each call below this level is folded into one step.
    pub depth: Option<usize>,

    /// Variables to draw that would not be, or to draw in another shape.
    pub show: Vec<Show>,
    /// By default, only the formats for reading have the data.
    pub has_data: Option<bool>,

    pub game: GameOptions,
    pub hides_pegs: bool,

    pub rows: RowRanges,
    pub table: TableOptions,
    pub deck: DeckOptions,
    pub tree_worksheet: Worksheet,
    /// Whether a table comes as a whole document, with the listing.
    pub is_standalone: bool,
    /// Whether an export is to be saved, and opened by another program.
    pub is_for_file: bool,
}

impl Options {
    pub(super) fn limits(&self) -> Limits {
        let usual = Limits::default();
        Limits {
            depth: self.max_depth.unwrap_or(usual.depth),
            memory: self.max_memory.unwrap_or(usual.memory),
        }
    }

    pub(super) fn is_worksheet(&self) -> bool {
        !(self.table.blank.is_empty() && self.tree_worksheet.blank.is_empty())
    }

    /// Without the locals, the rows of one call would all look alike.
    pub(super) fn has_locals(&self) -> bool {
        self.shows_locals || self.every.unwrap_or_default() != Every::Call
    }
}
