//! C++'s qualified names, respelt as single words. The language has only one namespace.

use super::lexer::{Token, TokenKind};
use crate::ir::iostream;

/// What C++ adds. In C, these words are free for the program's own use.
pub const MACROS: &str = "
#define __cplusplus 201703L
#define and &&
#define or ||
#define not !
#define not_eq !=
#define xor ^
#define const_cast static_cast
#define reinterpret_cast static_cast
#define noexcept
#define compl ~
#define bitand &
#define bitor |
";

pub fn unqualified(tokens: &[Token]) -> Vec<Token> {
    let mut output: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut rest = tokens;
    while let Some(first) = rest.first() {
        let prefix = rest.chunks(2).take_while(|pair| is_namespace(pair)).count() * 2;
        let follows_name = output.last().is_some_and(|last| {
            last.is_word() && !matches!(&*last.text, "return" | "else" | "and" | "or" | "not")
        });
        let (text, length) = match (&rest[prefix..], limit(&rest[prefix..])) {
            (_, Some((name, length))) => (Some(name), length),
            ([name, ..], _) if prefix > 0 && !rest[prefix - 2].is("std") => (in_ios(&name.text), 1),
            // The program may have a `max` of its own, or a local that hides a global.
            ([name, ..], _) if prefix > 0 && matches!(&*name.text, "swap" | "min" | "max") => {
                (Some(format!("std::{}", name.text)), 1)
            }
            ([colons, name, ..], _) if colons.is("::") && name.is_word() && !follows_name => {
                (Some(format!("::{}", name.text)), 2)
            }
            ([], _) => (None, 0),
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

/// `numeric_limits<int>::max()` is `INT_MAX`. Gives that name, and how many tokens it replaces.
fn limit(tokens: &[Token]) -> Option<(String, usize)> {
    tokens.first().filter(|first| first.is("numeric_limits"))?;
    let words: Vec<_> = tokens.iter().take(9).map(|token| &*token.text).collect();
    let close = words.iter().position(|word| *word == ">")?;
    let ty = match words[1..close] {
        ["<", "int"] => "INT",
        ["<", "streamsize" | "long"] | ["<", "long", "long"] => "LLONG",
        ["<", "float"] => "FLT",
        ["<", "double"] => "DBL",
        _ => return None,
    };
    let [_, "::", end @ ("min" | "max"), "(", ")", ..] = words[close..] else { return None };
    Some((format!("{ty}_{}", end.to_uppercase()), close + 5))
}
