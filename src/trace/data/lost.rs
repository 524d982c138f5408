//! Finds the nodes on the heap that nothing reaches any more.
//!
//! Any word that could be a pointer counts as one, so a node that is called lost certainly is.

use rustc_hash::FxHashSet;

use crate::ir::{Primitive, Type};
use crate::vm::{Block, Machine, Pointer};

/// In a program with more blocks, or more words that may be pointers, none are looked for.
const MOST_BLOCKS: usize = 256;
const MOST_WORDS: usize = 4096;

/// Those of one struct type, oldest first.
pub fn nodes(machine: &Machine, node_type: usize) -> Vec<Pointer> {
    let memory = machine.memory();
    let Some(blocks) = memory.all_blocks(MOST_BLOCKS) else { return Vec::new() };
    let (mut heap, variables): (Vec<_>, Vec<_>) =
        blocks.partition(|(_, block)| block.serial().is_some());
    let Some(reached) = reached(machine, &variables).filter(|_| heap.len() <= MOST_BLOCKS) else {
        return Vec::new();
    };
    heap.retain(|(address, block)| {
        // What will be collected is no loss.
        !reached.contains(address)
            && !block.is_collected()
            && memory.type_of(block) == Type::Struct(node_type)
    });
    heap.sort_by_key(|(_, block)| block.serial());
    heap.into_iter().map(|(address, _)| address).collect()
}

/// The start of every block that the stack or a variable leads to, unless there is too much to search.
fn reached(machine: &Machine, variables: &[(Pointer, &Block)]) -> Option<FxHashSet<Pointer>> {
    let mut words_left = MOST_WORDS.checked_sub(machine.words().len())?;
    let mut waiting: Vec<_> = machine.words().iter().map(|&word| Pointer(word)).collect();
    waiting.extend(variables.iter().map(|(address, _)| address));
    let mut reached = FxHashSet::default();
    while let Some(pointer) = waiting.pop() {
        let Some(block) =
            machine.memory().block(pointer).filter(|_| reached.insert(pointer.start()))
        else {
            continue;
        };
        if block.serial().is_some()
            || machine.memory().type_of(block).innermost().primitive().is_none()
        {
            words_left = words_left.checked_sub(block.size() / 8)?;
            waiting.extend(
                (0..block.size() / 8)
                    .filter_map(|index| block.get(8 * index, Primitive::Long))
                    .map(Pointer),
            );
        }
    }
    Some(reached)
}
