//! The grammar of declarations and types.

use std::collections::HashMap;

use super::{Parsed, Parser, is_name};
use crate::ir::Primitive;
use crate::lang::c::syntax::ast::{
    BaseType, Declaration, Declarator, Derivation, Enumerator, Function, Item, Name, Specifiers,
    Storage, Typed,
};
use crate::lang::c::syntax::lexer::Token;
use crate::lang::c::syntax::{Construct, MAX_NESTING, SyntaxError};

const TYPE_WORDS: &[&str] =
    &["void", "_Bool", "char", "short", "int", "long", "float", "double", "signed", "unsigned"];
const VALUE_WORDS: &[&str] = &["true", "false", "nullptr", "new", "sizeof"];
const QUALIFIERS: &[&str] = &[
    "const",
    "constexpr",
    "static",
    "extern",
    "typedef",
    "volatile",
    "register",
    "inline",
    "auto",
];

impl Parser {
    /// item = ";" | using | declaration | specifiers declarator declaration* block
    pub(super) fn item(&mut self) -> Parsed<Option<Item>> {
        if self.eat(";") || self.skip_using() {
            return Ok(None);
        }
        if self.at_alias() {
            return Ok(Some(Item::Declaration(self.alias()?)));
        }
        self.reject_foreign()?;
        let has_no_type = is_name(self.peek()) && self.ahead(1).is("(") && !self.at_call();
        let has_unknown_type = is_name(self.peek()) && matches!(&*self.ahead(1).text, "*" | "&");
        if !(self.at_declaration() || has_no_type || has_unknown_type) {
            return Err(self.unexpected(|found| SyntaxError::ExpectedDeclaration { found }));
        }
        let specifiers = self.specifiers()?;
        if self.at_bare_end() {
            return Ok(Some(Item::Declaration(self.declarators(specifiers, None)?)));
        }
        let (name, mut result) = self.named_declarator()?;
        let ends_prototype = matches!(&*self.peek().text, ";" | "," | "") || self.at_declaration();
        let has_body = !ends_prototype || self.at_old_style_parameters(result.last());
        match result.pop_if(|last| has_body && matches!(last, Derivation::Function { .. })) {
            Some(Derivation::Function { is_variadic: true, .. }) => {
                Err(name.span.with(Construct::Variadic.named("...")))
            }
            Some(Derivation::Function { mut parameters, .. }) => {
                self.declare(&name, false);
                let body = self.scoped(|parser| {
                    parser.old_style_parameters(&mut parameters)?;
                    for name in parameters.iter().filter_map(|each| each.name.as_ref()) {
                        parser.declare(name, false);
                    }
                    parser.block()
                })?;
                Ok(Some(Item::Function(Function { specifiers, name, result, parameters, body })))
            }
            _ => Ok(Some(Item::Declaration(self.declarators(specifiers, Some((name, result)))?))),
        }
    }

    /// Whether this is `f(…);`, which outside a function is a statement that has strayed.
    fn at_call(&self) -> bool {
        let mut pairs = self.tokens[self.position..].windows(2);
        let end = pairs.find(|pair| pair[1].is(";") || pair[1].is("{"));
        end.is_some_and(|pair| pair[0].is(")") && pair[1].is(";"))
    }

    /// Whether types follow bare parameter names, as in `hanoi(n, x) int n; char x; {`.
    fn at_old_style_parameters(&self, last: Option<&Derivation>) -> bool {
        let Some(Derivation::Function { parameters, .. }) = last else { return false };
        let is_bare = |first: &Typed| {
            first.name.as_ref().is_some_and(|name| name.span == first.specifiers.span)
        };
        parameters.first().is_some_and(is_bare) && self.at_declaration()
    }

    fn old_style_parameters(&mut self, parameters: &mut [Typed]) -> Parsed<()> {
        let names = parameters.iter().map(|each| each.name.as_ref().map(|name| name.text.clone()));
        let positions: HashMap<_, _> = names.zip(0..).collect();
        while self.at_declaration() {
            let Declaration { specifiers, declarators } = self.declaration()?;
            for Declarator { name, derivations, .. } in declarators {
                let position = positions.get(&Some(name.text.clone()));
                let position: &usize =
                    position.ok_or(name.span.with(SyntaxError::Expected { token: "{" }))?;
                parameters[*position] =
                    Typed { specifiers: specifiers.clone(), derivations, name: Some(name) };
            }
        }
        Ok(())
    }

