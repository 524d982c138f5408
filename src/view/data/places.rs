//! Gives each node a column and a depth, and remembers them, so that nodes stay while links turn.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::trace::Row;
use crate::trace::data::{Form, Life, Node, Nodes, Shape, Thing};

/// With more nodes than this over all rows, none has a column kept for it while it is not there.
const MOST_KEPT: usize = 16;
/// The same for a list, whose nodes stand further apart.
const MOST_KEPT_IN_LIST: usize = 10;
/// A list with more links than this that pass other nodes is set out afresh.
const MOST_ARCS: usize = 3;

/// For each type of node, the ids from left to right.
#[derive(Debug, Default)]
pub struct Places(BTreeMap<Option<usize>, Order>);

#[derive(Debug, Default)]
struct Order {
    ids: Vec<Rc<str>>,
    /// At which each was first seen.
    depths: BTreeMap<Rc<str>, usize>,
    has_overflowed: bool,
}

/// Each list has an entry for each node.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Layout {
    pub columns: Vec<usize>,
    pub depths: Vec<usize>,
    /// In a tree, the node that it hangs from. Any other link is drawn as an extra.
    pub parents: Vec<Option<usize>>,
}

impl Places {
    /// Having seen all rows, it can keep room for the nodes that are yet to come. They get the
    /// places that they have where most is linked, and not those at which they first turn up.
    pub fn for_rows(rows: &[Row]) -> Self {
        let links = |thing: &&Thing| match &thing.form {
            Form::Nodes(nodes) => nodes.nodes.iter().flat_map(Node::successors).count(),
            _ => 0,
        };
        let mut later: Vec<_> = rows.iter().skip(1).flat_map(|row| &row.data).collect();
        later.sort_by_cached_key(|thing| Reverse(links(thing)));
        let mut places = Self::default();
        for thing in rows.iter().take(1).flat_map(|row| &row.data).chain(later) {
            places.lay_out(thing);
        }
        places
    }

    pub(super) fn lay_out(&mut self, thing: &Thing) -> Layout {
        let Form::Nodes(nodes) = &thing.form else { return Layout::default() };
        let is_list = thing.shape == Shape::List;
        let (natural, mut layout) = if is_list { chains(nodes) } else { in_order(nodes) };
        let order = self.0.entry(nodes.kind).or_default();
        order.learn(&natural.iter().map(|&node| &nodes.nodes[node].id).collect::<Vec<_>>());
        order.has_overflowed |=
            order.ids.len() > if is_list { MOST_KEPT_IN_LIST } else { MOST_KEPT };
        let (kept, depths) = (order.columns(nodes), order.depths(nodes, &layout));
        if is_list {
            if arcs(nodes, &kept) <= MOST_ARCS {
                layout.columns = kept;
            }
        } else {
            let trees: Vec<_> =
                natural.chunk_by(|&one, &next| layout.root(one) == layout.root(next)).collect();
            if trees.iter().all(|tree| tree.is_sorted_by_key(|&node| kept[node])) {
                layout.columns = kept;
                layout.hang(trees, &depths);
            }
        }
        layout
    }
}

impl Order {
    /// One for each node.
    fn columns(&self, nodes: &Nodes) -> Vec<usize> {
        let kept = nodes.nodes.iter().map(|node| self.ids.iter().position(|id| *id == node.id));
        let kept: Vec<_> = kept.map(Option::unwrap_or_default).collect();
        let rank = |column| kept.iter().filter(|other| *other < column).count();
        if self.has_overflowed { kept.iter().map(rank).collect() } else { kept }
    }

    fn depths(&mut self, nodes: &Nodes, layout: &Layout) -> Vec<usize> {
        self.depths.retain(|id, _| self.ids.contains(id));
        let depths = nodes.nodes.iter().zip(&layout.depths);
        depths.map(|(node, &now)| *self.depths.entry(node.id.clone()).or_insert(now)).collect()
    }

