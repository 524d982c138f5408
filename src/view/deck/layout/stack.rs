//! The frame stack, as a table with a fixed number of places that fills from the bottom.

use super::{HEADING_HEIGHT, Material, SMALLEST, headed};
use crate::trace::End;
use crate::view::Words;
use crate::view::moment::{FrameColumnKind, Tier};
use crate::view::options::Column;
use crate::view::scene::measure::{columns, cut, points, share, wrap};
use crate::view::scene::{Align, Area, Arrow, Block, Color, Grid, Line, Run, Shape, Stroke, Text};
use crate::view::table::Table;
use crate::view::text::width;

const LARGEST: usize = 20;
/// A stack that is too deep for this size is cut, and not made smaller.
const DEEP: usize = 14;
/// The margins of a cell.
pub const INSET: usize = 5;
const PADDING: usize = 2;
/// A long value is wrapped into at most this many lines.
pub const MOST_LINES: usize = 3;
/// Stands for a return address that a worksheet asks for.
const BLANK: &str = "____";

/// Beside the stack, for the arrow of a push or a pop.
pub const MARGIN: usize = 36;

pub struct StackPane {
    /// With its heading.
    pub area: Area,
    size: usize,
    widths: Vec<usize>,
    /// How many frames there is room for, and how many lines each may take.
    places: usize,
    lines: usize,
    place_height: usize,
}

/// The width that each of a frame's columns would need for its widest cell.
pub fn wanted_widths(table: &Table, size: usize) -> Vec<usize> {
    let wanted = |(index, title): (usize, usize)| {
        let widest = frames(table).map(|cells| width(&cells[index])).fold(title, usize::max);
        points(widest, size) + 2 * INSET
    };
    table.frame_columns.iter().map(|column| width(&column.title)).enumerate().map(wanted).collect()
}

fn frames(table: &Table) -> impl Iterator<Item = &Vec<String>> {
    table.rows.iter().flat_map(|row| &row.stack).filter_map(|line| match line {
        Tier::Frame { cells, .. } => Some(cells),
        Tier::Remark(_) => None,
    })
}

/// How many columns of text fit in a cell.
pub fn room(width: usize, size: usize) -> usize {
    columns(width.saturating_sub(2 * INSET), size)
}

pub fn align(kind: FrameColumnKind) -> Align {
    match kind {
        FrameColumnKind::Function | FrameColumnKind::Variables | FrameColumnKind::Pending => {
            Align::Left
        }
        FrameColumnKind::Variable | FrameColumnKind::Return => Align::Center,
    }
}

/// One value of a frame, with the return address set off.
pub fn value(text: &str, kind: FrameColumnKind, is_top: bool, blank_return: bool) -> Run {
    let run = match kind {
        FrameColumnKind::Return if blank_return && !text.is_empty() => {
            Run::code(BLANK).color(Color::ADDRESS)
        }
        FrameColumnKind::Return => Run::code(text).color(Color::ADDRESS),
        _ => Run::code(text),
    };
    run.bold(is_top)
}

pub fn remark(text: &str) -> Run {
    Run::words(text).color(Color::FAINT)
}

impl StackPane {
    /// Takes as much of the top of `area` as the deepest row needs.
    pub fn new(table: &Table, area: Area) -> Self {
        let (area, _) = area.split_left(area.width - MARGIN);
        let deepest = table.rows.iter().map(|row| row.stack.len()).max().unwrap_or(0).max(1);
        let set = |size| {
            let widths = share(&wanted_widths(table, size), area.width);
            let needed = |(text, &width): (&String, &usize)| {
                wrap(&[Run::code(text)], room(width, size)).len()
            };
            let lines = frames(table).flat_map(|cells| cells.iter().zip(&widths).map(needed));
            let lines = lines.max().unwrap_or(1).min(MOST_LINES);
            let header = Text::pitch(size) + 2 * PADDING;
            let height = area.height - HEADING_HEIGHT - header;
            // A stack that is cut needs a place for its top, for the cut and for its bottom.
            let most = (height / deepest.min(3)).saturating_sub(2 * PADDING) / Text::pitch(size);
            let lines = lines.min(most.max(1));
            let least = lines * Text::pitch(size) + 2 * PADDING;
            let places = deepest.min(height / least).max(1);
            let place_height = (height / places).min(least + size / 2);
            let area = Area { height: HEADING_HEIGHT + header + places * place_height, ..area };
            Self { area, size, widths, places, lines, place_height }
        };
        let is_narrow = |size| wanted_widths(table, size).iter().sum::<usize>() <= area.width;
        let mut tried = (DEEP..=LARGEST).rev().filter(|&size| is_narrow(size)).map(set);
        let unwrapped = || (SMALLEST..=DEEP).rfind(|&size| is_narrow(size)).map(set);
        let wrapped =
            || Some(set(DEEP)).filter(|pane| pane.places == deepest && pane.lines < MOST_LINES);
        let whole = tried.find(|pane| pane.places == deepest);
        whole.or_else(unwrapped).or_else(wrapped).unwrap_or_else(|| set(SMALLEST))
    }

