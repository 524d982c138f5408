//! The call tree: on a slide of its own, and as a pane that follows the steps.

use super::{Author, HEADING_HEIGHT, Material, SMALLEST, headed};
use crate::trace::Row;
use crate::trace::tree::RowTree;
use crate::view::options::Column;
use crate::view::scene::{Area, Color, EM, Id, Shape, Stroke};
use crate::view::tree::compact::{self, Detail};
use crate::view::tree::{Card, Fitted};

/// In per cent of its own size.
const MOST_ENLARGED: usize = 170;
/// In the pane, calls become dots before their text is smaller than this.
const SMALLEST_LABEL: usize = 10;

impl Author<'_> {
    /// Returns the size of its smallest text.
    pub fn tree(&mut self, cards: &[Card]) -> usize {
        let Fitted { scene, text_size, .. } =
            Fitted::new(cards, self.page.body, SMALLEST, self.words);
        self.add("tree-title", scene.enlarged(self.page.body, MOST_ENLARGED).collect());
        text_size
    }
}

pub struct TreePane {
    /// With its heading.
    pub area: Area,
    shapes: Vec<Shape>,
    /// For each call, its caller and the index of its first row.
    calls: Vec<(Option<usize>, usize)>,
    /// For each row.
    running: Vec<Option<usize>>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Future,
    Running,
    Waiting,
    Returned,
}

impl TreePane {
    /// Takes as much of the bottom of `side` as it needs, up to a `share` of it in per cent.
    pub fn new(material: &Material, rows: &[Row], side: Area, share: usize) -> Self {
        let RowTree { tree, running, first_rows } = RowTree::new(rows);
        let mut labels = compact::labels(&tree, &material.plan.program.source, material.words);
        // As in the whole tree, `main` is drawn only where no single call can be the root.
        let skipped = usize::from(labels.iter().filter(|it| it.parent == Some(0)).count() == 1);
        let first_rows = [0].into_iter().chain(first_rows).skip(skipped);
        labels.drain(..skipped);
        for label in &mut labels {
            label.parent = label.parent.and_then(|parent| parent.checked_sub(skipped));
        }

        let room = Area { height: side.height * share / 100 - HEADING_HEIGHT, ..side };
        let is_one_function = material.plan.framed_functions().len() == 1;
        let brief = if is_one_function { Detail::Arguments } else { Detail::Brief };
        let mut scenes = Vec::from([Detail::Full, brief].map(|it| compact::scene(&labels, it)));
        let first = |least| scenes.iter().position(|scene| scene.fitted_length(EM, room) >= least);
        let scene = match first(SMALLEST).or_else(|| first(SMALLEST_LABEL)) {
            Some(position) => scenes.swap_remove(position),
            None => compact::scene(&labels, Detail::Dots),
        };
        let height = scene.fitted_length(scene.height, room).min(scene.height) + HEADING_HEIGHT;
        let (_, area) = side.split_top(side.height - height);
        Self {
            area,
            shapes: scene.placed(area.split_top(HEADING_HEIGHT).1).collect(),
            calls: labels.iter().map(|label| label.parent).zip(first_rows).collect(),
            running: running
                .iter()
                .map(|top| top.map_or(0, |it| it + 1).checked_sub(skipped))
                .collect(),
        }
    }

    /// The calls so far, with the stack's path through them. A worksheet that asks for what they
    /// would tell has none.
    pub fn draw(&self, material: &Material, index: usize, shapes: &mut Vec<Shape>) {
        shapes.push(headed(&material.words.get("tree-title"), self.area).0.into());
        let hidden = material.sheet.rows[index].hidden;
        if hidden.has(Column::Stack)
            || hidden.has(Column::Level)
            || hidden.has(Column::Data)
            || hidden.asks_for_pending()
        {
            return;
        }
        let past = |&(_, first_row): &(_, usize)| {
            if first_row <= index { State::Returned } else { State::Future }
        };
        let mut states: Vec<_> = self.calls.iter().map(past).collect();
        let path = std::iter::successors(self.running[index], |&call| self.calls[call].0);
        for (depth, call) in path.enumerate() {
            states[call] = if depth == 0 { State::Running } else { State::Waiting };
        }
        shapes.extend(self.shapes.iter().filter_map(|shape| painted(shape.clone(), &states)));
    }
}

fn painted(mut shape: Shape, states: &[State]) -> Option<Shape> {
    let id = match &shape {
        Shape::Block(block) => block.id,
        Shape::Arrow(arrow) => arrow.id,
        Shape::Table(_) => None,
    };
    let Id(kind, call) = id?;
    let path = Stroke::thick(Color::ADDRESS);
    match (&mut shape, states[call]) {
        (_, State::Future) => return None,
        (_, State::Running | State::Waiting) if kind == "value" => return None,
        (Shape::Arrow(edge), State::Running | State::Waiting) => edge.stroke = path,
        (Shape::Block(block), State::Running) => {
            (block.fill, block.outline) = (Some(Color::LIT), Some(path));
        }
        (Shape::Block(block), State::Waiting) => {
            (block.fill, block.outline) = (Some(Color::PANEL), Some(path));
        }
        _ => {}
    }
    Some(shape)
}
