//! The calls' bodies, with their values put in and the tests that decided, in the order of the calls.

use super::{Author, GAP, SMALLEST};
use crate::trace::tree::{Call, CallTree, Outcome};
use crate::view::Words;
use crate::view::moment::brief_value;
use crate::view::scene::measure::{clip, columns, line_width, points};
use crate::view::scene::{Area, Block, Color, Line, Run, Stroke, Text};
use crate::view::text::{clipped, visible, width};

const LARGEST: usize = 20;
/// Bodies that need more than a slide are set in this size.
const USUAL: usize = 14;
const MOST_SLIDES: usize = 3;
const MOST_STATEMENTS: usize = 8;
/// In columns.
const WIDEST: usize = 60;
const PADDING: usize = 7;

impl Author<'_> {
    pub fn bodies(&mut self, tree: &CallTree) {
        let calls = tree.nodes.iter().filter_map(|node| node.call());
        let bodies: Vec<_> = calls.filter_map(|call| lines(call, self.words)).collect();
        let widest = bodies.iter().flatten().map(|line| line_width(line)).max().unwrap_or(0);
        let fits = |&size: &usize| {
            widest <= columns(self.page.body.width - 2 * PADDING, size)
                && shelved(&bodies, self.page.body, size).len() == 1
        };
        let size = (USUAL..=LARGEST).rfind(fits).unwrap_or(USUAL);
        let pages = shelved(&bodies, self.page.body, size);
        let left_out: usize = pages.iter().skip(MOST_SLIDES).map(Vec::len).sum();
        for (index, blocks) in pages.into_iter().take(MOST_SLIDES).enumerate() {
            let mut shapes: Vec<_> = blocks.into_iter().map(Into::into).collect();
            if left_out > 0 && index + 1 == MOST_SLIDES {
                let more = self.words.say("tree-more-calls", &[("count", &left_out)]);
                let text = Text::new(vec![vec![Run::words(more).color(Color::FAINT)]], SMALLEST);
                let (_, foot) = self.page.body.split_top(self.page.body.height - text.pitch);
                shapes.push(Block::new("", foot).text(text).into());
            }
            self.add("part-bodies", shapes);
        }
    }
}

fn lines(call: &Call, words: &Words) -> Option<Vec<Line>> {
    let body = call.body.as_ref()?;
    let number = format!("#{} ", call.number);
    let heading = clipped(&visible(&call.frame.to_string()), WIDEST - width(&number));
    let mut lines =
        vec![vec![Run::code(number).color(Color::FAINT), Run::code(heading).bold(true)]];
    for (position, statement) in body.statements.iter().enumerate().take(MOST_STATEMENTS) {
        let code = |room| Run::code(clipped(&format!("  {}", visible(statement)), room));
        lines.push(match body.tests.get(&position) {
            Some(&holds) => {
                let verdict =
                    format!(" {}", words.get(if holds { "test-holds" } else { "test-fails" }));
                let test = code(WIDEST - width(&verdict)).color(Color::ADDRESS);
                vec![test, Run::words(verdict).color(Color::ADDRESS).bold(true)]
            }
            None => vec![code(WIDEST)],
        });
    }
    if body.is_cut || body.statements.len() > MOST_STATEMENTS {
        lines.push(vec![Run::code("  …")]);
    }
    if let Outcome::Returned(Some(value)) = &call.outcome {
        lines.push(vec![Run::code(format!("= {}", brief_value(value))).bold(true)]);
    }
    Some(lines)
}

/// The blocks of each slide, on shelves. Columns suit the usual body, and a wider one takes several.
fn shelved(bodies: &[Vec<Line>], room: Area, size: usize) -> Vec<Vec<Block>> {
    let wanted = |lines: &Vec<Line>| {
        points(lines.iter().map(|line| line_width(line)).max().unwrap_or(0), size)
            + 2 * PADDING
            + GAP
    };
    let mut widths: Vec<_> = bodies.iter().map(wanted).collect();
    widths.sort_unstable();
    let Some(usual) = widths.get(widths.len() * 2 / 3) else { return Vec::new() };
    let across = ((room.width + GAP) / usual).clamp(1, bodies.len());
    let stride = (room.width + GAP) / across;

    let (mut shelves, mut used) = (Vec::<Vec<Block>>::new(), across);
    for lines in bodies {
        let span = wanted(lines).div_ceil(stride).min(across);
        if used + span > across {
            shelves.push(Vec::new());
            used = 0;
        }
        let area = Area { x: room.x + used * stride, width: span * stride - GAP, ..room };
        shelves.last_mut().expect("the first body starts one").push(block(lines, area, size));
        used += span;
    }

    let bottom = room.bottom() - Text::pitch(SMALLEST);
    let (mut pages, mut y) = (Vec::<Vec<Block>>::new(), bottom);
    for shelf in shelves {
        let lines = shelf.iter().map(|block| block.text.lines.len()).max().unwrap_or(0);
        let height = lines * Text::pitch(size) + 2 * PADDING;
        if y + height > bottom {
            pages.push(Vec::new());
            y = room.y;
        }
        let placed = |block: Block| Block { area: Area { y, height, ..block.area }, ..block };
        pages.last_mut().expect("the first shelf starts one").extend(shelf.into_iter().map(placed));
        y += height + GAP;
    }
    pages
}

fn block(lines: &[Line], area: Area, size: usize) -> Block {
    let room = columns(area.width - 2 * PADDING, size);
    let text = Text::new(lines.iter().map(|line| clip(line.clone(), room)).collect(), size);
    let block = Block::new(lines[0][0].text.trim(), area).text(text.inset(PADDING).top(PADDING));
    block.fill(Color::PANEL).outline(Stroke::thin(Color::RULE))
}
