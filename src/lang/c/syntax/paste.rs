//! Undoes what copying does to a listing, where that leaves no doubt about the program.

use std::ops::Range;

use super::SyntaxError;
use super::lexer::{Token, TokenKind};
use crate::source::{File, Located, Source, Span};

/// What may stand between a line's number and its code.
const SEPARATORS: [&str; 9] = [".", ":", ")", "|", " |", "│", " │", "、", "："];

#[rustfmt::skip]
const DECLARATION_STARTS: &[&str] = &[
    "bool", "char", "const", "double", "enum", "float", "int", "long", "short", "static", "struct",
    "typedef", "unsigned", "using", "void",
];

/// A number in a listing's margin.
struct Margin {
    number: u32,
    /// The editor's number of its line.
    line: u32,
    bytes: Range<usize>,
    has_code: bool,
}

/// Blanks the line numbers that were copied with a listing. Where they are not the editor's, as in
/// an excerpt, they become its labels.
pub fn remove_line_numbers(source: &mut Source) -> Result<(), Located<SyntaxError>> {
    let text = source.text();
    let is_numbered = text.trim_start().starts_with(|first: char| first.is_ascii_digit());
    let margins = if is_numbered { leading_numbers(text)? } else { trailing_numbers(text) };
    if margins.iter().any(|margin| margin.has_code && margin.number != margin.line) {
        for margin in &margins {
            source.label(margin.line, margin.number);
        }
    }
    source.blank(margins.into_iter().map(|margin| margin.bytes));
    Ok(())
}

/// Each line that is not empty: the editor's number, and its offset and text without the indent.
fn lines(text: &str) -> impl Iterator<Item = (u32, usize, &str)> {
    let mut end = 0;
    (1..).zip(text.split_inclusive('\n')).filter_map(move |(number, line)| {
        end += line.len();
        let rest = line.trim_start();
        (!rest.is_empty()).then(|| (number, end - rest.len(), rest.trim_end()))
    })
}

/// The numbers have to rise. A line may have none, as one does that was wrapped or added later.
fn leading_numbers(text: &str) -> Result<Vec<Margin>, Located<SyntaxError>> {
    let mut margins: Vec<Margin> = Vec::new();
    let (mut has_seen_code, mut may_skip) = (false, false);
    for (line, start, text) in lines(text) {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        if digits == 0 {
            // The whole margin has come first, as a column of its own.
            if !has_seen_code && margins.len() > 1 {
                break;
            }
            (has_seen_code, may_skip) = (true, false);
            continue;
        }
        let previous = margins.last().map(|margin| margin.number);
        let Some((number, length)) = line_number(text, digits, previous, may_skip) else {
            let span = Span::new(File::Program, start..start + digits);
            return Err(span.with(SyntaxError::NumberedLines));
        };
        let has_code = length < text.len();
        (has_seen_code, may_skip) = (has_seen_code || has_code, may_skip || has_code);
        margins.push(Margin { number, line, bytes: start..start + length, has_code });
    }
    Ok(margins)
}

/// The number of a line that starts with so many digits, and the bytes that it takes up. It `may_skip`
/// some only among numbered lines. Elsewhere, such a number is more likely code.
fn line_number(
    text: &str,
    digits: usize,
    previous: Option<u32>,
    may_skip: bool,
) -> Option<(u32, usize)> {
    let (number, rest) = (text[..digits].parse::<u32>().ok(), &text[digits..]);
    let separator = SEPARATORS.iter().find(|it| rest.starts_with(**it)).map_or(0, |it| it.len());
    let stands_apart = separator > 0 || rest.starts_with(char::is_whitespace);
    let Some(previous) = previous else { return Some((number?, digits + separator)) };
    let next = previous.checked_add(1)?;
    if number == Some(next) || (may_skip && stands_apart && number > Some(next)) {
        return Some((number?, digits + separator));
    }
    // With nothing between them, line 3 and the code `10, 20` read as `310, 20`.
    let written = next.to_string();
    (text.starts_with(&written) && !stands_apart).then_some((next, written.len()))
}

/// Some sites put the margin after the code: 1, 2, 3 and so on, each on a line of its own.
fn trailing_numbers(text: &str) -> Vec<Margin> {
    let mut margins: Vec<Margin> = Vec::new();
    for (line, start, text) in lines(text) {
        let number = if text == "1" { 1 } else { margins.len() as u32 + 1 };
        margins.truncate(number as usize - 1);
        if text.parse() == Ok(number) {
            let bytes = start..start + text.len();
            margins.push(Margin { number, line, bytes, has_code: false });
        } else {
            margins.clear();
        }
    }
    // A lone 1 may be the end of a `#define`.
    if margins.len() > 1 { margins } else { Vec::new() }
}

/// Ends each directive of a paste that has lost its line breaks.
pub fn restore_line_breaks(tokens: &mut [Token], text: &str) -> Result<(), Located<SyntaxError>> {
    let is_one_line = tokens.iter().skip(1).all(|token| !token.starts_line);
    for line in tokens.chunk_by_mut(|_, next| !next.starts_line) {
        let is_include = matches!(line, [hash, name, ..] if hash.is("#") && name.is("include"));
        if !is_include && !is_one_line {
            continue;
        }
        let has_comment = has_line_comment(line, text);
        let mut start = 0;
        while let Some(offset) = line[start..].iter().position(|token| token.is("#")) {
            let hash = start + offset;
            line[hash].starts_line = true;
            let length = directive_length(&line[hash..]);
            start = length.map_or(line.len(), |length| hash + length);
            let swallows_code = length.is_none() && line[hash..].iter().any(|it| it.is("main"));
            if swallows_code || (has_comment && start < line.len()) {
                return Err(line[hash]
                    .span
                    .to(line[start - 1].span)
                    .with(SyntaxError::LostLineBreaks));
            }
            if let Some(next) = line.get_mut(start) {
                next.starts_line = true;
            }
        }
    }
    Ok(())
}

/// Nothing shows where such a comment ended.
fn has_line_comment(line: &[Token], text: &str) -> bool {
    let after = line.last().and_then(|last| text[last.span.end as usize..].lines().next());
    after.is_some_and(|after| after.contains("//"))
}

/// How many of these tokens belong to the directive that they start with, if that can be told.
fn directive_length(tokens: &[Token]) -> Option<usize> {
    let length = match &*tokens.get(1)?.text {
        "else" | "endif" => 2,
        "ifdef" | "ifndef" | "undef" => 3,
        "include" => {
            let header = tokens.iter().position(|it| it.is(">") || it.kind == TokenKind::String)?;
            header + 1 + tokens[header + 1..].iter().take_while(|it| it.is(";")).count()
        }
        _ => (3..tokens.len()).find(|&at| starts_anew(&tokens[at - 1], &tokens[at..]))?,
    };
    Some(length.min(tokens.len()))
}

/// Whether `rest` starts with a directive, or with a declaration that cannot go on from `last`.
fn starts_anew(last: &Token, rest: &[Token]) -> bool {
    let ends_value = last.is(")")
        || matches!(last.kind, TokenKind::Number | TokenKind::Character | TokenKind::String);
    match rest {
        [hash, name, ..] if hash.is("#") => {
            matches!(&*name.text, "include" | "define" | "undef" | "pragma")
                || matches!(&*name.text, "if" | "ifdef" | "ifndef" | "elif" | "else" | "endif")
        }
        [first, ..] if first.is("using") || first.is("typedef") => true,
        [first, ..] => ends_value && DECLARATION_STARTS.contains(&&*first.text),
        [] => false,
    }
}
