//! Calls, rows and the deepest level, in all and for each function.

use indexmap::IndexMap;
use serde::Serialize;

use crate::trace::Tracer;

#[derive(Debug, Serialize)]
pub struct Stats {
    #[serde(flatten)]
    pub total: Counts,
    pub functions: Vec<FunctionStats>,
}

#[derive(Debug, Serialize)]
pub struct FunctionStats {
    pub function: String,
    #[serde(flatten)]
    pub counts: Counts,
}

#[derive(Debug, Default, Serialize)]
pub struct Counts {
    pub calls: u128,
    pub rows: u128,
    pub max_level: usize,
}

impl Stats {
    /// The counts so far. The rows at level 0 are in the total, but belong to no function.
    pub fn of(tracer: &Tracer) -> Self {
        let tallies = tracer.tallies();
        // Overloads, and the instances of a template, share a name.
        let mut by_name = IndexMap::<_, Counts>::new();
        for tally in &tallies {
            let counts =
                by_name.entry(&tracer.plan().program.functions[tally.function].name).or_default();
            counts.calls += tally.calls;
            counts.rows += tally.rows;
            counts.max_level = counts.max_level.max(tally.max_level);
        }
        let functions = by_name
            .into_iter()
            .map(|(name, counts)| FunctionStats { function: name.to_string(), counts });
        let total = Counts {
            calls: tallies.iter().map(|tally| tally.calls).sum(),
            rows: tracer.row_number(),
            max_level: tallies.iter().map(|tally| tally.max_level).max().unwrap_or(0),
        };
        Self { total, functions: functions.collect() }
    }
}
