//! The counts for each n as a table, with the programs side by side.

use anstyle::Style;

use crate::view::Words;
use crate::view::growth::{Measure, Series};
use crate::view::text::{Cell, Grid, HEADING, visible};

pub fn draw(all: &[Series], words: &Words) -> String {
    let mut grid = Grid::default();
    if all.len() > 1 {
        let name = |series: &Series| {
            let name = Cell::new(visible(&series.program)).style(HEADING).right();
            [Cell::default(), name.across(Measure::ALL.len()), Cell::default(), Cell::default()]
        };
        grid.line([Cell::default()].into_iter().chain(all.iter().flat_map(name)));
    }
    let line = |first: String, style: Style, cell: &dyn Fn(&Series, Measure) -> String| {
        let of_series = |series| {
            let gap = (all.len() > 1).then(String::new);
            gap.into_iter().chain(Measure::ALL.map(|measure| cell(series, measure)))
        };
        let texts = [first].into_iter().chain(all.iter().flat_map(of_series));
        texts.map(|text| Cell::new(text).style(style).right()).collect::<Vec<_>>()
    };
    grid.line(line("n".to_owned(), HEADING, &|_, measure| measure.heading(words)));
    grid.rule();
    let longest = all.iter().map(|series| &series.runs[..]).max_by_key(|runs| runs.len());
    for (index, run) in longest.unwrap_or_default().iter().enumerate() {
        let count = |series: &Series, measure: Measure| {
            let Some(run) = series.runs.get(index) else { return String::new() };
            measure.of(run).map_or_else(|| words.get("growth-uncounted"), |it| it.to_string())
        };
        grid.line(line(run.n.to_string(), Style::new(), &count));
    }
    grid.draw("")
}
