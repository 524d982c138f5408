//! A picture, in no format. It is laid out once, and each format only draws it.
//!
//! Lengths are whole points, from the top left corner.

mod area;
mod arrow;
mod block;
mod color;
mod grid;
pub mod measure;
mod text;

use std::fmt::{self, Display, Formatter};

use area::Placement;
pub use area::{Area, Point};
pub use arrow::Arrow;
pub use block::Block;
pub use color::{Color, Paint, Stroke};
pub use grid::Grid;
use serde::Serialize;
pub use text::{Align, Line, Run, Text};

/// In a document, a scene's text of this size is as large as the text around it.
pub const EM: usize = 16;

#[derive(Debug, Clone, Default)]
pub struct Scene {
    pub width: usize,
    pub height: usize,
    /// What a screen reader says in its place.
    pub description: String,
    /// From back to front.
    pub shapes: Vec<Shape>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Shape {
    Block(Block),
    Arrow(Arrow),
    Table(Grid),
}

/// Says that shapes of different moments are the same thing, such as `Id("disk", 3)`, so that the
/// player can show it move. No two shapes of a scene have the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Id(pub &'static str, pub usize);

impl Scene {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, ..Self::default() }
    }

    pub fn add(&mut self, shape: impl Into<Shape>) {
        self.shapes.push(shape.into());
    }

    /// What a length in it becomes, if it is made to fill an area.
    pub fn fitted_length(&self, length: usize, area: Area) -> usize {
        (length * area.width / self.width.max(1)).min(length * area.height / self.height.max(1))
    }

    /// Its shapes in the middle of an area, made smaller if they must be.
    pub fn placed(self, area: Area) -> impl Iterator<Item = Shape> {
        self.enlarged(area, 100)
    }

    /// The same, but larger if there is room, up to `most` per cent of their size.
    pub fn enlarged(self, area: Area, most: usize) -> impl Iterator<Item = Shape> {
        let placement = Placement::new(self.width, self.height, area, most);
        self.shapes.into_iter().map(move |shape| match shape {
            Shape::Block(block) => block.placed(placement).into(),
            Shape::Arrow(arrow) => arrow.placed(placement).into(),
            Shape::Table(grid) => Shape::Table(grid.placed(placement)),
        })
    }
}

impl Shape {
    /// Those that it is drawn in, some perhaps more than once.
    pub fn colors(&self) -> Vec<Color> {
        match self {
            Self::Block(Block { fill, outline, text, .. }) => {
                let runs = text.lines.iter().flatten().map(|run| run.color);
                runs.chain(*fill).chain(outline.map(|stroke| stroke.color)).collect()
            }
            Self::Arrow(arrow) => vec![arrow.stroke.color],
            Self::Table(grid) => grid.pieces().iter().flat_map(Self::colors).collect(),
        }
    }

    /// The shapes with tables taken apart, for the formats that have only blocks and arrows.
    pub fn plain(shapes: &[Self]) -> impl Iterator<Item = Self> {
        shapes.iter().flat_map(|shape| match shape {
            Self::Table(grid) => grid.pieces(),
            other => vec![other.clone()],
        })
    }
}

impl From<Block> for Shape {
    fn from(block: Block) -> Self {
        Self::Block(block)
    }
}

impl From<Arrow> for Shape {
    fn from(arrow: Arrow) -> Self {
        Self::Arrow(arrow)
    }
}

impl Display for Id {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.0, self.1)
    }
}

#[cfg(test)]
mod tests {
    use super::{Area, Arrow, Block, Color, Grid, Run, Scene, Shape, Stroke, Text};

    fn area(x: usize, y: usize, width: usize, height: usize) -> Area {
        Area { x, y, width, height }
    }

    #[test]
    fn a_scene_that_fits_is_only_moved() {
        let mut scene = Scene::new(40, 20);
        scene.add(Block::new("", area(10, 0, 30, 20)));
        scene.add(Arrow::new("", vec![(0, 0), (40, 20)], Stroke::thin(Color::INK)));
        let shapes: Vec<_> = scene.placed(area(100, 200, 60, 60)).collect();
        let [Shape::Block(block), Shape::Arrow(arrow)] = &shapes[..] else { panic!() };
        assert_eq!(block.area, area(120, 220, 30, 20));
        assert_eq!(arrow.points, [(110, 220), (150, 240)]);
    }

    #[test]
    fn a_scene_that_is_made_smaller_stays_inside_and_keeps_its_form() {
        let mut scene = Scene::new(200, 61);
        let text = Text::new(vec![vec![Run::code("7")]], 16);
        scene.add(Block::new("", area(169, 0, 31, 31)).rounded(15).middle(text.clone()));
        let mut grid = Grid::new("", 0, 31, vec![67, 66, 67]);
        grid.push(30, vec![(text.clone(), 1), (text, 2)], None, None);
        scene.add(Shape::Table(grid));
        for width in 20..200 {
            let shapes: Vec<_> = scene.clone().placed(area(5, 5, width, 99)).collect();
            let [Shape::Block(circle), Shape::Table(grid)] = &shapes[..] else { panic!() };
            assert!(circle.is_circle() && circle.area.x + circle.area.width <= 5 + width);
            assert_eq!(circle.text.size, 16 * width / 200);
            let [left, right] = [0, 1].map(|index| grid.rows[0].cells[index].block.area);
            assert_eq!((left.x + left.width, right.x + right.width), (right.x, 5 + width));
            assert_eq!((grid.widths[0], grid.widths.iter().sum()), (left.width, width));
        }
    }
}
