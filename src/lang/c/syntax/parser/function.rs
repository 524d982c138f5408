//! The grammar of functions and methods.

use std::collections::HashMap;
use std::rc::Rc;

use super::{Meaning, Parsed, Parser, Scope};
use crate::lang::c::syntax::ast::{
    BaseType, Block, Declaration, Declarator, Derivation, Expr, Function, FunctionBody,
    FunctionKind, Item, Name, Path, Specifiers, Typed,
};
use crate::lang::c::syntax::lexer::TokenKind;
use crate::lang::c::syntax::{Construct, SyntaxError};

const MOST_MODIFIERS: usize = 4;

impl Parser {
    /// What follows a declarator that ends in parameters.
    pub(super) fn function(
        &mut self,
        specifiers: Specifiers,
        declarator: Declarator,
    ) -> Parsed<Item> {
        self.function_of_kind(FunctionKind::Plain, specifiers, declarator)
    }

    /// function = declaration* "const"? ("->" type)? initializers? body
    fn function_of_kind(
        &mut self,
        kind: FunctionKind,
        mut specifiers: Specifiers,
        declarator: Declarator,
    ) -> Parsed<Item> {
        let Declarator { owner, name, derivations: mut result, .. } = declarator;
        if self.at_keyword("try") {
            return Err(self.peek().span.with(Construct::RareForm.named("f() try")));
        }
        let Some(Derivation::Function { mut parameters, is_variadic: false }) = result.pop() else {
            return Err(name.span.with(Construct::Variadic.named("...")));
        };
        self.in_scope(self.scope_of(owner.as_ref()), |parser| {
            let is_const = parser.is_cpp && !parser.at_type(1) && parser.eat("const");
            parser.skip_trailing_specifiers()?;
            parser.scopes.push(Scope::default());
            if parser.at_old_style_parameters(&parameters) {
                parser.old_style_parameters(&mut parameters)?;
            }
            for name in parameters.iter().filter_map(|each| each.name.as_ref()) {
                parser.declare(name, Meaning::Value);
            }
            if parser.eat("->") {
                let typed = parser.typed()?;
                // A `decltype` names the parameters, and `auto` finds the same from the body.
                if !matches!(typed.specifiers.base, BaseType::TypeOf(_)) {
                    (specifiers.base, result) = (typed.specifiers.base, typed.derivations);
                }
            }
            let initializers =
                if kind == FunctionKind::Constructor { parser.initializers()? } else { Vec::new() };
            let body = match parser.function_body()? {
                FunctionBody::Default if owner.is_some() && !parameters.is_empty() => {
                    return Err(parser.previous().with(Construct::RareForm.named("= default")));
                }
                // Its class has promised a body, and an empty one does the same.
                FunctionBody::Default if owner.is_some() => {
                    let (open, close) = (name.span, parser.previous());
                    FunctionBody::Block(Block { open, statements: Vec::new(), close })
                }
                body => body,
            };
            let function = Function {
                specifiers,
                owner,
                name,
                kind,
                result,
                parameters,
                is_const,
                initializers,
                body,
            };
            Ok(Item::Function(Rc::new(function)))
        })
    }

    /// `noexcept`, `override` and the old `throw(…)` change nothing in a program that keeps them.
    pub(super) fn skip_trailing_specifiers(&mut self) -> Parsed<()> {
        if self.eat_keyword("throw") && self.eat("(") {
            self.list(")", Self::typed)?;
        }
        if self.eat_keyword("noexcept") && self.at("(") {
            self.parenthesized()?;
        }
        while self.eat_keyword("override") || self.eat_keyword("final") {}
        Ok(())
    }

    /// initializers = (":" list(name (arguments | braces)))?
    fn initializers(&mut self) -> Parsed<Vec<(Name, Expr)>> {
        let mut all = Vec::new();
        while self.eat(if all.is_empty() { ":" } else { "," }) {
            let name = self.segment()?.name;
            all.push((name, self.direct_initializer()?.ok_or_else(|| self.missing("("))?));
        }
        Ok(all)
    }

    /// body = block | ("=" ("default" | "delete"))? ";"
    fn function_body(&mut self) -> Parsed<FunctionBody> {
        let body = match (&*self.peek().text, &*self.ahead(1).text) {
            (";", _) => FunctionBody::Elsewhere,
            ("=", "default") => FunctionBody::Default,
            ("=", "delete") => FunctionBody::Deleted,
            ("=", "0") => return Err(self.unsupported(Construct::Inheritance)),
            _ => return self.block().map(FunctionBody::Block),
        };
        self.position += if self.at("=") { 2 } else { 0 };
        self.semicolon().map(|()| body)
    }

    /// special = "explicit"? owner? ("~"? name | "operator" type) "(" parameters function
    pub(super) fn special_method(&mut self) -> Parsed<Option<Item>> {
        let is_modifier = |at: &usize| {
            matches!(&*self.ahead(*at).text, "explicit" | "inline" | "virtual" | "constexpr")
        };
        let start = (0..MOST_MODIFIERS).take_while(is_modifier).count();
        let Some(kind) = self.special_kind(start).filter(|_| self.is_cpp) else { return Ok(None) };
        let is_explicit = (0..start).any(|at| self.ahead(at).is("explicit"));
        self.position += start;
        let (owner, first, position) = (self.owner()?, self.peek().span, self.position);
        let mut specifiers = Specifiers { is_explicit, ..Specifiers::of(BaseType::Void, first) };
        let mut derivations = Vec::new();
        if kind == FunctionKind::Conversion {
            self.advance();
            specifiers.base = self.specifiers()?.base;
            derivations = self.pointers();
        } else {
            self.eat("~");
            self.segment()?;
        }
        let span = first.to(self.previous());
        let words: Vec<_> =
            self.tokens[position..self.position].iter().map(|it| &*it.text).collect();
        let text = match kind {
            FunctionKind::Conversion => words.join(" "),
            _ => words.iter().take_while(|word| **word != "<").copied().collect(),
        };
        self.expect("(")?;
        derivations.push(self.in_scope(self.scope_of(owner.as_ref()), Self::parameters)?);
        let declarator = Declarator {
            owner,
            ..Declarator::new(Name { text: text.into(), span }, derivations, None)
        };
        self.function_of_kind(kind, specifiers, declarator).map(Some)
    }

