//! The dispatch loop: fetch an instruction, carry it out, and go round again.

use super::counter::Counter;
use super::shortcut::Formula;
use super::{Flow, Frame, Machine, Observer, Pointer, Stop};
use crate::bytecode::{Count, Instruction, Program, Shortcut};
use crate::ir::Type;
use crate::ir::tree::FunctionId;

/// The instruction at `pc` needs more than the loop does, or has failed a check; see `service.rs`.
#[derive(Clone, Copy, PartialEq)]
pub struct Trap;

impl Machine {
    /// Carries out instructions until it has taken `budget` steps.
    ///
    /// Like a processor, the loop does only simple things and traps for the rest. All that it calls
    /// but a formula is inlined, and so the compiler can keep its state in registers.
    #[inline(never)]
    #[allow(clippy::too_many_lines, reason = "the whole machine, best read in one piece")]
    pub(super) fn dispatch<O: Observer>(
        &mut self,
        program: &Program,
        (code, formulas): (&[Instruction], &[Formula]),
        budget: isize,
        observer: &mut O,
    ) -> Result<Stop, Trap> {
        let mut pc = Counter::new(code, self.pc, budget);
        let mut base = self.top().base;
        let frames = &mut self.frames;
        let most_frames = self.max_frames;
        let most_words = self.memory.room_in_words();
        let is_journaled =
            O::KEEPS_JOURNAL && self.memory.journal.as_ref().is_some_and(|it| !it.is_full());
        let mut stack = self.stack.cursor();

        let stop = loop {
            let Some(instruction) = pc.fetch() else { break Ok(Stop::Yielded) };
            match *instruction {
                Instruction::Line(line) => {
                    if observer.line(line) == Flow::Pause {
                        break Ok(Stop::Paused);
                    }
                }

                Instruction::Push(word) => stack.push(word),
                Instruction::Pop => _ = stack.pop(),
                Instruction::Duplicate => {
                    stack.copy(stack.height - 1, stack.height);
                    stack.height += 1;
                }
                Instruction::Tuck => {
                    stack.copy(stack.height - 1, stack.height);
                    stack.copy(stack.height - 2, stack.height - 1);
                    stack.copy(stack.height, stack.height - 2);
                    stack.height += 1;
                }

                Instruction::Load(slot) => {
                    let Some(value) = stack.get(base + slot as usize) else { break Err(Trap) };
                    stack.push(value);
                }
                Instruction::Store(slot) => {
                    stack.height -= 1;
                    stack.copy(stack.height, base + slot as usize);
                }
                Instruction::Forget(slot) => stack.set(base + slot as usize, None),

                Instruction::Static(index) => stack.push(Pointer::to_static(index).0),
                Instruction::Offset(stride) => {
                    let moved = Pointer(stack.peek(1)).moved(stack.peek(0), stride);
                    let Some(pointer) = moved else { break Err(Trap) };
                    stack.replace(2, pointer.0);
                }
                Instruction::Index { stride, length } => {
                    let length = match length {
                        Count::Fixed(length) => length.into(),
                        Count::In(slot) => stack.get(base + slot as usize).unwrap_or(0),
                    };
                    let index = stack.peek(0);
                    let moved = Pointer(stack.peek(1)).moved(index, stride.into());
                    let Some(pointer) = moved.filter(|_| (index as u64) < length as u64) else {
                        break Err(Trap);
                    };
                    stack.replace(2, pointer.0);
                }
                Instruction::Read(ty) => {
                    let Some(value) = self.memory.get(Pointer(stack.peek(0)), ty) else {
                        break Err(Trap);
                    };
                    stack.replace(1, value);
                }
                Instruction::Write(_) | Instruction::WriteFormula(..) if is_journaled => {
                    break Err(Trap);
                }
                Instruction::Write(ty) => {
                    let Some(value) = stack.get(stack.height - 1) else { break Err(Trap) };
                    let Some(()) = self.memory.put(Pointer(stack.peek(1)), ty, value) else {
                        break Err(Trap);
                    };
                    stack.height -= 2;
                }

                Instruction::Arithmetic(operator, ty) => {
                    let Ok(result) = ty.apply(operator, stack.peek(1), stack.peek(0)) else {
                        break Err(Trap);
                    };
                    stack.replace(2, result);
                }
                Instruction::ArithmeticWith(operator, ty, right) => {
                    let Ok(result) = ty.apply(operator, stack.peek(0), right) else {
                        break Err(Trap);
                    };
                    stack.replace(1, result);
                }
                Instruction::Compare(comparison, ty) => {
                    stack.replace(2, ty.compare(comparison, stack.peek(1), stack.peek(0)).into());
                }
                Instruction::Convert(from, to) if !from.is_float() && !to.is_float() => {
                    stack.replace(1, to.wrap(stack.peek(0)));
                }

                Instruction::Jump(target) => pc.jump(target),
                Instruction::JumpUnless(comparison, constant, target) => {
                    if !comparison.holds(stack.pop().cmp(&constant)) {
                        pc.jump(target);
                    }
                }

                Instruction::Call(id) => {
                    let (id, callee) = (id as FunctionId, &program.functions[id as usize]);
                    let new_height = stack.height - callee.arguments + callee.slots;
                    let overflows = (frames.len() >= most_frames && !callee.is_library)
                        || new_height > most_words;
                    let must_grow = frames.len() == frames.capacity()
                        || new_height + callee.most_operands > stack.room();
                    if overflows || must_grow {
                        break Err(Trap);
                    }
                    if observer.call(id) == Flow::Pause {
                        break Ok(Stop::Paused);
                    }
                    // The push of a frame: its parameters, its return address, its unset locals.
                    base = stack.height - callee.arguments;
                    frames.push(Frame { function: id, return_address: pc.address(), base });
                    stack.push_unset_up_to(new_height);
                    pc.jump(callee.entry);
                }
                Instruction::Return => {
                    let [.., caller, frame] = frames[..] else { break Err(Trap) };
                    // A frame that owns blocks, such as a local array, is popped by `service.rs`.
                    if !program.functions[frame.function].owned.is_empty() {
                        break Err(Trap);
                    }
                    let Some(value) = stack.get(stack.height - 1) else { break Err(Trap) };
                    if observer.leave(Some(value)) == Flow::Pause {
                        break Ok(Stop::Paused);
                    }
                    // The pop of a frame: back to the caller's slots, and to the return address.
                    frames.pop();
                    (stack.height, base) = (frame.base, caller.base);
                    pc.jump(frame.return_address);
                    stack.push(value);
                }
                // The same pop, without a value.
                Instruction::ReturnNothing => {
                    let [.., caller, frame] = frames[..] else { break Err(Trap) };
                    let function = &program.functions[frame.function];
                    if !function.owned.is_empty() || !matches!(function.result, Type::Void) {
                        break Err(Trap);
                    }
                    if observer.leave(None) == Flow::Pause {
                        break Ok(Stop::Paused);
                    }
                    frames.pop();
                    (stack.height, base) = (frame.base, caller.base);
                    pc.jump(frame.return_address);
                }

                // The shortcuts, which a first reading can pass over.
                Instruction::PushFormula(Shortcut { formula, steps }) => {
                    let view = stack.view(base, &self.memory);
                    let Some(value) = formulas[formula as usize](&view) else { break Err(Trap) };
                    stack.push(value);
                    pc.skip(steps);
                }
                Instruction::StoreFormula(Shortcut { formula, steps }, slot) => {
                    let view = stack.view(base, &self.memory);
                    let Some(value) = formulas[formula as usize](&view) else { break Err(Trap) };
                    stack.set(base + slot as usize, Some(value));
                    pc.skip(steps);
                }
                Instruction::WriteFormula(Shortcut { formula, steps }, ty) => {
                    let view = stack.view(base, &self.memory);
                    let Some(place) = formulas[formula as usize](&view) else { break Err(Trap) };
                    let Some(value) = formulas[formula as usize + 1](&view) else {
                        break Err(Trap);
                    };
                    let Some(()) = self.memory.put(Pointer(place), ty, value) else {
                        break Err(Trap);
                    };
                    pc.skip(steps);
                }
                Instruction::BranchOnFormula { formula, ref ways, ref steps } => {
                    let view = stack.view(base, &self.memory);
                    let Some(value) = formulas[formula as usize](&view) else { break Err(Trap) };
                    if value == 0 {
                        pc.skip(steps[0]);
                        pc.jump(ways[0]);
                    } else {
                        // This keeps it a real branch, whose way the processor can guess.
                        std::hint::black_box(());
                        pc.skip(steps[1]);
                        pc.jump(ways[1]);
                    }
                }

                Instruction::Convert(..)
                | Instruction::Allocate(_)
                | Instruction::Release(_)
                | Instruction::Unwind
                | Instruction::Library(_)
                | Instruction::Check(_) => {
                    break Err(Trap);
                }
            }
        };

        if stop != Ok(Stop::Yielded) {
            pc.undo();
        }
        self.stack.height = stack.height;
        self.pc = pc.address();
        self.steps += (budget - pc.steps_left()) as u64;
        stop
    }
}
