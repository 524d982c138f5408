//! The trace table, spread over as many slides as it needs, with its header on each.

use super::stack::{self, INSET, remark, room};
use super::{Material, SMALLEST, sentence, title};
use crate::view::data;
use crate::view::deck::Slide;
use crate::view::moment::{Moment, Tier};
use crate::view::options::Column;
use crate::view::pegs::{Board, Style, disk_count};
use crate::view::scene::Scene;
use crate::view::scene::measure::{clip, columns, cut, line_width, points, share, wrap};
use crate::view::scene::{Align, Area, Block, Color, Grid, Line, Run, Shape, Text};
use crate::view::table::wrap::Measure;
use crate::view::table::{Heading, Table};
use crate::view::text::width;

const LARGEST: usize = 16;
const PADDING: usize = 4;
/// Under the table, for what was printed before the first call or for the footer.
const CAPTION_HEIGHT: usize = 20;
/// More disks than this are written out, not drawn.
const MOST_DRAWN: usize = 6;
const DISK_THICKNESS: usize = 7;
const PEG_WIDTH: usize = 56;
/// Lines and other cells wrap at these widths before the type gets smaller.
const WIDEST_LINES: usize = 18;
const WIDEST_CELL: usize = 30;

struct Typesetter<'a> {
    material: &'a Material<'a>,
    size: usize,
    /// Each of the table's columns, with the widths of the grid's columns in it.
    columns: Vec<(Column, Vec<usize>)>,
    draws_pegs: bool,
    /// Where a row's picture starts. One that has no column stands under the row's text.
    picture_x: usize,
}

pub fn slides(material: &Material) -> Vec<Slide> {
    let typesetter = Typesetter::new(material);
    let height = |row| typesetter.gap_height(row) + typesetter.height(row);
    let heights: Vec<_> = material.key.rows.iter().map(height).collect();
    let mut slides = Vec::new();
    let mut start = 0;
    while start < heights.len() {
        let mut used = 0;
        let fitting = heights[start..].iter().take_while(|&height| {
            used += height;
            used <= typesetter.room_for_rows()
        });
        let end = start + fitting.count().max(1);
        let mut slide = typesetter.slide(&material.sheet.rows[start..end], &heights[start..end]);
        let before = material.sheet.caption.iter().filter(|_| start == 0);
        let after = material.sheet.footer.iter().filter(|_| end == heights.len());
        let before = before.map(|text| Run::code(format!("{text} ")).color(Color::FAINT));
        let after = after.map(|text| Run::words(format!("{text} ")));
        let lines =
            [before.collect(), after.collect()].into_iter().filter(|line: &Line| !line.is_empty());
        let lines: Vec<_> =
            lines.map(|line| clip(line, columns(material.page.body.width, SMALLEST))).collect();
        if !lines.is_empty() {
            let (_, area) = material
                .page
                .body
                .split_top(material.page.body.height - typesetter.caption_height());
            let caption = Block::new(material.words.get("slide-output"), area);
            slide.shapes.push(caption.middle(Text::new(lines, SMALLEST)).into());
        }
        slides.push(slide);
        start = end;
    }
    slides
}

