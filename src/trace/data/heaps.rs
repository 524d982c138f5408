//! Sets out an array as the tree that doubling an index makes of it.

use std::ops::Range;

use super::found::FoundArray;
use super::usage::Role;
use super::{Life, Link, Node, Nodes, Snapshot, Target};
use crate::ir::Word;

const MOST_NODES: usize = 15;

impl Snapshot<'_> {
    pub(super) fn heap(&self, array: &FoundArray) -> Nodes {
        let Range { start: root, end } = self.heap_part(array);
        let shown = root..end.min(root + self.plan.room_for(MOST_NODES) as Word);
        let id = |index| format!("{}[{index}]", array.name).into();
        let target = |index: Word| match index {
            _ if shown.contains(&index) => Target::Node((index - root) as usize),
            _ if (root..end).contains(&index) => Target::Cut(id(index)),
            _ => Target::Null(self.machine.program().spelling.null()),
        };
        let at = |number| {
            self.positions(array, 0, number)
                .into_iter()
                .find(|it| it.parameter.is_some())
                .map(|it| it.marker.index)
        };
        let path: Vec<_> = (1..=self.focus.frames.len()).map(at).collect();
        let node = |index: Word| {
            let cell = self.element(array, index);
            let link = |(member, side): (&str, Word)| Link {
                member: member.into(),
                target: target(2 * index + side - root),
                leads_back: false,
                is_changed: false,
            };
            Node {
                id: id(index),
                value: cell.value,
                links: [("left", 1), ("right", 2)].map(link).into(),
                letter: None,
                life: Life::Alive,
                is_changed: cell.is_changed,
                is_on_path: path.contains(&Some(index)),
                is_current: path.last() == Some(&Some(index)),
            }
        };
        Nodes { kind: None, nodes: shown.clone().map(node).collect(), pins: Vec::new() }
    }

    /// The indexes that are in the heap. Where the shape was only asked for, an unset first element is left out.
    pub(super) fn heap_part(&self, array: &FoundArray) -> Range<Word> {
        let root = match self.role(array) {
            Some(Role::Heap { root, .. }) => root,
            _ => Word::from(self.bytes(array.address, array.stride).is_none()),
        };
        let end = self.measure(array, |role| match role {
            Role::Heap { end, .. } => Some(end),
            _ => None,
        });
        root..end.unwrap_or(self.extent(array).0 as Word).clamp(0, array.length as Word)
    }
}
