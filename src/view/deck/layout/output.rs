//! The end of what the program has printed so far, with this row's part in bold.

use std::collections::VecDeque;

use super::{Material, headed};
use crate::view::scene::measure::columns;
use crate::view::scene::{Area, Block, Color, Run, Shape, Text};
use crate::view::text::{visible, width};

const SIZE: usize = 16;
const PADDING: usize = 6;
/// In a pane of at most this many lines, short ones go on in a further column.
const FEW_LINES: usize = 3;
/// The characters between two such columns.
const GUTTER: usize = 4;

pub struct OutputPane {
    area: Area,
    /// The lines in a column.
    height: usize,
    columns: usize,
    lines: VecDeque<Printed>,
    /// Whether the last line has had its newline.
    is_line_ended: bool,
}

#[derive(Default)]
struct Printed {
    earlier: String,
    fresh: String,
}

pub fn has_output(material: &Material) -> bool {
    material.key.rows.iter().any(|row| !row.before.is_empty() || row.prints())
}

fn room(area: Area) -> usize {
    columns(area.width - 2 * PADDING, SIZE)
}

fn widest_line(material: &Material) -> usize {
    let all: String =
        material.key.rows.iter().flat_map(|row| [&*row.before, &*row.output]).collect();
    let lines = all.lines().map(|line| width(&visible(&line.replace('\t', "        "))));
    lines.max().unwrap_or(0)
}

impl OutputPane {
    pub fn new(material: &Material, area: Area) -> Self {
        let height = (area.height - super::HEADING_HEIGHT - 2 * PADDING) / Text::pitch(SIZE);
        let columns =
            if height <= FEW_LINES { room(area) / (widest_line(material) + GUTTER) } else { 1 };
        let mut pane = Self {
            area,
            height,
            columns: columns.max(1),
            lines: VecDeque::new(),
            is_line_ended: true,
        };
        match material.key.rows.first() {
            Some(row) if row.is_first() => pane.write(&row.before),
            _ => pane.write("…\n"),
        }
        pane
    }

    /// Must be called for the rows in order.
    pub fn draw(&mut self, material: &Material, index: usize, shapes: &mut Vec<Shape>) {
        for line in &mut self.lines {
            line.earlier += &std::mem::take(&mut line.fresh);
        }
        let row = &material.sheet.rows[index];
        if !row.hides_output {
            self.write(&row.output);
        }
        let (heading, panel) = headed(&material.words.get("slide-output"), self.area);
        let (name, width) = (heading.name.clone(), panel.width / self.columns);
        shapes.push(heading.into());
        for column in 0..self.lines.len().div_ceil(self.height).max(1) {
            let lines =
                self.lines.iter().skip(column * self.height).take(self.height).map(|line| {
                    vec![
                        Run::code(&line.earlier).color(Color::FAINT),
                        Run::code(&line.fresh).bold(true),
                    ]
                });
            let text = Text::new(lines.collect(), SIZE).inset(PADDING).top(PADDING);
            let block = match column {
                0 => Block::new(&name, panel).fill(Color::PANEL),
                _ => Block::new(&name, Area { x: panel.x + column * width, width, ..panel }),
            };
            shapes.push(block.text(text).into());
        }
    }

    fn write(&mut self, text: &str) {
        let room = room(self.area);
        for character in text.chars().filter(|&character| character != '\r') {
            let used = self.lines.back().filter(|_| !self.is_line_ended);
            let used = used.map(|line| width(&line.earlier) + width(&line.fresh));
            let shown = match character {
                '\n' => String::new(),
                '\t' => " ".repeat(8 - used.unwrap_or(0) % 8),
                _ => visible(character.encode_utf8(&mut [0; 4])),
            };
            if used.is_none_or(|used| used + width(&shown) > room) {
                self.lines.push_back(Printed::default());
                if self.lines.len() > self.height * self.columns {
                    self.lines.drain(..if self.columns > 1 { self.height } else { 1 });
                }
            }
            if let Some(line) = self.lines.back_mut() {
                line.fresh += &shown;
            }
            self.is_line_ended = character == '\n';
        }
    }
}
