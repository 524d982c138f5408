//! The tree that stands beside a stack: only the calls, each as small as it can be.

use super::layout::{self, Edges, Node, Spacing};
use crate::source::Source;
use crate::trace::tree::{CallTree, Event, Outcome};
use crate::view::Words;
use crate::view::moment::brief_value;
use crate::view::scene::measure::points;
use crate::view::scene::{Align, Area, Block, Color, EM, Id, Paint, Run, Scene, Stroke, Text};
use crate::view::text::{clipped, visible, width};

const SIDE_PADDING: usize = 6;
const TOP_PADDING: usize = 2;
const CORNER: usize = 5;
/// A folded call has a second box behind it, this far off.
const FOLD: usize = 3;
const VALUE_HEIGHT: usize = 17;
/// What follows the name of a call is cut to this width.
const WIDEST: usize = 32;
const DOT: usize = 14;

pub struct Label {
    pub parent: Option<usize>,
    function: String,
    /// The rest of its heading. `None` for the root, and for what stands for the frames that no row shows.
    arguments: Option<String>,
    pub value: Option<String>,
    is_folded: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Full,
    /// The arguments beneath the name.
    Brief,
    /// Only the arguments, where there are any.
    Arguments,
    Dots,
}

/// The root, and then one for each node of a tree that was made from rows.
pub fn labels(tree: &CallTree, source: &Source, words: &Words) -> Vec<Label> {
    let named = |function, parent| Label {
        parent,
        function,
        arguments: None,
        value: None,
        is_folded: false,
    };
    let root = if source.call().is_some() { words.get("player-start") } else { "main".into() };
    let mut labels = vec![named(root, None)];
    for node in &tree.nodes {
        let parent = Some(node.parent.map_or(0, |parent| parent + 1));
        labels.push(match &node.event {
            Event::Call(call) => Label {
                parent,
                function: call.frame.function.to_string(),
                arguments: Some(clipped(&visible(&call.frame.heading_after_name()), WIDEST)),
                value: match &call.outcome {
                    Outcome::Returned(value) => value.as_ref().map(brief_value),
                    _ => None,
                },
                is_folded: call.is_folded,
            },
            Event::Cut(count) => named(words.say("more-frames", &[("count", count)]), parent),
            Event::Print(_) => unreachable!("a tree made from rows has only calls"),
        });
    }
    labels
}

/// The label at each position has the shapes `call`, `edge` and perhaps `fold` and `value`.
pub fn scene(labels: &[Label], detail: Detail) -> Scene {
    let box_height = match detail {
        Detail::Full | Detail::Arguments => box_height(1),
        Detail::Brief => box_height(2),
        Detail::Dots => DOT,
    };
    let has_values = detail != Detail::Dots && labels.iter().any(|label| label.value.is_some());
    let height = box_height + usize::from(has_values) * VALUE_HEIGHT;
    let node = |(position, label): (usize, &Label)| {
        let picture = match detail {
            Detail::Dots => dot(position),
            _ => Scene { height, ..label.boxed(detail, box_height, position) },
        };
        Node { parent: label.parent, picture, edge: Stroke::thin(Color::FAINT) }
    };
    let spacing = Spacing { margin: 4, across: 6, down: 8, edges: Edges::Straight(box_height / 2) };
    layout::scene(labels.iter().enumerate().map(node).collect(), spacing)
}

fn box_height(lines: usize) -> usize {
    lines * Text::pitch(EM) + 2 * TOP_PADDING
}

fn dot(position: usize) -> Scene {
    let mut scene = Scene::new(DOT, DOT);
    let dot = Block::new("", Area::sized(DOT, DOT)).id(Id("call", position));
    scene.add(dot.fill(Color::FAINT).rounded(DOT / 2));
    scene
}

impl Label {
    fn in_full(&self) -> String {
        format!("{}{}", self.function, self.arguments.as_deref().unwrap_or_default())
    }

    fn in_brief(&self) -> Vec<String> {
        let rest = self.arguments.as_deref().unwrap_or_default().trim_start().replace(", ", ",");
        let inside =
            rest.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(&rest);
        [self.function.as_str(), inside]
            .into_iter()
            .filter(|it| !it.is_empty())
            .map(str::to_owned)
            .collect()
    }

    /// Its box, halfway down the `room` for the tallest, with the returned value under it.
    fn boxed(&self, detail: Detail, room: usize, position: usize) -> Scene {
        let mut lines = if detail == Detail::Full { vec![self.in_full()] } else { self.in_brief() };
        if detail == Detail::Arguments {
            lines.drain(..lines.len().saturating_sub(1));
        }
        let value = self.value.as_ref().map(|value| format!("={value}"));
        let padded = |text: &String| points(width(text), EM) + 2 * SIDE_PADDING;
        let box_width = lines.iter().map(padded).max().unwrap_or(0);
        let widest = value.iter().map(padded).fold(box_width, usize::max);
        let centred = |width, y, height| Area { x: (widest - width) / 2, y, width, height };
        let block = |kind, area| {
            let block = Block::new(&self.function, area).id(Id(kind, position));
            block.fill(Color::PAPER).rounded(CORNER)
        };
        let text = |lines| Text::new(lines, EM).align(Align::Center);

        let height = box_height(lines.len());
        let area = centred(box_width, (room - height) / 2, height);
        let (mut scene, outline) = (Scene::new(widest, room), Stroke::thin(Color::FAINT));
        if self.is_folded {
            scene.add(
                block("fold", Area { x: area.x + FOLD, y: area.y + FOLD, ..area }).outline(outline),
            );
        }
        let lines = lines.into_iter().map(|line| vec![Run::code(line)]).collect();
        scene.add(block("call", area).outline(outline).middle(text(lines)));
        if let Some(value) = value {
            let top = area.bottom() + 1 + usize::from(self.is_folded) * FOLD;
            let area = centred(padded(&value) - SIDE_PADDING, top, VALUE_HEIGHT - 1);
            let run = Run::code(value).color(Paint::BLUE.outline).bold(true);
            scene.add(
                block("value", area).text(Text { pitch: area.height, ..text(vec![vec![run]]) }),
            );
        }
        scene
    }
}
