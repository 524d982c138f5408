//! The whole tree as a scene, with as much of what each card says as can be read in the room.

use super::layout::{self, Edges, Node, Spacing};
use super::{Card, Kind};
use crate::view::Words;
use crate::view::scene::measure::{line_width, points};
use crate::view::scene::{Align, Area, Block, Color, Id, Paint, Run, Scene, Stroke, Text};
use crate::view::text::clipped;

const CODE_SIZE: usize = 13;
const REMARK_SIZE: usize = 10;
const ROOM_FOR_PEN: usize = 7;
/// The most columns of a printed line, in the briefest tree.
const WIDEST_OUTPUT: usize = 24;

pub struct Fitted {
    pub scene: Scene,
    /// The size of its smallest text in the room.
    pub text_size: usize,
    /// How many fuller ways were passed over.
    rank: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Full,
    /// Without the small print.
    Calls,
    /// Also without the name of the function that is called most.
    Arguments,
}

impl Fitted {
    /// The fullest tree whose text has the `least` size in the room, or else the one with the largest.
    pub fn new(cards: &[Card], room: Area, least: usize, words: &Words) -> Self {
        use {
            Detail::{Arguments, Calls, Full},
            Edges::{Bent, Sideways},
        };
        let has_bodies = cards.iter().any(|card| card.statements.is_some());
        let ways = [
            (Full, Bent),
            (Calls, Bent),
            (Arguments, Bent),
            (Full, Sideways),
            (Calls, Sideways),
            (Arguments, Sideways),
        ];
        let needs_remarks = cards.iter().any(|card| card.asks_for_remark);
        let is_enough = |detail| match detail {
            Full => true,
            Calls => !needs_remarks,
            Arguments => !needs_remarks && !has_bodies,
        };
        let mut best: Option<Self> = None;
        for (rank, (detail, edges)) in ways.into_iter().filter(|way| is_enough(way.0)).enumerate() {
            let scene = picture(cards, detail, edges, words);
            let size = if detail == Full { REMARK_SIZE } else { CODE_SIZE };
            let text_size = scene.fitted_length(size, room);
            if text_size >= least {
                return Self { scene, text_size, rank };
            }
            if best.as_ref().is_none_or(|best| text_size > best.text_size) {
                best = Some(Self { scene, text_size, rank });
            }
        }
        best.expect("there is a way")
    }

    /// Whether it says more, or else can be read where the other cannot.
    pub fn is_better_than(&self, other: &Self, least: usize) -> bool {
        (self.text_size.min(least), other.rank) > (other.text_size.min(least), self.rank)
    }

    /// For a picture that can be zoomed, where nothing is gained by leaving things out.
    pub fn or_full(self, cards: &[Card], least: usize, words: &Words) -> Scene {
        if self.text_size >= least {
            self.scene
        } else {
            picture(cards, Detail::Full, Edges::Bent, words)
        }
    }
}

fn picture(cards: &[Card], detail: Detail, edges: Edges, words: &Words) -> Scene {
    let usual = (detail == Detail::Arguments).then(|| most_called(cards)).flatten();
    let is_sideways = matches!(edges, Edges::Sideways);
    let node = |(position, card): (usize, &Card)| Node {
        parent: card.parent,
        picture: match detail {
            Detail::Full => panel(card, card.code_lines(), card.remark_lines(), (9, 5), position),
            Detail::Calls => panel(card, card.code_lines(), Vec::new(), (6, 3), position),
            Detail::Arguments => {
                let lines = brief_lines(card, usual.as_deref(), is_sideways);
                panel(card, lines, Vec::new(), (3, 1), position)
            }
        },
        edge: Stroke::thin(Color::FAINT).dashed(card.kind == Kind::Output),
    };
    let (margin, across, down) = if detail == Detail::Full { (16, 14, 34) } else { (4, 4, 22) };
    let spacing = Spacing { margin, across, down, edges };
    let mut scene = layout::scene(cards.iter().enumerate().map(node).collect(), spacing);

    let explained = |kind, key| {
        (detail != Detail::Full && cards.iter().any(|card| card.kind == kind))
            .then(|| words.get(key))
    };
    let named = usual.map(|function| words.say("tree-key-arguments", &[("function", &function)]));
    let key = [
        named,
        explained(Kind::Output, "tree-key-output"),
        explained(Kind::Repeat, "tree-key-repeats"),
    ];
    let key: Vec<_> = key.into_iter().flatten().collect();
    if !key.is_empty() {
        let lines = key.into_iter().map(|line| vec![Run::words(line).color(Color::FAINT)]);
        let text = Text::new(lines.collect(), CODE_SIZE).inset(margin).top(margin);
        scene.width = scene.width.max(text_width(&text) + 2 * margin);
        let height = text.lines.len() * text.pitch + 2 * margin;
        scene.add(
            Block::new("", Area { y: scene.height, ..Area::sized(scene.width, height) }).text(text),
        );
        scene.height += height;
    }
    Scene { description: words.get("tree-title"), ..scene }
}