    /// using = "using" "namespace"? name ("," name)* ";"
    pub(super) fn skip_using(&mut self) -> bool {
        let mut length = if self.ahead(1).is("namespace") { 3 } else { 2 };
        while self.at("using") && self.ahead(length).is(",") {
            length += 2;
        }
        let found = self.at("using") && self.ahead(1).is_word() && self.ahead(length).is(";");
        self.position += if found { length + 1 } else { 0 };
        found
    }

    fn at_alias(&self) -> bool {
        self.at("using") && self.ahead(2).is("=")
    }

    /// alias = "using" name "=" type ";"
    fn alias(&mut self) -> Parsed<Declaration> {
        self.advance();
        let name = self.name()?;
        self.expect("=")?;
        let Typed { specifiers, derivations, .. } = self.typed()?;
        let specifiers = Specifiers { storage: Storage::Typedef, ..specifiers };
        self.declarators(specifiers, Some((name, derivations)))
    }

    pub(super) fn is_type_word(&self, token: &Token) -> bool {
        let text = &*token.text;
        TYPE_WORDS.contains(&text)
            || QUALIFIERS.contains(&text)
            || matches!(text, "struct" | "enum")
            || self.names_type(token) == Some(true)
    }

    /// An unknown word before a name is taken for a misspelt type, which typing can correct.
    pub(super) fn at_declaration(&self) -> bool {
        let (first, second) = (self.peek(), self.ahead(1));
        let declares_pointer = second.is("*")
            && is_name(self.ahead(2))
            && matches!(&*self.ahead(3).text, "=" | ";" | ",");
        let is_unknown = is_name(first) && self.names_type(first).is_none();
        self.is_type_word(first)
            || (is_unknown && !self.at_delete() && (is_name(second) || declares_pointer))
    }

    /// declaration = alias | specifiers declarators
    pub(super) fn declaration(&mut self) -> Parsed<Declaration> {
        if self.at_alias() {
            return self.alias();
        }
        let specifiers = self.specifiers()?;
        self.declarators(specifiers, None)
    }

    /// declarators = list(declarator ("=" initializer | parenthesized | braces)?) ";"
    fn declarators(
        &mut self,
        specifiers: Specifiers,
        mut first: Option<(Name, Vec<Derivation>)>,
    ) -> Parsed<Declaration> {
        let mut declarators = Vec::new();
        let mut more = first.is_some() || !self.at_bare_end();
        while more {
            let (name, derivations) = first.take().map_or_else(|| self.named_declarator(), Ok)?;
            self.declare(&name, specifiers.storage == Storage::Typedef);
            if self.at("{") && matches!(derivations.last(), Some(Derivation::Function { .. })) {
                let name_text = name.text.to_string();
                return Err(name.span.with(SyntaxError::NestedFunction { name: name_text }));
            }
            let initializer = if self.eat("=") {
                Some(self.nested(Self::initializer)?)
            } else if self.at("(") {
                Some(self.parenthesized()?)
            } else {
                self.at("{").then(|| self.nested(Self::initializer)).transpose()?
            };
            declarators.push(Declarator { name, derivations, initializer });
            more = self.eat(",");
        }
        self.semicolon()?;
        Ok(Declaration { specifiers, declarators })
    }

    /// After `struct S { … }`, a type on a new line means that the `;` was forgotten.
    fn at_bare_end(&self) -> bool {
        let next = self.peek();
        next.is(";") || (next.starts_line && !is_name(next) && self.is_type_word(next))
    }

    /// specifiers = (qualifier | type word | struct | enum | type name)*, where none means `int`.
    pub(super) fn specifiers(&mut self) -> Parsed<Specifiers> {
        let start = self.peek().span;
        let (mut storage, mut is_const, mut is_auto) = (Storage::Automatic, false, false);
        let (mut base, mut words) = (None, Vec::new());
        loop {
            let token = self.peek().clone();
            let has_type = base.is_some() || !words.is_empty();
            if !has_type {
                self.reject_foreign()?;
            }
            match &*token.text {
                "const" | "constexpr" => is_const = true,
                "auto" => is_auto = true,
                "static" => storage = Storage::Static,
                "extern" => storage = Storage::Extern,
                "typedef" if !has_type => storage = Storage::Typedef,
                "volatile" | "register" | "inline" => {}
                word if base.is_none() && TYPE_WORDS.contains(&word) => words.push(token.text),
                _ if has_type => break,
                _ => match self.base_type(is_auto)? {
                    None => break,
                    found => {
                        base = found;
                        continue;
                    }
                },
            }
            self.advance();
        }
        let span = if self.peek().span == start { start } else { start.to(self.previous()) };
        let words: Vec<&str> = words.iter().map(|word| &**word).collect();
        if is_auto && base.is_none() && words.is_empty() {
            return Err(span.with(Construct::Auto.named("auto")));
        }
        let bad_words = || span.with(SyntaxError::BadTypeWords { words: words.join(" ") });
        let base = base.or_else(|| type_of_words(&words)).ok_or_else(bad_words)?;
        Ok(Specifiers { base, storage, is_const, span })
    }

