//! Finds the variables that index an array, or from which an index is computed.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::{all_facts, spread};
use crate::bytecode::Program;
use crate::bytecode::facts::{Fact, Name, Term};

/// A variable in an index further from it than this, as in `c - 'a'`, is no position.
const FURTHEST: u64 = 2;
/// A variable is a position in at most this many arrays.
const MOST_ARRAYS: usize = 16;

pub type Indexes = FxHashMap<Name, BTreeSet<(Name, usize)>>;

pub fn find(program: &Program) -> Indexes {
    let (mut indexes, mut sources) = (Indexes::default(), FxHashMap::<_, BTreeSet<_>>::default());
    for fact in all_facts(program) {
        if let Fact::Assign { name, value } = *fact {
            sources.entry(name).or_default().extend(positions(value));
        }
    }
    // Adds a position, and those that it is computed from. Returns whether it is new.
    let add = |indexes: &mut Indexes, name: Name, array: (Name, usize)| {
        let (mut waiting, mut is_new) = (vec![name], false);
        while let Some(next) = waiting.pop() {
            let arrays = indexes.entry(next).or_default();
            if next != array.0 && arrays.len() < MOST_ARRAYS && arrays.insert(array) {
                is_new = true;
                waiting.extend(sources.get(&next).into_iter().flatten());
            }
        }
        is_new
    };
    for fact in all_facts(program) {
        if let Fact::Subscript { array, dimension, index, .. } = *fact {
            positions(index).for_each(|name| _ = add(&mut indexes, name, (array, dimension)));
        }
    }
    let active = active(program);
    spread(program, |call| {
        let arrays_of = |name| indexes.get(&name).into_iter().flatten().copied();
        let inner_name =
            |array| match call.bindings().find(|(_, term)| *term == Term::Near(array, 0)) {
                Some((parameter, _)) => Some(parameter),
                None => (!matches!(array, Name::Local(..))).then_some(array),
            };
        let mut found = Vec::new();
        for (parameter, argument) in call.bindings() {
            for name in positions(argument) {
                found.extend(arrays_of(parameter).filter_map(|(array, dimension)| {
                    Some((name, (call.outer_name(array)?, dimension)))
                }));
                let inward = arrays_of(name).filter(|_| active.contains(&parameter));
                found.extend(inward.filter_map(|(array, dimension)| {
                    Some((parameter, (inner_name(array)?, dimension)))
                }));
            }
        }
        found.into_iter().filter(|&(name, array)| add(&mut indexes, name, array)).count() > 0
    });
    indexes
}

/// The variables that are tested or computed with, and not only handed down a recursion as they are.
fn active(program: &Program) -> BTreeSet<Name> {
    let terms = all_facts(program).flat_map(|fact| match *fact {
        Fact::Compare(left, _, right) => vec![left, right],
        Fact::Assign { value, .. } => vec![value],
        Fact::Call(ref call) => {
            let changed = call.bindings().filter(|&(it, term)| term != Term::Near(it, 0));
            changed.map(|(_, term)| term).collect()
        }
        _ => Vec::new(),
    });
    terms.flat_map(Term::names).collect()
}

fn positions(term: Term) -> impl Iterator<Item = Name> {
    term.names().filter(move |_| !matches!(term, Term::Near(_, by) if by.unsigned_abs() > FURTHEST))
}

/// For each array, in how many dimensions it is given an index that varies, here or in a callee.
pub fn dimensions(program: &Program) -> FxHashMap<Name, usize> {
    let mut dimensions = FxHashMap::default();
    let raise = |dimensions: &mut FxHashMap<Name, usize>, array, count: usize| {
        let known = dimensions.entry(array).or_default();
        std::mem::replace(known, count.max(*known)) < count
    };
    for fact in all_facts(program) {
        if let Fact::Subscript { array, dimension, index, .. } = *fact
            && !matches!(index, Term::Constant(_))
            && index.names().all(|name| name != array)
        {
            raise(&mut dimensions, array, dimension + 1);
        }
    }
    spread(program, |call| {
        let is_new = |(parameter, argument): &(Name, Term)| {
            let count = dimensions.get(parameter).copied();
            count
                .zip(argument.names().next())
                .is_some_and(|(count, array)| raise(&mut dimensions, array, count))
        };
        call.bindings().filter(is_new).count() > 0
    });
    dimensions
}
