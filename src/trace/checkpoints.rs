//! A bounded set of past moments to replay from: dense near the present, sparse far from it.

use super::{Goal, Tracer};

const MOST: usize = 128;
/// A page in a browser may be on a phone.
const MOST_BYTES: u64 = if cfg!(target_family = "wasm") { 24 << 20 } else { 256 << 20 };
/// Copying this many bytes of memory, or one frame, is counted as a step.
const BYTES_PER_STEP: u64 = 8;

#[derive(Debug)]
pub struct Checkpoints {
    /// In the order of the run. The first is its start, and is never dropped.
    saved: Vec<Tracer>,
    /// The machine's count of work when it was last saved or restored.
    fresh_at: u64,
}

impl Checkpoints {
    pub fn new(start: Tracer) -> Self {
        Self { saved: vec![start], fresh_at: 0 }
    }

    /// Puts `present` at the latest known moment from which `goal` lies ahead.
    pub fn approach(&mut self, goal: Goal, present: &mut Tracer) {
        let leads_there = |tracer: &Tracer| match goal {
            Goal::Row(row) => tracer.row_number() <= row,
            // One saved at that very step may hold half of a `scanf` that was waiting for input.
            Goal::Step(step) => tracer.step() < step,
            _ => true,
        };
        let latest = &self.saved[self.saved.partition_point(leads_there).saturating_sub(1)];
        let has_ended = present.ending().is_some() && goal != Goal::End;
        if has_ended || !leads_there(present) || order(present) < order(latest) {
            *present = latest.clone();
            self.fresh_at = present.machine().work();
        }
    }

    /// Saves this moment, if enough work has been done since the last to pay for the copy.
    pub fn offer(&mut self, present: &Tracer) {
        let (machine, bytes) = (present.machine(), size(present));
        let work = machine.work();
        let cost = machine.memory().in_use() / BYTES_PER_STEP + machine.frames().len() as u64;
        if bytes > MOST_BYTES || work.abs_diff(self.fresh_at) < cost {
            return;
        }
        self.fresh_at = work;
        if self.saved.binary_search_by_key(&order(present), order).is_ok() {
            return;
        }
        while self.saved.len() > 1
            && (self.saved.len() >= MOST || self.bytes() + bytes > MOST_BYTES)
        {
            self.saved.remove(self.least_missed(present.step()));
        }
        let position = self.saved.partition_point(|saved| order(saved) < order(present));
        self.saved.insert(position, present.clone());
    }

    /// The one whose loss leaves the smallest gap for its distance from `now`.
    fn least_missed(&self, now: u128) -> usize {
        let loss = |index: usize| {
            let [before, here] = [index - 1, index].map(|index| self.saved[index].step());
            let after = self.saved.get(index + 1).map_or(now.max(here), Tracer::step);
            (after - before) as f64 / (here.abs_diff(now) as f64 + 1.0).sqrt()
        };
        (1..self.saved.len()).min_by(|&a, &b| loss(a).total_cmp(&loss(b))).unwrap_or(1)
    }

    fn bytes(&self) -> u64 {
        self.saved.iter().map(size).sum()
    }
}

/// The row tells moments apart where the count of steps has saturated.
fn order(tracer: &Tracer) -> (u128, u128) {
    (tracer.step(), tracer.row_number())
}

/// About how much room a copy takes. Small blocks and frames cost more here than they do in C.
fn size(tracer: &Tracer) -> u64 {
    let machine = tracer.machine();
    let slots = machine.frames().last().map_or(0, |top| top.base);
    2 * machine.memory().in_use() + (512 * machine.frames().len() + 16 * slots) as u64
}

#[cfg(test)]
mod tests {
    use super::{Checkpoints, MOST};
    use crate::session::compiled;
    use crate::trace::{Goal, Host, Plan, Tracer};

    /// Offers `count` moments of an endless loop, `apart` steps from each other.
    fn offered(globals: &str, count: u128, apart: u128) -> Vec<u128> {
        let text = format!("{globals} int main() {{ for (;;) ; }}");
        let program = compiled(&text);
        let mut tracer = Tracer::new(Plan::new(program));
        let mut checkpoints = Checkpoints::new(tracer.clone());
        let host = Host::default();
        for number in 1..=count {
            host.finish(tracer.advance(Goal::Step(number * apart), &host));
            checkpoints.offer(&tracer);
        }
        checkpoints.saved.iter().map(Tracer::step).collect()
    }

    #[test]
    fn a_long_run_is_thinned_far_from_the_present() {
        let steps = offered("", 1000, 200);
        let gaps: Vec<_> = steps.windows(2).map(|pair| (pair[1] - pair[0]) / 200).collect();
        assert_eq!((steps.len(), steps[0], steps[MOST - 1]), (MOST, 0, 200_000));
        assert_eq!(gaps.last(), Some(&1));
        assert!(gaps.iter().all(|&gap| gap <= 32), "{gaps:?}");
    }

    #[test]
    fn a_large_memory_is_copied_seldom() {
        let steps = offered("char large[1000000];", 100, 5000);
        assert!((2..10).contains(&steps.len()), "{steps:?}");
    }
}
