//! The text in a block.

use serde::Serialize;

use super::{Color, Placement};

/// Text that is already broken into lines, so that every format breaks it alike.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize)]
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

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Align {
    #[default]
    Left,
    Center,
    Right,
}

pub type Line = Vec<Run>;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Run {
    pub text: String,
    pub color: Color,
    pub is_code: bool,
    pub is_bold: bool,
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

    pub(super) fn placed(self, placement: Placement) -> Self {
        // A block without text has the size 0, and one with text must not get it.
        let [size, pitch] = [self.size, self.pitch].map(|it| placement.length(it).max(it.min(1)));
        let [inset, top] = [self.inset, self.top].map(|it| placement.length(it));
        Self { size, pitch, inset, top, ..self }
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
