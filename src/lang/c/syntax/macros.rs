//! The table of `#define`s, and their expansion.

use std::collections::HashMap;
use std::rc::Rc;

use super::lexer::{Token, TokenKind, lex};
use super::{MAX_NESTING, SyntaxError};
use crate::source::{Located, Source, Span};

/// Macros can double their size at every level, so what they produce in all is bounded.
const MAX_EXPANDED_BYTES: usize = 4 << 20;
/// Twice what C promises. A body is searched for each of them.
const MAX_PARAMETERS: usize = 256;
const REST: &str = "__VA_ARGS__";

type Expanded<T> = Result<T, Located<SyntaxError>>;

pub struct Macros<'a> {
    source: &'a Source,
    table: HashMap<Rc<str>, Rc<Macro>>,
    expanded_bytes: usize,
}

struct Macro {
    parameters: Option<Vec<Rc<str>>>,
    body: Vec<Token>,
}

/// A token, with the macros that it came out of: those do not expand it again.
#[derive(Clone)]
struct Pending {
    token: Token,
    inside: Rc<[Rc<str>]>,
}

impl<'a> Macros<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, table: HashMap::new(), expanded_bytes: 0 }
    }

    /// Defines a macro from the tokens after `#define`, or returns `None` if they are malformed.
    pub fn define(&mut self, tokens: &[Token]) -> Option<()> {
        let (name, mut body) = tokens.split_first().filter(|(name, _)| name.is_word())?;
        let (mut parameters, mut rest_name) = (None, None);
        if body.first().is_some_and(|open| open.is("(") && open.span.start == name.span.end) {
            let close = body.iter().take(2 * MAX_PARAMETERS + 1).position(|token| token.is(")"))?;
            // gcc lets `...` have a name, as in `arguments...`.
            if let [.., name, dots] = &body[..close]
                && name.is_word()
                && dots.is("...")
            {
                rest_name = Some(&name.text);
            }
            let names = body[1..close]
                .iter()
                .filter(|token| !token.is(",") && Some(&token.text) != rest_name);
            let spelling =
                |token: &Token| if token.is("...") { REST.into() } else { token.text.clone() };
            parameters = Some(names.map(spelling).collect());
            body = &body[close + 1..];
        }
        let mut body = body.to_vec();
        for token in body.iter_mut().filter(|token| Some(&token.text) == rest_name) {
            token.text = REST.into();
        }
        self.table.insert(name.text.clone(), Rc::new(Macro { parameters, body }));
        Some(())
    }

    pub fn undefine(&mut self, name: &str) {
        self.table.remove(name);
    }

    pub fn is_defined(&self, name: &str) -> bool {
        self.table.contains_key(name) || matches!(name, "__LINE__" | "__FILE__")
    }

    /// Any other token as it is, but for `__LINE__` and `__FILE__` what they stand for.
    fn predefined(&self, token: Token) -> Token {
        let (kind, text) = match &*token.text {
            "__LINE__" => (TokenKind::Number, self.source.line_of(token.span).to_string()),
            "__FILE__" => (TokenKind::String, format!("\"{}\"", escaped(self.source.name()))),
            _ => return token,
        };
        Token { kind, text: text.into(), ..token }
    }

    pub fn expand(&mut self, tokens: Vec<Token>) -> Expanded<Vec<Token>> {
        let inside: Rc<[Rc<str>]> = Rc::new([]);
        let pending = tokens.into_iter().map(|token| Pending { token, inside: inside.clone() });
        Ok(self.scan(pending.collect(), 0)?.into_iter().map(|done| done.token).collect())
    }

    /// Expands each macro, and reads what it gives again.
    fn scan(&mut self, mut input: Vec<Pending>, depth: usize) -> Expanded<Vec<Pending>> {
        input.reverse();
        let mut output = Vec::new();
        while let Some(next) = input.pop() {
            let name = &next.token.text;
            let is_called = input.last().is_some_and(|after| after.token.is("("));
            let definition = self.table.get(name).filter(|definition| {
                !next.inside.contains(name) && (is_called || definition.parameters.is_none())
            });
            let Some(definition) = definition.cloned() else {
                output.push(Pending { token: self.predefined(next.token), ..next });
                continue;
            };
            if depth.max(next.inside.len()) >= MAX_NESTING {
                return Err(next.token.span.with(SyntaxError::TooDeep));
            }
            let (arguments, span) = match &definition.parameters {
                Some(parameters) => take_arguments(&next.token, parameters, &mut input)?,
                None => (Vec::new(), next.token.span),
            };
            let inside = next.inside.iter().chain([name]).cloned().collect();
            let site = Pending { token: Token { span, ..next.token }, inside };
            input.extend(self.substitute(&definition, &arguments, &site, depth)?.into_iter().rev());
        }
        Ok(output)
    }

    /// A macro's body with its arguments put in. Its own tokens take the place of the use, `site`.
    fn substitute(
        &mut self,
        definition: &Macro,
        arguments: &[Vec<Pending>],
        site: &Pending,
        depth: usize,
    ) -> Expanded<Vec<Pending>> {
        let argument = |token: &Token| {
            let index = definition.parameters.as_ref()?.iter().position(|name| *name == token.text);
            arguments.get(index?)
        };
        let placed = |token: Token| Pending {
            token: Token { span: site.token.span, starts_line: false, ..token },
            inside: site.inside.clone(),
        };
        let body = &definition.body;
        let mut result: Vec<Pending> = Vec::new();
        // An empty argument leaves nothing for a `##` after it to paste to.
        let mut has_left = false;
        for (index, token) in body.iter().enumerate() {
            let before = index.checked_sub(1).map_or("", |before| &body[before].text);
            let is_pasted = before == "##" || body.get(index + 1).is_some_and(|next| next.is("##"));
            let mut piece = match argument(token) {
                _ if token.is("#") || token.is("##") => continue,
                Some(tokens) if before == "#" => vec![placed(stringified(tokens, site.token.span))],
                // gcc's `, ##__VA_ARGS__` drops the comma where there are no more arguments.
                Some(tokens)
                    if before == "##" && token.is(REST) && index > 1 && body[index - 2].is(",") =>
                {
                    result.pop_if(|comma| tokens.is_empty() && comma.token.is(","));
                    has_left = false;
                    tokens.clone()
                }
                Some(tokens) if is_pasted => tokens.clone(),
                Some(tokens) => {
                    self.charge(tokens, site)?;
                    self.scan(tokens.clone(), depth + 1)?
                }
                None => vec![placed(token.clone())],
            };
            if let Some(first) = piece.first_mut() {
                let written = match before {
                    "#" => index - 1,
                    "##" => index.saturating_sub(2),
                    _ => index,
                };
                first.token.follows_space = body[written].follows_space;
            }
            let joins = before == "##" && has_left;
            has_left = !piece.is_empty() || (before == "##" && has_left);
            if joins
                && let Some(right) = piece.first()
                && let Some(left) = result.pop()
            {
                let pasted =
                    lex(&format!("{}{}", left.token.text, right.token.text), site.token.span.file);
                let spaced = |token| Token { follows_space: left.token.follows_space, ..token };
                piece.splice(..1, pasted.into_iter().map(spaced).map(placed));
            }
            self.charge(&piece, site)?;
            result.append(&mut piece);
        }
        if let Some(first) = result.first_mut() {
            first.token.follows_space = site.token.follows_space;
        }
        Ok(result)
    }

    /// Counts these tokens towards [`MAX_EXPANDED_BYTES`].
    fn charge(&mut self, tokens: &[Pending], site: &Pending) -> Expanded<()> {
        self.expanded_bytes += tokens.iter().map(|each| each.token.text.len() + 1).sum::<usize>();
        if self.expanded_bytes > MAX_EXPANDED_BYTES {
            return Err(site.token.span.with(SyntaxError::MacroTooLarge));
        }
        Ok(())
    }
}

