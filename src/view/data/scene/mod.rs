//! Data as a scene. What changed has a thick outline and bold text, as well as its own colour.

mod arrange;
mod cells;
mod list;
mod nodes;
mod tree;

use std::fmt::Debug;

pub use arrange::scenes;

use super::places::Layout;
use super::{BLANK, WIDEST_VALUE, bare, is_upright};
use crate::trace::data::{Form, Shape, Thing};
use crate::view::Words;
use crate::view::scene::measure::points;
use crate::view::scene::{
    Align, Area, Arrow, Block, Color, EM, Id, Paint, Point, Run, Scene, Shape as Drawn, Stroke,
    Text,
};
use crate::view::text::width;

/// The least side of a cell.
const CELL: usize = 28;
/// The size and the height of an index, a marker or a heading.
const SMALL: usize = 13;
const LINE: usize = 17;
/// The length of a marker's arrow.
const SHAFT: usize = 12;

fn draw(thing: &Thing, layout: &Layout, number: usize, words: &Words) -> Scene {
    let mut pen = Pen { scene: Scene::default(), thing: number };
    match &thing.form {
        Form::Array(array) if is_upright(array, thing.shape) => {
            cells::upright(&mut pen, thing, array);
        }
        Form::Array(array) => cells::across(&mut pen, thing, array, words),
        Form::Grid(grid) => cells::grid(&mut pen, thing, grid),
        Form::Nodes(nodes) if thing.shape == Shape::List => {
            list::draw(&mut pen, nodes, layout, words);
        }
        Form::Nodes(nodes) => tree::draw(&mut pen, nodes, layout, thing.shape, words),
        Form::Value(cell) => {
            let (x, text) = (pen.name(&thing.label(), 1, CELL), bare(&cell.value, WIDEST_VALUE));
            let area = Area { x, y: 1, width: room_for(&text), height: CELL };
            pen.add(boxed(&text, area, Look::PLAIN.changed(cell.is_changed)), "cell", 0);
        }
    }
    pen.scene
}

/// Draws one thing, in a scene that grows to hold it.
struct Pen {
    scene: Scene,
    /// Its place among the things of its picture, which keeps its ids apart from theirs.
    thing: usize,
}

impl Pen {
    /// What has the same `key` in another row is the same `kind` of thing, and is seen to move there.
    fn id(&self, kind: &'static str, key: impl Debug) -> Id {
        // The usual hashers differ between machines, and an export must not.
        let mix = |hash: u64, byte: u8| (hash * 257 + u64::from(byte)) % 1_000_000_007;
        Id(kind, format!("{} {key:?}", self.thing).bytes().fold(0, mix) as usize)
    }

    /// An outline needs a point beyond its shape.
    fn reach(&mut self, (x, y): Point) {
        (self.scene.width, self.scene.height) =
            (self.scene.width.max(x + 1), self.scene.height.max(y + 1));
    }

    fn add(&mut self, block: Block, kind: &'static str, key: impl Debug) {
        self.reach((block.area.x + block.area.width, block.area.bottom()));
        self.scene.add(block.id(self.id(kind, key)));
    }

    fn arrow(&mut self, arrow: Arrow, kind: &'static str, key: impl Debug) {
        arrow.points.iter().for_each(|&point| self.reach(point));
        self.scene.add(arrow.id(self.id(kind, key)));
    }

    /// Writes a thing's name at the left, and returns where the thing itself can start.
    fn name(&mut self, name: &str, y: usize, height: usize) -> usize {
        let area = Area { x: 0, y, width: points(width(name), EM) + 8, height };
        self.add(
            Block::new(name, area).middle(Text::new(vec![vec![Run::code(name).bold(true)]], EM)),
            "name",
            0,
        );
        area.width
    }

