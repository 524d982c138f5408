//! The machine: a **frame stack**, the words that its frames hold, checked memory and a C library.
//!
//! Here `fib(3)` has called `fib(2)` and then `fib(1)`, which is running:
//!
//! ```text
//!   frames                                      words
//!                                               │   │ ← height
//!   fib, return to 0015, base ──────────────→   │ 1 │ n
//!                                               │ 1 │ an operand: what fib(2) returned
//!   fib, return to 0033, base ──────────────→   │ 3 │ n
//!   main, and below it the code that calls it   │ … │
//! ```
//!
//! It is deterministic, and all its state is in [`Machine`], which can be cloned, paused and resumed.
//! Start with `bytecode/instruction.rs`, then read `dispatch.rs` and `call.rs`.

mod block;
mod bulk;
mod call;
mod check;
mod diagnose;
mod dispatch;
mod fast;
mod fault;
mod garbage;
mod journal;
mod library;
mod memory;
mod observer;
mod owned;
mod pointer;
mod shape;
mod stack;
mod state;
mod unset;
mod unwind;

use std::rc::Rc;

pub use block::Block;
use fast::FastCode;
pub use fault::Fault;
pub use library::{Input, Intake, StreamFormat};
pub use memory::{HeapCount, Memory};
pub use observer::{Flow, Observer};
pub use pointer::Pointer;
use stack::WordStack;

use crate::bytecode::{Address, Function, Program};
use crate::ir::Word;
use crate::ir::tree::FunctionId;
use crate::source::{Problem, Span};

/// One call that has not yet returned.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Frame {
    pub function: FunctionId,
    /// Where the caller goes on.
    pub return_address: Address,
    /// Where this call's parameters and locals start on the [`WordStack`].
    pub base: usize,
}

#[derive(Debug, Clone)]
pub struct Machine {
    program: Rc<Program>,
    fast_code: Rc<FastCode>,
    /// The lowest frame is that of [`Program::start`], and is never popped.
    frames: Vec<Frame>,
    stack: WordStack,
    /// The next instruction or, after a fault, the one at fault.
    pc: Address,
    memory: Memory,
    library: library::State,
    limits: Limits,
    /// The limit on the length of `frames`.
    max_frames: usize,
    steps: u64,
    warnings: Vec<Rc<Problem>>,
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
    /// The observer asked to stop before a line mark, a call or a return; see [`Machine::proceed`].
    Paused,
    NeedsInput,
    /// It has used its steps or given a warning, or the observer asked to stop after some output.
    Yielded,
}

type Checked<T> = Result<T, Box<Fault>>;

impl Machine {
    pub fn new(program: Rc<Program>, limits: Limits) -> Self {
        let start = &program.functions[program.start()];
        // The limit on depth counts neither the lowest frame nor, if there is one, that of `main`.
        let uncounted = if program.source.call().is_some() { 1 } else { 2 };
        let mut stack = WordStack::default();
        stack.push_unset_up_to(start.slots);
        Self {
            stack,
            fast_code: FastCode::new(&program).into(),
            pc: start.entry,
            frames: vec![Frame { function: program.start(), return_address: 0, base: 0 }],
            memory: Memory::new(program.clone(), limits.memory),
            library: library::State::default(),
            max_frames: limits.depth.saturating_add(uncounted),
            steps: 0,
            warnings: Vec::new(),
            limits,
            program,
        }
    }

    /// Runs until it has done `budget` more [`work`](Self::work), and so at most that many steps.
    #[inline]
    pub fn run(&mut self, observer: &mut impl Observer, budget: u64) -> Result<Stop, Box<Fault>> {
        let (program, budget) = (self.program.clone(), budget.min(1 << 30));
        let (fast_code, last_work) = (self.fast_code.clone(), self.work() + budget);
        while self.work() < last_work {
            if self.run_fast(&fast_code, last_work - self.work(), observer) == Flow::Pause {
                return Ok(Stop::Paused);
            }
            if self.work() < last_work
                && let Some(stop) =
                    self.step(&program, observer).or_else(|fault| self.catch(fault))?
            {
                return Ok(stop);
            }
        }
        Ok(Stop::Yielded)
    }

    /// Carries out the line mark, call or return before which the observer paused the machine,
    /// without telling the observer again.
    pub fn proceed(&mut self) {
        let program = self.program.clone();
        self.step(&program, &mut ())
            .expect("an instruction is checked before its observer is told");
    }

    /// In place of the call before which the machine is paused, takes its arguments, counts the
    /// `blocks` of the heap that it would make and free, and gives `result`.
    pub fn skip_call(&mut self, function: FunctionId, blocks: u32, result: Option<Word>) {
        self.memory.heap.made = self.memory.heap.made.wrapping_add(blocks);
        self.stack.replace(self.program.functions[function].arguments, result);
        self.pc += 1;
    }

    pub fn program(&self) -> &Rc<Program> {
        &self.program
    }