    fn base_type(&mut self, is_auto: bool) -> Parsed<Option<BaseType>> {
        let next = self.ahead(1);
        let precedes_declarator = is_name(next) || next.is("*") || next.is("&");
        Ok(if self.eat("struct") {
            Some(self.nested(Self::struct_type)?)
        } else if self.eat("enum") {
            Some(self.enum_type()?)
        } else if self.names_type(self.peek()) == Some(true) || (precedes_declarator && !is_auto) {
            self.optional_name().map(BaseType::Named)
        } else {
            None
        })
    }

    /// The name after `struct` or `enum`. As in C++ it also names a type, if it names nothing else.
    fn tag(&mut self) -> Parsed<Option<Name>> {
        let is_new = self.names_type(self.peek()).is_none();
        let tag = if self.at("{") { None } else { Some(self.name()?) };
        if let Some(tag) = tag.as_ref().filter(|_| is_new) {
            self.declare(tag, true);
        }
        Ok(tag)
    }

    /// struct = "struct" name? ("{" field* "}")?
    fn struct_type(&mut self) -> Parsed<BaseType> {
        let tag = self.tag()?;
        let mut fields = None;
        if self.eat("{") {
            let mut list = Vec::new();
            while !self.eat("}") {
                list.push(self.field()?);
            }
            fields = Some(list.into());
        }
        Ok(BaseType::Struct { tag, fields })
    }

    /// field = specifiers list(declarator) ";"
    fn field(&mut self) -> Parsed<Declaration> {
        let specifiers = self.specifiers()?;
        let class = specifiers.span.with(Construct::Class.named("struct"));
        if self.at("~") || (self.at("(") && !self.ahead(1).is("*")) {
            return Err(class);
        }
        let mut declarators = Vec::new();
        while declarators.is_empty() || self.eat(",") {
            let (name, derivations) = self.named_declarator()?;
            let is_method = matches!(derivations.last(), Some(Derivation::Function { .. }));
            if is_method || self.at("=") || &*name.text == "operator" {
                return Err(class);
            }
            if self.at(":") {
                return Err(name.span.with(Construct::BitField.named(&name.text)));
            }
            declarators.push(Declarator { name, derivations, initializer: None });
        }
        if !self.at("}") {
            self.semicolon()?;
        }
        Ok(Declaration { specifiers, declarators })
    }

    /// enum = "enum" name? ("{" list(name ("=" conditional)?) "}")?
    fn enum_type(&mut self) -> Parsed<BaseType> {
        self.reject_foreign()?;
        let tag = self.tag()?;
        let enumerator = |parser: &mut Self| {
            let name = parser.name()?;
            parser.declare(&name, false);
            Ok(Enumerator {
                name,
                value: parser.eat("=").then(|| parser.conditional()).transpose()?,
            })
        };
        let constants = self.eat("{").then(|| self.list("}", enumerator)).transpose()?;
        Ok(BaseType::Enum { tag, constants: constants.map(Into::into) })
    }

    /// type = specifiers declarator
    pub(super) fn typed(&mut self) -> Parsed<Typed> {
        let specifiers = self.specifiers()?;
        let (name, derivations) = self.declarator()?;
        Ok(Typed { specifiers, derivations, name })
    }

    fn named_declarator(&mut self) -> Parsed<(Name, Vec<Derivation>)> {
        let (name, derivations) = self.declarator()?;
        Ok((name.ok_or_else(|| self.missing_name())?, derivations))
    }

