//! What the panes share: their styles, their heading, and how they scroll.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Paragraph, Widget};

use crate::view::text::{clipped, width};

// Whatever a colour says, a mark or a word says too.
pub const HEADING: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dim();
pub const CURRENT: Style = Style::new().reversed();
pub const WAITING: Style = Style::new().fg(Color::Yellow);
pub const ADDRESS: Style = Style::new().fg(Color::Cyan);
pub const GOOD: Style = Style::new().fg(Color::Green).bold();
pub const BAD: Style = Style::new().fg(Color::Red).bold();

/// A titled rule, and the lines beneath it.
pub struct Pane {
    pub title: String,
    /// At the right end of the rule.
    pub aside: String,
    pub lines: Vec<Line<'static>>,
}

/// The room for a pane's lines.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: usize,
    pub height: usize,
}

impl Room {
    pub fn within(area: Rect) -> Self {
        Self { width: area.width.into(), height: area.height.saturating_sub(1).into() }
    }

    /// Which of `count` lines to show, so that the one at `focus` is near the middle.
    pub fn window(self, count: usize, focus: usize) -> Range<usize> {
        let start = focus.saturating_sub(self.height / 2).min(count.saturating_sub(self.height));
        start..count.min(start + self.height)
    }
}

impl Pane {
    pub fn new(title: String, lines: Vec<Line<'static>>) -> Self {
        Self { title, aside: String::new(), lines }
    }
}

impl Widget for Pane {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let title = clipped(&self.title, usize::from(area.width).saturating_sub(2)) + " ";
        let mut block = Block::new().borders(Borders::TOP).border_style(FAINT);
        if !self.aside.is_empty() && width(&title) + width(&self.aside) + 2 <= area.width.into() {
            block = block.title(Line::from(format!(" {}", self.aside)).right_aligned());
        }
        let block = block.title(Span::styled(title, HEADING.not_dim()));
        Paragraph::new(self.lines).block(block).render(area, buffer);
    }
}

/// Exactly `columns` wide.
pub fn fitted(text: &str, columns: usize) -> String {
    let text = if columns == 0 { String::new() } else { clipped(text, columns) };
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(&text))))
}

/// At most `columns` wide, with the start cut off if need be.
pub fn ending(text: &str, columns: usize) -> String {
    let reversed = |text: &str| text.chars().rev().collect::<String>();
    reversed(&clipped(&reversed(text), columns))
}
