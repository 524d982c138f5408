//! Works out, from the compiler's facts, what a program's arrays and links are for.
//!
//! It goes by types and by what the code does, never by what anything is called.

mod indexes;
mod links;
mod roles;

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub use links::{Link, NodeType};
pub use roles::Role;
use rustc_hash::FxHashMap;

use crate::bytecode::Program;
use crate::bytecode::facts::{CallFact, Fact, Name, Term};
use crate::ir::tree::{FunctionId, Static};
use crate::ir::{Comparison, Type};

/// What is known of a variable is passed on through at most this many calls.
const MOST_ROUNDS: usize = 6;

#[derive(Debug)]
pub struct Usage {
    program: Rc<Program>,
    /// For each variable, the arrays that it is a position in, and in which dimension.
    indexes: indexes::Indexes,
    /// For each array, in how many dimensions it is given an index that varies.
    dimensions: FxHashMap<Name, usize>,
    roles: FxHashMap<Name, Role>,
    node_types: BTreeMap<usize, NodeType>,
    /// Those that some function changes.
    changed: BTreeSet<Name>,
    /// The containers that are added to, and with `false` those that are taken from.
    resized: BTreeSet<(Name, bool)>,
    effects: Vec<OnceCell<Effects>>,
}

/// What a function does, with all that it calls.
#[derive(Debug, Default)]
pub struct Effects {
    pub uses: BTreeSet<Name>,
    pub changes: BTreeSet<Name>,
    pub writes_memory: bool,
    pub takes_next: bool,
    pub is_recursive: bool,
}

impl Usage {
    pub fn new(program: Rc<Program>) -> Self {
        let indexes = indexes::find(&program);
        let facts = program.own_functions().iter().flat_map(|function| &function.facts);
        let changed = facts
            .filter_map(|fact| if let Fact::Changes(name) = fact { Some(*name) } else { None });
        let resized = all_facts(&program).filter_map(|fact| match *fact {
            Fact::Resize { container, is_up } => Some((container, is_up)),
            _ => None,
        });
        Self {
            resized: resized.collect(),
            dimensions: indexes::dimensions(&program),
            roles: roles::find(&program, &indexes),
            node_types: links::find(&program),
            changed: changed.collect(),
            effects: program.functions.iter().map(|_| OnceCell::new()).collect(),
            indexes,
            program,
        }
    }

    /// The arrays that a variable is a position in, and in which dimension.
    pub fn indexed_by(&self, name: Name) -> impl Iterator<Item = (Name, usize)> {
        self.indexes.get(&name).into_iter().flatten().copied()
    }

    pub fn dimensions(&self, array: Name) -> usize {
        self.dimensions.get(&array).copied().unwrap_or(0)
    }

    pub fn role(&self, array: Name) -> Option<Role> {
        self.roles.get(&array).copied()
    }

    pub fn is_stack_or_queue(&self, array: Name) -> bool {
        matches!(self.role(array), Some(Role::Stack { .. } | Role::Queue { .. }))
    }

    /// `None` unless it is a struct that points to its own kind.
    pub fn node_type(&self, ty: &Type) -> Option<&NodeType> {
        if let Type::Struct(id) = ty { self.node_types.get(id) } else { None }
    }

    pub fn is_changed(&self, name: Name) -> bool {
        self.changed.contains(&name)
    }

    pub fn is_resized(&self, container: Name, is_up: bool) -> bool {
        self.resized.contains(&(container, is_up))
    }

    pub fn calls_by(&self, function: FunctionId) -> impl Iterator<Item = &CallFact> {
        calls_in(&self.program.functions[function].facts)
    }

    /// Whether a function only looks at what a pointer points to, and so does not use it as an array.
    pub fn is_cursor(&self, function: FunctionId, pointer: Name) -> bool {
        let mut arguments = self.calls_by(function).flat_map(|call| &call.arguments);
        self.program.spelling.shows_pointers()
            && self.dimensions(pointer) == 0
            && !arguments.any(|term| *term == Term::Near(pointer, 0))
    }

    /// Whether it is a global pointer that is moved along an array, as a parser's is.
    pub fn is_global_cursor(&self, name: Name) -> bool {
        let is_pointer = |id: usize| {
            matches!(self.program.statics[id], Static::Variable { ty: Type::Pointer(_), .. })
        };
        matches!(name, Name::Static(id) if is_pointer(id))
            && self.program.spelling.shows_pointers()
            && self.is_changed(name)
            && self.dimensions(name) == 0
    }

    /// Whether a function covers the range between two indexes: it tests one against an index, or
    /// takes their middle. `swap` does neither.
    pub fn works_through(&self, function: FunctionId, ends: [Name; 2]) -> bool {
        let is_middle = |term: &Term| matches!(term, Term::Middle(it, _) if ends.contains(it));
        self.program.functions[function].facts.iter().any(|fact| match fact {
            Fact::Compare(Term::Near(left, _), _, Term::Near(right, _)) => {
                ends.contains(left) || ends.contains(right)
            }
            Fact::Assign { value, .. } => is_middle(value),
            Fact::Call(call) => call.arguments.iter().any(is_middle),
            _ => false,
        })
    }

