//! The counts as a table.

use crate::view::Words;
use crate::view::stats::{Counts, Stats};
use crate::view::text::{Cell, Grid, HEADING};

pub fn draw(stats: &Stats, words: &Words) -> String {
    let line = |name: &str, Counts { calls, rows, max_level }: &Counts| {
        let numbers = [calls.to_string(), rows.to_string(), max_level.to_string()];
        [Cell::new(name)].into_iter().chain(numbers.map(|number| Cell::new(number).right()))
    };
    let heading = |key| Cell::new(words.get(key)).style(HEADING);
    let mut grid = Grid::default();
    let numbers = ["stats-calls", "stats-rows", "stats-max-level"].map(|key| heading(key).right());
    grid.line([heading("column-function")].into_iter().chain(numbers));
    grid.rule();
    for each in &stats.functions {
        grid.line(line(&each.function, &each.counts));
    }
    let in_functions: u128 = stats.functions.iter().map(|each| each.counts.rows).sum();
    let ground = Counts { calls: 0, rows: stats.total.rows - in_functions, max_level: 0 };
    grid.line(line(&words.get("stats-ground"), &ground));
    grid.rule();
    grid.line(line(&words.get("stats-total"), &stats.total));
    grid.draw("")
}
