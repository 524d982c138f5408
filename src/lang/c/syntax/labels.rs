//! Line labels: `(5)` first on a line names that line 5, as in a textbook's listing.

use std::collections::HashMap;

use super::SyntaxError;
use super::lexer::Token;
use crate::source::{Located, Source};

/// Moves the labels out of `tokens` and into `source`.
pub fn extract(tokens: &mut Vec<Token>, source: &mut Source) -> Result<(), Located<SyntaxError>> {
    // In a file without labels, a long expression may happen to continue with `(5)`.
    let between_statements = |index: usize| {
        index == 0 || matches!(&*tokens[index - 1].text, ";" | "{" | "}" | ")" | "else")
    };
    if !(0..tokens.len()).any(|at| label_at(&tokens[at..]).is_some() && between_statements(at)) {
        return Ok(());
    }

    let mut lines = HashMap::new();
    let mut kept = Vec::with_capacity(tokens.len());
    let mut index = 0;
    while index < tokens.len() {
        let Some(label) = label_at(&tokens[index..]) else {
            kept.push(tokens[index].clone());
            index += 1;
            continue;
        };
        let span = tokens[index].span.to(tokens[index + 2].span);
        let line = source.line_of(span);
        if let Some(first) = lines.insert(label, line) {
            return Err(span.with(SyntaxError::DuplicateLabel { label, first }));
        }
        source.label(line, label);
        index += 3;
        if let Some(next) = tokens.get(index).filter(|next| !next.starts_line) {
            kept.push(Token { starts_line: true, ..next.clone() });
            index += 1;
        }
    }
    *tokens = kept;
    Ok(())
}

fn label_at(tokens: &[Token]) -> Option<u32> {
    match tokens {
        [open, number, close, ..] if open.starts_line && open.is("(") && close.is(")") => {
            number.text.parse().ok()
        }
        _ => None,
    }
}
