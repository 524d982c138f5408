//! Sets a tree's boxes side by side, in the manner of Reingold and Tilford: each subtree is moved
//! up to its neighbour's outline, and a parent is centred over its children. It takes linear time.

/// The least room between two boxes of a level.
const GAP: i64 = 14;

/// The left and right edges of a subtree at each level, the deepest first, less `shift`.
#[derive(Default)]
struct Outline {
    levels: Vec<(i64, i64)>,
    shift: i64,
}

/// The left edge of each box, the least being 0. Every parent must come before its children.
pub fn lefts(parents: &[Option<usize>], widths: &[i64]) -> Vec<i64> {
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
            lefts[child] = outline.append(std::mem::take(&mut outlines[child]));
        }
        spread_leaves(own, &mut lefts, widths, |child| children[child].is_empty());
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
    fn append(&mut self, mut next: Self) -> i64 {
        let shared = self.levels.iter().rev().zip(next.levels.iter().rev());
        let overlap = shared.map(|((_, right), (left, _))| right - left).max();
        let distance = overlap.map_or(0, |overlap| overlap + self.shift - next.shift + GAP);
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
    is_leaf: impl Fn(usize) -> bool,
) {
    let mut start = 1;
    for (end, &sibling) in siblings.iter().enumerate().skip(1).filter(|(_, it)| !is_leaf(**it)) {
        let (leaves, before) = (&siblings[start..end], siblings[end - 1]);
        let spare = lefts[sibling] - lefts[before] - widths[before] - GAP;
        for (&leaf, rank) in leaves.iter().zip(1..) {
            lefts[leaf] += spare * rank / (leaves.len() as i64 + 1);
        }
        start = end + 1;
    }
}

#[cfg(test)]
mod tests {
    use super::{GAP, lefts};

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
            for (node, left) in lefts(&parents, &widths).into_iter().enumerate() {
                assert!(left >= free_from[levels[node]], "seed {seed}, node {node}");
                free_from[levels[node]] = left + widths[node] + GAP;
            }
        }
    }

    #[test]
    fn a_leaf_between_two_equal_subtrees_is_under_its_parent() {
        let parents = [None, Some(0), Some(1), Some(0), Some(0), Some(4)];
        let lefts = lefts(&parents, &[20, 20, 200, 20, 20, 200]);
        assert_eq!(lefts[3], lefts[0]);
    }
}