impl<'a> Typesetter<'a> {
    fn new(material: &'a Material) -> Self {
        let table = &material.key;
        let draws_pegs = table.rows.iter().all(|row| disk_count(row.legal_pegs()) <= MOST_DRAWN);
        let data_width =
            table.rows.iter().map(|row| picture(row, material).width).fold(60, usize::max);
        let wanted = |size, headings: &[&Heading]| {
            let widths = headings.iter().map(|it| match it.column {
                Column::Data => vec![data_width + 2 * INSET],
                column => wanted_widths(table, column, &it.title, size, draws_pegs),
            });
            widths.collect::<Vec<_>>()
        };
        let largest = |headings: &[&Heading]| {
            let width = |size| wanted(size, headings).concat().iter().sum::<usize>();
            (SMALLEST..=LARGEST).rfind(|&size| width(size) <= material.page.body.width)
        };
        let mut headings: Vec<_> = table.columns.iter().collect();
        if largest(&headings).is_none() && headings.len() > 1 {
            headings.retain(|it| it.column != Column::Data);
        }
        let size = largest(&headings).unwrap_or(SMALLEST);
        let wanted = wanted(size, &headings);
        let mut widths = share(&wanted.concat(), material.page.body.width).into_iter();
        let columns = headings.iter().zip(&wanted);
        let columns: Vec<(_, Vec<_>)> = columns
            .map(|(it, wanted)| (it.column, widths.by_ref().take(wanted.len()).collect()))
            .collect();
        let position = |column| columns.iter().position(|(it, _)| *it == column);
        let before = position(Column::Data).or(position(Column::Stack)).unwrap_or(0);
        let start: usize = columns[..before].iter().flat_map(|(_, widths)| widths).sum();
        let picture_x =
            start.min(material.page.body.width.saturating_sub(data_width + 2 * INSET)) + INSET;
        Self { material, size, columns, draws_pegs, picture_x }
    }

    fn is_picture_under(&self) -> bool {
        self.material.has(Column::Data) && self.columns.iter().all(|(it, _)| *it != Column::Data)
    }

    fn header_height(&self) -> usize {
        Text::pitch(self.size) + PADDING
    }

    /// That of the line above a row which says that rows are left out.
    fn gap_height(&self, row: &Moment) -> usize {
        row.gap().map_or(0, |_| self.header_height() + PADDING)
    }

    fn caption_height(&self) -> usize {
        let Table { caption, footer, .. } = &self.material.key;
        CAPTION_HEIGHT * if caption.is_empty() || footer.is_empty() { 1 } else { 2 }
    }

    fn room_for_rows(&self) -> usize {
        self.material.page.body.height - self.caption_height() - 2 * self.header_height()
    }

    fn most_lines(&self) -> usize {
        let room = self.room_for_rows() - 2 * PADDING;
        (if self.is_picture_under() { room * 2 / 3 } else { room }) / Text::pitch(self.size)
    }

    fn height(&self, row: &Moment) -> usize {
        let picture = self.picture_area(row).map_or(0, |(_, area)| area.bottom() + PADDING);
        picture.max(self.text_height(row) + 2 * PADDING)
    }

    /// Pegs count as text.
    fn text_height(&self, row: &Moment) -> usize {
        let cells =
            self.columns.iter().flat_map(|(column, widths)| self.cells(row, *column, widths));
        let text = cells.map(|(text, _)| text.lines.len() * text.pitch).max().unwrap_or(0);
        let is_drawn = self.draws_pegs && self.material.has(Column::Pegs);
        text.max(if is_drawn { pegs_height(row) } else { Text::pitch(self.size) })
    }

    /// A row's picture, and its place from the row's corner. It shrinks only to fit the slide.
    fn picture_area(&self, row: &Moment) -> Option<(Scene, Area)> {
        if !self.material.has(Column::Data) || row.data.is_empty() {
            return None;
        }
        let scene = picture(row, self.material);
        let y = PADDING + if self.is_picture_under() { self.text_height(row) + PADDING } else { 0 };
        let room = self.material.page.body.width - self.picture_x - INSET;
        let height = (scene.height * room / scene.width.max(1))
            .min(scene.height)
            .min(self.room_for_rows().saturating_sub(y + PADDING));
        let width = (scene.width * height).div_ceil(scene.height.max(1)).min(room);
        Some((scene, Area { x: self.picture_x, y, width, height }))
    }

