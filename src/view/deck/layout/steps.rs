//! A slide for each row: the listing on the left, the stack over the data and the pegs on the
//! right, and a sentence under them. The output and the call tree go on the side that has room.

use super::listing::{self, ListingPane};
use super::output::{self, OutputPane};
use super::stack::{self, StackPane};
use super::tree::TreePane;
use super::{
    GAP, GUTTER, HEADING_HEIGHT, HEADING_SIZE, Material, SMALLEST, headed, sentence, title,
};
use crate::trace::Row;
use crate::trace::tree::Decision;
use crate::view::deck::Slide;
use crate::view::deck::narration::narrate;
use crate::view::listing::{ListingLine, trimmed_listing};
use crate::view::moment::Play;
use crate::view::options::Column;
use crate::view::pegs::{Board, Move, Style, disk_count, tower};
use crate::view::scene::measure::{columns, wrap};
use crate::view::scene::{Align, Area, Block, Color, Run, Scene, Shape, Text};
use crate::view::text::{visible, width};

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
/// Over the pegs, for the arrow of a move.
const MOVE_HEIGHT: usize = 20;

/// The most that the call tree takes from the listing, in per cent.
const TREE_SHARE: usize = 46;

/// What stands where, alike on every slide.
struct Panes {
    listing: ListingPane,
    tree: Option<TreePane>,
    stack: Option<StackPane>,
    data: Vec<Scene>,
    for_data: Area,
    for_pegs: Option<Area>,
    output: Option<OutputPane>,
    for_sentence: Area,
}

pub fn slides(
    material: &Material,
    rows: &[Row],
    decisions: &[Vec<Decision>],
    shows_tree: bool,
) -> Vec<Slide> {
    let Panes { mut listing, tree, stack, data, for_data, for_pegs, mut output, for_sentence } =
        Panes::new(material, rows, shows_tree);
    let mut data = data.into_iter();
    let slide = |(index, row): (usize, &Row)| {
        let (moment, moved) = (&material.sheet.rows[index], moved(material, rows, index));
        let mut shapes = Vec::new();
        listing.draw(material, index, &mut shapes);
        if let Some(tree) = &tree {
            tree.draw(material, index, &mut shapes);
        }
        if let Some(stack) = &stack {
            stack.draw(material, index, &row.end, &mut shapes);
        }
        if let Some(scene) = data.next() {
            let (heading, area) = headed(&material.words.get("column-data"), for_data);
            shapes.push(heading.into());
            shapes.extend(scene.enlarged(area, MOST_ENLARGED));
        }
        if let Some(area) = for_pegs {
            draw_pegs(material, index, moved, area, &mut shapes);
        }
        if let Some(output) = &mut output {
            output.draw(material, index, &mut shapes);
        }
        if material.has(Column::Notes) || moment.verdict.is_some() {
            shapes.push(sentence::draw(material, index, for_sentence).into());
        }
        // The notes tell all of this row, and the start of the next.
        let is_asked = material.sheet.rows[index..].iter().take(2).any(|it| it.hidden.has_any());
        let notes = if is_asked {
            Vec::new()
        } else {
            narrate(row, moment, &decisions[index], moved, material.words)
        };
        Slide { title: step_title(material, index), shapes, notes, subtitle: None }
    };
    rows.iter().enumerate().map(slide).collect()
}

impl Panes {
    fn new(material: &Material, rows: &[Row], shows_tree: bool) -> Self {
        let body = material.page.body;
        let (panes, below) = body.split_top(body.height - SENTENCE_HEIGHT - GAP);
        let lines = trimmed_listing(&material.plan.program.source);
        let (left, right) = sides(material, &lines, panes);

        let has_pegs = material.has(Column::Pegs);
        let spare = right.height - LEAST_STACK - HEADING_HEIGHT - GAP;
        let most = DATA_HEIGHT.min(spare) / if has_pegs { 2 } else { 1 };
        let data = if material.has(Column::Data) {
            material.data_scenes((right.width, most))
        } else {
            vec![]
        };
        let data_height = data.first().map_or(0, |scene| {
            let fitted = scene.height.min(scene.height * right.width / scene.width.max(1));
            fitted.min(most) + HEADING_HEIGHT + GAP
        });
        let has_output = !has_pegs && output::has_output(material);
        let is_tree_right = shows_tree && !has_pegs && data.is_empty();
        let is_tree_left = shows_tree && !is_tree_right;
        let is_right_full = is_tree_right || data_height >= LOWER_HEIGHT / 2 + GAP;
        let is_output_left = has_output && is_right_full && !is_tree_left;
        let lower_height = match (has_pegs, has_output && !is_output_left) {
            (true, _) => pegs_height(material) + GAP,
            (false, true) if shows_tree && data_height > 0 => SHORT_OUTPUT,
            (false, true) => LOWER_HEIGHT + GAP,
            (false, false) if is_tree_right => right.height / 2,
            (false, false) => 0,
        };
        let height = right.height.saturating_sub(lower_height + data_height).max(LEAST_STACK);
        let stack = material
            .has(Column::Stack)
            .then(|| StackPane::new(&material.key, Area { height, ..right }));
        let taken = stack.as_ref().map_or(0, |stack| stack.area.height + GAP);
        let (_, lower) = right.split_top(taken.min(right.height));
        // Where both cannot have what they want, they share the room.
        let for_data =
            lower.height.saturating_sub(lower_height).max(data_height.min(lower.height * 2 / 5));
        let (for_data, lower) = lower.split_top(if data.is_empty() { 0 } else { for_data });

        let (room, percent) = if is_tree_right { (lower, 100) } else { (left, TREE_SHARE) };
        let tree = shows_tree.then(|| TreePane::new(material, rows, room, percent));
        let under = match &tree {
            Some(tree) if is_tree_left => tree.area.height,
            _ => usize::from(is_output_left) * SHORT_OUTPUT,
        };
        let (left, under) =
            left.split_top(left.height - under - if under > 0 { GAP / 2 } else { 0 });
        let for_output = if is_output_left { under.split_top(GAP / 2).1 } else { lower };
        Self {
            listing: ListingPane::new(&lines, material, left),
            tree,
            stack,
            data,
            for_data,
            for_pegs: has_pegs.then_some(lower),
            output: has_output.then(|| OutputPane::new(material, for_output)),
            for_sentence: below.split_top(GAP).1,
        }
    }
}

