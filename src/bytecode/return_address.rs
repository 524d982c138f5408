//! How an address in the code is shown as "return to line 6".

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Address, Instruction, Program};
use crate::ir::tree::FunctionId;
use crate::source::CALL_LINE;

/// A call in the code, and where its caller resumes.
#[derive(Debug, Clone)]
pub struct CallSite {
    pub callee: FunctionId,
    pub return_address: Address,
    /// The line of the first mark reached from the return address.
    pub line: u32,
    /// Tells that mark from others on its line, and orders them.
    pub mark: Address,
}

impl CallSite {
    /// The site of the call at `address`, unless no line is passed after it, as after `main`.
    pub fn at(program: &Program, address: Address) -> Option<Self> {
        let (code, return_address) = (&program.code, address + 1);
        let Instruction::Call(callee) = code[address as usize] else { return None };
        // The library has no lines. What it calls seems to return to the line that called it.
        if program.functions[callee as usize].is_library || program.function_at(address).is_library
        {
            let line = program.line_at(address);
            return Some(Self { callee: callee as usize, return_address, line, mark: address });
        }
        let mut mark = return_address;
        // This ends, because every loop in the code passes a mark.
        loop {
            mark = match *code.get(mark as usize)? {
                Instruction::Line(line) => {
                    return Some(Self { callee: callee as usize, return_address, line, mark });
                }
                Instruction::Jump(target) => target,
                _ => mark + 1,
            };
        }
    }
}

/// A return address as the trace shows it.
#[derive(Debug, Clone, PartialEq)]
pub struct ReturnAddress {
    /// `6`, `6a`, or `L12` for an unlabelled line of a labelled file.
    pub label: Rc<str>,
    /// The editor's number of that line.
    pub line: u32,
}

#[derive(Debug, Clone)]
pub struct ReturnAddresses(FxHashMap<Address, ReturnAddress>);

impl ReturnAddresses {
    /// Only calls of the functions that are `shown` take part in the lettering.
    pub fn new(program: &Program, shown: impl Fn(FunctionId) -> bool) -> Self {
        let mut marks: HashMap<u32, BTreeSet<Address>> = HashMap::new();
        for site in
            program.call_sites.iter().filter(|site| shown(site.callee) && site.line != CALL_LINE)
        {
            marks.entry(site.line).or_default().insert(site.mark);
        }
        let shared_lines = marks.values().filter(|marks| marks.len() > 1);
        let ranks: HashMap<Address, usize> =
            shared_lines.flat_map(|marks| marks.iter().copied().zip(0..)).collect();

        let describe = |site: &CallSite| {
            let letter = ranks.get(&site.mark).map(|&rank| letters(rank)).unwrap_or_default();
            let label = match program.source.shown_number(site.line) {
                Some(number) => format!("{number}{letter}"),
                None => format!("L{}{letter}", site.line),
            };
            (site.return_address, ReturnAddress { label: label.into(), line: site.line })
        };
        Self(program.call_sites.iter().map(describe).collect())
    }

    pub fn of_own_calls(program: &Program) -> Self {
        Self::new(program, |id| !program.functions[id].is_library)
    }

    /// `None` for the frame of `main`, which returns to no line.
    pub fn get(&self, address: Address) -> Option<&ReturnAddress> {
        self.0.get(&address)
    }
}

/// `a` to `z`, then `aa`.
fn letters(rank: usize) -> String {
    let earlier = if rank < 26 { String::new() } else { letters(rank / 26 - 1) };
    format!("{earlier}{}", char::from(b'a' + (rank % 26) as u8))
}
