//! Calls, rows and the deepest level, in all and for each function.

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

#[derive(Debug, Serialize)]
pub struct Counts {
    pub calls: u128,
    pub rows: u128,
    pub max_level: usize,
}

impl Stats {
    /// The counts so far. The rows at level 0 are in the total, but belong to no function.
    pub fn of(tracer: &Tracer) -> Self {
        let tallies = tracer.tallies();
        let functions = tallies.iter().map(|tally| FunctionStats {
            function: tracer.plan().program.functions[tally.function].name.to_string(),
            counts: Counts { calls: tally.calls, rows: tally.rows, max_level: tally.max_level },
        });
        let total = Counts {
            calls: tallies.iter().map(|tally| tally.calls).sum(),
            rows: tracer.row_number(),
            max_level: tallies.iter().map(|tally| tally.max_level).max().unwrap_or(0),
        };
        Self { total, functions: functions.collect() }
    }
}
