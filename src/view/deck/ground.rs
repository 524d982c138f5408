//! Keeps text readable under any theme. On a fill, both colours are fixed. On the bare page,
//! whose colour is the theme's, the ink is the theme's too.

use super::Slide;
use crate::view::scene::{Area, Block, Color, Shape};

pub fn follow_theme(Slide { title, subtitle, shapes, .. }: &mut Slide) {
    [title].into_iter().chain(subtitle).for_each(on_bare_page);
    let mut fills: Vec<Area> = Vec::new();
    let is_bare = |area, fills: &[Area]| !fills.iter().rev().any(|fill| fill.contains(area));
    for shape in shapes {
        match shape {
            Shape::Block(block) if block.fill.is_some() => fills.push(block.area),
            Shape::Block(block) if is_bare(block.area, &fills) => on_bare_page(block),
            Shape::Block(_) => {}
            Shape::Arrow(arrow) => arrow.stroke.color = themed(arrow.stroke.color),
            Shape::Table(grid) => {
                let cells = grid.rows.iter_mut().flat_map(|row| &mut row.cells);
                let blocks = cells.map(|cell| &mut cell.block);
                blocks.filter(|block| block.fill.is_none()).for_each(on_bare_page);
            }
        }
    }
}

fn on_bare_page(block: &mut Block) {
    let runs = block.text.lines.iter_mut().flatten().map(|run| &mut run.color);
    for color in runs.chain(block.outline.as_mut().map(|stroke| &mut stroke.color)) {
        *color = themed(*color);
    }
}

fn themed(color: Color) -> Color {
    match color {
        Color::INK => Color::TEXT,
        Color::FAINT => Color::ASIDE,
        other => other,
    }
}
