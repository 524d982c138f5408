//! Plain text in columns, measured as a terminal shows it: a Chinese character is two wide.

use anstyle::{AnsiColor, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub const HEADING: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const ADDRESS: Style = AnsiColor::Cyan.on_default();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();

const GAP: &str = "  ";

pub fn width(text: &str) -> usize {
    text.width()
}

/// Writes control characters as escapes, so that a program's text cannot act on whatever shows it.
pub fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\t' => shown.push_str(&"    "[shown.width() % 4..]),
            _ if is_unprintable(character) => shown.extend(character.escape_debug()),
            _ => shown.push(character),
        }
    }
    shown
}

/// Whether it is a control character, turns the text around, or is forbidden in XML.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
}

/// At most `most` columns of the text, ending in `…` if any is cut.
pub fn clipped(text: &str, most: usize) -> String {
    if text.width() <= most {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |character: &char| {
        used += character.width().unwrap_or(0);
        used < most
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Breaks text into lines of at most `most` columns. Lines after the first start with `indent`.
pub fn wrapped(text: &str, most: usize, indent: &str) -> Vec<String> {
    let options = textwrap::Options::new(most)
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Into::into).collect()
}

/// Code that is fit to stand in a sentence.
pub fn quoted(code: &str) -> String {
    const WIDEST: usize = 60;
    clipped(&visible(&code.split_whitespace().collect::<Vec<_>>().join(" ")), WIDEST)
}

/// Text in a style. Whoever writes it out drops the styles where colour is off.
pub fn styled(text: &str, style: Style) -> String {
    if text.is_empty() { String::new() } else { format!("{style}{text}{style:#}") }
}

/// One cell of one line of a [`Grid`].
#[derive(Debug, Clone, Default)]
pub struct Cell {
    text: String,
    style: Style,
    is_right_aligned: bool,
    /// How many of the cells after it, which must be empty, it runs across.
    spills: usize,
}

impl Cell {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn right(self) -> Self {
        Self { is_right_aligned: true, ..self }
    }

    pub fn across(self, columns: usize) -> Self {
        Self { spills: columns - 1, ..self }
    }
}

/// Lines of cells, set in columns as wide as they need. An empty line is drawn as a rule.
#[derive(Debug, Default)]
pub struct Grid {
    lines: Vec<Vec<Cell>>,
}

impl Grid {
    pub fn line(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.lines.push(cells.into_iter().collect());
    }

    pub fn rule(&mut self) {
        self.lines.push(Vec::new());
    }

    fn widths(&self) -> Vec<usize> {
        let mut widths = vec![0; self.lines.iter().map(Vec::len).max().unwrap_or(0)];
        let cells = || self.lines.iter().flat_map(|line| line.iter().enumerate());
        // A cell that spills widens its last column, by what the others have left it short.
        for (column, cell) in cells()
            .filter(|(_, cell)| cell.spills == 0)
            .chain(cells().filter(|(_, cell)| cell.spills > 0))
        {
            let room = span(&widths[column..=column + cell.spills]);
            widths[column + cell.spills] += cell.text.width().saturating_sub(room);
        }
        widths
    }

    pub fn draw(&self, indent: &str) -> String {
        let widths = self.widths();
        let mut drawn = String::new();
        for cells in &self.lines {
            let mut line = indent.to_owned();
            if cells.is_empty() {
                line += &styled(&"─".repeat(span(&widths)), FAINT);
            }
            let mut column = 0;
            while let Some(cell) = cells.get(column) {
                let padding =
                    " ".repeat(span(&widths[column..=column + cell.spills]) - cell.text.width());
                let text = styled(&cell.text, cell.style);
                line.extend(if cell.is_right_aligned {
                    [&padding, &text, GAP]
                } else {
                    [&text, &padding, GAP]
                });
                column += cell.spills + 1;
            }
            drawn.extend([line.trim_end(), "\n"]);
        }
        drawn
    }
}

fn span(widths: &[usize]) -> usize {
    widths.iter().sum::<usize>() + GAP.len() * widths.len().saturating_sub(1)
}
