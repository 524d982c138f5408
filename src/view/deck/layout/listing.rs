//! The listing, with the passed lines lit and the return line outlined. A long one scrolls.

use std::ops::Range;

use super::{Author, GAP, HEADING_HEIGHT, HEADING_SIZE, Material, SMALLEST};
use crate::view::Words;
use crate::view::listing::{ListingLine, trimmed_listing};
use crate::view::moment::{ReturnMark, abridged_lines};
use crate::view::options::Column;
use crate::view::scene::measure::{columns, cut, line_width, points};
use crate::view::scene::{Align, Area, Block, Color, Line, Run, Shape, Stroke, Text};
use crate::view::text::{clipped, width, wrapped};

const LARGEST: usize = 18;
/// On a slide of its own.
const LARGEST_ALONE: usize = 24;
/// A listing that has to scroll or wrap anyway is set in this size.
const SCROLLING: usize = 14;
/// A page whose body is narrower than this gets smaller type before its lines are wrapped.
const CRAMPED: usize = 800;
const PADDING: usize = 6;
/// A long line is wrapped into at most this many.
const MOST_PIECES: usize = 4;
/// A return line that has scrolled away is pinned at the edge, beside a `⋮`.
const PINNED: usize = 2;

pub struct ListingPane {
    area: Area,
    size: usize,
    gutter: usize,
    pieces: Vec<Piece>,
    /// The first piece in view, which changes only when it must.
    scroll: usize,
    /// Its earlier values, so that a function comes back into view as it was.
    scrolls: Vec<usize>,
}

/// A line of the file, or a part of a long one.
struct Piece {
    line: u32,
    label: String,
    text: Line,
}

impl Piece {
    fn is_empty(&self) -> bool {
        line_width(&self.text) == 0
    }
}

/// The width in which the code among the passed lines would be set whole, in `size`.
pub fn wanted_width(listing: &[ListingLine], material: &Material, size: usize) -> usize {
    let passed = || material.key.rows.iter().flat_map(|row| &row.passed).filter(|&&line| line > 0);
    let range = passed().min()..=passed().max();
    let lines =
        listing.iter().filter(|line| range.contains(&Some(&line.line)) && !is_comment(&line.text));
    let widest = lines.map(|line| width(&line.text)).max().unwrap_or(0);
    gutter(listing, size) + points(widest, size) + PADDING
}

fn is_comment(text: &str) -> bool {
    text.trim_start().starts_with("//")
}

fn gutter(listing: &[ListingLine], size: usize) -> usize {
    points(listing.iter().map(|line| line.label.len()).max().unwrap_or(0) + 2, size)
}

fn capacity(area: Area, size: usize) -> usize {
    (area.height - HEADING_HEIGHT - 2 * PADDING) / Text::pitch(size)
}

fn pieces(line: &ListingLine, room: usize) -> impl Iterator<Item = Piece> {
    let text = clipped(&line.text, room * MOST_PIECES);
    let code = text.trim_start_matches(' ');
    let indent = " ".repeat((text.len() - code.len()).min(room / 2));
    let color = if is_comment(code) { Color::FAINT } else { Color::INK };
    let parts = wrapped(code, room - indent.len(), "   ").into_iter();
    let lines = parts.map(|part| vec![Run::code(format!("{indent}{part}")).color(color)]);
    let mut label = line.label.clone();
    let piece = move |text| Piece { line: line.line, label: std::mem::take(&mut label), text };
    cut(lines.collect(), MOST_PIECES, room).into_iter().map(piece)
}

impl Author<'_> {
    /// The whole listing, in one column or two, as large as the fewest slides allow.
    pub fn listing(&mut self) {
        let (listing, body) = (trimmed_listing(self.source), self.page.body);
        let column = |count: usize, index: usize| {
            let width = (body.width + GAP) / count - GAP;
            Area { x: body.x + index * (width + GAP), width, ..body }
        };
        let height = |size| (body.height - 2 * PADDING) / Text::pitch(size);
        let set = |(size, count)| (ListingPane::set(&listing, column(count, 0), size), count);
        // A few long lines may wrap, but not for the sake of very large type.
        let is_tidy = |pane: &ListingPane| {
            pane.pieces.len() - listing.len()
                <= if pane.size > LARGEST { 0 } else { listing.len() / 8 }
        };
        let slides = |(pane, count): &(ListingPane, usize)| {
            pane.columns(height(pane.size)).len().div_ceil(*count)
        };
        let ways = (SCROLLING..=LARGEST_ALONE).rev().flat_map(|size| [(size, 1), (size, 2)]);
        let (pane, count) = ways
            .map(set)
            .filter(|(pane, _)| is_tidy(pane))
            .min_by_key(|way| (slides(way), way.0.cuts(height(way.0.size))))
            .unwrap_or_else(|| set((SCROLLING, 1)));
        for columns in pane.columns(height(pane.size)).chunks(count) {
            let mut shapes = Vec::new();
            for (index, view) in columns.iter().enumerate() {
                let panel = column(count, index);
                shapes.push(
                    Block::new(self.words.get("slide-listing"), panel).fill(Color::PANEL).into(),
                );
                pane.write(view, None, panel, self.words, &mut shapes);
            }
            self.add("part-listing", shapes);
        }
    }
}

