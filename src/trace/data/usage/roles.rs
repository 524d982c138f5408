//! Finds the arrays that are used as a stack, a queue, a heap or a board of queens.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::indexes::Indexes;
use super::{all_facts, spread};
use crate::bytecode::Program;
use crate::bytecode::facts::{Fact, Name, Term};
use crate::ir::{Comparison, Word};

/// An `end` is the position after the last element.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Role {
    /// Where the index starts at 0 and is stepped before a push, element 0 is never used.
    Stack {
        start: Word,
        end: Term,
    },
    Queue {
        start: Term,
        end: Term,
    },
    /// A tree, in which the children of `i` are found by doubling `i`.
    Heap {
        root: Word,
        end: Term,
    },
    /// Each element is a row, and holds the column of its queen.
    Board {
        first_row: Word,
        first_column: Word,
        end: Term,
    },
}

/// How the code steps its indexes, and what it does at them.
#[derive(Default)]
struct Stepping {
    /// Each variable that is stepped, and whether upwards.
    steps: BTreeSet<(Name, bool)>,
    /// For an array and whether it is written, each index, and how far from it the next access is.
    accesses: BTreeMap<(Name, bool), BTreeMap<Name, Word>>,
    /// The arrays that are also written in some other way.
    shuffled: BTreeSet<Name>,
}

pub fn find(program: &Program, indexes: &Indexes) -> FxHashMap<Name, Role> {
    let (stepping, known) = (Stepping::new(program), Known::new(program));
    let mut roles = FxHashMap::default();
    for fact in all_facts(program) {
        match *fact {
            Fact::Diagonal { array } => {
                _ = roles.entry(array).or_insert_with(|| known.board(array, indexes));
            }
            Fact::Assign { name, value: Term::Child(_, by) } => {
                for &(array, _) in indexes.get(&name).into_iter().flatten() {
                    let root = Word::from(by == 0);
                    roles.entry(array).or_insert(Role::Heap { root, end: known.end_of(name).0 });
                }
            }
            Fact::Subscript { array, index: Term::Child(parent, by), .. }
                if indexes.get(&parent).is_some_and(|arrays| arrays.contains(&(array, 0)))
                    && stepping.has_access(array, parent) =>
            {
                roles.entry(array).or_insert(Role::Heap {
                    root: Word::from(by == 0),
                    end: known.end_of(parent).0,
                });
            }
            _ => {}
        }
    }
    spread(program, |call| {
        let is_new = |&(parameter, _): &(Name, Term)| {
            let (Some(role), Some(outer)) =
                (roles.get(&parameter).copied(), call.outer_name(parameter))
            else {
                return false;
            };
            let role = match role {
                Role::Heap { root, end } => Role::Heap { root, end: call.outside(end) },
                Role::Board { first_row, first_column, end } => {
                    Role::Board { first_row, first_column, end: call.outside(end) }
                }
                other => other,
            };
            !roles.contains_key(&outer) && roles.insert(outer, role).is_none()
        };
        call.bindings().filter(is_new).count() > 0
    });
    for &(array, _) in stepping.accesses.keys() {
        if let Some(role) = stepping.role(array, &known) {
            roles.entry(array).or_insert(role);
        }
    }
    roles
}

impl Stepping {
    fn new(program: &Program) -> Self {
        let mut stepping = Self::default();
        for facts in program.functions.iter().map(|function| &function.facts) {
            for (at, fact) in facts.iter().enumerate() {
                match *fact {
                    Fact::Step { name, is_up } => _ = stepping.steps.insert((name, is_up)),
                    Fact::Subscript {
                        array,
                        dimension: 0,
                        index: Term::Near(name, by),
                        is_write,
                    } => {
                        let accesses = stepping.accesses.entry((array, is_write)).or_default();
                        accesses.entry(name).or_insert_with(|| {
                            by.saturating_add(follows_step(facts, at, name).into())
                        });
                    }
                    Fact::Subscript { array, is_write: true, .. } => {
                        _ = stepping.shuffled.insert(array);
                    }
                    Fact::Store { array, value } if value == Term::Element(array) => {
                        _ = stepping.shuffled.insert(array);
                    }
                    _ => {}
                }
            }
        }
        spread(program, |call| {
            let is_pointer = |name| match name {
                Name::Local(function, id) => {
                    program.functions[function].variables[id].ty.pointee().is_some()
                }
                _ => true,
            };
            let outer = |name| call.outer_name(name).filter(|_| is_pointer(name));
            let before = stepping.size();
            for (inner, outer_name) in
                call.bindings().filter_map(|(inner, _)| Some((inner, outer(inner)?)))
            {
                stepping.pass_on(inner, outer_name, outer);
            }
            stepping.size() > before
        });
        stepping
    }

    /// What is done to a parameter is done to the variable that it points to.
    fn pass_on(&mut self, parameter: Name, variable: Name, outer: impl Fn(Name) -> Option<Name>) {
        for is_up in [true, false] {
            if self.steps.contains(&(parameter, is_up)) {
                self.steps.insert((variable, is_up));
            }
        }
        for is_write in [true, false] {
            let accesses = self.accesses.get(&(parameter, is_write)).cloned().unwrap_or_default();
            for (index, by) in accesses {
                match outer(index).filter(|_| index != parameter) {
                    Some(index) => {
                        let known = self.accesses.entry((variable, is_write)).or_default();
                        known.entry(index).or_insert(by);
                    }
                    None => self.shuffled.extend(is_write.then_some(variable)),
                }
            }
        }
    }

    fn size(&self) -> usize {
        self.steps.len() + self.accesses.len()
    }

