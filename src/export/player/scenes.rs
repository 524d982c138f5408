//! Scenes as the page holds them. `script/replay.js` unpacks them.
//!
//! Most of one moment's shapes are the next one's too, and most shapes differ only in place and
//! text. So each thing is written once, and is then known by its position in a list.

use indexmap::IndexSet;
use serde::Serialize;
use serde_json::{Value, json};

use crate::view::scene::{Area, Arrow, Block, Run, Scene, Shape, Stroke};

#[derive(Default, Serialize)]
pub struct Scenes {
    /// How a shape or a run of text is painted.
    looks: IndexSet<Value>,
    shapes: IndexSet<Value>,
    /// Each is a description, and the scenes among which the page chooses by the room that it has.
    pictures: IndexSet<Value>,
}

impl Scenes {
    /// Takes the scenes of one picture, the fullest first, and returns its position.
    pub fn add(&mut self, choices: &[Scene]) -> usize {
        let scenes: Vec<_> = choices.iter().map(|scene| self.scene(scene)).collect();
        let description = choices.first().map_or("", |scene| &scene.description);
        self.pictures.insert_full(json!([description, scenes])).0
    }

    fn scene(&mut self, scene: &Scene) -> Value {
        let position = |shape| {
            let packed = match shape {
                Shape::Block(block) => self.block(&block),
                Shape::Arrow(arrow) => self.arrow(&arrow),
                Shape::Table(_) => unreachable!("tables are taken apart"),
            };
            self.shapes.insert_full(packed).0
        };
        let shapes: Vec<_> = Shape::plain(&scene.shapes).map(position).collect();
        json!([scene.width, scene.height, shapes])
    }

    fn block(&mut self, block: &Block) -> Value {
        let Area { x, y, width, height } = block.area;
        let look = self.look(json!({
            "fill": block.fill.map(|color| color.name),
            "stroke": block.outline.map(stroke),
            "radius": block.exact_radius(),
            "size": block.text.size,
            "align": block.text.align,
            "is_lifted": block.is_lifted,
        }));
        let id = block.id.map(|id| id.to_string());
        let mut packed = vec![json!(look), json!(id), json!([x, y, width, height])];
        for line in block.lines() {
            let mut runs = vec![json!(line.x.saturating_sub(x)), json!(line.y - y)];
            runs.extend(line.runs.into_iter().map(|run| self.run(run)));
            packed.push(runs.into());
        }
        packed.into()
    }

    fn run(&mut self, Run { text, color, is_code, is_bold }: &Run) -> Value {
        json!([
            self.look(json!({"color": color.name, "is_code": is_code, "is_bold": is_bold})),
            text
        ])
    }

    fn arrow(&mut self, arrow: &Arrow) -> Value {
        let look = self.look(json!({"is_arrow": true, "stroke": stroke(arrow.stroke)}));
        let course = arrow.course();
        let number = |it: f64| if it.fract() == 0.0 { json!(it as i64) } else { json!(it) };
        let [shaft, head] = [course.shaft, course.head].map(|points| {
            points.into_iter().flat_map(<[_; 2]>::from).map(number).collect::<Value>()
        });
        json!([look, arrow.id.map(|id| id.to_string()), shaft, head])
    }

    fn look(&mut self, look: Value) -> usize {
        self.looks.insert_full(look).0
    }
}

fn stroke(Stroke { color, width, is_dashed }: Stroke) -> Value {
    json!({"color": color.name, "width": width, "is_dashed": is_dashed})
}
