//! The machine: an operand stack, a **frame stack**, checked memory and a C library.
//!
//! It never recurses in Rust, and it is deterministic. All its state is in [`Machine`], which can
//! be cloned, paused and resumed. Start with `bytecode/instruction.rs`, then read `dispatch.rs`.

mod block;
mod diagnose;
mod dispatch;
mod fault;
mod library;
mod memory;
mod observer;
mod pointer;

pub use block::Block;
pub use fault::Fault;
pub use library::{Input, StreamFormat};
pub use memory::Memory;
pub use observer::{Flow, Observer};
pub use pointer::Pointer;

use std::rc::Rc;

use crate::bytecode::{Address, Program};
use crate::typing::Word;
use crate::typing::tree::FunctionId;

/// One call that has not yet returned.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Frame {
    pub function: FunctionId,
    /// Where the caller goes on.
    pub return_address: Address,
    /// Where this call's parameters and locals start in [`Machine::slots`].
    pub base: usize,
}

#[derive(Debug, Clone)]
pub struct Machine {
    program: Rc<Program>,
    /// The next instruction or, after a fault, the one at fault.
    pc: Address,
    /// The lowest frame is that of [`Program::start`], and is never popped.
    frames: Vec<Frame>,
    /// The parameters and locals of all frames. `None` is a variable that has not been set.
    slots: Vec<Option<Word>>,
    operands: Vec<Word>,
    memory: Memory,
    library: library::State,
    limits: Limits,
    /// The most frames that `limits` allows, counting those that it does not.
    max_frames: usize,
    steps: u64,
}

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// Frames, not counting that of `main`.
    pub depth: usize,
    /// Bytes, counted as C would.
    pub memory: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { depth: 100_000, memory: 256 << 20 }
    }
}

/// Why the machine stopped. After any but `Exited` it can be run again.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Stop {
    Exited(i32),
    /// The observer asked for it.
    Paused,
    NeedsInput,
    /// It has used the steps that it was given.
    OutOfSteps,
}

type Checked<T> = Result<T, Box<Fault>>;

impl Machine {
    pub fn new(program: Rc<Program>, limits: Limits) -> Self {
        let start = &program.functions[program.start()];
        let uncounted = if program.source.call().is_some() { 1 } else { 2 };
        Self {
            pc: start.entry,
            frames: vec![Frame { function: program.start(), return_address: 0, base: 0 }],
            slots: vec![None; start.slots],
            operands: Vec::new(),
            memory: Memory::new(program.clone(), limits.memory),
            library: library::State::default(),
            max_frames: limits.depth.saturating_add(uncounted),
            steps: 0,
            limits,
            program,
        }
    }

    /// Runs for at most `budget` steps. It may stop sooner after a step that moved many bytes.
    pub fn run(&mut self, observer: &mut impl Observer, budget: u64) -> Result<Stop, Box<Fault>> {
        self.dispatch(observer, budget)
    }

    /// Carries out the line mark, call or return before which the observer paused the machine,
    /// without telling the observer again.
    pub fn proceed(&mut self) {
        self.dispatch(&mut (), 1).expect("an instruction is checked before its observer is told");
    }

    /// In place of the call before which the machine is paused, takes its arguments and gives `result`.
    pub fn skip_call(&mut self, function: FunctionId, result: Option<Word>) {
        self.operands.truncate(self.operands.len() - self.program.functions[function].arguments);
        self.operands.extend(result);
        self.pc += 1;
    }

    pub fn program(&self) -> &Rc<Program> {
        &self.program
    }

    pub fn pc(&self) -> Address {
        self.pc
    }

    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// How many more frames may be pushed.
    pub fn headroom(&self) -> usize {
        self.max_frames - self.frames.len()
    }

    pub fn slots(&self, frame: &Frame) -> &[Option<Word>] {
        &self.slots[frame.base..][..self.program.functions[frame.function].slots]
    }

    pub fn operands(&self) -> &[Word] {
        &self.operands
    }

    /// The arguments of the call that is about to be made.
    pub fn arguments(&self, function: FunctionId) -> &[Word] {
        &self.operands[self.operands.len() - self.program.functions[function].arguments..]
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    pub fn input(&self) -> &Input {
        &self.library.input
    }

    pub fn input_mut(&mut self) -> &mut Input {
        &mut self.library.input
    }

    pub fn stream_format(&self) -> StreamFormat {
        self.library.format
    }

    /// The instructions carried out so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The steps so far, and one more for every few bytes that the library has moved or printed.
    /// This is what a limit on steps counts, so that it also limits time.
    pub fn work(&self) -> u64 {
        self.steps + self.memory.traffic() / memory::BYTES_PER_STEP
    }
}
