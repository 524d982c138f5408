//! Text in aligned columns, for the simple tables of a terminal.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::{FAINT, styled};

const GAP: &str = "  ";

/// One cell of one line of a [`Grid`].
#[derive(Debug, Clone, Default)]
pub struct Cell {
    text: String,
    style: Style,
    is_right_aligned: bool,
    /// How many of the cells after it, which must be empty, it runs across.
    spills: usize,
}

impl Cell {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn right(self) -> Self {
        Self { is_right_aligned: true, ..self }
    }

    pub fn across(self, columns: usize) -> Self {
        Self { spills: columns - 1, ..self }
    }
}

/// Lines of cells, set in columns as wide as they need. An empty line is drawn as a rule.
#[derive(Debug, Default)]
pub struct Grid {
    lines: Vec<Vec<Cell>>,
}

impl Grid {
    pub fn line(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.lines.push(cells.into_iter().collect());
    }

    pub fn rule(&mut self) {
        self.lines.push(Vec::new());
    }

    fn widths(&self) -> Vec<usize> {
        let mut widths = vec![0; self.lines.iter().map(Vec::len).max().unwrap_or(0)];
        let cells = || self.lines.iter().flat_map(|line| line.iter().enumerate());
        // A cell that spills widens its last column, by what the others have left it short.
        for (column, cell) in cells()
            .filter(|(_, cell)| cell.spills == 0)
            .chain(cells().filter(|(_, cell)| cell.spills > 0))
        {
            let room = span(&widths[column..=column + cell.spills]);
            widths[column + cell.spills] += cell.text.width().saturating_sub(room);
        }
        widths
    }

    pub fn draw(&self, indent: &str) -> String {
        let widths = self.widths();
        let mut drawn = String::new();
        for cells in &self.lines {
            let mut line = indent.to_owned();
            if cells.is_empty() {
                line += &styled(&"─".repeat(span(&widths)), FAINT);
            }
            let mut column = 0;
            while let Some(cell) = cells.get(column) {
                let padding =
                    " ".repeat(span(&widths[column..=column + cell.spills]) - cell.text.width());
                let text = styled(&cell.text, cell.style);
                line.extend(if cell.is_right_aligned {
                    [&padding, &text, GAP]
                } else {
                    [&text, &padding, GAP]
                });
                column += cell.spills + 1;
            }
            drawn.extend([line.trim_end(), "\n"]);
        }
        drawn
    }
}

fn span(widths: &[usize]) -> usize {
    widths.iter().sum::<usize>() + GAP.len() * widths.len().saturating_sub(1)
}