    /// Whether a function reads an element at just this index.
    pub fn reads_at(&self, function: FunctionId, index: Name) -> bool {
        self.program.functions[function].facts.iter().any(|fact| match *fact {
            Fact::Subscript { index: at, is_write: false, .. } => at == Term::Near(index, 0),
            _ => false,
        })
    }

    /// Whether a function assigns to `array[index]` before it calls itself: a choice, and not a result.
    pub fn stores_before_call(&self, function: FunctionId, array: Name, index: Name) -> bool {
        let facts = self.program.functions[function].facts.iter();
        let mut before_call =
            facts.take_while(|fact| !matches!(fact, Fact::Call(call) if call.callee == function));
        before_call.any(|fact| match *fact {
            Fact::Subscript { array: stored, index: at, is_write: true, .. } => {
                stored == array && at == Term::Near(index, 0)
            }
            _ => false,
        })
    }

    /// Whether a range from one parameter to another leaves out its end: then the function passes
    /// one position to itself both as an end and as a start, or its loops stop short of the end.
    pub fn is_half_open(&self, function: FunctionId, start: usize, end: usize) -> bool {
        let passed = |at: usize| {
            let own = self.calls_by(function).filter(move |call| call.callee == function);
            own.map(move |call| call.arguments[at]).filter(|term| term.names().next().is_some())
        };
        passed(start).any(|term| passed(end).any(|other| other == term))
            || self.stops_short_of(function, end)
    }

    fn stops_short_of(&self, id: FunctionId, end: usize) -> bool {
        let function = &self.program.functions[id];
        let is_pointer = function.variables[end].ty.pointee().is_some();
        let end = Term::Near(Name::Local(id, end), 0);
        let verdicts = function.facts.iter().filter_map(|fact| match *fact {
            Fact::Compare(Term::Near(Name::Local(_, local), _), comparison, limit)
                if limit == end && local >= function.arguments =>
            {
                Some(matches!(comparison, Comparison::Less | Comparison::GreaterOrEqual))
            }
            Fact::Subscript { index, .. } | Fact::Assign { value: index, .. } if index == end => {
                Some(false)
            }
            Fact::Subscript { array, .. } if Term::Near(array, 0) == end => Some(false),
            _ => None,
        });
        verdicts.reduce(|all, this| all && this).unwrap_or(is_pointer)
    }

    pub fn effects(&self, function: FunctionId) -> &Effects {
        self.effects[function].get_or_init(|| {
            let (mut effects, mut seen, mut waiting) =
                (Effects::default(), BTreeSet::from([function]), vec![function]);
            while let Some(next) = waiting.pop() {
                for fact in &self.program.functions[next].facts {
                    match fact {
                        Fact::Uses(name) => _ = effects.uses.insert(*name),
                        Fact::Changes(name) => _ = effects.changes.insert(*name),
                        Fact::WritesMemory => effects.writes_memory = true,
                        Fact::TakesNext => effects.takes_next = true,
                        Fact::Call(call) => {
                            effects.is_recursive |= call.callee == function;
                            waiting.extend(seen.insert(call.callee).then_some(call.callee));
                        }
                        _ => {}
                    }
                }
            }
            effects
        })
    }
}

fn calls_in(facts: &[Fact]) -> impl Iterator<Item = &CallFact> {
    facts.iter().filter_map(|fact| if let Fact::Call(call) = fact { Some(call) } else { None })
}

fn all_facts(program: &Program) -> impl Iterator<Item = &Fact> {
    program.functions.iter().flat_map(|function| &function.facts)
}

/// Gives `pass_on` every call, again and again until it says that nothing was new.
fn spread(program: &Program, mut pass_on: impl FnMut(&CallFact) -> bool) {
    for _ in 0..MOST_ROUNDS {
        let calls = program.functions.iter().flat_map(|function| calls_in(&function.facts));
        if calls.filter(|call| pass_on(call)).count() == 0 {
            break;
        }
    }
}

impl CallFact {
    /// Each parameter, with its argument.
    fn bindings(&self) -> impl Iterator<Item = (Name, Term)> {
        self.arguments.iter().enumerate().map(|(id, term)| (Name::Local(self.callee, id), *term))
    }

    /// What the caller has for a term of the callee's.
    fn outside(&self, term: Term) -> Term {
        match term {
            Term::Near(Name::Local(function, id), by) if function == self.callee => {
                self.arguments.get(id).map_or(Term::Other, |argument| argument.plus(by))
            }
            other => other,
        }
    }

    /// The caller's name for an array of the callee's, if it starts at the same element.
    fn outer_name(&self, name: Name) -> Option<Name> {
        if let Term::Near(outer, 0) = self.outside(Term::Near(name, 0)) {
            Some(outer)
        } else {
            None
        }
    }
}
