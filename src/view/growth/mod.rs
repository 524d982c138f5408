//! How a program's work grows with n.

mod axis;
mod chart;

pub use chart::{MAX_SERIES, chart};
use serde::Serialize;

use super::Words;
use super::stats::Stats;

/// The runs of one program, in the order of n.
#[derive(Debug)]
pub struct Series {
    pub program: String,
    pub runs: Vec<Run>,
}

#[derive(Debug, Serialize)]
pub struct Run {
    pub n: i64,
    /// `None` where there are more than can be counted.
    pub steps: Option<u128>,
    #[serde(flatten)]
    pub stats: Stats,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Measure {
    Calls,
    Depth,
    Steps,
}

impl Measure {
    pub const ALL: [Self; 3] = [Self::Calls, Self::Depth, Self::Steps];

    pub fn of(self, run: &Run) -> Option<u128> {
        match self {
            Self::Calls => Some(run.stats.total.calls),
            Self::Depth => Some(run.stats.total.max_level as u128),
            Self::Steps => run.steps,
        }
    }

    pub fn heading(self, words: &Words) -> String {
        words.get(match self {
            Self::Calls => "stats-calls",
            Self::Depth => "stats-max-level",
            Self::Steps => "stats-steps",
        })
    }
}
