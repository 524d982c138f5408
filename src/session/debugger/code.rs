//! Where the debugger is, in the listing and in the bytecode.

use super::Debugger;
use crate::bytecode::{Address, Disassembled, Instruction};
use crate::ir::Word;
use crate::ir::arithmetic::float;
use crate::trace::{Ending, Value};
use crate::view::listing::ListingLine;
use crate::vm::{Machine, Pointer};

impl Debugger {
    pub fn listing(&self) -> &[ListingLine] {
        &self.listing
    }

    /// `None` for the code around `main`, which is on no line.
    pub fn line_of(&self, address: Address) -> Option<u32> {
        let program = &self.plan.program;
        match program.code[address as usize] {
            Instruction::Line(line) => Some(line),
            _ => program.span_at(address).is_written().then(|| program.line_at(address)),
        }
    }

    pub fn line_of_main(&self) -> Option<u32> {
        let program = &self.plan.program;
        self.line_of(program.functions[program.function_named("main")?].entry)
    }

    /// A line's number as the trace writes it.
    pub fn line_label(&self, line: u32) -> String {
        let number = self.session.source().shown_number(line);
        number.map_or_else(|| format!("L{line}"), |number| number.to_string())
    }

    /// The addresses of all instructions but the library's, in order.
    pub fn own_code(&self) -> Vec<Address> {
        let program = &self.plan.program;
        let own = (0..program.functions.len()).filter(|&id| !program.functions[id].is_library);
        own.flat_map(|id| program.code_of(id)).map(|address| address as Address).collect()
    }

    pub fn instruction(&self, address: Address) -> Disassembled {
        self.plan.program.disassemble(address)
    }

    /// The instruction that is next, or the one that ended the run.
    pub fn current_address(&self) -> Address {
        let present = self.timeline.present();
        let pc = present.machine().own_pc();
        let has_just_printed = present.ending() == Some(&Ending::IllegalMove)
            && matches!(
                self.plan.program.code[pc.saturating_sub(1) as usize],
                Instruction::Library(_)
            );
        pc - Address::from(has_just_printed)
    }

    /// The call at which the frame at a level waits, unless it is the one that is running.
    pub fn waiting_address(&self, level: usize) -> Option<Address> {
        let frames = self.timeline.present().machine().frames();
        Some(frames.get(self.frame_index(level)? + 1)?.return_address - 1)
    }

    /// Where the frame at a level will return to. `main` returns to no line.
    pub fn return_address(&self, level: usize) -> Option<Address> {
        let present = self.timeline.present();
        let index = present.framed()[level.checked_sub(1)?];
        let machine = present.machine();
        Some(machine.own_position(index - 1, machine.frames()[index].return_address - 1) + 1)
    }

    /// The top of the operand stack, topmost last.
    pub fn operands(&self, most: usize) -> Vec<String> {
        let machine = self.timeline.present().machine();
        let operands = machine.operands();
        let top = &operands[operands.len().saturating_sub(most)..];
        top.iter()
            .map(|word| word.map_or(Value::Unset.to_string(), |word| operand(word, machine)))
            .collect()
    }
}

/// A word has no type, so its size and the blocks that are alive tell how best to show it.
fn operand(word: Word, machine: &Machine) -> String {
    const LIKELY_FLOAT: u64 = 1 << 52;
    let pointer = Pointer(word);
    match machine.memory().block(pointer) {
        Some(block) if (0..=block.size() as i64).contains(&pointer.offset()) => {
            format!("→[{}]", pointer.offset())
        }
        _ if word.unsigned_abs() > LIKELY_FLOAT && (1e-12..1e18).contains(&float(word).abs()) => {
            format!("{:?}", float(word))
        }
        _ => word.to_string(),
    }
}
