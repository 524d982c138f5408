//! Recognises what is not in the language, so that it gets one error and not a cascade.

use super::lexer::{Token, TokenKind};
use super::{Construct, SyntaxError};
use crate::source::Located;

#[rustfmt::skip]
const CONTAINERS: &[&str] = &[
    "vector", "list", "array", "map", "set", "pair", "stack", "queue", "deque", "priority_queue",
    "unordered_map", "unordered_set", "multiset", "multimap", "tuple", "bitset", "numeric_limits",
];

/// Refuses a Java or Python program by a line that no C program has.
pub fn reject_other_languages(tokens: &[Token]) -> Result<(), Located<SyntaxError>> {
    for line in tokens.chunk_by(|_, next| !next.starts_line) {
        let words: Vec<&str> = line.iter().take(4).map(|token| &*token.text).collect();
        let has =
            |first, second| line.windows(2).any(|pair| pair[0].is(first) && pair[1].is(second));
        let language = match words[..] {
            ["public" | "private", "class" | "static", ..] | ["import", "java", ..] => {
                Construct::Java
            }
            _ if has("System", ".") && has(".", "out") && has("out", ".") => Construct::Java,
            ["def", _, "(", ..] if has(")", ":") || has(")", "->") => Construct::Python,
            ["import", _] | ["from", _, "import", _] => Construct::Python,
            _ => continue,
        };
        return Err(line[0].span.with(language.named(&line[0].text)));
    }
    Ok(())
}

/// Refuses the forms of C++ that two tokens give away, and that would otherwise look like slips.
pub fn reject_rare_forms(tokens: &[Token]) -> Result<(), Located<SyntaxError>> {
    for (first, second) in tokens.iter().zip(tokens.iter().skip(1)) {
        let touch = first.span.end == second.span.start;
        let form = match (&*first.text, &*second.text) {
            ("if", "constexpr") => "if constexpr",
            ("<=", ">") if touch => "<=>",
            ("operator", "&&") => "operator&&",
            ("operator", "||") => "operator||",
            ("extern", "\"C\"") => "extern \"C\"",
            ("[", "[") => "[[attribute]]",
            ("R", quoted) if touch && quoted.starts_with('"') => "R\"(…)\"",
            ("L" | "u" | "U" | "u8", quoted) if touch && quoted.starts_with(['"', '\'']) => {
                "L\"…\""
            }
            (_, "s" | "sv") if touch && first.kind == TokenKind::String => "\"…\"s",
            _ => continue,
        };
        return Err(first.span.to(second.span).with(Construct::RareForm.named(form)));
    }
    Ok(())
}

/// What an undeclared `word` begins, judged by the token after it.
pub fn construct(word: &Token, next: &Token, is_cpp: bool) -> Option<Construct> {
    let declares = next.is_word() || next.is("&") || next.is("*");
    let is_only_cpp = match (&*word.text, &*next.text) {
        ("namespace", _) if next.is_word() || next.is("{") => return Some(Construct::Namespace),
        ("template", "<") | ("try", "{") | ("public" | "private", ":") => true,
        ("class", _) => next.is_word(),
        ("string" | "stringstream" | "ostream", _) => declares,
        (name, "<") if CONTAINERS.contains(&name) => true,
        (name, next) => {
            let is_type = next == "<" || next == "::" || declares;
            let is_in_language = |construct: &Construct| is_cpp || *construct != Construct::Library;
            return Construct::of_name(name).filter(|it| is_type && is_in_language(it));
        }
    };
    (is_only_cpp && !is_cpp).then_some(Construct::Cpp)
}
