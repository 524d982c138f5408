//! Recognises what is not in the language, so that it gets one error and not a cascade.

use super::lexer::Token;
use super::{Construct, SyntaxError};
use crate::source::Located;

#[rustfmt::skip]
const CONTAINERS: &[&str] = &[
    "vector", "list", "array", "map", "set", "pair", "tuple", "bitset",
    "unordered_map", "unordered_set", "multiset", "multimap",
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

/// What an undeclared `word` begins, judged by the token after it.
pub fn construct(word: &Token, next: &Token) -> Option<Construct> {
    let declares = next.is_word() || next.is("&") || next.is("*");
    Some(match (&*word.text, &*next.text) {
        ("union", _) => Construct::Union,
        ("template", "<") => Construct::Template,
        ("stack", "<") => Construct::Stack,
        ("queue" | "deque" | "priority_queue", "<") => Construct::Queue,
        (name, "<") if CONTAINERS.contains(&name) => Construct::Container,
        ("function", "<") => Construct::FunctionPointer,
        ("FILE", "*") => Construct::File,
        ("try", "{") => Construct::Exception,
        ("public" | "private", ":") => Construct::Class,
        ("ifstream" | "ofstream" | "fstream", _) if declares => Construct::File,
        ("string" | "stringstream", _) if declares => Construct::String,
        ("class", _) if next.is_word() => Construct::Class,
        ("namespace", _) if next.is_word() => Construct::Namespace,
        ("va_list", _) => Construct::Variadic,
        _ => return None,
    })
}
