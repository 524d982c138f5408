//! Which rows of a run are wanted.

use std::ops::RangeInclusive;
use std::str::FromStr;

/// At least one range. They are in order, with a gap between each two.
#[derive(Debug, Clone, PartialEq)]
pub struct RowRanges(Vec<RangeInclusive<u128>>);

impl RowRanges {
    pub fn only(row: u128) -> Self {
        Self(vec![row..=row])
    }

    pub fn numbers(&self) -> impl Iterator<Item = u128> {
        self.0.iter().cloned().flatten()
    }

    pub fn first(&self) -> u128 {
        *self.0[0].start()
    }

    pub fn last_range(&self) -> &RangeInclusive<u128> {
        &self.0[self.0.len() - 1]
    }

    pub fn count_up_to(&self, last: u128) -> u128 {
        let count = |range: &RangeInclusive<u128>| {
            last.min(*range.end()).checked_sub(*range.start()).map_or(0, |more| more + 1)
        };
        self.0.iter().map(count).sum()
    }
}

/// All rows.
impl Default for RowRanges {
    fn default() -> Self {
        Self(vec![1..=u128::MAX])
    }
}

/// From a list such as `1..4,9,13..`, whose ranges may overlap and come in any order.
impl FromStr for RowRanges {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut ranges = match text {
            "" => return Ok(Self::default()),
            _ => text.split([',', '，']).map(range).collect::<Result<Vec<_>, _>>()?,
        };
        ranges.sort_by_key(|range| *range.start());
        ranges.dedup_by(|next, kept| {
            let is_joined = next.start() - 1 <= *kept.end();
            if is_joined {
                *kept = *kept.start()..=*kept.end().max(next.end());
            }
            is_joined
        });
        Ok(Self(ranges))
    }
}

fn range(text: &str) -> Result<RangeInclusive<u128>, &'static str> {
    let ends = text.split_once("..");
    let end = |text: &str, default| match text.trim() {
        "" if ends.is_some() => Some(default),
        digits => digits.parse().ok(),
    };
    let (first, last) = ends.unwrap_or((text, text));
    match end(first, 1).zip(end(last, u128::MAX)) {
        Some((0, _)) => Err("rows are numbered from 1"),
        Some((first, last)) if first > last => Err("the first row comes after the last"),
        Some((first, last)) => Ok(first..=last),
        None => Err("write a range such as 5..9, 5.., ..9 or 5, or a list such as 1..4,13.."),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::RowRanges;

    #[test]
    fn a_list_has_each_row_of_its_ranges_once_and_in_order() {
        let mut random = fastrand::Rng::with_seed(16);
        for _ in 0..300 {
            let range = |_| (random.u128(1..30), random.u128(0..6));
            let ranges: Vec<_> = (0..4).map(range).map(|(from, more)| from..=from + more).collect();
            let texts: Vec<_> =
                ranges.iter().map(|it| format!("{}..{}", it.start(), it.end())).collect();
            let parsed: RowRanges = texts.join(", ").parse().unwrap();
            let expected: BTreeSet<_> = ranges.into_iter().flatten().collect();
            assert!(parsed.numbers().eq(expected.iter().copied()), "{texts:?}");
            assert_eq!(parsed.count_up_to(15), expected.range(..=15).count() as u128);
        }
        assert_eq!("5..,..4".parse(), Ok(RowRanges::default()));
        assert!(["1,", ",", "1,0", "1..4,9..8"].iter().all(|it| it.parse::<RowRanges>().is_err()));
    }
}
