//! A compiled program: instructions, and the tables that tie them back to the source.

mod disassemble;
pub mod facts;
mod instruction;
mod outline;
mod remainder;
mod return_address;

use std::ops::Range;
use std::rc::Rc;

pub use disassemble::Disassembled;
pub use instruction::{Address, Count, Instruction, Slot};
pub use outline::{Choice, Condition, Outline, Reading, SimpleStatement};
pub use remainder::{Formula, Piece, Remainder};
pub use return_address::{CallSite, ReturnAddress, ReturnAddresses};

use crate::ir::check::{Bound, Check};
use crate::ir::tree::{Catches, FunctionId, Static};
use crate::ir::{Overflow, Routine, Spelling, Structs, Type};
use crate::source::{Problem, Source, Span};

#[derive(Debug, Clone)]
pub struct Program {
    pub source: Source,
    pub spelling: &'static dyn Spelling,
    pub overflow: Overflow,
    pub code: Vec<Instruction>,
    /// The source of each instruction.
    pub spans: Vec<Span>,
    /// In the order of their code. The last one starts the run; see [`Program::start`].
    pub functions: Vec<Function>,
    pub call_sites: Vec<CallSite>,
    pub library_calls: Vec<LibraryCall>,
    pub checks: Vec<Check>,
    /// The instructions whose result is only copied or dropped, and so may be unset. In order.
    pub copies: Vec<Address>,
    /// The array of each `Index`, in order.
    pub bounds: Vec<(Address, Bound)>,
    /// Those that were found before the run. The machine gives each again where it is reached.
    pub warnings: Vec<Rc<Problem>>,
    pub outline: Outline,
    pub statics: Vec<Static>,
    pub structs: Structs,
}

#[derive(Debug, Clone)]
pub struct Function {
    pub name: Rc<str>,
    /// Whether it is the language's and not the program's. Then it has no lines, and no frame is shown for it.
    pub is_library: bool,
    pub entry: Address,
    pub result: Type,
    /// Whether the result is the pointer that carries a reference.
    pub gives_reference: bool,
    /// How many slots the caller fills, and how many a frame has in all.
    pub arguments: usize,
    pub slots: usize,
    /// Whether its parameters read the same from the call to the return, unless memory changes.
    pub has_steady_parameters: bool,
    /// The slots whose blocks die with the frame.
    pub owned: Vec<Slot>,
    /// Parameters first, then locals and temporaries.
    pub variables: Vec<Variable>,
    pub facts: Vec<facts::Fact>,
    /// Inner ones first. Where a program catches nothing, no function has any.
    pub landings: Vec<Landing>,
}

/// Where control goes when a call in some code is unwound.
#[derive(Debug, Clone)]
pub struct Landing {
    pub code: Range<Address>,
    pub target: Address,
    pub catches: Catches,
}

#[derive(Debug, Clone)]
pub struct Variable {
    /// `None` for a temporary.
    pub name: Option<Rc<str>>,
    pub ty: Type,
    pub is_reference: bool,
    /// Whether what it refers to is its own: the copy of an object that is passed by value.
    pub is_copy: bool,
    /// The slot that holds its address, if it lives in memory. Otherwise its value is in the slot
    /// with its own number; so is a parameter's argument, until it is copied to memory.
    pub home: Option<Slot>,
    /// For a number or a pointer that is a parameter and may change, the slot that keeps its argument.
    pub given: Option<Slot>,
    /// The code in which its name means it.
    pub scope: Range<Address>,
}

#[derive(Debug, Clone)]
pub struct LibraryCall {
    pub routine: Routine,
    /// As written, so that `printf` can check its format against them.
    pub arguments: Vec<(Type, Span)>,
    pub result: Type,
    pub span: Span,
    /// Whether the program ignores the result, and so cannot notice that input ran out.
    pub is_ignored: bool,
}

impl Program {
    /// The function that sets the globals, makes the first call, and exits.
    pub fn start(&self) -> FunctionId {
        self.functions.len() - 1
    }

    /// The functions that can be called, by id. Some may be the library's.
    pub fn own_functions(&self) -> &[Function] {
        &self.functions[..self.start()]
    }

    /// The function whose code holds `address`.
    pub fn function_at(&self, address: Address) -> &Function {
        &self.functions[self.function_id_at(address)]
    }

    pub fn function_id_at(&self, address: Address) -> FunctionId {
        self.functions.partition_point(|function| function.entry <= address) - 1
    }

    pub fn code_of(&self, function: FunctionId) -> Range<usize> {
        let end = self.functions.get(function + 1).map_or(self.code.len(), |it| it.entry as usize);
        self.functions[function].entry as usize..end
    }

    pub fn variable_allocated_at(&self, address: Address) -> Option<&Variable> {
        let Instruction::Allocate(slot) = self.code[address as usize] else { return None };
        self.function_at(address).variable_in(slot)
    }

