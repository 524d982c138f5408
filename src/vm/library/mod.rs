//! The C library. It can reach the program's memory, input and output, and nothing else.

mod format;
mod input;
mod math;
mod print;
mod random;
mod scan;
mod stream;
mod string;

pub use input::Input;
use rustc_hash::FxHashMap;
pub use stream::StreamFormat;

use super::block::Origin;
use super::{Checked, Fault, Flow, Machine, Memory, Observer, Pointer, Stop, diagnose};
use crate::bytecode::LibraryCall;
use crate::ir::arithmetic::{float, from_float};
use crate::ir::{Operator, Primitive, Routine, Type, Word};

/// What `time` always gives, so that a run can be repeated.
const THE_TIME: Word = 1_000_000_000;
const STDERR: Word = 2;

/// What the library remembers between calls.
#[derive(Debug, Clone, Default)]
pub struct State {
    pub input: Input,
    pub format: StreamFormat,
    random: random::Random,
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
}

impl Machine {
    /// Makes a library call, unless the machine has to stop at it.
    pub(super) fn call_library(&mut self, site: &LibraryCall, id: u32) -> Checked<Option<Stop>> {
        let arguments = self.stack.last(site.arguments.len());
        if site.routine == Routine::Exit {
            return Ok(Some(Stop::Exited(arguments[0] as i32)));
        }
        self.library.printed.clear();
        self.library.input.integers.clear();
        let (memory, state) = (&mut self.memory, &mut self.library);
        let mut call = Call { site, id, arguments, memory, state, prints_to_stderr: false };
        let result = call.run();
        self.library.is_for_stderr = call.prints_to_stderr;
        // A routine that ran out of input is simply called again once there is more.
        if !self.library.input.commit() {
            return Ok(Some(Stop::NeedsInput));
        }
        let result = match (result?, &site.result) {
            (_, Type::Void) => None,
            (word, Type::Primitive(ty)) => Some(ty.wrap(word)),
            (pointer, _) => Some(pointer),
        };
        self.stack.replace(site.arguments.len(), result);
        self.memory.add_traffic(self.library.printed.len() + 32);
        Ok(None)
    }
}

impl State {
    /// Tells the observer what the last call read and printed.
    pub(super) fn tell(&self, observer: &mut impl Observer, step: u64) -> Flow {
        for &integer in &self.input.integers {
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
    #[allow(clippy::enum_glob_use)]
    fn run(&mut self) -> Checked<Word> {
        use Routine::*;
        match self.site.routine {
            Printf | Fprintf | Sprintf | Snprintf | Puts | Fputs | Putchar | Fputc | Perror
            | Move => self.print(),
            Put => self.put(),
            Manipulate(manipulator) => Ok(self.manipulate(manipulator)),
            Scanf | Fscanf | Sscanf | Get => self.scan(),
            Getchar | Ungetc | Peek | Ignore | Feof | Fail | Clearerr => Ok(self.use_input()),
            Gets | Fgets | Getline | GetUntil => self.read_line(),
            Atoi | Strtol | Strtoul | Strtod => self.parse_number(),
            Memmove | Memset | Memcmp | Memchr | Swap => self.move_bytes(),
            Strcpy | Strncpy | Strdup | Strcat | Strncat => self.copy_string(),
            Strrev | Strlwr | Strupr => self.change_string(),
            Itoa => self.spell_number(),
            Strtok => self.next_token(),
            Strncmp | Strncasecmp | Strnlen => self.examine_prefix(),
            Strcmp | Strcasecmp | Strlen | Strspn | Strcspn | Strchr | Strrchr | Strstr
            | Strpbrk => self.examine_string(),
            Malloc => self.allocate(self.arguments[0]).map(|block| block.0),
            Calloc => {
                let block = self.allocate(self.arguments[0].saturating_mul(self.arguments[1]))?;
                self.memory.accept_zeroes(block);
                Ok(block.0)
            }
            Realloc => self.reallocate(),
            Free => self.memory.free(self.pointer(0), self.id).map(|()| 0),
            Define => self.memory.define(self.pointer(0), self.arguments[1]).map(|()| 0),
            Distance if self.pointer(0).block() == self.pointer(1).block() => {
                Ok(self.pointer(0).offset() - self.pointer(1).offset())
            }
            Distance => Err(Fault::UnrelatedPointers.into()),
            Address => Ok(self.address(self.pointer(0))),
            Abs => self.abs(),
            Rand => Ok(self.shared().random.next()),
            Srand => {
                self.shared().random = random::Random::seeded(self.arguments[0] as u32);
                Ok(0)
            }
            Time if self.pointer(0).is_null() => Ok(THE_TIME),
            Time => {
                self.memory.write(self.pointer(0), Primitive::Long, THE_TIME).map(|()| THE_TIME)
            }
            Difftime => Ok(from_float(self.arguments[0] as f64 - self.arguments[1] as f64)),
            Modf => {
                let number = float(self.arguments[0]);
                self.memory.write(
                    self.pointer(1),
                    Primitive::Double,
                    from_float(number.trunc()),
                )?;
                Ok(from_float(number.fract()))
            }
            Assert if self.arguments[0] == 0 => Err(Fault::AssertionFailed.into()),
            Assert | Nothing | Exit => Ok(0),
            routine => Ok(math::apply(routine, self.arguments, &self.site.result)),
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

    fn allocate(&mut self, size: Word) -> Checked<Pointer> {
        self.memory.allocate(size, Origin::Heap(self.id))
    }

    /// Always moves the block, so that a program that keeps the old pointer is found out.
    fn reallocate(&mut self) -> Checked<Word> {
        let (old, size) = (self.pointer(0), self.arguments[1]);
        if old == Pointer::NULL {
            return Ok(self.allocate(size)?.0);
        }
        let kept = self.memory.cut(old, self.memory.heap_size(old)?.min(self.size(1)))?;
        self.memory.free(old, self.id)?;
        let new = self.allocate(size)?;
        self.memory.paste(new, &kept)?;
        Ok(new.0)
    }

    fn abs(&self) -> Checked<Word> {
        let (ty, number) =
            (self.site.result.primitive().unwrap_or(Primitive::Long), self.arguments[0]);
        if number >= 0 {
            return Ok(number);
        }
        let negated = ty.apply(Operator::Subtract, 0, number);
        negated.map_err(|why| diagnose::arithmetic(why, Operator::Subtract, ty, 0, number).into())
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
