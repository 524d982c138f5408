//! Sets a tree's boxes side by side, in the manner of Reingold and Tilford: each subtree is moved
//! up to its neighbour's outline, and a parent is centred over its children. It takes linear time.

use crate::view::scene::{Area, Arrow, Id, Scene, Stroke};

pub struct Node {
    /// Every parent must come before its children.
    pub parent: Option<usize>,
    pub picture: Scene,
    /// Of the line from its parent, which gets the id `Id("edge", its position)`.
    pub edge: Stroke,
}

#[derive(Clone, Copy)]
pub struct Spacing {
    /// Around the whole tree.
    pub margin: usize,
    /// The least room between two nodes of a level.
    pub across: usize,
    /// The room between two levels.
    pub down: usize,
    pub edges: Edges,
}

#[derive(Clone, Copy)]
pub enum Edges {
    /// Down from the parent's foot until any taller node of its level is cleared, then to the child.
    Bent,
    /// Behind the nodes, from this far below the top of one to as far below the top of the other.
    Straight(usize),
    /// The root is on the left and time runs down. As `Bent`, from the parent's right side.
    Sideways,
}

pub fn scene(nodes: Vec<Node>, spacing: Spacing) -> Scene {
    let turned = |area: Area| match spacing.edges {
        Edges::Sideways => Area { x: area.y, y: area.x, width: area.height, height: area.width },
        Edges::Bent | Edges::Straight(_) => area,
    };
    let size = |node: &Node| turned(Area::sized(node.picture.width, node.picture.height));
    let sizes: Vec<_> = nodes.iter().map(size).collect();
    let parents: Vec<_> = nodes.iter().map(|node| node.parent).collect();
    let areas: Vec<_> = areas(&parents, &sizes, spacing).into_iter().map(turned).collect();
    let extent =
        |edge: fn(&Area) -> usize| areas.iter().map(edge).max().unwrap_or(0) + spacing.margin;
    let mut scene = Scene::new(extent(|area| area.x + area.width), extent(|area| area.bottom()));
    for (position, (node, to)) in nodes.iter().zip(&areas).enumerate() {
        let Some(from) = node.parent.map(|parent| areas[parent]) else { continue };
        let (start, end) = (from.x + from.width / 2, to.x + to.width / 2);
        let points = match spacing.edges {
            Edges::Bent => vec![(start, from.bottom()), (start, to.y - spacing.down), (end, to.y)],
            Edges::Sideways => {
                let (start, end) = (from.y + from.height / 2, to.y + to.height / 2);
                vec![(from.x + from.width, start), (to.x - spacing.down, start), (to.x, end)]
            }
            Edges::Straight(depth) => vec![(start, from.y + depth), (end, to.y + depth)],
        };
        scene.add(Arrow::new("", points, node.edge).id(Id("edge", position)));
    }
    for (node, area) in nodes.into_iter().zip(areas) {
        scene.shapes.extend(node.picture.placed(area));
    }
    scene
}

/// The nodes of a level hang from one line.
fn areas(parents: &[Option<usize>], sizes: &[Area], spacing: Spacing) -> Vec<Area> {
    let (mut levels, mut heights) = (Vec::new(), Vec::new());
    for (parent, size) in parents.iter().zip(sizes) {
        let level = parent.map_or(0, |parent| levels[parent] + 1);
        levels.push(level);
        heights.resize(heights.len().max(level + 1), 0);
        heights[level] = size.height.max(heights[level]);
    }
    let mut tops = vec![spacing.margin];
    for (level, height) in heights.iter().enumerate() {
        tops.push(tops[level] + height + spacing.down);
    }
    let widths: Vec<_> = sizes.iter().map(|size| size.width as i64).collect();
    let area = |((&size, left), level): ((&Area, i64), usize)| Area {
        x: spacing.margin + left as usize,
        y: tops[level],
        ..size
    };
    sizes.iter().zip(lefts(parents, &widths, spacing.across as i64)).zip(levels).map(area).collect()
}

/// The left and right edges of a subtree at each level, the deepest first, less `shift`.
#[derive(Default)]
struct Outline {
    levels: Vec<(i64, i64)>,
    shift: i64,
}

