//! The tree of the calls that some rows show, which may be any stretches of a run.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{CallTree, Event, TreeBuilder};
use crate::trace::{Frame, Row, Stack};

/// A tree, and where the rows are in it.
pub struct RowTree {
    /// It has nothing that was printed. Frames that no row shows are an [`Event::Cut`].
    pub tree: CallTree,
    /// For each row, the position of the call whose frame is on top.
    pub running: Vec<Option<usize>>,
    /// For each node, the index of the first row in which it is on the stack.
    pub first_rows: Vec<usize>,
}

impl RowTree {
    pub fn new(rows: &[Row]) -> Self {
        let (mut builder, mut running, mut first_rows) = (TreeBuilder::default(), vec![], vec![]);
        for (index, row) in rows.iter().enumerate() {
            if index == 0 || row.gap.is_some() {
                let stretch = rows[index..].chunk_by(|_, next| next.gap.is_none()).next();
                let lasting = row.gap.map_or(0, |gap| gap.lasting_frames);
                builder.resume(lasting, &already_open(stretch.unwrap_or_default()));
            }
            first_rows.resize(builder.nodes.len(), index);
            let top = builder.open.last().map(|(position, _)| *position);
            running.push(top);
            if let Some(Event::Call(call)) = top.map(|top| &mut builder.nodes[top].event) {
                call.is_folded |= row.is_folded;
            }
            builder.end_row(&row.end, false);
        }
        first_rows.resize(builder.nodes.len(), rows.len());
        Self { tree: CallTree { nodes: builder.finish(), failure: None }, running, first_rows }
    }
}

impl TreeBuilder {
    /// Goes on at a stack with these `frames`, of which the `lasting` lowest are the calls that are open.
    fn resume(&mut self, lasting: usize, frames: &BTreeMap<usize, &Rc<Frame>>) {
        let mut below = 0;
        let kept = self.open.iter().take_while(|(node, _)| {
            // Frames that were cut are one node, which has to go once any of them is shown.
            let (end, is_shown) = match self.nodes[*node].event {
                Event::Cut(count) => {
                    let end = below + count as usize;
                    (end, frames.range(below..end).next().is_some())
                }
                _ => (below + 1, false),
            };
            let stays = end <= lasting && !is_shown;
            below = if stays { end } else { below };
            stays
        });
        let kept = kept.count();
        self.open.truncate(kept);
        for (&position, &frame) in frames.range(below..) {
            if position > below {
                self.add(Event::Cut((position - below) as u128));
                self.open.push((self.nodes.len() - 1, None));
            }
            self.push(frame.clone(), false);
            below = position + 1;
        }
    }
}

/// The frames on the stack in the first row, by position. Where that stack is cut in the middle,
/// later rows show more of them as it shrinks.
fn already_open(rows: &[Row]) -> BTreeMap<usize, &Rc<Frame>> {
    let (mut frames, mut lowest) = (BTreeMap::new(), usize::MAX);
    for row in rows {
        lowest = lowest.min(row.level());
        for (index, frame) in row.stack.frames.iter().enumerate() {
            let position = Stack::position(index, row.stack.omitted);
            if position < lowest {
                frames.entry(position).or_insert(frame);
            }
        }
    }
    frames
}

#[cfg(test)]
mod tests {
    use super::RowTree;
    use crate::session::compiled;
    use crate::trace::{Excerpt, Host, Plan, Tracer};

    const PROGRAM: &str = "void f(int depth, int id) {
        if (depth) f(depth - 1, 2 * id);
        if (depth && depth % 5 == 1) f(depth - 1, 2 * id + 1);
    }";

    #[test]
    fn across_gaps_each_row_stands_at_its_own_call_and_none_is_drawn_twice() {
        let mut random = fastrand::Rng::with_seed(16);
        for depth in [7, 22].repeat(40) {
            let program = compiled(&format!("{PROGRAM} int main() {{ f({depth}, 1); }}"));
            let starts = std::iter::repeat_with(|| random.u32(1..depth * 6)).take(4);
            let list: Vec<_> = starts.map(|start| format!("{start}..{}", start + 9)).collect();
            let (mut tracer, host) = (Tracer::new(Plan::new(program)), Host::default());
            let ranges = format!("2,{}", list.join(",")).parse().unwrap();
            let rows = host.finish(Excerpt::collect(&mut tracer, &ranges, 99, &host)).unwrap().rows;
            let RowTree { tree, running, .. } = RowTree::new(&rows);
            let id = |node: usize| {
                let id = tree.nodes[node].call()?.frame.parameters[1].value.to_string();
                id.parse::<u64>().ok()
            };
            for (row, node) in rows.iter().zip(running) {
                let call = node.and_then(|node| tree.nodes[node].call());
                assert_eq!(call.map(|it| &it.frame.parameters), row.top().map(|it| &it.parameters));
            }
            for (node, parent) in tree.nodes.iter().map(|node| node.parent).enumerate() {
                let ids = id(node).zip(parent.and_then(id));
                assert!(ids.is_none_or(|(own, parent)| own / 2 == parent), "{list:?}");
            }
            // In a stack that is cut, a frame cannot always be known again.
            let ids: std::collections::BTreeSet<_> = (0..tree.nodes.len()).map(id).collect();
            assert!(depth > 7 || ids.len() == tree.nodes.len(), "{list:?}");
        }
    }
}
