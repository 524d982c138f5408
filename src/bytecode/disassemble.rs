//! Instructions as text, with names in place of numbers.

use super::{Address, Count, Instruction, Program, Slot};
use crate::ir::arithmetic::float;
use crate::ir::check::Check;
use crate::ir::tree::Static;

/// A constant this large is the bits of a `double` far more often than it is an integer.
const LIKELY_FLOAT: u64 = 1 << 52;

pub struct Disassembled {
    pub mnemonic: &'static str,
    pub operand: String,
}

impl Program {
    pub fn disassemble(&self, address: Address) -> Disassembled {
        let slot = |slot: Slot| {
            let variable = self.function_at(address).variable_in(slot);
            let sigil = match variable {
                Some(each) if each.home == Some(slot) => "&",
                Some(each) if each.home.is_none() && each.given == Some(slot) => "given ",
                _ => "",
            };
            match variable.and_then(|variable| variable.name.as_ref()) {
                Some(name) => format!("{slot} ({sigil}{name})"),
                None => slot.to_string(),
            }
        };
        let (mnemonic, operand) = match self.code[address as usize] {
            Instruction::Line(line) => (
                "line",
                self.source
                    .shown_number(line)
                    .map_or(format!("L{line}"), |shown| shown.to_string()),
            ),
            Instruction::Push(word) => ("push", self.constant(word, address)),
            Instruction::Pop => ("pop", String::new()),
            Instruction::Duplicate => ("duplicate", String::new()),
            Instruction::Tuck => ("tuck", String::new()),
            Instruction::Load(index) => ("load", slot(index)),
            Instruction::Store(index) => ("store", slot(index)),
            Instruction::Forget(index) => ("forget", slot(index)),
            Instruction::Allocate(index) => ("allocate", slot(index)),
            Instruction::Release(index) => ("release", slot(index)),
            Instruction::Static(index) => {
                ("static", describe_static(&self.statics[index as usize]))
            }
            Instruction::Offset(stride) => ("offset", format!("× {stride}")),
            Instruction::Index { stride, length: Count::Fixed(length) } => {
                ("index", format!("× {stride}, below {length}"))
            }
            Instruction::Index { stride, length: Count::In(index) } => {
                ("index", format!("× {stride}, below slot {index}"))
            }
            Instruction::Read(ty) => ("read", ty.to_string()),
            Instruction::Write(ty) => ("write", ty.to_string()),
            Instruction::Arithmetic(operator, ty) => ("arithmetic", format!("{operator} {ty}")),
            Instruction::Compare(comparison, ty) => ("compare", format!("{comparison} {ty}")),
            Instruction::ArithmeticWith(operator, ty, word) => {
                ("arithmetic", format!("{operator} {} {ty}", ty.show(word)))
            }
            Instruction::Convert(from, to) => ("convert", format!("{from} → {to}")),
            Instruction::Jump(target) => ("jump", format!("{target:04}")),
            Instruction::JumpUnless(comparison, word, target) => {
                ("jump-unless", format!("{comparison} {word} → {target:04}"))
            }
            Instruction::Call(id) => ("call", self.functions[id as usize].name.to_string()),
            Instruction::Return => ("return", String::new()),
            Instruction::Unwind => ("unwind", String::new()),
            Instruction::ReturnNothing => ("return-nothing", String::new()),
            Instruction::Library(id) => {
                ("library", self.library_calls[id as usize].routine.to_string())
            }
            Instruction::Check(id) => ("check", self.describe_check(&self.checks[id as usize])),
        };
        Disassembled { mnemonic, operand }
    }

    fn describe_check(&self, check: &Check) -> String {
        match check {
            Check::Warn(problem) => format!("warn {}", problem.code),
            Check::Remember(watch) => format!("remember in {}", watch.earlier),
            Check::Compare(watch) => format!("compare with {}", watch.earlier),
            Check::Freeze => "freeze".to_owned(),
            Check::NotNull => "not null".to_owned(),
            Check::Thaw => "thaw".to_owned(),
            Check::Fits { length, stride, .. } => format!("fits {length} × {stride}"),
            Check::Member { union, member, .. } => {
                format!("member {}", self.structs.name_of_field(*union, *member))
            }
            Check::Follow(ty) => format!("points to {}", self.type_name(ty)),
        }
    }

    /// A word has no type, so the source tells how best to show it.
    fn constant(&self, word: i64, address: Address) -> String {
        match self.source.slice(self.span_at(address)) {
            text if text.starts_with('\'') && text.len() <= 4 => format!("{word} ({text})"),
            _ if word.unsigned_abs() > LIKELY_FLOAT && float(word).is_finite() => {
                format!("{word:#x} ({:?})", float(word))
            }
            _ => word.to_string(),
        }
    }
}

fn describe_static(each: &Static) -> String {
    match each {
        Static::Variable { name, .. } => format!("&{name}"),
        Static::WideText(units) => format!("{:?}", String::from_utf16_lossy(units)),
        Static::Text(bytes) => format!("{:?}", String::from_utf8_lossy(&bytes[..bytes.len() - 1])),
    }
}
