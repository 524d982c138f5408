//! Calls, rows and the deepest level, in all and for each function.

use serde::Serialize;

use crate::trace::Tracer;
use crate::view::Words;
use crate::view::text::{Cell, Grid, HEADING};

#[derive(Debug, Serialize)]
pub struct Stats {
    #[serde(flatten)]
    total: Counts,
    functions: Vec<FunctionStats>,
}

#[derive(Debug, Serialize)]
struct FunctionStats {
    function: String,
    #[serde(flatten)]
    counts: Counts,
}

#[derive(Debug, Serialize)]
struct Counts {
    calls: u128,
    rows: u128,
    max_level: usize,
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

    pub fn text(&self, words: &Words) -> String {
        let line = |name: &str, Counts { calls, rows, max_level }: &Counts| {
            let numbers = [calls.to_string(), rows.to_string(), max_level.to_string()];
            [Cell::new(name)].into_iter().chain(numbers.map(|number| Cell::new(number).right()))
        };
        let heading = |key| Cell::new(words.get(key)).style(HEADING);
        let mut grid = Grid::default();
        let numbers =
            ["stats-calls", "stats-rows", "stats-max-level"].map(|key| heading(key).right());
        grid.line([heading("column-function")].into_iter().chain(numbers));
        grid.rule();
        for each in &self.functions {
            grid.line(line(&each.function, &each.counts));
        }
        let in_functions: u128 = self.functions.iter().map(|each| each.counts.rows).sum();
        let ground = Counts { calls: 0, rows: self.total.rows - in_functions, max_level: 0 };
        grid.line(line(&words.get("stats-ground"), &ground));
        grid.rule();
        grid.line(line(&words.get("stats-total"), &self.total));
        grid.draw("")
    }
}