impl ListingPane {
    fn set(listing: &[ListingLine], area: Area, size: usize) -> Self {
        let gutter = gutter(listing, size);
        let room = columns(area.width - gutter - PADDING, size);
        let pieces = listing.iter().flat_map(|line| pieces(line, room)).collect();
        Self { area, size, gutter, pieces, scroll: 0, scrolls: Vec::new() }
    }

    /// The pieces in columns. One ends at an empty line, unless that would take a column more.
    fn columns(&self, height: usize) -> Vec<Vec<Option<&Piece>>> {
        let (mut columns, mut rest) = (Vec::new(), &self.pieces[..]);
        while !rest.is_empty() {
            let later = (rest.len() - 1) / height * height;
            let is_gap = |&end: &usize| rest.get(end).is_none_or(Piece::is_empty);
            let most = height.min(rest.len());
            let end = (rest.len() - later..=most).rfind(is_gap).unwrap_or(most);
            columns.push(rest[..end].iter().map(Some).collect());
            rest = &rest[end..];
            if let [gap, after @ ..] = rest
                && gap.is_empty()
            {
                rest = after;
            }
        }
        columns
    }

    /// How many columns start in the middle of a function.
    fn cuts(&self, height: usize) -> usize {
        let is_inner =
            |piece: &Piece| piece.text.iter().any(|run| run.text.starts_with([' ', '{', '}']));
        self.columns(height).iter().filter(|column| column[0].is_some_and(is_inner)).count()
    }

    pub fn new(listing: &[ListingLine], material: &Material, area: Area) -> Self {
        let set = |size| Self::set(listing, area, size);
        let is_narrow = |size| wanted_width(listing, material, size) <= area.width;
        // On a narrow page, smaller type is better than a break in every other line.
        let is_cramped = material.page.body.width < CRAMPED;
        let unwrapped = is_cramped
            .then(|| (SMALLEST..=SCROLLING).rfind(|&size| is_narrow(size)).unwrap_or(SMALLEST));
        let sizes = (if is_cramped { SMALLEST } else { SCROLLING }..=LARGEST).rev();
        let mut tried =
            sizes.filter(|&size| listing.len() <= capacity(area, size) && is_narrow(size)).map(set);
        tried
            .find(|pane| pane.pieces.len() <= capacity(area, pane.size))
            .unwrap_or_else(|| set(unwrapped.unwrap_or(SCROLLING)))
    }

    /// Must be called for the rows in order.
    pub fn draw(&mut self, material: &Material, index: usize, shapes: &mut Vec<Shape>) {
        let (row, words) = (&material.sheet.rows[index], material.words);
        let address = row.returns_to.as_ref();
        self.follow(&row.passed, address.map(|address| address.line));
        let address = address.filter(|_| !row.hidden.hides_return());
        // After a pop the first line is a return address, which a worksheet may be asking for.
        let passed =
            row.passed.iter().skip(usize::from(row.follows_return && row.hidden.hides_return()));
        let lit: Vec<_> = passed.filter(|_| material.tells(index, Column::Lines)).collect();

        let (top, panel) = self.area.split_top(HEADING_HEIGHT);
        shapes.extend(legend(material, index, address, top).map(Shape::from));
        shapes.push(Block::new(words.get("slide-listing"), panel).fill(Color::PANEL).into());

        let return_line = address.map(|address| address.line);
        let view = self.view(return_line);
        let bands = |is_marked: &dyn Fn(u32) -> bool| {
            let marks: Vec<_> =
                view.iter().map(|piece| piece.is_some_and(|piece| is_marked(piece.line))).collect();
            bands(&marks, panel, Text::pitch(self.size))
        };
        for band in bands(&|line| lit.contains(&&line)) {
            shapes.push(Block::new(words.get("column-lines"), band).fill(Color::LIT).into());
        }
        for band in bands(&|line| Some(line) == return_line) {
            let mark = Block::new(words.get("slide-return-address"), band);
            shapes.push(mark.outline(Stroke::thick(Color::ADDRESS)).rounded(3).into());
        }

        self.write(&view, return_line, panel, words, shapes);
    }