    /// declarator = ("*" | "&" | "const")* (name | "(" declarator ")")?
    ///              (subscript | "(" parameters)*, where a subscript may be empty.
    fn declarator(&mut self) -> Parsed<(Option<Name>, Vec<Derivation>)> {
        let start = self.peek().span;
        let mut derivations = Vec::new();
        loop {
            match &*self.peek().text {
                "*" => derivations.push(Derivation::Pointer),
                "&" => derivations.push(Derivation::Reference),
                "const" | "volatile" | "restrict" => {}
                _ => break,
            }
            self.advance();
        }
        let (name, inner) = if self.at("(") && matches!(&*self.ahead(1).text, "*" | "&") {
            self.advance();
            let inner = self.nested(Self::declarator)?;
            self.expect(")")?;
            inner
        } else {
            (self.optional_name(), Vec::new())
        };
        let mut suffixes = Vec::new();
        loop {
            if self.eat("[") {
                suffixes.push(Derivation::Array(self.expression_until("]")?));
            } else if !self.at_direct_value() && self.eat("(") {
                suffixes.push(self.parameters()?);
            } else {
                break;
            }
        }
        derivations.extend(suffixes.into_iter().rev().chain(inner));

        let span = start.to(self.previous());
        let unsupported = derivations.windows(2).find_map(|pair| match pair {
            [Derivation::Function { .. }, _] => Some(Construct::FunctionPointer),
            [Derivation::Reference, Derivation::Function { .. }] => {
                Some(Construct::ReturnedReference)
            }
            _ => None,
        });
        match unsupported {
            Some(construct) => Err(span.with(construct.named(""))),
            None if derivations.len() > MAX_NESTING => Err(span.with(SyntaxError::TooDeep)),
            None => Ok((name, derivations)),
        }
    }

    /// Whether a `(` after a name holds one value, as in C++'s `int x(3)`, and not parameters.
    fn at_direct_value(&self) -> bool {
        let first = self.ahead(1);
        let is_value = if first.is_word() {
            self.names_type(first)
                .map_or_else(|| VALUE_WORDS.contains(&&*first.text), |is_type| !is_type)
        } else {
            !first.is(")") && !first.is("...")
        };
        let mut inside = self.tokens[self.position..].iter().take_while(|token| !token.is(")"));
        self.is_cpp && self.at("(") && is_value && !inside.any(|token| token.is(","))
    }

    /// parameters = ("void" | list(type | "...")) ")"
    fn parameters(&mut self) -> Parsed<Derivation> {
        if self.at("void") && self.ahead(1).is(")") {
            self.advance();
        }
        let listed =
            self.list(")", |parser| (!parser.eat("...")).then(|| parser.parameter()).transpose())?;
        let is_variadic = listed.iter().any(Option::is_none);
        Ok(Derivation::Function { parameters: listed.into_iter().flatten().collect(), is_variadic })
    }

    fn parameter(&mut self) -> Parsed<Typed> {
        if !self.peek().is_word() {
            return Err(self.unexpected(|found| SyntaxError::ExpectedParameter { found }));
        }
        let parameter = self.typed()?;
        let span = parameter.specifiers.span.to(self.previous());
        match parameter.derivations.last() {
            Some(Derivation::Function { .. }) => {
                Err(span.with(Construct::FunctionPointer.named("")))
            }
            _ if self.at("=") => Err(span.with(Construct::DefaultArgument.named(""))),
            _ => Ok(parameter),
        }
    }
}

/// The type that words such as `unsigned long int` spell, in whatever order they come.
fn type_of_words(words: &[&str]) -> Option<BaseType> {
    let mut core: Vec<&str> =
        words.iter().copied().filter(|word| !matches!(*word, "signed" | "unsigned")).collect();
    core.sort_unstable();
    Some(BaseType::Primitive(match (&core[..], words.contains(&"unsigned")) {
        (["void"], false) => return Some(BaseType::Void),
        (["_Bool"], false) => Primitive::Bool,
        (["char"], false) => Primitive::Char,
        (["char"], true) => Primitive::UChar,
        (["short"] | ["int", "short"], false) => Primitive::Short,
        (["short"] | ["int", "short"], true) => Primitive::UShort,
        ([] | ["int"], false) => Primitive::Int,
        ([] | ["int"], true) => Primitive::UInt,
        (["long"] | ["int", "long"], false) => Primitive::Long,
        (["long", "long"] | ["int", "long", "long"], false) => Primitive::LongLong,
        (["long"] | ["int" | "long", "long"] | ["int", "long", "long"], true) => Primitive::ULong,
        (["float"], false) => Primitive::Float,
        (["double"], false) => Primitive::Double,
        (["double", "long"], false) => Primitive::LongDouble,
        _ => return None,
    }))
}