    fn slide(&self, rows: &[Moment], heights: &[usize]) -> Slide {
        let Material { ref name, words, page, .. } = *self.material;
        let body = page.body;
        let widths = self.columns.iter().flat_map(|(_, widths)| widths.clone()).collect();
        let mut grid = Grid::new(words.get("slide-table"), body.x, body.y, widths);
        self.header(&mut grid);
        let mut drawings = Vec::new();
        for (row, &height) in rows.iter().zip(heights) {
            if let Some(gap) = row.gap() {
                let cell = (self.text(vec![vec![remark(gap)]], Align::Center), grid.widths.len());
                grid.push(self.gap_height(row), vec![cell], None, Some(Color::RULE));
            }
            let (mut cells, mut x) = (Vec::new(), body.x);
            for (column, widths) in &self.columns {
                let (is_blank, width) = (row.hidden.has(*column), widths.iter().sum());
                if is_blank {
                    cells.extend(widths.iter().map(|_| (self.text(Vec::new(), Align::Left), 1)));
                } else {
                    cells.extend(self.cells(row, *column, widths));
                }
                if *column == Column::Pegs && self.draws_pegs {
                    let height = pegs_height(row);
                    let area = Area { x, y: grid.area.bottom() + PADDING, width, height };
                    let board = Board::filling(area, row.legal_pegs(), Style::SLIDE);
                    drawings.extend(board.scene(row.legal_pegs(), is_blank, words).placed(area));
                }
                x += width;
            }
            if let Some((scene, area)) = self.picture_area(row) {
                let (x, y) = (body.x + area.x, grid.area.bottom() + area.y);
                drawings.extend(scene.placed(Area { x, y, ..area }));
            }
            grid.push(height - self.gap_height(row), cells, None, Some(Color::RULE));
        }
        let (first, last) = (&rows[0].number, &rows[rows.len() - 1].number);
        let range = if first == last {
            words.say("slide-row", &[("row", first)])
        } else {
            words.say("slide-rows", &[("first", first), ("last", last)])
        };
        let dot = Run::words(" · ").color(Color::FAINT);
        Slide {
            title: title(vec![Run::words(range).bold(true), dot, Run::code(name)], page),
            shapes: std::iter::once(Shape::Table(grid)).chain(drawings).collect(),
            notes: vec![words.get("say-table")],
            subtitle: None,
        }
    }

    /// The headings, and under the stack's the names of a frame's parts.
    fn header(&self, grid: &mut Grid) {
        let table = &self.material.sheet;
        let cell = |run, widths: &[usize], align| {
            let line = clip(vec![run], room(widths.iter().sum(), self.size));
            (self.text(vec![line], align).top(PADDING / 2), widths.len())
        };
        let (mut titles, mut names) = (Vec::new(), Vec::new());
        let has_column = |it: &&Heading| it.column != Column::Data || !self.is_picture_under();
        for (heading, (column, widths)) in
            table.columns.iter().filter(has_column).zip(&self.columns)
        {
            titles.push(cell(Run::words(&heading.title).bold(true), widths, align(*column)));
            if *column == Column::Stack {
                let parts = table.frame_columns.iter().zip(widths.chunks(1));
                names.extend(
                    parts.map(|(it, width)| cell(remark(&it.title), width, stack::align(it.kind))),
                );
            } else {
                names.push(cell(remark(""), widths, Align::Left));
            }
        }
        grid.push(self.header_height(), titles, Some(Color::PANEL), None);
        grid.push(self.header_height(), names, Some(Color::PANEL), Some(Color::FAINT));
    }

    fn text(&self, lines: Vec<Line>, align: Align) -> Text {
        Text::new(lines, self.size).align(align).inset(INSET).top(PADDING)
    }

    fn cells(&self, row: &Moment, column: Column, widths: &[usize]) -> Vec<(Text, usize)> {
        let room = room(widths.iter().sum(), self.size);
        let mut lines: Vec<Line> = match column {
            Column::Stack => match &row.stack[..] {
                [Tier::Remark(text)] => vec![vec![remark(text)]],
                _ => return self.stack(row, widths),
            },
            Column::Pegs if self.draws_pegs => Vec::new(),
            Column::Lines => {
                let lines = Measure::new(room).lines(&row.lines).into_iter();
                lines.map(|line| line.into_iter().map(|it| Run::code(it.text)).collect()).collect()
            }
            _ => paragraphs(row, column).iter().flat_map(|runs| wrap(runs, room)).collect(),
        };
        // The end of a cell is kept, as the last note says where control goes.
        if lines.len() > self.most_lines() {
            lines.splice(self.most_lines() - 3..lines.len() - 2, [vec![remark("⋮")]]);
        }
        let align = if column == Column::Pegs { Align::Left } else { align(column) };
        vec![(self.text(lines, align), widths.len())]
    }