    pub fn function_named(&self, name: &str) -> Option<FunctionId> {
        self.own_functions().iter().position(|function| function.is_called(name))
    }

    /// Whether the call at `address` is the one that starts `main`, which no line of the source makes.
    pub fn is_call_of_main(&self, address: Address) -> bool {
        self.span_at(address) == Span::STARTUP
    }

    /// Whether `address` is where a function of the library returns to.
    pub fn is_after_library_call(&self, address: Address) -> bool {
        let before = address.checked_sub(1).map(|call| self.code[call as usize]);
        matches!(before, Some(Instruction::Call(id)) if self.functions[id as usize].is_library)
    }

    pub fn caller(&self, site: &CallSite) -> FunctionId {
        self.function_id_at(site.return_address - 1)
    }

    /// For each function, whether it calls itself directly.
    pub fn self_calling(&self) -> Vec<bool> {
        let mut calls_itself = vec![false; self.functions.len()];
        for site in &self.call_sites {
            calls_itself[site.callee] |=
                self.caller(site) == site.callee && !self.functions[site.callee].is_library;
        }
        calls_itself
    }

    /// The type as the program's language writes it.
    pub fn type_name(&self, ty: &Type) -> String {
        self.spelling.type_name(ty, &self.structs)
    }

    pub fn is_only_copied(&self, address: Address) -> bool {
        self.copies.binary_search(&address).is_ok()
    }

    pub fn bound_at(&self, address: Address) -> Bound {
        self.bounds[self.bounds.partition_point(|&(earlier, _)| earlier < address)].1
    }

    pub fn span_at(&self, address: Address) -> Span {
        self.spans[address as usize]
    }

    pub fn line_at(&self, address: Address) -> u32 {
        self.source.line_of(self.span_at(address))
    }

    /// The same program without what marks its lines and the rows of its warnings, for a run that nobody traces.
    pub fn without_marks(mut self) -> Self {
        let is_kept = |instruction: &Instruction| match *instruction {
            Instruction::Line(_) => false,
            Instruction::Check(id) => !matches!(self.checks[id as usize], Check::Warn(_)),
            _ => true,
        };
        let mut moved = vec![0];
        for instruction in &self.code {
            moved.push(moved[moved.len() - 1] + Address::from(is_kept(instruction)));
        }
        let update = |address: &mut Address| *address = moved[*address as usize];

        (self.code, self.spans) =
            self.code.into_iter().zip(self.spans).filter(|(each, _)| is_kept(each)).unzip();
        for instruction in &mut self.code {
            if let Instruction::Jump(target) | Instruction::JumpUnless(.., target) = instruction {
                update(target);
            }
        }
        for function in &mut self.functions {
            update(&mut function.entry);
            for Landing { code, target, .. } in &mut function.landings {
                [&mut code.start, &mut code.end, target].into_iter().for_each(update);
            }
            for Variable { scope, .. } in &mut function.variables {
                update(&mut scope.start);
                update(&mut scope.end);
            }
        }
        self.call_sites.iter_mut().for_each(|site| update(&mut site.return_address));
        self.copies.iter_mut().for_each(update);
        self.bounds.iter_mut().for_each(|(address, _)| update(address));
        self.outline = Outline::default();
        self
    }
}

impl Function {
    /// Whether it is one of the program's own, with this name. There may be several.
    pub fn is_called(&self, name: &str) -> bool {
        !self.is_library && &*self.name == name
    }

    /// Those of the call at `address`, innermost first.
    pub fn landings_of(&self, address: Address) -> impl Iterator<Item = &Landing> {
        self.landings.iter().filter(move |landing| landing.code.contains(&address))
    }

    /// The parameters that the program declares, without the hidden one for a struct result.
    pub fn parameters(&self) -> &[Variable] {
        &self.variables[..self.arguments - usize::from(matches!(self.result, Type::Struct(_)))]
    }

    /// Whether its first parameter is the object that it is a method of.
    pub fn has_object(&self) -> bool {
        self.parameters()
            .first()
            .is_some_and(|it| it.is_reference && it.name.as_deref() == Some("this"))
    }

    /// Whether it has the name of its object's class.
    pub fn is_constructor(&self, structs: &Structs) -> bool {
        let object = self.parameters().first().filter(|_| self.has_object());
        let class = object.and_then(|it| structs.name_of(it.ty.pointee()?.struct_id()?));
        class.is_some_and(|it| it.split('<').next() == Some(&self.name))
    }

    /// The variable that a slot holds, or holds the address or the argument of.
    pub fn variable_in(&self, slot: Slot) -> Option<&Variable> {
        let by_number = self.variables.get(slot as usize);
        let has_slot = |it: &&Variable| it.home == Some(slot) || it.given == Some(slot);
        by_number.or_else(|| self.variables.iter().find(has_slot))
    }
}
