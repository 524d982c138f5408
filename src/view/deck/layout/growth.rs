//! How the work grows with n: the chart, over its figures.

use super::stack::INSET;
use super::{Author, GAP, HEADING_SIZE};
use crate::view::growth::{Measure, Series, chart};
use crate::view::scene::measure::{points, share};
use crate::view::scene::{Align, Color, Grid, Run, Shape, Text};
use crate::view::text::width;

const ROW_HEIGHT: usize = 26;
/// The least width of a plot.
const PLOT_WIDTH: usize = 280;

impl Author<'_> {
    pub fn growth(&mut self, mut series: Series) {
        let body = self.page.body;
        let mut measures = Measure::ALL.to_vec();
        // Without recursion, only the steps have anything to tell.
        let ends = |measure: &Measure| {
            [series.runs.first(), series.runs.last()].map(|run| measure.of(run?))
        };
        measures.retain(|measure| ends(measure)[0] != ends(measure)[1]);
        measures.truncate(body.width / PLOT_WIDTH);
        let (above, below) = body.split_top(body.height - (measures.len() + 1) * ROW_HEIGHT - GAP);

        let sizes = series.runs.iter().map(|run| run.n.to_string());
        let mut rows = vec![["n".to_owned()].into_iter().chain(sizes).collect::<Vec<_>>()];
        for measure in &measures {
            let counts = series
                .runs
                .iter()
                .map(|run| measure.of(run).map(|it| it.to_string()).unwrap_or_default());
            rows.push([measure.heading(self.words)].into_iter().chain(counts).collect());
        }
        let wanted = |column: usize| {
            points(rows.iter().map(|row| width(&row[column])).max().unwrap_or(0), HEADING_SIZE)
                + 2 * INSET
        };
        // A figure is never cut, so the table may end before the chart does.
        let mut wanted: Vec<_> = (0..=series.runs.len()).map(wanted).collect();
        while wanted.iter().sum::<usize>() > body.width {
            wanted.pop();
        }
        let mut grid = Grid::new(
            self.words.get("part-growth"),
            below.x,
            below.y + GAP,
            share(&wanted, body.width),
        );
        for (index, row) in rows.into_iter().enumerate() {
            let cell = |text| {
                let text = Text::new(vec![vec![Run::words(text).bold(index == 0)]], HEADING_SIZE);
                (text.align(Align::Right).inset(INSET).top(INSET), 1)
            };
            let cells = row.into_iter().take(wanted.len()).map(cell).collect();
            grid.push(ROW_HEIGHT, cells, (index == 0).then_some(Color::PANEL), Some(Color::RULE));
        }

        series.program = self.file_name();
        let scene = chart(&[series], &measures, (above.width, above.height), self.words);
        self.add("part-growth", scene.placed(above).chain([Shape::Table(grid)]).collect());
    }
}
