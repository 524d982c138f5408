//! Notes how a function uses its variables: which index which arrays, which are stepped, and so on.

mod term;

use rustc_hash::FxHashMap;
use term::{Reader, bare, element, member};

use crate::bytecode::facts::{CallFact, Fact, Name, Term};
use crate::ir::routine::{Object, Stdlib};
use crate::ir::tree::{Expr, ExprKind, Function, FunctionId, LocalId, Statement};
use crate::ir::{Comparison, ContainerUse, Routine, Spelling, Type};

pub fn gather(functions: &[Function], id: FunctionId, spelling: &dyn Spelling) -> Vec<Fact> {
    let mut gatherer = Gatherer {
        functions,
        spelling,
        reader: Reader::new(id),
        facts: Vec::new(),
        is_in_statement: false,
        sums: FxHashMap::default(),
    };
    gatherer.statement(&functions[id].body);
    gatherer.facts
}

struct Gatherer<'a> {
    functions: &'a [Function],
    spelling: &'a dyn Spelling,
    reader: Reader,
    facts: Vec<Fact>,
    /// As against in a condition, or in the step of a `for`.
    is_in_statement: bool,
    /// The variables that were given a sum with an element `array[index]` in it, and those two.
    sums: FxHashMap<Name, (Name, Name)>,
}

/// What is done with a place.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    Read,
    Write,
    /// Its address is kept or passed on.
    Share,
}