    /// A cell for each part of a frame, with the frames level across them.
    fn stack(&self, row: &Moment, widths: &[usize]) -> Vec<(Text, usize)> {
        let kinds = self.material.sheet.frame_columns.iter().map(|column| column.kind);
        let most = (self.most_lines() / row.stack.len()).clamp(1, stack::MOST_LINES);
        let mut cells: Vec<_> =
            kinds.clone().map(|kind| self.text(Vec::new(), stack::align(kind))).collect();
        for tier in &row.stack {
            for (index, (kind, cell)) in kinds.clone().zip(&mut cells).enumerate() {
                let room = room(widths[index], self.size);
                let run = match tier {
                    Tier::Frame { cells: values, is_top } => {
                        stack::value(&values[index], kind, *is_top, row.hidden.hides_return())
                    }
                    Tier::Remark(text) if index == 0 && width(text) <= room => remark(text),
                    Tier::Remark(_) => remark("⋮"),
                };
                cell.lines.extend(cut(wrap(&[run], room), most, room));
            }
            let height = cells.iter().map(|cell| cell.lines.len()).max().unwrap_or(0);
            for cell in &mut cells {
                cell.lines.resize(height, Vec::new());
            }
        }
        cells.into_iter().map(|cell| (cell, 1)).collect()
    }
}

fn picture(row: &Moment, material: &Material) -> Scene {
    data::scenes(&[&row.data], (300, 100), material.words).remove(0)
}

fn pegs_height(row: &Moment) -> usize {
    Style::SLIDE.height(disk_count(row.legal_pegs()), DISK_THICKNESS)
}

fn align(column: Column) -> Align {
    match column {
        Column::Lines | Column::Pending | Column::Data | Column::Notes => Align::Left,
        Column::Row | Column::Level | Column::Stack | Column::Pegs => Align::Center,
    }
}

/// A cell's text before it is wrapped. The stack has cells of its own.
fn paragraphs(row: &Moment, column: Column) -> Vec<Line> {
    match column {
        Column::Row => vec![vec![Run::words(&row.number)]],
        Column::Level => vec![vec![Run::words(row.level.to_string())]],
        Column::Lines => vec![vec![Run::code(&row.lines)]],
        Column::Stack | Column::Pending | Column::Data => Vec::new(),
        Column::Pegs => {
            let pegs = row.legal_pegs().iter();
            pegs.map(|peg| vec![Run::code(format!("{}: {}", peg.name, peg.text))]).collect()
        }
        Column::Notes => {
            row.own_notes().iter().map(|note| sentence::note_runs(note, false)).collect()
        }
    }
}

fn wanted_widths(
    table: &Table,
    column: Column,
    title: &str,
    size: usize,
    draws_pegs: bool,
) -> Vec<usize> {
    let padded = |columns| points(columns, size) + 2 * INSET;
    let widest = |most: usize| {
        let lines = table.rows.iter().flat_map(|row| paragraphs(row, column));
        padded(lines.map(|line| line_width(&line)).max().unwrap_or(0).min(most))
    };
    let mut widths = match column {
        Column::Stack => stack::wanted_widths(table, size)
            .into_iter()
            .map(|width| width.min(padded(WIDEST_CELL)))
            .collect(),
        Column::Pegs if draws_pegs => {
            vec![table.rows.iter().map(|row| row.legal_pegs().len()).max().unwrap_or(0) * PEG_WIDTH]
        }
        Column::Lines => vec![widest(WIDEST_LINES)],
        _ => vec![widest(WIDEST_CELL)],
    };
    let short = padded(width(title)).saturating_sub(widths.iter().sum()).div_ceil(widths.len());
    for width in &mut widths {
        *width += short;
    }
    widths
}
