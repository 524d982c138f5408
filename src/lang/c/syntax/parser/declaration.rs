//! The grammar of declarations and types.

use super::{FILE, Meaning, Parsed, Parser, is_name};
use crate::ir::Primitive;
use crate::lang::c::syntax::ast::{
    BaseType, Declaration, Declarator, Derivation, Expr, Item, Name, Specifiers, Storage, Typed,
};
use crate::lang::c::syntax::{MAX_NESTING, SyntaxError};

const TYPE_WORDS: &[&str] =
    &["void", "_Bool", "char", "short", "int", "long", "float", "double", "signed", "unsigned"];
const VALUE_WORDS: &[&str] = &["true", "false", "nullptr", "new", "sizeof", "this"];
const CPP_TYPE_WORDS: &[&str] =
    &["class", "typename", "decltype", "friend", "virtual", "mutable", "__owner"];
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
    /// item = ";" | using | template | special | declaration | specifiers declarator function
    pub(super) fn item(&mut self) -> Parsed<Option<Item>> {
        if self.eat(";") || self.skip_using() {
            return Ok(None);
        }
        if self.at_alias() {
            return Ok(Some(Item::Declaration(self.alias()?)));
        }
        if self.at_keyword("template") {
            return self.template(Self::item);
        }
        self.reject_foreign()?;
        if let Some(special) = self.special_method()? {
            return Ok(Some(special));
        }
        let has_no_type = is_name(self.peek()) && self.ahead(1).is("(") && !self.at_call();
        let has_unknown_type = is_name(self.peek()) && matches!(&*self.ahead(1).text, "*" | "&");
        let has_unknown_type = has_unknown_type || self.at_type(0);
        if !(self.at_declaration() || has_no_type || has_unknown_type) {
            return Err(self.unexpected(|found| SyntaxError::ExpectedDeclaration { found }));
        }
        let specifiers = self.specifiers()?;
        if self.at_bare_end() {
            return Ok(Some(Item::Declaration(self.declarators(specifiers, None)?)));
        }
        let declarator = self.named_declarator()?;
        let ends_prototype = matches!(&*self.peek().text, ";" | "," | "") || self.at_declaration();
        match declarator.derivations.last() {
            Some(Derivation::Function { parameters, .. })
                if !ends_prototype
                    || declarator.owner.is_some()
                    || self.at_old_style_parameters(parameters) =>
            {
                self.declare_as(&declarator, &specifiers);
                self.function(specifiers, declarator).map(Some)
            }
            _ => Ok(Some(Item::Declaration(self.declarators(specifiers, Some(declarator))?))),
        }
    }

    pub(super) fn declare_as(&mut self, declarator: &Declarator, specifiers: &Specifiers) {
        let meaning = match specifiers.storage {
            _ if declarator.owner.is_some() => return,
            Storage::Typedef if self.scopes.last().is_some_and(|it| it.is_template) => {
                Meaning::ClassTemplate
            }
            Storage::Typedef => Meaning::Type,
            _ => Meaning::Value,
        };
        for name in declarator.bindings.iter().chain([&declarator.name]) {
            self.declare(name, meaning);
        }
    }

    /// Whether this is `f(…);`, which outside a function is a statement that has strayed.
    fn at_call(&self) -> bool {
        let mut pairs = self.tokens[self.position..].windows(2);
        let end = pairs.find(|pair| pair[1].is(";") || pair[1].is("{"));
        end.is_some_and(|pair| pair[0].is(")") && pair[1].is(";"))
    }

    /// using = "using" "namespace"? name ("," name)* ";"
    pub(super) fn skip_using(&mut self) -> bool {
        let mut length = if self.ahead(1).is("namespace") { 3 } else { 2 };
        while self.at("using") && self.ahead(length).is(",") {
            length += 2;
        }
        let found = self.at("using") && self.ahead(1).is_word() && self.ahead(length).is(";");
        self.seen.has_using_namespace |= found && self.ahead(1).is("namespace");
        self.position += if found { length + 1 } else { 0 };
        found
    }

    pub(super) fn at_alias(&self) -> bool {
        self.at("using") && self.ahead(2).is("=")
    }

    /// alias = "using" name "=" type ";"
    pub(super) fn alias(&mut self) -> Parsed<Declaration> {
        self.advance();
        let name = self.name()?;
        self.expect("=")?;
        let Typed { specifiers, derivations, .. } = self.typed()?;
        let specifiers = Specifiers { storage: Storage::Typedef, ..specifiers };
        self.declarators(specifiers, Some(Declarator::new(name, derivations, None)))
    }

    pub(super) fn at_type(&self, distance: usize) -> bool {
        self.type_end(distance).is_some()
    }

    /// If a type starts at this distance, the distance past its first word or its name.
    pub(super) fn type_end(&self, distance: usize) -> Option<usize> {
        let token = self.ahead(distance);
        let is_keyword = TYPE_WORDS.contains(&&*token.text)
            || QUALIFIERS.contains(&&*token.text)
            || matches!(&*token.text, "struct" | "union" | "enum")
            || (self.is_cpp
                && CPP_TYPE_WORDS.contains(&&*token.text)
                && self.meaning(token).is_none());
        if is_keyword { Some(distance + 1) } else { self.named_type_end(distance) }
    }

    /// Whether a type at this distance makes a value, as in `int(x)` and unlike `int (*p)[3]`.
    pub(super) fn at_conversion(&self, distance: usize) -> bool {
        let opens = |end| match (&*self.ahead(end).text, &*self.ahead(end + 1).text) {
            ("(", "*" | "&") => {
                !self.ahead(end + 2).is(")")
                    && !matches!(&*self.ahead(end + 4).text, "(" | "[")
                    && !self.ahead(end + 3).is("[")
            }
            ("(" | "{", _) => true,
            _ => false,
        };
        let is_other = matches!(
            &*self.ahead(distance).text,
            "struct" | "union" | "enum" | "class" | "decltype"
        );
        !is_other && self.type_end(distance).is_some_and(opens)
    }

    /// An unknown word before a name is taken for a misspelt type, which typing can correct.
    pub(super) fn at_declaration(&self) -> bool {
        let (first, second) = (self.peek(), self.ahead(1));
        let declares_pointer = second.is("*")
            && is_name(self.ahead(2))
            && matches!(&*self.ahead(3).text, "=" | ";" | ",");
        let is_unknown = is_name(first)
            && self.meaning(first).is_none()
            && !self.at_keyword("throw")
            && !self.at_keyword("new");
        (self.at_type(0)
            && !(self.is_cpp && self.at_conversion(0) && self.named_type_end(0).is_some()))
            || (is_unknown
                && !self.at_delete()
                && (is_name(second) || declares_pointer || self.at_unknown_template()))
    }

    /// declaration = alias | specifiers declarators
    pub(super) fn declaration(&mut self) -> Parsed<Declaration> {
        if self.at_alias() {
            return self.alias();
        }
        let specifiers = self.specifiers()?;
        self.declarators(specifiers, None)
    }

    /// declarators = list(declarator value?) ";"
    fn declarators(
        &mut self,
        specifiers: Specifiers,
        mut first: Option<Declarator>,
    ) -> Parsed<Declaration> {
        let mut declarators = Vec::new();
        let mut more = first.is_some() || !self.at_bare_end();
        while more {
            let mut declarator = first.take().map_or_else(|| self.variable(&specifiers), Ok)?;
            self.declare_as(&declarator, &specifiers);
            if self.at("{")
                && matches!(declarator.derivations.last(), Some(Derivation::Function { .. }))
            {
                let Name { text, span } = declarator.name;
                return Err(span.with(SyntaxError::NestedFunction { name: text.to_string() }));
            }
            declarator.initializer = self.first_value()?;
            declarators.push(declarator);
            more = self.eat(",");
        }
        self.semicolon()?;
        Ok(Declaration { specifiers, declarators })
    }

    /// value = "=" initializer | arguments | braces
    pub(super) fn first_value(&mut self) -> Parsed<Option<Expr>> {
        if self.eat("=") {
            self.nested(Self::initializer).map(Some)
        } else {
            self.nested(Self::direct_initializer)
        }
    }

    /// variable = declarator | "&"? `"[" list(name) "]"`, the latter only after `auto`.
    pub(super) fn variable(&mut self, specifiers: &Specifiers) -> Parsed<Declarator> {
        let open = usize::from(self.at("&") || self.at("&&"));
        if !(matches!(specifiers.base, BaseType::Auto) && self.ahead(open).is("[")) {
            return self.named_declarator();
        }
        let (derivations, start) = (self.pointers(), self.advance().span);
        let bindings = self.list("]", Self::name)?;
        let name = Name::hidden(&start.start.to_string(), start.to(self.previous()));
        Ok(Declarator { bindings, ..Declarator::new(name, derivations, None) })
    }

    /// After `struct S { … }`, a type on a new line means that the `;` was forgotten.
    fn at_bare_end(&self) -> bool {
        let next = self.peek();
        next.is(";")
            || (next.starts_line
                && (!is_name(next) || self.at_keyword("class") || self.at_keyword("template"))
                && (self.at_type(0) || self.at("template")))
    }

    /// specifiers = (qualifier | type word | base)*, where none means `int`.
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
                "friend" if self.at_keyword("friend") => storage = Storage::Friend,
                "__owner" => storage = Storage::Owner,
                word @ ("virtual" | "mutable") if self.at_keyword(word) && !has_type => {}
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
            self.require_cpp()?;
            base = Some(BaseType::Auto);
        }
        let bad_words = || span.with(SyntaxError::BadTypeWords { words: words.join(" ") });
        let base = base.or_else(|| type_of_words(&words)).ok_or_else(bad_words)?;
        Ok(Specifiers { storage, is_const, ..Specifiers::of(base, span) })
    }

    /// base = struct | enum | "decltype" parenthesized | "typename"? path
    fn base_type(&mut self, is_auto: bool) -> Parsed<Option<BaseType>> {
        let next = self.ahead(1);
        let precedes_declarator = is_name(next) || next.is("*") || next.is("&");
        Ok(if self.at("struct") || self.at("union") || self.at_keyword("class") {
            Some(self.nested(Self::struct_type)?)
        } else if self.at("enum") {
            Some(self.enum_type()?)
        } else if self.eat_keyword("decltype") {
            Some(BaseType::TypeOf(self.parenthesized()?.into()))
        } else if self.eat_keyword("typename") || self.named_type_end(0).is_some() {
            Some(BaseType::Named(self.path()?))
        } else if (precedes_declarator || self.at_unknown_template())
            && !is_auto
            && is_name(self.peek())
        {
            Some(BaseType::Named(vec![self.segment()?]))
        } else {
            None
        })
    }

    /// type = specifiers declarator
    pub(super) fn typed(&mut self) -> Parsed<Typed> {
        let specifiers = self.specifiers()?;
        let Declarator { name, derivations, .. } = self.declarator()?;
        Ok(Typed {
            specifiers,
            derivations,
            name: (!name.is_hidden()).then_some(name),
            default: None,
        })
    }

    pub(super) fn named_declarator(&mut self) -> Parsed<Declarator> {
        let declarator = self.declarator()?;
        if declarator.name.is_hidden() { Err(self.missing_name()) } else { Ok(declarator) }
    }

    /// pointers = ("*" | "&" | "&&" | "const")*
    pub(super) fn pointers(&mut self) -> Vec<Derivation> {
        let mut derivations = Vec::new();
        loop {
            match &*self.peek().text {
                "*" => derivations.push(Derivation::Pointer),
                "&" => derivations.push(Derivation::Reference),
                "&&" if self.is_cpp => derivations.push(Derivation::RvalueReference),
                "const" | "volatile" | "restrict" => {}
                _ => return derivations,
            }
            self.advance();
        }
    }

    /// declarator = pointers (owner? function name | "(" declarator ")")? suffixes.
    /// Without a name, it gets a hidden one.
    fn declarator(&mut self) -> Parsed<Declarator> {
        let start = self.peek().span;
        let mut derivations = self.pointers();
        let mut inner = if self.at("(")
            && (matches!(&*self.ahead(1).text, "*" | "&")
                || self.ahead(3).is("*") && self.ahead(2).is("::"))
        {
            self.advance();
            let inner = self.nested(Self::declarator)?;
            self.expect(")")?;
            inner
        } else {
            let owner = self.owner()?;
            let name =
                if is_name(self.peek()) { self.function_name()? } else { Name::hidden("", start) };
            Declarator { owner, ..Declarator::new(name, Vec::new(), None) }
        };
        if &*inner.name.text == "operator"
            && !matches!(&*self.peek().text, ";" | "," | "=" | ")" | "[")
        {
            self.require_cpp()?;
        }
        let suffixes = match &inner.owner {
            Some(owner) => self.in_scope(self.scope_of(Some(owner)), Self::suffixes),
            None => self.suffixes(),
        };
        derivations.extend(suffixes?.into_iter().rev().chain(inner.derivations));
        if derivations.len() > MAX_NESTING {
            return Err(start.to(self.previous()).with(SyntaxError::TooDeep));
        }
        inner.derivations = derivations;
        Ok(inner)
    }

    /// suffixes = (subscript | "(" parameters)*, where a subscript may be empty.
    fn suffixes(&mut self) -> Parsed<Vec<Derivation>> {
        let mut suffixes = Vec::new();
        loop {
            if self.eat("[") {
                suffixes.push(Derivation::Array(self.expression_until("]")?));
            } else if !self.at_arguments() && self.eat("(") {
                suffixes.push(self.parameters()?);
                if self.at_keyword("noexcept") {
                    self.skip_trailing_specifiers()?;
                }
            } else {
                return Ok(suffixes);
            }
        }
    }

    /// Whether a `(` after a name holds values, as in C++'s `int x(3)`, and not parameters.
    fn at_arguments(&self) -> bool {
        let (first, second) = (self.ahead(1), self.ahead(2));
        // A method may use a member that is declared below it.
        let is_in_function = self.scopes.len() > FILE + 1
            && self.scopes.last().is_some_and(|it| it.class.is_none() && !it.is_template);
        let is_value = match self.meaning(first) {
            _ if !first.is_word() => !first.is(")") && !first.is("..."),
            _ if self.at_type(1) => self.at_conversion(1) && !self.ahead(3).is("*"),
            Some(_) => true,
            None => VALUE_WORDS.contains(&&*first.text) || (is_in_function && !is_name(second)),
        };
        self.is_cpp && self.at("(") && is_value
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
