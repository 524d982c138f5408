//! What is to be traced, and in how much detail.

use std::rc::Rc;

use super::data::{Audience, DataPlan};
use super::{Every, Game};
use crate::bytecode::{Instruction, Program};
use crate::hanoi::Puzzle;
use crate::ir::tree::FunctionId;
use crate::vm::Limits;

/// Some ten seconds of tracing.
pub const DEFAULT_MAX_STEPS: u64 = 1_000_000_000;

#[derive(Debug, Clone)]
pub struct Plan {
    pub program: Rc<Program>,
    pub limits: Limits,
    /// Calls that are skipped take no steps.
    pub max_steps: u64,
    /// Whether each function gets frames.
    pub is_traced: Vec<bool>,
    pub shows_locals: bool,
    pub every: Every,
    /// Whether a row says what its frames still have to do.
    pub shows_pending: bool,
    /// Calls one level below this are folded into a row each.
    pub depth: Option<usize>,
    pub data: Option<Rc<DataPlan>>,
    pub game: Option<Game>,
    pub stops_at_illegal_move: bool,
    pub detail: Detail,
}

/// How much of a row is kept. What is left out is counted, and the row says so.
#[derive(Debug, Clone, Copy)]
pub struct Detail {
    /// Whether each row is written out and forgotten.
    pub is_streamed: bool,
    pub frames: usize,
    pub lines: usize,
    pub output_bytes: usize,
    pub output_lines: u128,
    pub folded_output_lines: u128,
}

impl Detail {
    /// What fits on a page.
    pub const READING: Self = Self {
        is_streamed: false,
        frames: 12,
        lines: 500,
        output_bytes: 8192,
        output_lines: 64,
        folded_output_lines: 8,
    };
    /// Everything, short of what only an endless loop makes.
    pub const DATA: Self = Self {
        is_streamed: true,
        frames: usize::MAX,
        lines: 1_000_000,
        output_bytes: 16 << 20,
        output_lines: u128::MAX,
        folded_output_lines: 1024,
    };
}

impl Plan {
    /// Every function of the program traced, no data or pegs, and the default limits.
    pub fn new(program: Rc<Program>) -> Self {
        Self {
            is_traced: program.own_functions().iter().map(|it| !it.is_library).collect(),
            program,
            limits: Limits::default(),
            max_steps: DEFAULT_MAX_STEPS,
            shows_locals: false,
            every: Every::Call,
            shows_pending: false,
            depth: None,
            data: None,
            game: None,
            stops_at_illegal_move: false,
            detail: Detail::READING,
        }
    }

    /// The first that the run plays, if it is a game.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        Some(&self.game.as_ref()?.rules()?.puzzle)
    }

    /// Whether frames name what they point to. Then they depend on the row's data, and are not kept.
    pub fn names_pointers(&self) -> bool {
        self.data.as_ref().is_some_and(|data| data.audience != Audience::Script)
    }

    /// Whether `main` has a frame, at level 0, and rows like any traced function's.
    pub fn shows_main(&self) -> bool {
        self.every != Every::Call
            && self.program.source.call().is_none()
            && self.program.function_named("main").is_some_and(|main| self.is_traced[main])
    }

    /// A line that the trace will leave out, although the function that it is in has labels.
    pub fn unlabelled_line(&self) -> Option<u32> {
        let program = &self.program;
        // A book labels only the line that `main` is returned to.
        let main = program.function_named("main").filter(|_| self.shows_main());
        self.framed_functions().into_iter().filter(|&id| Some(id) != main).find_map(|id| {
            let code = program.code_of(id);
            let mut lines = program.code[code].iter().filter_map(|instruction| match instruction {
                Instruction::Line(line) => Some(*line),
                _ => None,
            });
            let is_labelled = |line: &u32| program.source.shown_number(*line).is_some();
            lines.clone().find(is_labelled).and(lines.find(|line| !is_labelled(line)))
        })
    }

    /// The functions that can have a frame: those that are traced and called, and perhaps `main`.
    pub fn framed_functions(&self) -> Vec<FunctionId> {
        let mut called: Vec<_> = self.program.call_sites.iter().map(|site| site.callee).collect();
        called.retain(|&id| self.is_traced[id]);
        called.extend(self.program.function_named("main").filter(|_| self.shows_main()));
        called.sort_unstable();
        called.dedup();
        called
    }
}
