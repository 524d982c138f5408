//! Where a number stands on an axis, and which numbers are marked there.

/// Counts that reach this are written as in C, such as `1.8e19`.
const LONG: f64 = 1e7;
/// On an even scale, a count this many times smaller than the largest cannot be told from 0.
const RESOLUTION: u128 = 250;
const MOST_INTERVALS: f64 = 5.0;

/// An axis for counts, from its foot up to a round number.
pub struct Axis {
    pub is_logarithmic: bool,
    /// From one mark to the next: a difference, or on a logarithmic axis so many powers of ten.
    stride: f64,
    intervals: usize,
}

impl Axis {
    /// For the counts of the line that goes highest. It is logarithmic only if half of them would
    /// otherwise lie flat, since it is the bend of the line that shows the growth.
    pub fn new(mut counts: Vec<u128>) -> Self {
        counts.sort_unstable();
        let most = counts.last().map_or(1, |&most| most.max(1));
        let is_logarithmic = counts.get(counts.len() / 2).is_some_and(|&it| it < most / RESOLUTION);
        let top = if is_logarithmic { (most as f64).log10() } else { most as f64 };
        let stride = round_stride(top / MOST_INTERVALS);
        Self { is_logarithmic, stride, intervals: (top / stride).ceil() as usize }
    }

    /// How far up it is, from 0 to 1.
    pub fn share(&self, count: u128) -> f64 {
        let count = count as f64;
        let value = if self.is_logarithmic { count.max(1.0).log10() } else { count };
        value / (self.stride * self.intervals as f64)
    }

    /// Each with how far up it is.
    pub fn marks(&self) -> impl Iterator<Item = (f64, String)> {
        (0..=self.intervals).map(|index| {
            let value = index as f64 * self.stride;
            let count = if self.is_logarithmic { 10_f64.powf(value) } else { value };
            (index as f64 / self.intervals as f64, brief(count))
        })
    }
}

/// The first of 1, 2, 5, 10, 20 and so on that is at least this.
pub fn round_stride(least: f64) -> f64 {
    let power = 10_f64.powf(least.max(1.0).log10().floor());
    [1.0, 2.0, 5.0].map(|it| it * power).into_iter().find(|&it| it >= least).unwrap_or(10.0 * power)
}

pub fn brief(count: f64) -> String {
    if count < LONG { format!("{count:.0}") } else { format!("{count:.1e}").replace(".0e", "e") }
}

#[cfg(test)]
mod tests {
    use super::Axis;

    #[test]
    fn marks_are_round_and_reach_the_largest_count() {
        let doubling = |last: u32| (1..=last).map(|n| u128::MAX >> (128 - n)).collect();
        for (counts, expected) in [
            (vec![], "0 1"),
            (vec![0, 0], "0 1"),
            (vec![1, 2, 3], "0 1 2 3"),
            (doubling(10), "0 500 1000 1500"),
            (doubling(20), "1 100 10000 1000000 1e8"),
            (doubling(128), "1 1e10 1e20 1e30 1e40"),
        ] {
            let axis = Axis::new(counts.clone());
            assert_eq!(axis.marks().map(|(_, text)| text).collect::<Vec<_>>().join(" "), expected);
            assert!(counts.iter().all(|&count| (0.0..=1.0).contains(&axis.share(count))));
        }
    }
}