/// The listing's side and the stack's, each by what it needs.
fn sides(material: &Material, lines: &[ListingLine], panes: Area) -> (Area, Area) {
    let stack_width =
        |size| stack::wanted_widths(&material.key, size).iter().sum::<usize>() + stack::MARGIN;
    let listing_width = listing::wanted_width(lines, material, 16);
    let (room, share) = (panes.width - GUTTER, |percent| panes.width * percent / 100);
    let fair = room * listing_width / (listing_width + stack_width(16).max(share(42)));
    // Code that wraps is easier to read than a frame that does.
    let fair = fair.min(room.saturating_sub(stack_width(SMALLEST)));
    let (left, right) = panes.split_left(fair.clamp(share(45), share(60)));
    (left, right.split_left(GUTTER).1)
}

fn pegs_height(material: &Material) -> usize {
    let disks = material.plan.puzzle().into_iter().map(|puzzle| puzzle.disks as usize);
    let disks =
        disks.chain(material.key.rows.iter().map(|row| disk_count(&row.pegs))).max().unwrap_or(0);
    let thickness = if disks <= 8 { 14 } else { (128 / disks).max(1) };
    (HEADING_HEIGHT + MOVE_HEIGHT + Style::SLIDE.height(disks, thickness)).max(LOWER_HEIGHT)
}

/// The move that a row makes, if it makes one, and the pegs before it are known.
fn moved(material: &Material, rows: &[Row], index: usize) -> Option<Move> {
    let moments = &material.sheet.rows;
    let before = match index.checked_sub(1) {
        Some(last) if rows[last].number + 1 == rows[index].number => moments[last].pegs.clone(),
        _ if moments[index].is_first() => tower(material.plan.puzzle()?, 0),
        _ => return None,
    };
    Move::between(&before, moments[index].legal_pegs())
}

/// An illegal move ends the game. Its row shows the pegs on which it was tried.
fn draw_pegs(
    material: &Material,
    index: usize,
    moved: Option<Move>,
    area: Area,
    shapes: &mut Vec<Shape>,
) {
    let (row, words) = (&material.sheet.rows[index], material.words);
    let (heading, area) = headed(&words.get("column-pegs"), area);
    let name = heading.name.clone();
    shapes.push(heading.into());
    if let Play::Over(why) = &row.play {
        let lines = wrap(&[stack::remark(why)], columns(area.width, HEADING_SIZE));
        let text = Text::new(lines, HEADING_SIZE);
        shapes.push(Block::new(name, area).middle(text.align(Align::Center)).into());
        return;
    }
    let (_, area) = area.split_top(MOVE_HEIGHT);
    let board = Board::filling(area, &row.pegs, Style::SLIDE);
    let is_blank = !material.tells(index, Column::Pegs);
    let scene = board.scene(&row.pegs, is_blank, words);
    let (_, floor) = area.split_top(area.height.saturating_sub(scene.height));
    // A scene that has to shrink is no longer under the arrow.
    let is_whole = scene.height <= floor.height;
    let x = floor.x + (floor.width - scene.width) / 2;
    let over = Area { x, y: floor.y - MOVE_HEIGHT, width: scene.width, height: MOVE_HEIGHT };
    shapes.extend(scene.placed(floor));
    let moved = moved.filter(|_| is_whole && !is_blank && !row.hidden.has(Column::Notes));
    shapes.extend(moved.map(|moved| board.arrow(moved, over, words).into()));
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
        parts.push(Run::words(&material.name).bold(true));
    }
    let dotted = parts.into_iter().flat_map(|part| [Run::words(" · ").color(Color::FAINT), part]);
    title(dotted.skip(1).collect(), material.page)
}
