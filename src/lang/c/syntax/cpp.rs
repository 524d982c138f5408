//! C++'s qualified names, respelt as single words. The language has only one namespace.

use super::lexer::{Token, TokenKind};
use crate::ir::iostream;

/// `std::` stays on the names that are `in_library`, as the program may have its own of that name.
pub fn unqualified(tokens: &[Token], in_library: impl Fn(&str) -> bool) -> Vec<Token> {
    let mut output: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut rest = tokens;
    while let Some(first) = rest.first() {
        // As in `using namespace ::std;`.
        if first.is("::") && rest.get(1).is_some_and(|next| next.is("std")) {
            rest = &rest[1..];
            continue;
        }
        let prefix = rest.chunks(2).take_while(|pair| is_namespace(pair)).count() * 2;
        let follows_name = output.last().is_some_and(|last| {
            last.is_word() && !matches!(&*last.text, "return" | "else" | "and" | "or" | "not")
        });
        let follows_name = follows_name || (first.is("::") && ends_in_template_arguments(&output));
        let (text, length) = match &rest[prefix..] {
            [name, ..] if prefix > 0 && !rest[prefix - 2].is("std") => (in_ios(&name.text), 1),
            [name, ..]
                if prefix > 0
                    && (matches!(&*name.text, "swap" | "min" | "max" | "move")
                        || in_library(&name.text)) =>
            {
                (Some(format!("std::{}", name.text)), 1)
            }
            [colons, name, ..] if colons.is("::") && name.is_word() && !follows_name => {
                (Some(format!("::{}", name.text)), 2)
            }
            [] => (None, 0),
            _ => (None, 1),
        };
        let (taken, later) = rest.split_at(prefix + length);
        let last = &taken[taken.len() - 1];

        output.push(Token {
            kind: if text.is_some() { TokenKind::Word } else { last.kind },
            text: text.map_or_else(|| last.text.clone(), Into::into),
            span: first.span.to(last.span),
            ..first.clone()
        });
        rest = later;
    }
    output
}

/// Tells `vector<int>::iterator` from `n > ::limit`.
fn ends_in_template_arguments(tokens: &[Token]) -> bool {
    const LONGEST: usize = 64;
    let mut earlier =
        tokens.iter().rev().take(LONGEST).take_while(|it| !matches!(&*it.text, ";" | "(" | "{"));
    earlier.next().is_some_and(|last| last.is(">") || last.is(">>")) && earlier.any(|it| it.is("<"))
}

/// `ios::left` is a number, where `left` is a manipulator.
fn in_ios(name: &str) -> Option<String> {
    match name {
        "fmtflags" | "iostate" => Some("int".to_owned()),
        _ => iostream::constant(name).map(|_| format!("ios::{name}")),
    }
}

fn is_namespace(pair: &[Token]) -> bool {
    matches!(pair, [name, colons] if colons.is("::") && matches!(&*name.text, "std" | "ios" | "ios_base"))
}
