//! A table, which stays one in a format that can edit tables.

use serde::Serialize;

use super::{Area, Arrow, Block, Color, Placement, Shape, Stroke, Text};

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Grid {
    pub name: String,
    pub area: Area,
    pub widths: Vec<usize>,
    pub rows: Vec<GridRow>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize)]
pub struct GridRow {
    pub height: usize,
    pub cells: Vec<Cell>,
    /// The line under it.
    pub rule: Option<Color>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Cell {
    pub block: Block,
    /// How many columns it takes.
    pub span: usize,
}

impl Grid {
    pub fn new(name: impl Into<String>, x: usize, y: usize, widths: Vec<usize>) -> Self {
        let area = Area { x, y, width: widths.iter().sum(), height: 0 };
        Self { name: name.into(), area, widths, rows: Vec::new() }
    }

    /// Adds a row at the bottom. Each cell is its text, and how many columns it takes.
    pub fn push(
        &mut self,
        height: usize,
        cells: Vec<(Text, usize)>,
        fill: Option<Color>,
        rule: Option<Color>,
    ) {
        let (mut x, y, mut widths) = (self.area.x, self.area.bottom(), self.widths.iter());
        let cell = |(text, span)| {
            let area = Area { x, y, width: widths.by_ref().take(span).sum(), height };
            x += area.width;
            Cell { block: Block { area, fill, text, ..Block::default() }, span }
        };
        self.rows.push(GridRow { height, cells: cells.into_iter().map(cell).collect(), rule });
        self.area.height += height;
    }

    /// Its cells, and then its rules.
    pub(super) fn pieces(&self) -> Vec<Shape> {
        let cells = self.rows.iter().flat_map(|row| &row.cells);
        let mut pieces: Vec<Shape> = cells.map(|cell| cell.block.clone().into()).collect();
        let Area { x, mut y, width, .. } = self.area;
        for row in &self.rows {
            y += row.height;
            let rule = |color| Arrow::new("", vec![(x, y), (x + width, y)], Stroke::thin(color));
            pieces.extend(row.rule.map(rule).map(Shape::from));
        }
        pieces
    }

    pub(super) fn placed(mut self, placement: Placement) -> Self {
        let next = |edge: &mut usize, length: usize| {
            *edge += length;
            placement.length(*edge) - placement.length(*edge - length)
        };
        let Area { mut x, mut y, .. } = self.area;
        for width in &mut self.widths {
            *width = next(&mut x, *width);
        }
        for row in &mut self.rows {
            row.height = next(&mut y, row.height);
            for cell in &mut row.cells {
                cell.block = std::mem::take(&mut cell.block).placed(placement);
            }
        }
        Self { area: placement.area(self.area), ..self }
    }
}
