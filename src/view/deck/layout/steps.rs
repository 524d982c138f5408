//! A slide for each row: the listing on the left, the stack over the data and the pegs on the
//! right, and a sentence under them. The output goes on the side that has room for it.

use super::listing::{self, ListingPane};
use super::output::{self, OutputPane};
use super::stack::{self, StackPane};
use super::{BODY, HEADING_HEIGHT, HEADING_SIZE, Material, headed, sentence, title};
use crate::view::deck::Slide;
use crate::view::moment::Play;
use crate::view::options::Column;
use crate::view::pegs::{Board, Style, disk_count};
use crate::view::scene::{Align, Area, Block, Color, Run, Shape, Text};
use crate::view::text::{visible, width};

const GAP: usize = 10;
const GUTTER: usize = 24;
const SENTENCE_HEIGHT: usize = 52;
/// The least height of the pegs or the output, with the heading.
const LOWER_HEIGHT: usize = 120;
/// The height of the output under the listing, which is two lines.
const SHORT_OUTPUT: usize = 76;
/// The most that the data takes from the stack, which always keeps the second height.
const DATA_HEIGHT: usize = 220;
const LEAST_STACK: usize = 130;
/// Where there is room, data is drawn up to this many per cent of its size.
const MOST_ENLARGED: usize = 135;

pub fn slides(material: &Material) -> Vec<Slide> {
    let (panes, below) = BODY.split_top(BODY.height - SENTENCE_HEIGHT - GAP);
    let lines = crate::view::listing::listing(&material.plan.program.source);
    let stack_width: usize = stack::wanted_widths(&material.key, 16).iter().sum();
    let listing_width = listing::wanted_width(&lines, material, 16);
    let fair = (panes.width - GUTTER) * listing_width / (listing_width + stack_width.max(380));
    let (left, right) = panes.split_left(fair.clamp(400, 520));
    let (_, right) = right.split_left(GUTTER);

    let has_pegs = material.has(Column::Pegs);
    let most = if has_pegs { DATA_HEIGHT / 2 } else { DATA_HEIGHT };
    let data =
        if material.has(Column::Data) { material.data_scenes((right.width, most)) } else { vec![] };
    let data_height = data.first().map_or(0, |scene| {
        let fitted = scene.height.min(scene.height * right.width / scene.width.max(1));
        fitted.min(most) + HEADING_HEIGHT + GAP
    });
    let has_output = !has_pegs && output::has_output(material);
    let is_output_left = has_output && data_height >= LOWER_HEIGHT / 2 + GAP;
    let lower_height = if has_pegs {
        let disks = material.plan.puzzle().into_iter().map(|puzzle| puzzle.disks as usize);
        let disks = disks
            .chain(material.key.rows.iter().map(|row| disk_count(&row.pegs)))
            .max()
            .unwrap_or(0);
        let thickness = if disks <= 8 { 14 } else { (128 / disks).max(1) };
        (HEADING_HEIGHT + Style::SLIDE.height(disks, thickness)).max(LOWER_HEIGHT) + GAP
    } else {
        usize::from(has_output && !is_output_left) * (LOWER_HEIGHT + GAP)
    };
    let upper = Area {
        height: right.height.saturating_sub(lower_height + data_height).max(LEAST_STACK),
        ..right
    };
    let stack = material.has(Column::Stack).then(|| StackPane::new(&material.key, upper));
    let taken = stack.as_ref().map_or(0, |stack| stack.area.height + GAP);
    let (_, lower) = right.split_top(taken.min(right.height));
    let (for_data, lower) = lower.split_top(if data.is_empty() {
        0
    } else {
        lower.height.saturating_sub(lower_height)
    });
    let mut data = data.into_iter();

    let (left, for_output) = if is_output_left {
        let (left, under) = left.split_top(left.height - SHORT_OUTPUT - GAP / 2);
        (left, under.split_top(GAP / 2).1)
    } else {
        (left, lower)
    };
    let mut listing = ListingPane::new(&lines, material, left);
    let mut output = has_output.then(|| OutputPane::new(material, for_output));
    let slide = |index| {
        let mut shapes = Vec::new();
        listing.draw(material, index, &mut shapes);
        if let Some(stack) = &stack {
            stack.draw(material, index, &mut shapes);
        }
        if let Some(scene) = data.next() {
            let (heading, area) = headed(&material.words.get("column-data"), for_data);
            shapes.push(heading.into());
            shapes.extend(scene.enlarged(area, MOST_ENLARGED));
        }
        if has_pegs {
            draw_pegs(material, index, lower, &mut shapes);
        }
        if let Some(output) = &mut output {
            output.draw(material, index, &mut shapes);
        }
        if material.has(Column::Notes) || material.sheet.rows[index].verdict.is_some() {
            shapes.push(sentence::draw(material, index, below.split_top(GAP).1).into());
        }
        Slide { title: step_title(material, index), shapes }
    };
    (0..material.sheet.rows.len()).map(slide).collect()
}

/// An illegal move ends the game. Its row shows the pegs on which it was tried.
fn draw_pegs(material: &Material, index: usize, area: Area, shapes: &mut Vec<Shape>) {
    let (row, words) = (&material.sheet.rows[index], material.words);
    let (heading, area) = headed(&words.get("column-pegs"), area);
    let name = heading.name.clone();
    shapes.push(heading.into());
    if let Play::Over(why) = &row.play {
        let text = Text::new(vec![vec![stack::remark(why)]], HEADING_SIZE);
        shapes.push(Block::new(name, area).middle(text.align(Align::Center)).into());
    } else {
        let board = Board::filling(area, &row.pegs, Style::SLIDE);
        let scene = board.scene(&row.pegs, !material.tells(index, Column::Pegs), words);
        let (_, floor) = area.split_top(area.height.saturating_sub(scene.height));
        shapes.extend(scene.placed(floor));
    }
}

/// The row, the level, and the call that is running.
fn step_title(material: &Material, index: usize) -> Block {
    let (row, words) = (&material.sheet.rows[index], material.words);
    let mut parts = Vec::new();
    if material.has(Column::Row) {
        parts.push(Run::words(words.say("slide-row", &[("row", &row.number)])).bold(true));
    }
    if material.has(Column::Level) {
        let level =
            if material.tells(index, Column::Level) { row.level.to_string() } else { "___".into() };
        parts.push(Run::words(words.say("slide-level", &[("level", &level)])));
    }
    let frame = row.running.as_ref().filter(|_| material.tells(index, Column::Stack));
    parts.extend(frame.map(|frame| {
        match visible(&if row.hidden.has(Column::Data) {
            frame.as_called().to_string()
        } else {
            frame.heading()
        }) {
            call if width(&call) <= 36 => Run::code(call),
            _ => Run::code(format!("{}(…)", frame.function)),
        }
    }));
    if parts.is_empty() {
        parts.push(Run::words(material.name).bold(true));
    }
    let dotted = parts.into_iter().flat_map(|part| [Run::words(" · ").color(Color::FAINT), part]);
    title(dotted.skip(1).collect())
}