    fn has_access(&self, array: Name, index: Name) -> bool {
        [true, false].iter().any(|&is_write| {
            self.accesses.get(&(array, is_write)).is_some_and(|it| it.contains_key(&index))
        })
    }

    /// Whether a local index reads an array that `rear` does not fill, as that of a merge does.
    fn reads_elsewhere(&self, index: Name, rear: Name) -> bool {
        let is_filled =
            |array| self.accesses.get(&(array, true)).is_some_and(|it| it.contains_key(&rear));
        matches!(index, Name::Local(..))
            && self.accesses.iter().any(|(&(array, is_write), indexes)| {
                !is_write && indexes.contains_key(&index) && !is_filled(array)
            })
    }

    fn role(&self, array: Name, known: &Known) -> Option<Role> {
        let goes = |name, is_up| self.steps.contains(&(name, is_up));
        // A pointer is an index into its own array only if it is stepped.
        let writers = self.accesses.get(&(array, true))?.iter();
        let mut writers = writers.filter(|&(&name, _)| name != array || goes(name, true));
        let (&rear, &by) = writers
            .next()
            .filter(|_| writers.next().is_none() && !self.shuffled.contains(&array))?;
        let end = Some(Term::Near(rear, by)).filter(|_| goes(rear, true))?;
        if goes(rear, false) {
            let starts_at_zero = known
                .starts
                .get(&rear)
                .map_or(matches!(rear, Name::Static(_)), |start| *start == 0);
            return Some(Role::Stack { start: Word::from(by > 0 && starts_at_zero), end });
        }
        let is_front = |&(&name, _): &(&Name, &Word)| {
            name != rear
                && goes(name, true)
                && !goes(name, false)
                && known.are_compared(name, rear)
                && !self.reads_elsewhere(name, rear)
        };
        let (&front, &by) = self.accesses.get(&(array, false))?.iter().find(is_front)?;
        Some(Role::Queue { start: Term::Near(front, by), end })
    }
}

/// Whether the step up of `name` that is nearest to the fact `at` comes before it.
fn follows_step(facts: &[Fact], at: usize, name: Name) -> bool {
    const FURTHEST: usize = 40;
    let is_step = |fact: &Fact| matches!(*fact, Fact::Step { name: it, is_up: true } if it == name);
    let before = facts[..at].iter().rev().take(FURTHEST).position(is_step);
    let after = facts[at + 1..].iter().take(FURTHEST).position(is_step);
    before.is_some_and(|before| after.is_none_or(|after| before < after))
}

/// Where variables start, and what they are compared with.
#[derive(Default)]
struct Known {
    /// The least constant that each is given.
    starts: BTreeMap<Name, Word>,
    comparisons: BTreeMap<Name, Vec<(Term, Comparison, Term)>>,
    /// The first variable that is stored in each array.
    stored: BTreeMap<Name, Name>,
    passed_to: BTreeMap<Name, Vec<Name>>,
}

impl Known {
    fn new(program: &Program) -> Self {
        let mut known = Self::default();
        for fact in all_facts(program) {
            match *fact {
                Fact::Assign { name, value: Term::Constant(start) } => {
                    let least = known.starts.entry(name).or_insert(start);
                    *least = start.min(*least);
                }
                Fact::Compare(left, comparison, right) => {
                    for name in left.names().chain(right.names()) {
                        known.comparisons.entry(name).or_default().push((left, comparison, right));
                    }
                }
                Fact::Store { array, value: Term::Near(name, 0) } => {
                    _ = known.stored.entry(array).or_insert(name);
                }
                Fact::Call(ref call) => {
                    for (parameter, outer) in
                        call.bindings().filter_map(|(it, _)| Some((it, call.outer_name(it)?)))
                    {
                        known.passed_to.entry(parameter).or_default().push(outer);
                    }
                }
                _ => {}
            }
        }
        known
    }

    fn are_compared(&self, one: Name, other: Name) -> bool {
        let mut comparisons = self.comparisons.get(&one).into_iter().flatten();
        comparisons
            .any(|(left, _, right)| left.names().chain(right.names()).any(|name| name == other))
    }

    /// The position that an index is tested for staying below, and whether the test names the one before it.
    fn end_of(&self, index: Name) -> (Term, bool) {
        let mut tests = self.comparisons.get(&index).into_iter().flatten();
        let end = tests.find_map(|&(left, comparison, right)| {
            let is_last = matches!(comparison, Comparison::LessOrEqual | Comparison::Greater);
            (left.names().eq([index]) && matches!(right, Term::Near(..) | Term::Constant(2..)))
                .then(|| (right.plus(is_last.into()), is_last || matches!(right, Term::Near(_, 1))))
        });
        end.unwrap_or((Term::Other, false))
    }

    /// The test for a diagonal may be in a helper, so this also looks at what its callers call the array.
    fn board(&self, array: Name, indexes: &Indexes) -> Role {
        let names: Vec<_> = [array]
            .into_iter()
            .chain(self.passed_to.get(&array).into_iter().flatten().copied())
            .collect();
        let first_column = names.iter().find_map(|name| self.starts.get(self.stored.get(name)?));
        // The row is the index that is tested for the end, and that no loop starts.
        let is_row = |name: &&Name| {
            !self.starts.contains_key(name)
                && indexes
                    .get(name)
                    .is_some_and(|arrays| names.iter().any(|it| arrays.contains(&(*it, 0))))
        };
        let ends = self.comparisons.keys().filter(is_row).map(|row| self.end_of(*row));
        let (end, is_from_one) =
            ends.into_iter().find(|(end, _)| *end != Term::Other).unwrap_or((Term::Other, false));
        Role::Board {
            first_row: is_from_one.into(),
            first_column: first_column.map_or(is_from_one, |&first| first == 1).into(),
            end,
        }
    }
}
