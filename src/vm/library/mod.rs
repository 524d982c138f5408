//! The library. It can reach the program's memory, input and output, and nothing else.

mod cin;
mod ctype;
mod digits;
mod format;
mod input;
mod managed;
mod math;
mod misuse;
mod numeral;
mod object;
mod pause;
mod print;
mod random;
mod scan;
mod shortfall;
mod stdlib;
mod stream;
mod string;
mod wide;

pub use input::{Input, Intake};
pub use object::COUNT;
use rustc_hash::FxHashMap;
use shortfall::Shortfalls;
pub use stream::StreamFormat;

use super::{Checked, Fault, Flow, Machine, Memory, Observer, Pointer, Stop};
use crate::bytecode::LibraryCall;
use crate::ir::arithmetic::from_float;
use crate::ir::routine::{Intrinsic, Object, Stdlib, Time};
use crate::ir::{Primitive, Routine, Type, Word};

/// What `time` always gives, so that a run can be repeated.
const THE_TIME: Word = 1_000_000_000;
/// A call takes about as long as moving this many bytes.
pub const CALL_TRAFFIC: usize = 32;
const STDERR: Word = 2;

/// What the library remembers between calls.
#[derive(Debug, Clone, Default)]
pub struct State {
    pub input: Input,
    pub format: StreamFormat,
    shortfalls: Shortfalls,
    random: random::Random,
    /// The type and the address of the latest exception.
    pub thrown: [Word; 2],
    /// Where `strtok` goes on.
    next_token: Word,
    /// The made-up address of each block whose address has been asked for.
    addresses: FxHashMap<Word, Word>,
    next_address: Word,
    /// What the last call printed, and where to.
    printed: Vec<u8>,
    is_for_stderr: bool,
}

/// One call of a routine.
struct Call<'a> {
    site: &'a LibraryCall,
    id: u32,
    arguments: &'a [Word],
    memory: &'a mut Memory,
    state: &'a mut State,
    prints_to_stderr: bool,
    /// Whether it is a read that failed where the program does not check.
    has_fallen_short: bool,
}

impl Machine {
    /// Makes a library call, unless the machine has to stop at it.
    pub(super) fn call_library(&mut self, site: &LibraryCall, id: u32) -> Checked<Option<Stop>> {
        // Such a call has to leave the machine just as the fast path does.
        let is_free = site.routine.only_looks();
        if !is_free {
            self.collect_if_due();
        }
        let arguments = self.stack.last(site.arguments.len());
        if site.routine == Routine::Stdlib(Stdlib::Exit) {
            return Ok(Some(Stop::Exited(arguments[0] as i32)));
        }
        if let (Routine::Object(Object::Throw), Ok(thrown)) = (site.routine, arguments.try_into()) {
            self.check_throw(thrown)?;
        }
        self.memory.culprit = self.own_pc();
        self.library.printed.clear();
        self.library.input.integers.clear();
        let (memory, state) = (&mut self.memory, &mut self.library);
        let mut call = Call {
            site,
            id,
            arguments,
            memory,
            state,
            prints_to_stderr: false,
            has_fallen_short: false,
        };
        let result = call.run();
        if call.has_fallen_short && call.state.shortfalls == Shortfalls::Rehearsing {
            call.forget_targets();
        }
        let has_fallen_short = call.has_fallen_short;
        self.library.is_for_stderr = call.prints_to_stderr;
        // A routine that ran out of input is simply called again once there is more.
        if self.library.input.is_starved {
            self.library.input.roll_back();
            return Ok(Some(Stop::NeedsInput));
        }
        let result = match result {
            Err(fault) if has_fallen_short && self.library.shortfalls == Shortfalls::Stop => {
                self.library.input.roll_back();
                return self
                    .rehearse(fault)?
                    .map_or_else(|| self.call_library(site, id), |stop| Ok(Some(stop)));
            }
            Err(fault) if matches!(*fault, Fault::OutOfMemory { .. }) && self.makes_room() => {
                self.library.input.roll_back();
                return self.call_library(site, id);
            }
            result => result?,
        };
        self.library.input.commit();
        let result = match (result, &site.result) {
            (_, Type::Void) => None,
            (word, Type::Primitive(ty)) => Some(ty.wrap(word)),
            (pointer, _) => Some(pointer),
        };
        self.stack.replace(site.arguments.len(), result);
        if !is_free {
            self.memory.add_traffic(self.library.printed.len() + CALL_TRAFFIC);
        }
        Ok(None)
    }
}

