//! Finds the structs that are nodes, and which of their links only lead back.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::calls_in;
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
    let (mirrors, descents) = (mirrors(program), descents(program));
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
        // A threaded tree mirrors its links too, but goes down both.
        let claim = |link: &Link| {
            let name = Name::Member(id, link.offset);
            let is_forward = matches!(&mirrors.get(&name), Some((_, true)));
            Some((mirrors.get(&name).filter(|_| !descents.contains(&name))?.0.len(), !is_forward))
        };
        if let Some(back) =
            links.iter_mut().filter(|link| claim(link).is_some()).max_by_key(|link| claim(link))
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

/// For each link, those that it is set opposite to, as in `p->next = q; q->prev = p`, and whether
/// a pointer is ever moved along it.
fn mirrors(program: &Program) -> BTreeMap<Name, (BTreeSet<Name>, bool)> {
    let (mut mirrors, mut walked) = (BTreeMap::<_, (BTreeSet<_>, bool)>::new(), BTreeSet::new());
    for function in &program.functions {
        let mut set = BTreeMap::<_, BTreeSet<Name>>::new();
        for fact in &function.facts {
            match *fact {
                Fact::Link { owner, member, target } => {
                    for &other in
                        set.get(&(target, owner)).into_iter().flatten().filter(|it| **it != member)
                    {
                        mirrors.entry(member).or_default().0.insert(other);
                        mirrors.entry(other).or_default().0.insert(member);
                    }
                    set.entry((owner, target)).or_default().insert(member);
                }
                Fact::Assign { name: Name::Local(..), value: Term::Near(link, 0) } => {
                    _ = walked.insert(link);
                }
                Fact::Call(ref call) => {
                    walked.extend(call.arguments.iter().flat_map(|it| it.names()));
                }
                _ => {}
            }
        }
    }
    for (link, (_, is_walked)) in &mut mirrors {
        *is_walked = walked.contains(link);
    }
    mirrors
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
