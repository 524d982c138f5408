//! The counts for each n as a table, with the programs side by side.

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
    let mut line = |first: String, style, cell: &dyn Fn(&Series, Measure) -> String| {
        let of_series = |series| {
            let gap = (all.len() > 1).then(String::new);
            gap.into_iter().chain(Measure::ALL.map(|measure| cell(series, measure)))
        };
        let texts = [first].into_iter().chain(all.iter().flat_map(of_series));
        grid.line(texts.map(|text| Cell::new(text).style(style).right()));
        if style == HEADING {
            grid.rule();
        }
    };
    line("n".to_owned(), HEADING, &|_, measure| measure.heading(words));
    let longest = all.iter().map(|series| &series.runs[..]).max_by_key(|runs| runs.len());
    for (index, run) in longest.unwrap_or_default().iter().enumerate() {
        line(run.n.to_string(), anstyle::Style::new(), &|series, measure| match series
            .runs
            .get(index)
            .map(|run| measure.of(run))
        {
            Some(Some(count)) => count.to_string(),
            Some(None) => words.get("growth-uncounted"),
            None => String::new(),
        });
    }
    grid.draw("")
}