/// The left edge of each box, the least being 0.
fn lefts(parents: &[Option<usize>], widths: &[i64], gap: i64) -> Vec<i64> {
    // The roots are the children of one more node, at the end.
    let ground = parents.len();
    let mut children = vec![Vec::new(); ground + 1];
    for (node, parent) in parents.iter().enumerate() {
        children[parent.unwrap_or(ground)].push(node);
    }
    let mut outlines: Vec<_> = (0..=ground).map(|_| Outline::default()).collect();
    // Until the last step, each is measured from its parent's.
    let mut lefts = vec![0; ground];
    for node in (0..ground).rev().chain([ground]) {
        let (own, width) = (&children[node], widths.get(node).copied().unwrap_or(0));
        let mut outline = Outline::default();
        for &child in own {
            lefts[child] = outline.append(std::mem::take(&mut outlines[child]), gap);
        }
        spread_leaves(own, &mut lefts, widths, gap, |child| children[child].is_empty());
        if let (Some(&first), Some(&last)) = (own.first(), own.last()) {
            let centre = |child: usize| lefts[child] + widths[child] / 2;
            let left = centre(first).midpoint(centre(last)) - width / 2;
            for &child in own {
                lefts[child] -= left;
            }
            outline.shift -= left;
        }
        outline.levels.push((-outline.shift, width - outline.shift));
        outlines[node] = outline;
    }
    for (node, parent) in parents.iter().enumerate() {
        lefts[node] += parent.map_or(0, |parent| lefts[parent]);
    }
    let least = lefts.iter().copied().min().unwrap_or(0);
    lefts.iter().map(|left| left - least).collect()
}

impl Outline {
    /// Takes in a subtree on the right, as close as it fits, and returns how far it was moved.
    fn append(&mut self, mut next: Self, gap: i64) -> i64 {
        let shared = self.levels.iter().rev().zip(next.levels.iter().rev());
        let overlap = shared.map(|((_, right), (left, _))| right - left).max();
        let distance = overlap.map_or(0, |overlap| overlap + self.shift - next.shift + gap);
        next.shift += distance;
        // Only the shallower outline is walked, which is what keeps the whole layout linear.
        if next.levels.len() > self.levels.len() {
            std::mem::swap(self, &mut next);
        }
        let offset = next.shift - self.shift;
        for (kept, (left, right)) in self.levels.iter_mut().rev().zip(next.levels.iter().rev()) {
            *kept = (kept.0.min(left + offset), kept.1.max(right + offset));
        }
        distance
    }
}

/// Leaves between two wide subtrees were packed to the left. This shares out the room among them.
fn spread_leaves(
    siblings: &[usize],
    lefts: &mut [i64],
    widths: &[i64],
    gap: i64,
    is_leaf: impl Fn(usize) -> bool,
) {
    let mut start = 1;
    for (end, &sibling) in siblings.iter().enumerate().skip(1).filter(|(_, it)| !is_leaf(**it)) {
        let (leaves, before) = (&siblings[start..end], siblings[end - 1]);
        let spare = lefts[sibling] - lefts[before] - widths[before] - gap;
        for (&leaf, rank) in leaves.iter().zip(1..) {
            lefts[leaf] += spare * rank / (leaves.len() as i64 + 1);
        }
        start = end + 1;
    }
}

#[cfg(test)]
mod tests {
    use super::lefts;

    const GAP: i64 = 14;

    #[test]
    fn the_boxes_of_a_level_keep_their_order_and_their_distance() {
        for seed in 0..300 {
            let mut random = fastrand::Rng::with_seed(seed);
            let (mut parents, mut levels, mut path) = (Vec::new(), Vec::new(), Vec::new());
            for node in 0..random.usize(1..80) {
                path.truncate(path.len().saturating_sub(random.usize(0..3)));
                parents.push(path.last().copied());
                levels.push(path.len());
                path.push(node);
            }
            let widths: Vec<_> = parents.iter().map(|_| random.i64(10..300)).collect();
            let mut free_from = vec![0; parents.len()];
            for (node, left) in lefts(&parents, &widths, GAP).into_iter().enumerate() {
                assert!(left >= free_from[levels[node]], "seed {seed}, node {node}");
                free_from[levels[node]] = left + widths[node] + GAP;
            }
        }
    }

    #[test]
    fn a_leaf_between_two_equal_subtrees_is_under_its_parent() {
        let parents = [None, Some(0), Some(1), Some(0), Some(0), Some(4)];
        let lefts = lefts(&parents, &[20, 20, 200, 20, 20, 200], GAP);
        assert_eq!(lefts[3], lefts[0]);
    }
}
