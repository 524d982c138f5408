//! What a slide is made of. Lengths are whole points, from the top left corner of the page.

use serde::Serialize;

#[derive(Debug, Clone, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Shape {
    Block(Block),
    Table(Grid),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Area {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

/// A rectangle, which may be filled or outlined, and may hold text.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Block {
    /// What an editor lists it as.
    pub name: String,
    pub area: Area,
    pub fill: Option<Color>,
    pub outline: Option<Color>,
    pub radius: usize,
    pub text: Text,
}

/// Text that is already broken into lines, so that every format breaks it alike.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Text {
    pub lines: Vec<Line>,
    pub size: usize,
    /// From one line to the next.
    pub pitch: usize,
    pub align: Align,
    /// The margin on either side.
    pub inset: usize,
    /// The margin above the first line.
    pub top: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Align {
    #[default]
    Left,
    Center,
    Right,
}

pub type Line = Vec<Run>;

#[derive(Debug, Clone, Serialize)]
pub struct Run {
    pub text: String,
    pub color: Color,
    pub is_code: bool,
    pub is_bold: bool,
}

#[derive(Debug, Clone, Serialize)]
pub struct Grid {
    pub name: String,
    pub area: Area,
    pub widths: Vec<usize>,
    pub rows: Vec<GridRow>,
}

#[derive(Debug, Clone, Serialize)]
pub struct GridRow {
    pub height: usize,
    pub cells: Vec<Cell>,
    /// The line under it.
    pub rule: Option<Color>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Cell {
    pub block: Block,
    /// How many columns it takes.
    pub span: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Color {
    pub name: &'static str,
    pub rgb: &'static str,
    /// Its place in an Office theme, so that another theme recolours the whole deck.
    pub slot: Option<&'static str>,
}

impl Color {
    pub const INK: Self = Self::themed("Ink", "1F2933", "dk1");
    pub const PAPER: Self = Self::themed("Paper", "FFFFFF", "lt1");
    pub const FAINT: Self = Self::themed("Faint", "5F6B7A", "dk2");
    pub const PANEL: Self = Self::themed("Panel", "F3F5F8", "lt2");
    pub const ADDRESS: Self = Self::themed("Address", "0B6E99", "accent1");
    pub const LIT: Self = Self::themed("Lit", "FFECA8", "accent2");
    pub const BAD: Self = Self::themed("Bad", "B42318", "accent3");
    pub const RULE: Self = Self::themed("Rule", "C9D1DA", "accent4");
    pub const DISKS: [Self; 5] = [
        Self::themed("DiskA", "C2571A", "accent5"),
        Self::themed("DiskB", "2E7D4F", "accent6"),
        Self { name: "DiskC", rgb: "3B5BB5", slot: None },
        Self { name: "DiskD", rgb: "8E44A3", slot: None },
        Self { name: "DiskE", rgb: "8A6A12", slot: None },
    ];

    const fn themed(name: &'static str, rgb: &'static str, slot: &'static str) -> Self {
        Self { name, rgb, slot: Some(slot) }
    }

    /// Every colour, in the order of a theme's slots.
    pub fn palette() -> Vec<Self> {
        let plain = [Self::INK, Self::PAPER, Self::FAINT, Self::PANEL];
        [&plain[..], &[Self::ADDRESS, Self::LIT, Self::BAD, Self::RULE], &Self::DISKS].concat()
    }
}

impl Area {
    pub fn bottom(self) -> usize {
        self.y + self.height
    }

    /// The first `height` of it, and the rest.
    pub fn split_top(self, height: usize) -> (Self, Self) {
        (Self { height, ..self }, Self { y: self.y + height, height: self.height - height, ..self })
    }

    /// The first `width` of it, and the rest.
    pub fn split_left(self, width: usize) -> (Self, Self) {
        (Self { width, ..self }, Self { x: self.x + width, width: self.width - width, ..self })
    }
}

impl Block {
    pub fn new(name: impl Into<String>, area: Area) -> Self {
        Self { name: name.into(), area, ..Self::default() }
    }

    pub fn fill(self, color: Color) -> Self {
        Self { fill: Some(color), ..self }
    }

    pub fn outline(self, color: Color) -> Self {
        Self { outline: Some(color), ..self }
    }

    pub fn rounded(self, radius: usize) -> Self {
        Self { radius, ..self }
    }

    pub fn text(self, text: Text) -> Self {
        Self { text, ..self }
    }

    /// With this text halfway down it.
    pub fn middle(self, text: Text) -> Self {
        let top = self.area.height.saturating_sub(text.lines.len() * text.pitch) / 2;
        self.text(Text { top, ..text })
    }
}

impl Text {
    pub fn new(lines: Vec<Line>, size: usize) -> Self {
        Self { lines, size, pitch: Self::pitch(size), ..Self::default() }
    }

    pub fn pitch(size: usize) -> usize {
        (size * 6).div_ceil(5)
    }

    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn inset(self, inset: usize) -> Self {
        Self { inset, ..self }
    }

    pub fn top(self, top: usize) -> Self {
        Self { top, ..self }
    }
}

impl Run {
    pub fn words(text: impl Into<String>) -> Self {
        Self { text: text.into(), color: Color::INK, is_code: false, is_bold: false }
    }

    pub fn code(text: impl Into<String>) -> Self {
        Self { is_code: true, ..Self::words(text) }
    }

    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub fn bold(self, is_bold: bool) -> Self {
        Self { is_bold, ..self }
    }
}

impl Grid {
    pub fn new(name: impl Into<String>, x: usize, y: usize, widths: Vec<usize>) -> Self {
        let area = Area { x, y, width: widths.iter().sum(), height: 0 };
        Self { name: name.into(), area, widths, rows: Vec::new() }
    }

    /// Adds a row at the bottom. Each cell is its text, and how many columns it takes.
    pub fn push(
        &mut self,
        height: usize,
        cells: Vec<(Text, usize)>,
        fill: Option<Color>,
        rule: Option<Color>,
    ) {
        let (mut x, y, mut widths) = (self.area.x, self.area.bottom(), self.widths.iter());
        let cell = |(text, span)| {
            let area = Area { x, y, width: widths.by_ref().take(span).sum(), height };
            x += area.width;
            Cell { block: Block { area, fill, text, ..Block::default() }, span }
        };
        self.rows.push(GridRow { height, cells: cells.into_iter().map(cell).collect(), rule });
        self.area.height += height;
    }
}

impl From<Block> for Shape {
    fn from(block: Block) -> Self {
        Self::Block(block)
    }
}