impl Gatherer<'_> {
    fn statement(&mut self, statement: &Statement) {
        match statement {
            Statement::Simple(_, inner)
            | Statement::Sequence(inner)
            | Statement::Scope(inner)
            | Statement::Guarded(inner, ..) => {
                for each in inner {
                    self.is_in_statement |= matches!(statement, Statement::Simple(..));
                    self.statement(each);
                }
                self.is_in_statement &= !matches!(statement, Statement::Simple(..));
            }
            Statement::Evaluate(expr)
            | Statement::Unless(expr, _)
            | Statement::Return(Some(expr), _) => self.value(expr),
            _ => {}
        }
    }

    fn value(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Dereference(address) => self.address(address, Use::Read),
            ExprKind::Static(_)
            | ExprKind::AddressOf(_)
            | ExprKind::Offset(..)
            | ExprKind::Element(..)
            | ExprKind::Library(Routine::Object(Object::At), _) => self.address(expr, Use::Share),
            ExprKind::Assign(place, value) => {
                self.assignment(place, value, self.reader.term(value));
            }
            ExprKind::Update { place, value, .. } => {
                self.assignment(place, value, self.reader.updating(place).term(value));
            }
            // An initialiser is no change.
            ExprKind::Fill(_, parts) => parts.iter().for_each(|(_, part)| self.value(part)),
            ExprKind::Compare(comparison, left, right) => self.comparison(*comparison, left, right),
            ExprKind::Call(callee, arguments) if self.functions[*callee].is_library => {
                expr.each_operand(|argument| self.value(argument));
                self.library_call(&self.functions[*callee].name, arguments);
            }
            ExprKind::Call(callee, arguments) => {
                let mut shared = Vec::new();
                for (position, argument) in arguments.iter().enumerate() {
                    self.value(argument);
                    if argument.ty.pointee().is_some() {
                        self.shared_locals(argument, &mut |id| shared.push((id, position)));
                    }
                }
                let arguments =
                    arguments.iter().map(|argument| self.reader.term(argument)).collect();
                self.facts.push(Fact::Call(CallFact {
                    span: expr.span,
                    callee: *callee,
                    arguments,
                    shared,
                }));
            }
            ExprKind::Library(routine, _) => {
                expr.each_operand(|operand| self.value(operand));
                self.facts.extend(takes_next(*routine).then_some(Fact::TakesNext));
            }
            _ => expr.each_operand(|operand| self.value(operand)),
        }
    }

    /// The library's code has no facts, so what it does to a container is told from its name.
    fn library_call(&mut self, function: &str, arguments: &[Expr]) {
        let container = arguments.first().and_then(|object| self.reader.name(object));
        let Some(usage) = self.spelling.container_use(function) else { return };
        if usage != ContainerUse::Reads {
            self.facts.push(Fact::WritesMemory);
            self.facts.extend(container.map(Fact::Changes));
        }
        self.facts.extend(container.and_then(|container| match usage {
            ContainerUse::Adds | ContainerUse::Takes => {
                Some(Fact::Resize { container, is_up: usage == ContainerUse::Adds })
            }
            ContainerUse::Reads | ContainerUse::Writes => {
                let (index, is_write) =
                    (self.reader.term(arguments.get(1)?), usage == ContainerUse::Writes);
                Some(Fact::Subscript { array: container, dimension: 0, index, is_write })
            }
        }));
    }

    /// The locals that an argument has its pointer from.
    fn shared_locals(&self, expr: &Expr, found: &mut impl FnMut(LocalId)) {
        match &expr.kind {
            ExprKind::AddressOf(id) | ExprKind::Temporary(id, _) => found(*id),
            ExprKind::Local(id) if matches!(expr.ty, Type::Pointer(_)) => found(*id),
            // `v.begin()` leads into `v`. Any other call inside has facts of its own.
            ExprKind::Call(callee, arguments)
                if !self.functions[*callee].is_library
                    || arguments.len() != 1
                    || expr.ty.pointee().is_none() => {}
            _ => expr.each_operand(|operand| self.shared_locals(operand, found)),
        }
    }

    /// Follows an address back to the variable that it is in.
    fn address(&mut self, address: &Expr, how: Use) {
        if let Some((array, index)) = element(address) {
            if let Some((array, dimension)) = self.reader.array(address) {
                let index = self.reader.term(index);
                self.facts.push(Fact::Subscript {
                    array,
                    dimension,
                    index,
                    is_write: how == Use::Write,
                });
            }
            self.value(index);
            return self.address(array, how);
        }
        let kind = &bare(address).kind;
        let is_stored_pointer = matches!(kind, ExprKind::Dereference(_) | ExprKind::Update { .. });
        match self.reader.term(address) {
            index @ Term::Near(array, _) if is_stored_pointer => {
                self.facts.push(Fact::Subscript {
                    array,
                    dimension: 0,
                    index,
                    is_write: how == Use::Write,
                });
            }
            Term::Near(name, _) if how != Use::Read => {
                self.facts.extend([Fact::Uses(name), Fact::Changes(name)]);
            }
            Term::Near(name @ (Name::Static(_) | Name::Member(..)), _) => {
                self.facts.push(Fact::Uses(name));
            }
            _ => {}
        }
        match (member(address), kind) {
            (Some((owner, _)), _) => self.address(owner, how),
            (None, ExprKind::Static(_) | ExprKind::AddressOf(_)) => {}
            (None, _) => self.value(bare(address)),
        }
    }

    fn assignment(&mut self, place: &Expr, value: &Expr, term: Term) {
        self.value(value);
        if let (ExprKind::Local(id), Some(Fact::Call(call))) = (&place.kind, self.facts.last_mut())
            && place.ty.pointee().is_some()
            && call.span == bare(value).span
        {
            call.shared.push((*id, 0));
        }
        let name = self.reader.name(place);
        if let ExprKind::Dereference(address) = &place.kind {
            self.address(address, Use::Write);
            self.facts.extend(
                self.reader.array(address).map(|(array, _)| Fact::Store { array, value: term }),
            );
            if !matches!(name, Some(Name::Static(_))) {
                self.facts.push(Fact::WritesMemory);
            }
            if let (Some((owner, member)), Term::Near(target, 0)) = (member(address), term)
                && let Some(owner) = self.reader.name(owner).filter(|_| owner.ty == place.ty)
            {
                self.facts.push(Fact::Link { owner, member, target });
            }
        }
        let Some(name) = name else { return };
        match term {
            Term::Near(old, by @ (1 | -1)) if old == name => {
                self.facts
                    .extend(self.is_in_statement.then_some(Fact::Step { name, is_up: by > 0 }));
            }
            value => self.facts.push(Fact::Assign { name, value }),
        }
        if let Some(element) = self.element_in_sum(value) {
            self.sums.insert(name, element);
        }
    }

    fn comparison(&mut self, comparison: Comparison, left: &Expr, right: &Expr) {
        self.value(left);
        self.value(right);
        self.facts.push(Fact::Compare(self.reader.term(left), comparison, self.reader.term(right)));
        if !matches!(comparison, Comparison::Equal | Comparison::NotEqual) {
            return;
        }
        for (one, other) in [(left, right), (right, left)] {
            let named = || self.sums.get(&self.reader.name(one)?).copied();
            if let Some((array, index)) = self.element_in_sum(one).or_else(named)
                && let addends @ [_, _, ..] = &self.reader.addends(other)[..]
                && (self.reader.addends(one).iter().chain(addends))
                    .any(|it| self.reader.name(it) == Some(index))
            {
                self.facts.push(Fact::Diagonal { array });
            }
        }
    }

    /// The array and the index of an element that an expression adds to something, or subtracts.
    fn element_in_sum(&self, expr: &Expr) -> Option<(Name, Name)> {
        let addends = Some(self.reader.addends(expr)).filter(|addends| addends.len() > 1)?;
        addends.into_iter().find_map(|addend| {
            let ExprKind::Dereference(address) = &addend.kind else { return None };
            let (array, index) = element(address)?;
            self.reader.name(array).zip(self.reader.name(index))
        })
    }
}

fn takes_next(routine: Routine) -> bool {
    routine.reads() || routine == Stdlib::Rand.into()
}
