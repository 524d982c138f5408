//! What is remembered of the calls that can be skipped, in a table of bounded size.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::hanoi::Play;
use crate::ir::Word;
use crate::ir::tree::FunctionId;
use crate::trace::counts::CallCounts;
use crate::vm::StreamFormat;

/// A call may have different effects on different pegs. This many are remembered.
const MOST_VARIANTS: usize = 8;

/// What makes two calls the same. A summary may also ask something of the pegs and of the limits.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Key {
    pub function: FunctionId,
    /// `None` is one that is unset, or is known by its text.
    pub arguments: Box<[Option<Word>]>,
    /// What is in the strings among them; see `loan.rs`.
    pub texts: Vec<u8>,
    /// How many more levels are shown, where `--depth` limits them.
    pub levels_left: Option<usize>,
    pub stream_format: StreamFormat,
}

#[derive(Debug)]
pub struct Summary {
    pub result: Option<Word>,
    pub counts: CallCounts,
    /// How many of its rows come before the push of the frame that it pops last. 0 unless it is hidden.
    pub rows_before_last_call: u128,
    /// The most frames and bytes that it needs.
    pub frames: usize,
    pub bytes: u64,
    /// How many blocks of the heap it makes, and frees again.
    pub blocks: u32,
    /// How many warnings the run had given by its end. Any of its own are among them.
    pub warnings: usize,
    pub tail: Box<[u8]>,
    /// `None` unless the call was refereed from start to end.
    pub play: Option<Play>,
}

#[derive(Debug, Default)]
pub struct Summaries {
    table: FxHashMap<Key, Vec<Rc<Summary>>>,
    bytes: usize,
}

impl Summaries {
    /// The latest first.
    pub fn of(&self, key: &Key) -> &[Rc<Summary>] {
        self.table.get(key).map_or(&[], Vec::as_slice)
    }

    /// Keeps the table within about `room` bytes.
    pub fn insert(&mut self, key: Key, summary: Summary, room: usize) {
        while self.bytes > room {
            self.forget_shorter_half();
        }
        self.bytes += size(&key, &summary);
        let oldest = self
            .table
            .get_mut(&key)
            .filter(|variants| variants.len() == MOST_VARIANTS)
            .and_then(Vec::pop);
        self.bytes -= oldest.map_or(0, |oldest| size(&key, &oldest));
        let variants = self.table.entry(key).or_insert_with(|| Vec::with_capacity(1));
        variants.insert(0, summary.into());
    }

    /// The short calls are the cheapest to run again.
    fn forget_shorter_half(&mut self) {
        let steps = |variants: &Vec<Rc<Summary>>| variants[0].counts.totals.steps;
        let mut all: Vec<_> = self.table.values().map(steps).collect();
        let median = *all.select_nth_unstable(self.table.len() / 2).1;
        // Many calls are just as long as the median, and only some of those have to go.
        let mut spared =
            (all.len() / 2).saturating_sub(all.iter().filter(|&&it| it > median).count());
        self.table.retain(|_, variants| {
            let is_spared = steps(variants) == median && spared > 0;
            spared -= usize::from(is_spared);
            is_spared || steps(variants) > median
        });
        let sizes =
            self.table.iter().flat_map(|(key, variants)| variants.iter().map(|it| size(key, it)));
        self.bytes = sizes.sum();
    }
}

/// Roughly, with the table's own share and the allocator's.
fn size(key: &Key, summary: &Summary) -> usize {
    512 + key.texts.len()
        + size_of_val(&*key.arguments)
        + size_of_val(&*summary.counts.tallies)
        + summary.tail.len()
}