    /// That of the function at this distance, if it is one that has no result type.
    fn special_kind(&self, mut at: usize) -> Option<FunctionKind> {
        let mut class = self.scopes.iter().rev().find_map(|scope| scope.class.as_ref());
        while let Some(end) = self.owner_end(at) {
            (class, at) = (Some(&self.ahead(at).text), end);
        }
        let name = self.ahead(at);
        let open = self.segment_end(at).unwrap_or(at + 1);
        match &*name.text {
            "~" => class.and(Some(FunctionKind::Destructor)),
            "operator" => {
                class.and(self.ahead(at + 1).is_word().then_some(FunctionKind::Conversion))
            }
            _ => (class == Some(&name.text)
                && self.ahead(open).is("(")
                && !self.ahead(open + 1).is("*"))
            .then_some(FunctionKind::Constructor),
        }
    }

    /// The distance past a `Class::` at this distance.
    fn owner_end(&self, at: usize) -> Option<usize> {
        let end = self.segment_end(at).unwrap_or(at + 1);
        (self.ahead(at).is_word() && self.ahead(end).is("::")).then_some(end + 1)
    }

    /// owner = (segment "::")*
    pub(super) fn owner(&mut self) -> Parsed<Option<Path>> {
        let mut path = Vec::new();
        while self.owner_end(0).is_some() {
            self.require_cpp()?;
            path.push(self.segment()?);
            self.expect("::")?;
        }
        if !path.is_empty() && self.at("*") {
            return Err(self.unsupported(Construct::MemberPointer));
        }
        Ok((!path.is_empty()).then_some(path))
    }

    /// The names that a member sees, although it is defined outside its class.
    pub(super) fn scope_of(&self, owner: Option<&Path>) -> Scope {
        let class = owner.and_then(|path| self.class_scopes.get(&path.last()?.name.text));
        class.cloned().unwrap_or_default()
    }

    /// function name = name | "operator" (punctuation | "(" ")" | `"[" "]"`)
    pub(super) fn function_name(&mut self) -> Parsed<Name> {
        let sign = self.ahead(1);
        if self.at_keyword("operator") && (sign.is("new") || sign.is("delete")) {
            return Err(self.unsupported(Construct::Allocator));
        }
        if !(self.at_keyword("operator") && sign.kind == TokenKind::Punctuation) {
            return self.name();
        }
        let start = self.advance().span;
        let mut text = format!("operator{}", self.advance().text);
        if text.ends_with(['(', '[']) {
            text += &self.advance().text;
        }
        Ok(Name { text: text.into(), span: start.to(self.previous()) })
    }

    /// Whether types follow bare parameter names, as in `hanoi(n, x) int n; char x; {`.
    pub(super) fn at_old_style_parameters(&self, parameters: &[Typed]) -> bool {
        let is_bare = |first: &Typed| {
            first.name.as_ref().is_some_and(|name| name.span == first.specifiers.span)
        };
        parameters.first().is_some_and(is_bare) && self.at_declaration()
    }

    /// Reads those declarations, and gives each parameter its type.
    fn old_style_parameters(&mut self, parameters: &mut [Typed]) -> Parsed<()> {
        let names = parameters.iter().map(|each| each.name.as_ref().map(|name| name.text.clone()));
        let positions: HashMap<_, _> = names.zip(0..).collect();
        while self.at_declaration() {
            let Declaration { specifiers, declarators } = self.declaration()?;
            for Declarator { name, derivations, .. } in declarators {
                let position = positions.get(&Some(name.text.clone()));
                let position: &usize =
                    position.ok_or(name.span.with(SyntaxError::Expected { token: "{" }))?;
                parameters[*position] = Typed {
                    specifiers: specifiers.clone(),
                    derivations,
                    name: Some(name),
                    default: None,
                };
            }
        }
        Ok(())
    }

    /// parameters = ("void" | list(parameter | "...")) ")"
    pub(super) fn parameters(&mut self) -> Parsed<Derivation> {
        if self.at("void") && self.ahead(1).is(")") {
            self.advance();
        }
        let listed =
            self.list(")", |parser| (!parser.eat("...")).then(|| parser.parameter()).transpose())?;
        let is_variadic = listed.iter().any(Option::is_none);
        Ok(Derivation::Function { parameters: listed.into_iter().flatten().collect(), is_variadic })
    }

    /// parameter = type ("=" initializer)?
    fn parameter(&mut self) -> Parsed<Typed> {
        if !self.peek().is_word() {
            return Err(self.unexpected(|found| SyntaxError::ExpectedParameter { found }));
        }
        let mut parameter = self.typed()?;
        if self.at("=") {
            self.require_cpp()?;
            parameter.default = self.first_value()?.map(Rc::new);
        }
        Ok(parameter)
    }
}
