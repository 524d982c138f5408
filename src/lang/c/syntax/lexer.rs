//! Text to tokens. Keywords stay plain words, since `#define int long long` may replace them.

use std::rc::Rc;

use logos::{FilterResult, Lexer, Logos};

use super::SyntaxError;
use crate::source::{File, Located, Span, ascii_twin};

#[derive(Debug, Clone)]
pub struct Token {
    pub kind: TokenKind,
    pub text: Rc<str>,
    pub span: Span,
    pub starts_line: bool,
    /// What `#` keeps of the spaces and comments before it.
    pub follows_space: bool,
}

#[derive(Logos, Debug, Clone, Copy, PartialEq)]
// The odd spaces of a web paste count as spaces, and so does DOS's end-of-file mark.
#[logos(skip r"[ \t\x0B\x0C\x1A\u{A0}\u{AD}\u{2000}-\u{200F}\u{2028}-\u{202F}\u{205F}\u{2060}\u{3000}\u{FEFF}]+")]
#[logos(skip r"\\[ \t]*\n")]
// A backslash at its end carries a comment on to the next line.
#[logos(skip(r"//([^\n]|\\[ \t]*\n)*", allow_greedy = true))]
// As in gcc, names may be in Latin, Greek, Cyrillic, Japanese, Chinese or Korean letters.
#[logos(subpattern letter = r"[A-Za-z_À-ÖØ-öø-ɏΑ-ωЀ-ӿぁ-ヺー一-鿿가-힣]")]
pub enum TokenKind {
    #[regex(r"(?&letter)((?&letter)|[0-9])*")]
    Word,

    /// Anything that starts like a number. `literal` decides whether it is one.
    #[regex(r"\.?[0-9]([0-9A-Za-z_.]|[eE][+-]|'[0-9])*")]
    Number,

    #[regex(r"'([^'\\\n]|\\[^\n])*'")]
    Character,

    #[regex(r#""([^"\\\n]|\\[^\n]|\\\n)*""#)]
    String,

    #[regex(r"[-+*/%&|^!=<>]=?|<<=?|>>=?|\+\+|--|&&|\|\||->|::|##|\.\.\.|[~?:;,.#(){}\[\]]")]
    Punctuation,

    #[token("\n")]
    Newline,

    /// Text that is no token. It is an error only if the preprocessor keeps it.
    #[token("/*", skip_comment)]
    // A string in curly quotes is one mistake, whatever it holds.
    #[regex(r#"[“”‘’][^“”‘’"\n]*[“”‘’]"#)]
    Invalid,

    End,
}

fn skip_comment(lexer: &mut Lexer<TokenKind>) -> FilterResult<(), ()> {
    let rest = lexer.remainder();
    let end = rest.find("*/");
    lexer.bump(end.map_or(rest.len(), |end| end + 2));
    end.map_or(FilterResult::Error(()), |_| FilterResult::Skip)
}

/// The tokens of `text`, which is that of `file`.
pub fn lex(text: &str, file: File) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut starts_line = true;
    for (kind, range) in TokenKind::lexer(text).spanned() {
        let kind = kind.unwrap_or(TokenKind::Invalid);
        if kind != TokenKind::Newline {
            let span = Span::new(file, range.clone());
            let follows_space = tokens.last().is_some_and(|last| last.span.end < span.start);
            tokens.push(Token { kind, text: text[range].into(), span, starts_line, follows_space });
        }
        starts_line = kind == TokenKind::Newline;
    }
    tokens
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        &*self.text == text
    }

    pub fn is_word(&self) -> bool {
        self.kind == TokenKind::Word
    }

    /// Why an invalid token is invalid.
    pub fn complaint(&self) -> Located<SyntaxError> {
        let character = self.text.chars().next().unwrap_or_default();
        let kind = match (character, ascii_twin(character)) {
            ('/', _) => {
                let opening = Span { end: self.span.start + 2, ..self.span };
                return opening.with(SyntaxError::UnclosedComment);
            }
            ('"' | '\'', _) => SyntaxError::UnclosedQuote { quote: character },
            (_, Some(ascii)) => SyntaxError::FullWidth { character, ascii },
            (_, None) => SyntaxError::StrayCharacter {
                character: character.to_string(),
                code_point: format!("U+{:04X}", u32::from(character)),
            },
        };
        self.span.with(kind)
    }
}

/// Mends every token that is a [`SyntaxError::FullWidth`]. Strings and comments stay as they are.
#[cfg(any(test, feature = "web"))]
pub fn with_ascii_punctuation(text: &str) -> String {
    let (mut mended, mut rest) = (String::new(), text.to_owned());
    loop {
        let mut tokens = TokenKind::lexer(&rest).spanned();
        let is_foreign = |range: &std::ops::Range<usize>| {
            rest[range.start..].starts_with(|first| ascii_twin(first).is_some())
        };
        let invalid = tokens.find(|(kind, range)| {
            matches!(kind, Err(()) | Ok(TokenKind::Invalid)) && is_foreign(range)
        });
        let Some((_, range)) = invalid else { return mended + &rest };
        let mut characters: Vec<_> = rest[range.clone()].chars().collect();
        for end in [0, characters.len() - 1] {
            characters[end] = ascii_twin(characters[end]).unwrap_or(characters[end]);
        }
        // A mended quote may open a string, so the text is read again from there.
        mended += &rest[..range.start];
        rest.replace_range(..range.end, &String::from_iter(characters));
    }
}