    /// A new node goes after the one that now comes before it.
    fn learn(&mut self, ids: &[&Rc<str>]) {
        let position = |known: &[Rc<str>], id: &Rc<str>| known.iter().position(|it| it == id);
        let mut next = ids.iter().find_map(|id| position(&self.ids, id)).unwrap_or(self.ids.len());
        for &id in ids {
            let at = position(&self.ids, id).unwrap_or_else(|| {
                self.ids.insert(next, id.clone());
                next
            });
            next = at + 1;
        }
        if self.ids.len() > 4 * MOST_KEPT {
            self.ids.retain(|id| ids.contains(&id));
        }
    }
}

impl Layout {
    fn in_a_row(order: &[usize], depths: Vec<usize>, parents: Vec<Option<usize>>) -> Self {
        let mut columns = vec![0; order.len()];
        for (column, &node) in order.iter().enumerate() {
            columns[node] = column;
        }
        Self { columns, depths, parents }
    }

    /// Without the columns that are kept for nodes of other rows, if there are any.
    pub fn packed(&self) -> Option<Self> {
        let packed = Self::in_a_row(&self.order(), self.depths.clone(), self.parents.clone());
        (packed != *self).then_some(packed)
    }

    fn root(&self, node: usize) -> usize {
        std::iter::successors(Some(node), |it| self.parents[*it]).last().unwrap_or(node)
    }

    /// Hangs each tree at the depth that its root is known by, as a new leaf is before it is
    /// linked, or as far under that as it takes to be clear of the larger ones.
    fn hang(&mut self, mut trees: Vec<&[usize]>, known: &[usize]) {
        trees.sort_by_key(|tree| Reverse(tree.len()));
        let wanted: Vec<_> = trees.iter().map(|tree| known[self.root(tree[0])]).collect();
        let highest = wanted.iter().copied().min().unwrap_or(0);
        let mut hung = Vec::new();
        for (tree, wanted) in trees.into_iter().zip(wanted) {
            let is_clear = |by: &usize| {
                let meets = |one: usize, other: usize| {
                    let (own, theirs) = (self.reach(one), self.reach(other));
                    self.depths[one] + by == self.depths[other]
                        && own.0 < theirs.1
                        && theirs.0 < own.1
                };
                !tree.iter().any(|&one| hung.iter().any(|&other| meets(one, other)))
            };
            let by = (wanted - highest..usize::MAX).find(is_clear).unwrap_or_default();
            for &node in tree {
                self.depths[node] += by;
            }
            hung.extend(tree);
        }
    }

    /// The first column that a node and its branches take, and the one after the last.
    fn reach(&self, node: usize) -> (usize, usize) {
        let family = (0..self.columns.len()).filter(|&it| self.parents[it] == Some(node));
        let (own, columns) = (self.columns[node], family.map(|it| self.columns[it]));
        columns.fold((own, own + 1), |(start, end), it| (start.min(it), end.max(it + 1)))
    }

    /// Whether no node stands between these two.
    pub fn are_neighbours(&self, one: usize, other: usize) -> bool {
        one != other && are_neighbours(&self.columns, one, other)
    }

    /// Whether no two nodes at one depth are in neighbouring columns.
    pub fn is_tight(&self) -> bool {
        let is_beside = |pair: &[usize]| {
            self.depths[pair[0]] == self.depths[pair[1]]
                && self.columns[pair[0]] + 1 == self.columns[pair[1]]
        };
        !self.order().windows(2).any(is_beside)
    }

    pub fn is_leaf(&self, node: usize) -> bool {
        !self.parents.contains(&Some(node))
    }

    /// The nodes from left to right.
    pub fn order(&self) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.columns.len()).collect();
        order.sort_by_key(|&node| self.columns[node]);
        order
    }
}

fn are_neighbours(columns: &[usize], one: usize, other: usize) -> bool {
    let between = columns[one].min(columns[other]) + 1..columns[one].max(columns[other]);
    !columns.iter().any(|column| between.contains(column))
}

fn arcs(nodes: &Nodes, columns: &[usize]) -> usize {
    let links = nodes
        .nodes
        .iter()
        .enumerate()
        .flat_map(|(from, node)| node.successors().map(move |(to, _)| (from, to)));
    links.filter(|&(from, to)| !are_neighbours(columns, from, to)).count()
}