    /// Small text around `middle`, on the first line from `y` down that has room for it.
    fn label(
        &mut self,
        run: Run,
        middle: usize,
        y: usize,
        kind: &'static str,
        key: impl Debug,
    ) -> Area {
        let room = points(width(&run.text), SMALL) + 4;
        let at = |x, y| Area { x, y, width: room, height: LINE };
        let is_free = |area: &Area| {
            let is_under = |it: &Drawn| matches!(it, Drawn::Block(it) if it.area.overlaps(*area));
            !self.scene.shapes.iter().any(is_under)
        };
        // A little to the right is better than a line further down.
        let left = middle.saturating_sub(room / 2);
        let lines = (y..usize::MAX).step_by(LINE);
        let mut places = lines.flat_map(|y| [0, 4, 8].map(|nudge| at(left + nudge, y)));
        let area = places.find(is_free).unwrap_or_default();
        self.add(small(run, area), kind, key);
        area
    }

    /// A name under something, with an arrow up to it.
    fn marker(&mut self, name: &str, (x, y): Point) {
        let area = self.label(
            Run::code(name).color(Color::ADDRESS).bold(true),
            x,
            y + SHAFT,
            "marker",
            name,
        );
        // A second name for the same place needs no second arrow.
        let is_drawn = |shape: &_| matches!(shape, Drawn::Arrow(arrow) if arrow.points.last() == Some(&(x, y + 1)));
        if !self.scene.shapes.iter().any(is_drawn) {
            self.arrow(
                headed(name, vec![(x, area.y), (x, y + 1)], Stroke::thin(Color::ADDRESS)),
                "pointer",
                name,
            );
        }
    }

    /// A line of small text under all that has been drawn.
    fn legend(&mut self, text: &str) {
        let y = self.scene.height + 2;
        self.label(Run::code(text).color(Color::ADDRESS).bold(true), 0, y, "legend", text);
    }
}

/// How a cell or a node is drawn.
#[derive(Clone, Copy)]
struct Look {
    fill: Color,
    outline: Stroke,
    ink: Color,
    is_bold: bool,
}

impl Look {
    const PLAIN: Self = Self::of(Paint::PLAIN);
    /// Within the span of the running call, or where a waiting one is.
    const LIT: Self = Self::of(Paint::BLUE);

    const fn of(Paint { fill, outline: color }: Paint) -> Self {
        Self {
            fill,
            outline: Stroke { color, width: 1, is_dashed: false },
            ink: Color::INK,
            is_bold: false,
        }
    }

    /// Where the running call is, the fill is that of its frame.
    fn at(is_current: bool, is_on_path: bool) -> Self {
        let thick = Self { outline: Stroke::thick(Paint::BLUE.outline), ..Self::LIT };
        match (is_current, is_on_path) {
            (true, _) => {
                Self { fill: Color::LIT, outline: Stroke { width: 3, ..thick.outline }, ..thick }
            }
            (false, true) => thick,
            (false, false) => Self::PLAIN,
        }
    }

    fn changed(self, is_changed: bool) -> Self {
        let fill = if self.fill == Color::LIT { self.fill } else { Paint::GREEN.fill };
        let outline = Stroke { color: Paint::GREEN.outline, width: 3, ..self.outline };
        if is_changed { Self { fill, outline, ink: Color::INK, is_bold: true } } else { self }
    }
}

fn room_for(text: &str) -> usize {
    CELL.max(points(width(text), EM) + 10)
}

/// A worksheet's blank is left empty, as it has a box.
fn boxed(text: &str, area: Area, look: Look) -> Block {
    let run = Run::code(if text == BLANK { "" } else { text }).color(look.ink).bold(look.is_bold);
    let text = Text::new(vec![vec![run]], EM).align(Align::Center);
    Block::new(&text.lines[0][0].text, area).fill(look.fill).outline(look.outline).middle(text)
}

fn small(run: Run, area: Area) -> Block {
    Block::new(&run.text, area).middle(Text::new(vec![vec![run]], SMALL).align(Align::Center))
}

fn faint(text: impl Into<String>) -> Run {
    Run::code(text).color(Color::FAINT)
}

fn headed(name: &str, points: Vec<Point>, stroke: Stroke) -> Arrow {
    Arrow { has_head: true, ..Arrow::new(name, points, stroke) }
}