    pub fn pc(&self) -> Address {
        self.pc
    }

    /// Where in the source the fault that has just stopped the machine belongs.
    pub fn place_of(&self, fault: &Fault) -> Span {
        let call = || self.program.span_at(self.top().return_address - 1);
        match fault {
            Fault::UnsetResult { .. } if call().is_written() => call(),
            _ => self.program.span_at(self.own_pc()),
        }
    }

    /// The program's own instruction that is running or, inside the library, has called it.
    pub fn own_pc(&self) -> Address {
        self.own_position(self.frames.len() - 1, self.pc)
    }

    /// The same for the frame at `index`, which is at `position`.
    pub fn own_position(&self, index: usize, position: Address) -> Address {
        let is_library = |frame: &&Frame| self.program.functions[frame.function].is_library;
        let outermost = self.frames[..=index].iter().rev().take_while(is_library).last();
        outermost.map_or(position, |frame| frame.return_address - 1)
    }

    /// The positions of the frames of the program's own functions, bottom first.
    pub fn own_frames(&self) -> impl Iterator<Item = usize> {
        (1..self.frames.len())
            .filter(|&index| !self.program.functions[self.frames[index].function].is_library)
    }

    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    #[inline(always)]
    fn top(&self) -> Frame {
        self.frames[self.frames.len() - 1]
    }

    /// The position of the frame that has a variable at this address, if that is near the bottom.
    pub fn owner_of(&self, address: Pointer) -> Option<usize> {
        const DEEPEST: usize = 64;
        self.frames.iter().take(DEEPEST).position(|frame| {
            let mut owned = self.program.functions[frame.function].owned.iter();
            owned.any(|&slot| self.stack.get(frame.base + slot as usize) == Some(address.start().0))
        })
    }

    /// How many more frames may be pushed.
    pub fn headroom(&self) -> usize {
        self.max_frames.saturating_sub(self.frames.len())
    }

    /// The library's calls are always let through.
    fn is_too_deep_for(&self, callee: &Function) -> bool {
        self.headroom() == 0 && !callee.is_library
    }

    /// A frame's parameters and then its locals, where `None` is one that has not been set.
    pub fn slots(&self, frame: &Frame) -> Vec<Option<Word>> {
        let count = self.program.functions[frame.function].slots;
        (frame.base..frame.base + count).map(|index| self.stack.get(index)).collect()
    }

    /// The slots and then the operands of the frame at `index`.
    pub fn words_of(&self, index: usize) -> impl Iterator<Item = Option<Word>> {
        let end = self.frames.get(index + 1).map_or(self.stack.height, |callee| callee.base);
        (self.frames[index].base..end).map(|index| self.stack.get(index))
    }

    /// The values that expressions have computed and not yet used, in all frames.
    pub fn operands(&self) -> Vec<Option<Word>> {
        let ends = self.frames.iter().skip(1).map(|next| next.base).chain([self.stack.height]);
        let of_frame = |(frame, end): (&Frame, usize)| {
            frame.base + self.program.functions[frame.function].slots..end
        };
        self.frames.iter().zip(ends).flat_map(of_frame).map(|index| self.stack.get(index)).collect()
    }

    /// The arguments of the call that is about to be made.
    pub fn arguments(&self, function: FunctionId) -> impl Iterator<Item = Option<Word>> {
        let top = self.stack.height;
        (top - self.program.functions[function].arguments..top).map(|index| self.stack.get(index))
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// Gives a block that is alive this birth, or else a new one. Returns the one that it had.
    pub fn replace_birth(&mut self, block: Pointer, birth: Option<u64>) -> u64 {
        self.memory.replace_birth(block, birth)
    }

    /// Starts a new journal of changes to memory, or stops keeping one.
    pub fn keep_journal(&mut self, is_wanted: bool) {
        self.memory.journal = is_wanted.then(Box::default);
    }

    /// The parameters, locals and operands of all frames, and whatever their unset ones last held.
    pub fn words(&self) -> &[Word] {
        self.stack.last(self.stack.height)
    }

    pub fn limits(&self) -> Limits {
        self.limits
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

    /// The most bytes that memory and the frames have needed since this was last asked. It has to be
    /// asked before every push and pop.
    pub fn take_peak_bytes(&self) -> u64 {
        let top = self.top();
        self.memory.take_peak() + bytes_of(top.base + self.program.functions[top.function].slots)
    }

    /// The bytes in use below the frame of the call that is about to be made.
    pub fn bytes_below_call(&self, function: FunctionId) -> u64 {
        self.memory.in_use()
            + bytes_of(self.stack.height - self.program.functions[function].arguments)
    }

    /// The instructions carried out so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The steps so far, and one more for every few bytes that the library has moved or printed.
    /// This is what a limit on steps counts, so that it also limits time.
    pub fn work(&self) -> u64 {
        self.steps + self.memory.work()
    }
}

fn bytes_of(words: usize) -> u64 {
    (words * size_of::<Word>()) as u64
}