fn most_called(cards: &[Card]) -> Option<String> {
    let mut functions: Vec<_> = cards.iter().filter_map(|card| Some(card.call()?.0)).collect();
    functions.sort();
    functions.chunk_by(String::eq).max_by_key(|calls| calls.len()).map(|calls| calls[0].clone())
}

fn brief_lines(card: &Card, usual: Option<&str>, is_on_one_line: bool) -> Vec<String> {
    let Some((function, rest)) = card.call() else {
        let most = if card.kind == Kind::Output { WIDEST_OUTPUT } else { usize::MAX };
        return card.code_lines().iter().map(|line| clipped(line, most)).collect();
    };
    let rest = if rest.contains(['"', '\'']) { rest } else { rest.replace(", ", ",") };
    let inside = rest.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or(&rest).trim();
    let is_unnamed = usual == Some(&function) && !inside.is_empty();
    let call = if is_unnamed { inside.to_owned() } else { function + &rest };
    let result = card.result.as_ref().map(|result| result.replacen("= ", "=", 1));
    let lines: Vec<_> = [call].into_iter().chain(result).collect();
    if is_on_one_line { vec![lines.join(" ")] } else { lines }
}

fn text_width(text: &Text) -> usize {
    points(text.lines.iter().map(|line| line_width(line)).max().unwrap_or(0), text.size)
}

/// The program's text, over the small print, with a margin at the `side` and at the `top`.
fn panel(
    card: &Card,
    code: Vec<String>,
    remarks: Vec<String>,
    (side, top): (usize, usize),
    position: usize,
) -> Scene {
    let top = top + usize::from(card.is_written_on) * ROOM_FOR_PEN;
    let set = |lines: Vec<String>, color, size| {
        let lines = lines.into_iter().map(|line| vec![Run::code(line).color(color)]).collect();
        Text { pitch: size + 4, ..Text::new(lines, size).align(Align::Center) }
    };
    // Without the small print, only the outline tells of a repeat.
    let is_dashed = remarks.is_empty() && card.kind == Kind::Repeat;
    let mut code = set(code, Color::INK, CODE_SIZE).top(top);
    if card.is_flush_left() {
        code = code.align(Align::Left).inset(side);
    }
    let remarks = set(remarks, Paint::GREY.outline, REMARK_SIZE);
    let height = |text: &Text| top + text.lines.len() * text.pitch;
    let width = text_width(&code).max(text_width(&remarks)) + 2 * side;
    let area = Area::sized(width, height(&code) + height(&remarks));
    let (_, foot) = area.split_top(height(&code));

    let name = card.number.clone().unwrap_or_default();
    let Paint { fill, outline } = card.kind.paint();
    let panel = Block::new(&name, area).id(Id("card", position)).text(code);
    let radius = if card.kind == Kind::Output { side + 3 } else { 3 };
    let mut scene = Scene::new(area.width, area.height);
    scene.add(panel.fill(fill).outline(Stroke::thin(outline).dashed(is_dashed)).rounded(radius));
    if !remarks.lines.is_empty() {
        scene.add(Block::new(name, foot).id(Id("remarks", position)).text(remarks));
    }
    scene
}