/// Takes `( argument, … )` off the reversed `input`. The span is that of the whole use.
fn take_arguments(
    name: &Token,
    parameters: &[Rc<str>],
    input: &mut Vec<Pending>,
) -> Expanded<(Vec<Vec<Pending>>, Span)> {
    input.pop();
    let (mut arguments, mut current, mut open) = (Vec::new(), Vec::new(), 0);
    let span = loop {
        let next = input.pop().ok_or(name.span.with(SyntaxError::Expected { token: ")" }))?;
        let takes_rest = parameters.get(arguments.len()).is_some_and(|name| &**name == REST);
        match &*next.token.text {
            ")" if open == 0 => break name.span.to(next.token.span),
            "," if open == 0 && !takes_rest => arguments.push(std::mem::take(&mut current)),
            text => {
                open += i32::from(text == "(") - i32::from(text == ")");
                current.push(next);
            }
        }
    };
    if !(parameters.is_empty() && current.is_empty()) {
        arguments.push(current);
    }
    if parameters.get(arguments.len()).is_some_and(|name| &**name == REST) {
        arguments.push(Vec::new());
    }
    let (expected, found) = (parameters.len(), arguments.len());
    if expected != found {
        let name = name.text.to_string();
        return Err(span.with(SyntaxError::MacroArguments { name, expected, found }));
    }
    Ok((arguments, span))
}

fn stringified(tokens: &[Pending], span: Span) -> Token {
    let mut text = String::new();
    for Pending { token, .. } in tokens {
        if token.follows_space && !text.is_empty() {
            text.push(' ');
        }
        text += &escaped(&token.text);
    }
    let text = format!("\"{text}\"").into();
    Token { kind: TokenKind::String, text, span, starts_line: false, follows_space: false }
}

fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"")
}
