//! Whether a run has come round to where it was.

use super::{Block, Machine, Pointer};

impl Machine {
    /// Whether all that a call could reach at an `earlier` moment of this run is as it was then.
    /// Newer blocks do not count, since nothing older points to them. Nor does output.
    pub fn has_kept_state_of(&self, earlier: &Self) -> bool {
        let is_kept = |(number, block): (usize, &Block)| {
            let address = Pointer::to_block(number, block.generation);
            earlier.memory.block(address).is_none_or(|old| self.memory.block(address) == Some(old))
        };
        self.library.has_kept_state_of(&earlier.library)
            && earlier.memory.blocks.iter().enumerate().all(is_kept)
    }
}