    /// The numbers and the code of the pieces in `view`.
    fn write(
        &self,
        view: &[Option<&Piece>],
        return_line: Option<u32>,
        panel: Area,
        words: &Words,
        shapes: &mut Vec<Shape>,
    ) {
        let label = |piece: Option<&Piece>| match piece {
            Some(piece) if Some(piece.line) == return_line => {
                vec![Run::code(&piece.label).color(Color::ADDRESS).bold(true)]
            }
            _ => vec![Run::code(piece.map_or("⋮", |piece| &piece.label)).color(Color::FAINT)],
        };
        let code =
            |piece: Option<&Piece>| piece.map(|piece| piece.text.clone()).unwrap_or_default();
        let labels = Text::new(view.iter().copied().map(label).collect(), self.size).top(PADDING);
        let labels = labels.align(Align::Right).inset(points(1, self.size) - 2);
        let code = Text::new(view.iter().copied().map(code).collect(), self.size).top(PADDING);
        let (gutter, rest) = panel.split_left(self.gutter);
        shapes.push(Block::new(words.get("slide-line-numbers"), gutter).text(labels).into());
        shapes.push(Block::new(words.get("slide-listing"), rest).text(code).into());
    }

    /// The pieces from the first of these lines to the last.
    fn span(&self, lines: &[u32]) -> Option<Range<usize>> {
        let in_file = || lines.iter().copied().filter(|&line| line >= 1);
        let (first, last) = (in_file().min()?, in_file().max()?);
        let start = self.pieces.partition_point(|piece| piece.line < first);
        Some(start..self.pieces.partition_point(|piece| piece.line <= last))
    }

    /// Scrolls to the passed lines, or to as many of the last ones as fit.
    fn follow(&mut self, passed: &[u32], return_line: Option<u32>) {
        let capacity = capacity(self.area, self.size);
        let fits = |span: &Range<usize>| span.len() + 2 * PINNED <= capacity;
        let mut spans = (0..passed.len()).filter_map(|start| self.span(&passed[start..]));
        // A folded call passes no lines, so it is shown where it was called.
        let Some(span) = spans.find(fits).or_else(|| self.span(return_line.as_slice())) else {
            return;
        };
        let returns_to = self.span(return_line.as_slice()).map(|span| span.start);
        let shows = |&scroll: &usize| {
            let pin = |is_beyond: bool| if is_beyond { PINNED } else { 0 };
            let start = scroll + pin(returns_to.is_some_and(|at| at < scroll));
            let end = scroll + capacity - pin(returns_to.is_some_and(|at| at >= scroll + capacity));
            start <= span.start && span.end <= end
        };
        if !shows(&self.scroll) {
            let centred = (span.start + span.end).saturating_sub(capacity) / 2;
            let centred = centred.min(self.pieces.len().saturating_sub(capacity));
            self.scroll = self.scrolls.iter().copied().find(shows).unwrap_or(centred);
        }
        if !self.scrolls.contains(&self.scroll) {
            self.scrolls.push(self.scroll);
        }
    }

    /// The pieces in view. `None` stands for those between them and a pinned return line.
    fn view(&self, return_line: Option<u32>) -> Vec<Option<&Piece>> {
        let capacity = capacity(self.area, self.size);
        let mut view: Vec<_> = self.pieces[self.scroll..].iter().take(capacity).map(Some).collect();
        match self.span(return_line.as_slice()).map(|span| span.start) {
            Some(at) if at < self.scroll => {
                view[..PINNED].copy_from_slice(&[self.pieces.get(at), None]);
            }
            Some(at) if at >= self.scroll + capacity => {
                view[capacity - PINNED..].copy_from_slice(&[None, self.pieces.get(at)]);
            }
            _ => {}
        }
        view
    }
}

/// Over the listing: the lines passed, and the return address.
fn legend(
    material: &Material,
    index: usize,
    address: Option<&ReturnMark>,
    area: Area,
) -> impl Iterator<Item = Block> {
    let (left, right) = area.split_left(area.width - 150);
    let block = |name: String, value: &str, area, color, align| {
        let run = Run::words(format!("{name} {value}").trim_end()).color(color).bold(true);
        Block::new(name, area).middle(Text::new(vec![vec![run]], HEADING_SIZE).align(align))
    };
    let lines = material.has(Column::Lines).then(|| {
        let name = material.words.get("column-lines");
        let lines = &material.sheet.rows[index].lines;
        let lines = if material.tells(index, Column::Lines) { lines } else { "" };
        let shown = abridged_lines(lines, columns(left.width, HEADING_SIZE) - width(&name));
        block(name, &shown, left, Color::FAINT, Align::Left)
    });
    let name = material.words.get("slide-return-address");
    let address = address.map(|it| block(name, &it.label, right, Color::ADDRESS, Align::Right));
    lines.into_iter().chain(address)
}

/// The area of each run of marked lines.
fn bands(marks: &[bool], panel: Area, pitch: usize) -> Vec<Area> {
    let mut y = panel.y + PADDING;
    let band = |run: &[bool]| {
        let area = Area { y, height: run.len() * pitch, ..panel };
        y = area.bottom();
        run[0].then_some(area)
    };
    marks.chunk_by(|above, below| above == below).filter_map(band).collect()
}