    pub fn draw(&self, material: &Material, index: usize, end: &End, shapes: &mut Vec<Shape>) {
        let (table, row) = (&material.sheet, &material.sheet.rows[index]);
        let (heading, area) = headed(&material.words.get("column-stack"), self.area);
        let mut grid = Grid::new(&heading.name, area.x, area.y, self.widths.clone());
        let columns = || table.frame_columns.iter().zip(&self.widths);

        let titles = columns().map(|(column, &width)| {
            let line = cut(vec![vec![remark(&column.title)]], 1, room(width, self.size));
            (Text::new(line, self.size).align(align(column.kind)).inset(INSET).top(PADDING), 1)
        });
        let header = Text::pitch(self.size) + 2 * PADDING;
        grid.push(header, titles.collect(), None, Some(Color::FAINT));

        let mut stack = Vec::new();
        if material.tells(index, Column::Stack) {
            stack = self.shortened(
                &row.stack,
                row.level + usize::from(material.plan.shows_main()),
                material.words,
            );
        }
        let free = self.places - stack.len();
        for place in 0..self.places {
            let (cells, fill) = match place.checked_sub(free).map(|depth| &stack[depth]) {
                None => (vec![self.cell(Vec::new(), Align::Center, 1); self.widths.len()], None),
                Some(Tier::Remark(text)) => {
                    let line = cut(vec![vec![remark(text)]], 1, room(area.width, self.size));
                    (vec![self.cell(line, Align::Center, self.widths.len())], None)
                }
                Some(&Tier::Frame { cells: ref values, is_top }) => {
                    let cells = columns().zip(values).map(|((column, &width), text)| {
                        let run = value(text, column.kind, is_top, row.hidden.hides_return());
                        let room = room(width, self.size);
                        self.cell(cut(wrap(&[run], room), self.lines, room), align(column.kind), 1)
                    });
                    (cells.collect(), Some(if is_top { Color::LIT } else { Color::PANEL }))
                }
            };
            let rule = if place + 1 == self.places { Color::FAINT } else { Color::RULE };
            grid.push(self.place_height, cells, fill, Some(rule));
        }
        shapes.extend([heading.into(), Shape::Table(grid)]);
        if material.tells(index, Column::Stack) && !row.hidden.has(Column::Notes) {
            let is_empty = matches!(stack[..], [Tier::Remark(_)]);
            let top = area.y + header + (free + usize::from(is_empty)) * self.place_height;
            shapes.extend(self.arrow(end, top, material.words).into_iter().flatten());
        }
    }

    /// Into the place over the top frame, whose upper edge is at `top`, or out of that frame.
    fn arrow(&self, end: &End, top: usize, words: &Words) -> Option<[Shape; 2]> {
        let (near, half) = (self.area.x + self.area.width + 3, self.place_height / 2);
        let far = near + MARGIN - 5;
        let (name, y, from, to) = match end {
            End::Call(_) => (words.get("slide-push"), top - half.min(HEADING_HEIGHT), far, near),
            End::Return(_) => (words.get("slide-pop"), top + half, near, far),
            End::Cut(..) | End::Exit | End::Error => return None,
        };
        let label = Text::new(vec![vec![Run::words(&name)]], SMALLEST).align(Align::Center);
        let above =
            Area { x: near - 3, y: y - label.pitch - 4, width: MARGIN + 4, height: label.pitch };
        let arrow = Arrow::new(&name, vec![(from, y), (to, y)], Stroke::thick(Color::INK));
        Some([Block::new(name, above).text(label).into(), Arrow { has_head: true, ..arrow }.into()])
    }

    fn cell(&self, lines: Vec<Line>, align: Align, span: usize) -> (Text, usize) {
        let top = (self.place_height - lines.len().max(1) * Text::pitch(self.size)) / 2;
        (Text::new(lines, self.size).align(align).inset(INSET).top(top), span)
    }

    /// A stack of `height` frames, cut in the middle to fit the places.
    fn shortened(&self, stack: &[Tier], height: usize, words: &Words) -> Vec<Tier> {
        if stack.len() <= self.places {
            return stack.to_vec();
        }
        let bottom = (self.places / 4).max(1).min(self.places.saturating_sub(2));
        let top = self.places - 1 - bottom;
        let gap = Tier::Remark(words.say("more-frames", &[("count", &(height - top - bottom))]));
        [&stack[..top], &[gap], &stack[stack.len() - bottom..]].concat()
    }
}
