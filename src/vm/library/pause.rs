//! The `getchar()` or `cin >> key` with which a program keeps its window open at the end.

use crate::bytecode::{Instruction, LibraryCall};
use crate::ir::Routine;
use crate::ir::routine::{Intrinsic, Stdlib};
use crate::vm::{Machine, Stop};

/// A program with more instructions than this ahead of it is not closing.
const CLOSING_STEPS: usize = 200;
/// That is enough for them, and for the library's work.
const CLOSING_WORK: u64 = 1 << 14;

impl Machine {
    /// Whether the read that the machine waits at can change nothing that is shown.
    pub fn is_at_closing_pause(&self) -> bool {
        self.leads_straight_to_exit() && {
            // The program may yet use what it reads, as in `return n`.
            let mut copy = self.clone();
            copy.input_mut().close();
            matches!(copy.run(&mut (), CLOSING_WORK), Ok(Stop::Exited(_)))
        }
    }

    /// Whether no choice, call or output lies ahead.
    fn leads_straight_to_exit(&self) -> bool {
        let (mut pc, mut frames) = (self.pc, &self.frames[..]);
        for _ in 0..CLOSING_STEPS {
            pc = match (self.program.code[pc as usize], frames) {
                (Instruction::JumpUnless(..) | Instruction::Call(_), _) => return false,
                (Instruction::Jump(target), _) => target,
                (Instruction::Return | Instruction::ReturnNothing, [below @ .., top]) => {
                    frames = below;
                    top.return_address
                }
                (Instruction::Library(id), [.., top]) => {
                    let call = &self.program.library_calls[id as usize];
                    if call.routine == Routine::Stdlib(Stdlib::Exit) {
                        return true;
                    }
                    let is_in_main = &*self.program.functions[top.function].name == "main";
                    if !goes_unseen(call, is_in_main) {
                        return false;
                    }
                    pc + 1
                }
                _ => pc + 1,
            };
        }
        false
    }
}

/// A trace shows what the other functions return, but not what `main` keeps.
fn goes_unseen(call: &LibraryCall, is_in_main: bool) -> bool {
    match call.routine {
        Routine::Read(_) | Routine::Scan(_) | Routine::Cin(_) => call.is_ignored || is_in_main,
        Routine::Intrinsic(Intrinsic::Nothing) | Routine::Stdlib(Stdlib::Free) => true,
        _ => false,
    }
}