/// The nodes to start from: those that no link leads to, and then the rest, for rings.
fn starts(nodes: &Nodes) -> impl Iterator<Item = usize> {
    let mut is_led_to = vec![false; nodes.nodes.len()];
    for (to, _) in nodes.nodes.iter().flat_map(Node::successors) {
        is_led_to[to] = true;
    }
    (0..nodes.nodes.len()).filter(move |&node| !is_led_to[node]).chain(0..nodes.nodes.len())
}

fn chains(nodes: &Nodes) -> (Vec<usize>, Layout) {
    let (count, mut order) = (nodes.nodes.len(), Vec::new());
    let is_freed = |node: &usize| nodes.nodes[*node].life == Life::Freed;
    for start in starts(nodes).filter(|node| !is_freed(node)) {
        let mut next = Some(start);
        while let Some(node) = next.filter(|node| !order.contains(node)) {
            order.push(node);
            next = nodes.nodes[node].successors().next().map(|(to, _)| to);
        }
    }
    // A freed node has no links left, and most likely stood after the last one made before it.
    let age = |node: usize| (nodes.nodes[node].id.len(), &nodes.nodes[node].id);
    for freed in (0..count).filter(is_freed) {
        let last = order.iter().rposition(|&node| age(node) < age(freed));
        order.insert(last.map_or(0, |last| last + 1), freed);
    }
    let layout = Layout::in_a_row(&order, vec![0; count], vec![None; count]);
    (order, layout)
}

/// Each node hangs from the highest that links to it, so a thread or a shared node is the extra.
fn in_order(nodes: &Nodes) -> (Vec<usize>, Layout) {
    let count = nodes.nodes.len();
    let (mut depths, mut parents, mut is_placed) =
        (vec![0; count], vec![None; count], vec![false; count]);
    let mut order = Vec::new();
    for root in starts(nodes) {
        if std::mem::replace(&mut is_placed[root], true) {
            continue;
        }
        let (mut tree, mut next) = (vec![root], 0);
        while let Some(&node) = tree.get(next) {
            for (child, _) in nodes.nodes[node].successors() {
                if !std::mem::replace(&mut is_placed[child], true) {
                    (depths[child], parents[child]) = (depths[node] + 1, Some(node));
                    tree.push(child);
                }
            }
            next += 1;
        }
        visit(root, nodes, &parents, &mut order);
    }
    let layout = Layout::in_a_row(&order, depths, parents);
    (order, layout)
}

/// Of two links the first is on the left, even if the other is null. Of more, half the children are.
fn visit(node: usize, nodes: &Nodes, parents: &[Option<usize>], order: &mut Vec<usize>) {
    let links = nodes.nodes[node].links.iter().filter(|link| !link.leads_back);
    let mut children: Vec<_> =
        links.map(|link| link.target.node().filter(|&it| parents[it] == Some(node))).collect();
    if children.len() > 2 {
        children.retain(Option::is_some);
    }
    let (left, right) = children.split_at(children.len() / 2);
    for (side, is_left) in [(left, true), (right, false)] {
        for &child in side.iter().flatten() {
            if !order.contains(&child) {
                visit(child, nodes, parents, order);
            }
        }
        order.extend(is_left.then_some(node));
    }
}

/// A lane for each span of columns, the shortest lowest, so that no two on a lane overlap.
pub fn lanes(spans: &[(usize, usize)]) -> Vec<usize> {
    let ordered = |&(one, other): &(usize, usize)| (one.min(other), one.max(other));
    let spans: Vec<_> = spans.iter().map(ordered).collect();
    let mut by_length: Vec<_> = (0..spans.len()).collect();
    by_length.sort_by_key(|&index| spans[index].1 - spans[index].0);
    let mut lanes = vec![0; spans.len()];
    for (done, &index) in by_length.iter().enumerate() {
        let overlaps = |other: &&usize| {
            spans[**other].0 <= spans[index].1 && spans[index].0 <= spans[**other].1
        };
        let taken: Vec<_> =
            by_length[..done].iter().filter(overlaps).map(|&other| lanes[other]).collect();
        lanes[index] = (0..=taken.len()).find(|lane| !taken.contains(lane)).unwrap_or_default();
    }
    lanes
}