impl State {
    pub(super) fn has_kept_state_of(&self, earlier: &Self) -> bool {
        self.input == earlier.input
            && (self.format, self.shortfalls) == (earlier.format, earlier.shortfalls)
            && self.random == earlier.random
            && (self.next_token, self.next_address) == (earlier.next_token, earlier.next_address)
    }

    /// Tells the observer what the last call read and printed.
    pub(super) fn tell(&mut self, observer: &mut impl Observer, step: u64) -> Flow {
        for integer in self.input.integers.drain(..) {
            observer.input(integer);
        }
        match &self.printed[..] {
            [] => Flow::Continue,
            bytes if self.is_for_stderr => observer.error_output(bytes, step),
            bytes => observer.output(bytes, step),
        }
    }
}

impl Call<'_> {
    fn run(&mut self) -> Checked<Word> {
        match self.site.routine {
            Routine::Print(routine) => self.print(routine),
            Routine::Scan(routine) => self.scan(routine),
            Routine::Read(routine) => self.read(routine),
            Routine::Stdlib(routine) => self.stdlib(routine),
            Routine::Time(routine) => self.time(routine),
            Routine::Bytes(routine) => self.bytes(routine),
            Routine::Text(routine) => self.text(routine),
            Routine::Ctype(routine) => Ok(ctype::apply(routine, self.arguments[0])),
            Routine::Math(routine) => self.math(routine),
            Routine::Stream(routine) => self.stream(routine),
            Routine::Cin(routine) => self.cin(routine),
            Routine::Object(routine) => self.object(routine),
            Routine::Intrinsic(routine) => self.intrinsic(routine),
            Routine::Managed(routine) => self.managed(routine),
            Routine::Wide(routine) => self.wide(routine),
            Routine::WideIo(routine) => self.wide_io(routine),
        }
    }

    fn time(&mut self, routine: Time) -> Checked<Word> {
        match routine {
            Time::Time if self.pointer(0).is_null() => Ok(THE_TIME),
            Time::Time => {
                self.memory.write(self.pointer(0), Primitive::Long, THE_TIME).map(|()| THE_TIME)
            }
            Time::Difftime => Ok(from_float(self.arguments[0] as f64 - self.arguments[1] as f64)),
        }
    }

    fn intrinsic(&mut self, routine: Intrinsic) -> Checked<Word> {
        match routine {
            Intrinsic::Define => self.memory.define(self.pointer(0), self.arguments[1]).map(|()| 0),
            Intrinsic::Distance if self.pointer(0).block() == self.pointer(1).block() => {
                Ok(self.pointer(0).offset() - self.pointer(1).offset())
            }
            Intrinsic::Distance => Err(Fault::UnrelatedPointers.into()),
            Intrinsic::Address => Ok(self.address(self.pointer(0))),
            Intrinsic::Nothing => Ok(0),
        }
    }

    /// The library's state, for a use that makes the caller depend on more than its arguments.
    fn shared(&mut self) -> &mut State {
        self.memory.touch_shared();
        self.state
    }

    fn pointer(&self, index: usize) -> Pointer {
        Pointer(self.arguments[index])
    }

    fn string(&self, index: usize) -> Checked<&[u8]> {
        self.memory.string(self.pointer(index))
    }

    fn size(&self, index: usize) -> usize {
        usize::try_from(self.arguments[index]).unwrap_or(usize::MAX)
    }

    /// A number for a pointer. Blocks get theirs in the order in which they are asked for.
    fn address(&mut self, pointer: Pointer) -> Word {
        const FIRST: Word = 0x1000;
        if pointer.is_null() {
            return pointer.0;
        }
        let size = self.memory.block(pointer).map_or(0, super::Block::size);
        let State { addresses, next_address, .. } = self.shared();
        let start = addresses.entry(pointer.0 >> 32).or_insert_with(|| {
            let start = *next_address;
            *next_address += (size + 1).next_multiple_of(16) as Word;
            FIRST + start
        });
        *start + pointer.offset()
    }
}
