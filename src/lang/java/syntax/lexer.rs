//! Text to tokens.

use logos::{Lexer, Logos};

use crate::lang::java::error::{Checked, JavaError};
use crate::source::{File, Span, ascii_twin};

#[derive(Debug, Clone, Copy)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub span: Span,
}

#[derive(Logos, Debug, Clone, Copy, PartialEq)]
// The odd spaces of a web paste count as spaces.
#[logos(skip r"[ \t\n\x0C\x1A\u{A0}\u{2000}-\u{200F}\u{2028}-\u{202F}\u{3000}\u{FEFF}]+")]
#[logos(skip(r"//[^\n]*", allow_greedy = true))]
#[logos(subpattern letter = r"[A-Za-z_$À-ÖØ-öø-ɏΑ-ωЀ-ӿぁ-ヺー一-鿿가-힣]")]
pub enum TokenKind {
    #[regex(r"(?&letter)((?&letter)|[0-9])*")]
    Word,

    /// Anything that starts like a number. `literal` decides whether it is one.
    #[regex(r"\.?[0-9]([0-9A-Za-z_.]|[eE][+-])*")]
    Number,

    #[regex(r"'([^'\\\n]|\\[^\n])*'")]
    Character,

    #[regex(r#""([^"\\\n]|\\[^\n])*""#)]
    String,

    #[token(r#"""""#, |lexer| skip_to(lexer, r#"""""#))]
    TextBlock,

    /// A `>` always stands alone, since `>>` may close two lists of types.
    #[regex(r"[-+*/%&|^!=<]=?|<<=?|\+\+|--|&&|\|\||->|::|\.\.\.|[>~?:;,.@(){}\[\]]")]
    Punctuation,

    #[token("/*", |lexer| skip_to(lexer, "*/"))]
    Comment,

    Invalid,
    End,
}

/// Says whether the end is there.
fn skip_to(lexer: &mut Lexer<TokenKind>, end: &str) -> bool {
    let found = lexer.remainder().find(end);
    lexer.bump(found.map_or(lexer.remainder().len(), |at| at + end.len()));
    found.is_some()
}

/// The tokens of `text`, which is that of `file`, with the invalid ones among them.
pub fn scan(text: &str, file: File) -> impl Iterator<Item = Token<'_>> {
    let tokens = TokenKind::lexer(text).spanned().map(move |(kind, range)| Token {
        kind: kind.unwrap_or(TokenKind::Invalid),
        text: text.get(range.clone()).unwrap_or_default(),
        span: Span::new(file, range),
    });
    tokens.filter(|token| token.kind != TokenKind::Comment)
}

/// The same, all valid, and then an `End`.
pub fn lex(text: &str, file: File) -> Checked<Vec<Token<'_>>> {
    let mut tokens: Vec<_> = scan(text, file).collect();
    if let Some(invalid) = tokens.iter().find(|token| token.kind == TokenKind::Invalid) {
        let start = text.floor_char_boundary(invalid.span.range().start);
        let character = text[start..].chars().next().unwrap_or_default();
        let error = match (character, ascii_twin(character)) {
            ('/', _) => JavaError::UnclosedComment,
            (quote @ ('"' | '\''), _) => JavaError::UnclosedQuote { quote },
            (_, Some(ascii)) => JavaError::FullWidth { character, ascii },
            (_, None) => JavaError::StrayCharacter,
        };
        return Err(error.at(Span::new(file, start..start + character.len_utf8())));
    }
    let span = tokens.last().map_or(Span::new(file, 0..0), |last| last.span);
    tokens.push(Token { kind: TokenKind::End, text: "", span });
    Ok(tokens)
}
