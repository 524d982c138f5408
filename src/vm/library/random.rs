//! `rand`, with glibc's sequence, so that a program prints here what it prints on Linux.

const LONG_LAG: usize = 31;
const SHORT_LAG: usize = 3;

/// An additive generator: each number is the sum of those 31 and 3 places before it.
#[derive(Debug, Clone, PartialEq)]
pub struct Random {
    history: [u32; LONG_LAG],
    position: usize,
}

impl Default for Random {
    fn default() -> Self {
        Self::seeded(1)
    }
}

impl Random {
    pub fn seeded(seed: u32) -> Self {
        let mut last = i64::from(seed.max(1) as i32);
        let history = std::array::from_fn(|_| {
            let current = last;
            last = (last * 16807).rem_euclid(i32::MAX.into());
            current as u32
        });
        let mut random = Self { history, position: 0 };
        for _ in 0..10 * LONG_LAG {
            random.next();
        }
        random
    }

    pub fn next(&mut self) -> i64 {
        let oldest = (self.position + SHORT_LAG) % LONG_LAG;
        self.history[oldest] = self.history[oldest].wrapping_add(self.history[self.position]);
        self.position = (self.position + 1) % LONG_LAG;
        (self.history[oldest] >> 1).into()
    }
}
