//! What a call may change, and what its result is computed from.

use std::collections::HashMap;

use super::include;
use super::location::{access, pointee};
use crate::ir::check::{Access, Root};
use crate::ir::tree::{Expr, ExprKind, Function, FunctionId, Local, LocalId, StaticId};

/// A set of globals that may hold too many: one bit stands for several. That costs only a watch
/// that finds nothing.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Objects(u128);

impl Objects {
    const BEHIND_POINTERS: Self = Self(1);

    fn global(id: StaticId) -> Self {
        Self(2 << (id % 127))
    }

    pub fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

    fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

pub struct Reach {
    /// For each function, with the functions that it calls.
    changed: Vec<Objects>,
    /// For each function, the globals and what its parameters point to that go into its result.
    sources: Vec<Vec<Access>>,
    /// The globals that a pointer may point into.
    pointed_to: Objects,
    /// For each function, whether its first argument is `this`.
    pub methods: Vec<bool>,
}

impl Reach {
    pub fn of(functions: &mut [Function]) -> Self {
        let is_method = |it: &Function| {
            it.locals
                .first()
                .is_some_and(|first| first.is_reference && first.name.as_deref() == Some("this"))
        };
        let methods = functions.iter().map(is_method).collect();
        let mut reach =
            Self { changed: Vec::new(), sources: Vec::new(), pointed_to: Objects(0), methods };
        let mut callers = vec![Vec::new(); functions.len()];
        for (id, Function { body, locals, arguments, .. }) in functions.iter_mut().enumerate() {
            let mut walk = Walk { locals, ..Walk::default() };
            let mut sources = Vec::new();
            body.visit(&mut |expr, is_returned| {
                let read = walk.sources_of(expr);
                include(&mut sources, read.into_iter().filter(|_| is_returned));
            });
            // A caller can name what a pointer leads to only if that is still the argument it gave.
            sources.retain(|read| match read.location.root {
                Root::Pointee(id) => id < *arguments && !walk.assigned.contains_key(&id),
                Root::Static(_) | Root::Local(_) => true,
            });
            walk.callees.iter().for_each(|&callee| callers[callee].push(id));
            reach.pointed_to.add(walk.pointed_to);
            reach.changed.push(walk.changed);
            reach.sources.push(sources);
        }
        let mut grown: Vec<_> = (0..functions.len()).collect();
        while let Some(callee) = grown.pop() {
            for &caller in &callers[callee] {
                let (before, added) = (reach.changed[caller], reach.changed[callee]);
                reach.changed[caller].add(added);
                grown.extend((reach.changed[caller] != before).then_some(caller));
            }
        }
        reach
    }

    pub fn changed_by(&self, function: FunctionId) -> Objects {
        self.changed[function]
    }

    /// What goes into the result of a call, as its caller would name it.
    pub fn read_by(
        &self,
        function: FunctionId,
        arguments: &[Expr],
        locals: &[Local],
    ) -> Vec<Access> {
        let for_caller = |read: &Access| {
            let Root::Pointee(parameter) = read.location.root else { return Some(read.clone()) };
            let mut location = pointee(&arguments[parameter], locals)?;
            location.offset = location.offset.checked_add(read.location.offset)?;
            Some(Access { location, ..read.clone() })
        };
        self.sources[function].iter().filter_map(for_caller).collect()
    }

    pub fn may_change(&self, changed: Objects, read: &Access, locals: &[Local]) -> bool {
        let follows_pointers = changed.has(Objects::BEHIND_POINTERS);
        match read.location.root {
            Root::Static(id) => {
                let global = Objects::global(id);
                changed.has(global) || (follows_pointers && self.pointed_to.has(global))
            }
            Root::Local(id) => follows_pointers && locals[id].is_in_memory,
            Root::Pointee(_) => follows_pointers || changed.has(self.pointed_to),
        }
    }
}

/// One pass over one function.
#[derive(Default)]
struct Walk<'a> {
    locals: &'a [Local],
    changed: Objects,
    pointed_to: Objects,
    callees: Vec<FunctionId>,
    /// What has gone into each local so far.
    assigned: HashMap<LocalId, Vec<Access>>,
}

impl Walk<'_> {
    /// Notes what an expression changes, and gives what its value is computed from.
    fn sources_of(&mut self, expr: &mut Expr) -> Vec<Access> {
        match &mut expr.kind {
            ExprKind::Local(id) => return self.assigned.get(id).cloned().unwrap_or_default(),
            ExprKind::Dereference(_) => {
                let read = access(expr, self.locals).filter(|read| {
                    read.location.indexes.is_empty()
                        && !matches!(read.location.root, Root::Local(_))
                });
                let mut sources = self.address(expr.operands_mut().remove(0));
                include(&mut sources, read);
                return sources;
            }
            ExprKind::Assign(place, value) | ExprKind::Update { place, value, .. } => {
                let mut sources = self.sources_of(place);
                include(&mut sources, self.sources_of(value));
                match &place.kind {
                    ExprKind::Local(id) => drop(self.assigned.insert(*id, sources.clone())),
                    ExprKind::Dereference(pointer) => self.change(pointer),
                    _ => {}
                }
                return sources;
            }
            ExprKind::Static(id) => self.pointed_to.add(Objects::global(*id)),
            ExprKind::Call(id, _) => self.callees.push(*id),
            // The library keeps no pointer, but may write through any.
            ExprKind::Library(_, arguments) => {
                let mut sources = Vec::new();
                for argument in arguments {
                    if argument.ty.pointee().is_some() {
                        self.change(argument);
                    }
                    include(&mut sources, self.address(argument));
                }
                return sources;
            }
            _ => {}
        }
        let mut sources = Vec::new();
        for operand in expr.operands_mut() {
            include(&mut sources, self.sources_of(operand));
        }
        sources
    }

    /// The same for an address that is followed at once, and so is kept in no pointer.
    fn address(&mut self, pointer: &mut Expr) -> Vec<Access> {
        match &mut pointer.kind {
            ExprKind::Static(_) => Vec::new(),
            ExprKind::Convert(inner) => self.address(inner),
            ExprKind::Offset(from, index, _) | ExprKind::Element(from, index, _) => {
                let mut sources = self.address(from);
                include(&mut sources, self.sources_of(index));
                sources
            }
            _ => self.sources_of(pointer),
        }
    }

    fn change(&mut self, pointer: &Expr) {
        match &pointer.kind {
            ExprKind::Static(id) => self.changed.add(Objects::global(*id)),
            ExprKind::AddressOf(_) | ExprKind::Temporary(..) => {}
            ExprKind::Convert(inner)
            | ExprKind::Offset(inner, ..)
            | ExprKind::Element(inner, ..) => {
                self.change(inner);
            }
            _ => self.changed.add(Objects::BEHIND_POINTERS),
        }
    }
}
