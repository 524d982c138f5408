//! Plain text in columns, measured as a terminal shows it: a Chinese character is two wide.

mod grid;

use anstyle::{AnsiColor, Style};
pub use grid::{Cell, Grid};
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub const HEADING: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const ADDRESS: Style = AnsiColor::Cyan.on_default();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();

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

/// The same for a line whose tabs are set by whatever shows it.
pub fn visible_with_tabs(line: &str) -> String {
    line.split('\t').map(visible).collect::<Vec<_>>().join("\t")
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
    let options =
        Options::new(most).subsequent_indent(indent).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Into::into).collect()
}

/// Breaks a program's text after its commas and spaces, or anywhere if it must. Gives a line or more.
pub fn broken(text: &str, most: usize, indent: &str) -> Vec<String> {
    if width(text) <= most {
        return vec![text.trim_end().to_owned()];
    }
    let separator = WordSeparator::Custom(|text| Box::new(pieces(text).map(Word::from)));
    let options = Options::new(most)
        .subsequent_indent(indent)
        .word_separator(separator)
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    textwrap::wrap(text, options).iter().map(|line| line.trim_end().to_owned()).collect()
}

/// A remark in brackets stays with what it is about, as in `2 (was 3)`.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let mut words = text.split_inclusive([',', ' ']).peekable();
    let mut rest = text;
    std::iter::from_fn(move || {
        let mut last = words.next()?;
        let mut length = last.len();
        let goes_on = |last: &str, next: &str| {
            last.ends_with(' ')
                && (next.starts_with('(') || last.starts_with('(') && !last.contains(')'))
        };
        while let Some(next) = words.next_if(|next| goes_on(last, next)) {
            (last, length) = (next, length + next.len());
        }
        let piece;
        (piece, rest) = rest.split_at(length);
        Some(piece)
    })
}

/// Code that is fit to stand in a sentence.
pub fn inline_code(code: &str) -> String {
    const WIDEST: usize = 60;
    clipped(&visible(&code.split_whitespace().collect::<Vec<_>>().join(" ")), WIDEST)
}

/// Text in a style. Whoever writes it out drops the styles where colour is off.
pub fn styled(text: &str, style: Style) -> String {
    if text.is_empty() { String::new() } else { format!("{style}{text}{style:#}") }
}
