//! Finds the structs that are nodes, and which of their links only lead back.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{all_facts, calls_in};
use crate::bytecode::Program;
use crate::bytecode::facts::{Fact, Name, Term};
use crate::ir::{Field, Length, Type};

/// Of an array of links, as in a trie, this many are followed.
const MOST_IN_ARRAY: u64 = 128;

#[derive(Debug)]
pub struct NodeType {
    pub id: usize,
    pub links: Vec<Link>,
    /// The other members.
    pub values: Vec<Field>,
}

#[derive(Debug)]
pub struct Link {
    pub name: Rc<str>,
    pub offset: u64,
    /// Whether it mirrors the others, as `prev` and `parent` do.
    pub leads_back: bool,
}

pub fn find(program: &Program) -> BTreeMap<usize, NodeType> {
    let (mirrors, walked, descents) = (mirrors(program), walked(program), descents(program));
    let node_type = |id: usize| {
        let (mut links, mut values) = (Vec::new(), Vec::new());
        let is_link = |ty: &Type| ty.pointee() == Some(&Type::Struct(id));
        let link = |name: String, offset| Link { name: name.into(), offset, leads_back: false };
        for field in program.structs.fields(id) {
            match &field.ty {
                ty if is_link(ty) => links.push(link(field.name.to_string(), field.offset)),
                Type::Array(element, Length::Fixed(count)) if is_link(element) => {
                    let each =
                        |index| link(format!("{}[{index}]", field.name), field.offset + 8 * index);
                    links.extend((0..MOST_IN_ARRAY.min(*count)).map(each));
                }
                _ => values.push(field.clone()),
            }
        }
        // What speaks for a link's leading back, the weightiest first.
        let merit = |link: &Link| {
            let name = Name::Member(id, link.offset);
            // A threaded tree mirrors its links too, but goes down both.
            let mirrored = mirrors.get(&name).filter(|_| !descents.contains(&name))?;
            Some((mirrored.len(), !walked.contains(&name)))
        };
        if let Some(back) =
            links.iter_mut().filter(|link| merit(link).is_some()).max_by_key(|link| merit(link))
        {
            back.leads_back = true;
        }
        (!links.is_empty()).then_some((id, NodeType { id, links, values }))
    };
    (0..program.structs.count())
        .filter(|&id| program.structs.kind(id).shows_members())
        .filter_map(node_type)
        .collect()
}

/// For each link, those that it is set opposite to, as in `p->next = q; q->prev = p`.
fn mirrors(program: &Program) -> BTreeMap<Name, BTreeSet<Name>> {
    let mut mirrors = BTreeMap::<_, BTreeSet<_>>::new();
    for function in &program.functions {
        let mut set = BTreeMap::<_, BTreeSet<Name>>::new();
        for fact in &function.facts {
            let Fact::Link { owner, member, target } = *fact else { continue };
            for &other in
                set.get(&(target, owner)).into_iter().flatten().filter(|it| **it != member)
            {
                mirrors.entry(member).or_default().insert(other);
                mirrors.entry(other).or_default().insert(member);
            }
            set.entry((owner, target)).or_default().insert(member);
        }
    }
    mirrors
}

/// What is assigned to a local or passed in a call, as a link is that a pointer moves along.
fn walked(program: &Program) -> BTreeSet<Name> {
    let mut walked = BTreeSet::new();
    for fact in all_facts(program) {
        match *fact {
            Fact::Assign { name: Name::Local(..), value: Term::Near(link, 0) } => {
                _ = walked.insert(link);
            }
            Fact::Call(ref call) => walked.extend(call.arguments.iter().flat_map(|it| it.names())),
            _ => {}
        }
    }
    walked
}

/// The links that a function passes to itself, where it does so with more than one.
fn descents(program: &Program) -> BTreeSet<Name> {
    let of_function = |id: usize| {
        let own = calls_in(&program.functions[id].facts).filter(|call| call.callee == id);
        let names = own.flat_map(|call| &call.arguments).flat_map(|term| term.names());
        let links: BTreeSet<_> = names.filter(|name| matches!(name, Name::Member(..))).collect();
        (links.len() > 1).then_some(links)
    };
    (0..program.functions.len()).filter_map(of_function).flatten().collect()
}
