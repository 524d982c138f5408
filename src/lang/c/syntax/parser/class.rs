//! The grammar of structs, classes, unions and enums.

use std::rc::Rc;

use super::{FILE, Meaning, Parsed, Parser, Scope, is_name};
use crate::ir::StructKind;
use crate::lang::c::syntax::Construct;
use crate::lang::c::syntax::ast::{
    BaseType, Class, Declaration, Declarator, Derivation, Enumerator, Item, Member, Name, Storage,
};

impl Parser {
    /// The name after `struct` or `enum`. As in C++ it also names a type, if it names nothing else.
    fn tag(&mut self) -> Parsed<Option<Name>> {
        if self.at("{") || self.at(":") {
            return Ok(None);
        }
        let is_known = self.meaning(self.peek()).is_some();
        let is_taken =
            self.scopes.iter().skip(FILE).any(|it| it.names.contains_key(&self.peek().text));
        // As in `node *node = new struct node;`.
        let is_made = self.position >= 2 && self.tokens[self.position - 2].is("new");
        let tag = self.name()?;
        let is_declared_here = !is_made && matches!(&*self.peek().text, "{" | ";" | ":");
        if is_declared_here && self.scopes.last().is_some_and(|scope| scope.is_template) {
            self.declare(&tag, Meaning::ClassTemplate);
        } else if is_declared_here && (!is_taken || self.is_cpp) {
            self.declare(&tag, Meaning::Type);
        } else if !(is_taken || is_known && self.scopes.len() == FILE) {
            let file = FILE.min(self.scopes.len() - 1);
            self.scopes[file].names.insert(tag.text.clone(), Meaning::Type);
        }
        Ok(Some(tag))
    }

    /// struct = ("struct" | "class" | "union") name? members?
    pub(super) fn struct_type(&mut self) -> Parsed<BaseType> {
        let kind = match &*self.advance().text {
            "class" => StructKind::Class,
            "union" => StructKind::Union,
            _ => StructKind::Struct,
        };
        // In `struct Node<T> *next`, the first word adds nothing.
        let is_template = self.meaning(self.peek()) == Some(Meaning::ClassTemplate);
        let is_own =
            self.scopes.iter().any(|scope| scope.class.as_ref() == Some(&self.peek().text));
        if (is_template && (self.ahead(1).is("<") || is_own)) || self.ahead(1).is("::") {
            let path = self.path()?;
            return if self.at("{") {
                Err(self.unsupported(Construct::Specialization))
            } else {
                Ok(BaseType::Named(path))
            };
        }
        let tag = self.tag()?;
        self.eat_keyword("final");
        if self.at(":") {
            return Err(self.unsupported(Construct::Inheritance));
        }
        let class = self.at("{").then(|| self.class(tag.as_ref(), kind)).transpose()?;
        Ok(BaseType::Struct { kind, tag, class })
    }

    /// The members, which in C++ are a scope of their own.
    fn class(&mut self, tag: Option<&Name>, kind: StructKind) -> Parsed<Rc<Class>> {
        if !self.is_cpp {
            return self.members(kind);
        }
        let name = tag.map_or_else(Rc::default, |tag| tag.text.clone());
        self.in_scope(Scope { class: Some(name.clone()), ..Scope::default() }, |parser| {
            parser.declare_nested_types();
            let class = parser.members(kind)?;
            let scope = parser.scopes.last().cloned().unwrap_or_default();
            parser.class_scopes.insert(name, scope);
            Ok(class)
        })
    }

    /// A method may use a type that its class defines below it.
    fn declare_nested_types(&mut self) {
        let (mut depth, mut names) = (0, Vec::new());
        for three in self.tokens[self.position..].windows(3) {
            depth += i32::from(three[0].is("{")) - i32::from(three[0].is("}"));
            let is_keyword = matches!(&*three[0].text, "struct" | "class" | "union" | "enum");
            match depth {
                0 => break,
                1 if is_keyword && is_name(&three[1]) && three[2].is("{") => {
                    names.push(Name { text: three[1].text.clone(), span: three[1].span });
                }
                _ => {}
            }
        }
        for name in names {
            self.declare(&name, Meaning::Type);
        }
    }

    /// members = "{" (label | member)* "}", where label = ("public" | "protected" | "private") ":"
    fn members(&mut self, kind: StructKind) -> Parsed<Rc<Class>> {
        self.advance();
        let mut class = Class { members: Vec::new(), has_friends: false };
        let mut is_private = kind == StructKind::Class;
        while !self.eat("}") {
            if matches!(&*self.peek().text, "public" | "protected" | "private")
                && self.ahead(1).is(":")
            {
                self.require_cpp()?;
                is_private = !self.advance().is("public");
                self.advance();
                continue;
            }
            let mut words = self.tokens[self.position..]
                .iter()
                .take_while(|it| !matches!(&*it.text, ";" | "{"));
            class.has_friends |= words.any(|word| word.is("friend"));
            class
                .members
                .extend(self.beside(Self::member)?.map(|item| Member { item, is_private }));
        }
        Ok(class.into())
    }

    /// member = ";" | template | friend | alias | method | specifiers list(declarator value?) ";"
    fn member(&mut self) -> Parsed<Option<Item>> {
        if self.eat(";") || self.skip_friend() {
            return Ok(None);
        }
        if self.at_keyword("template") {
            return self.template(Self::member);
        }
        if self.at_alias() {
            return self.alias().map(|alias| Some(Item::Declaration(alias)));
        }
        if let Some(special) = self.special_method()? {
            return Ok(Some(special));
        }
        let specifiers = self.specifiers()?;
        if self.at("~")
            || (self.at("(") && !self.ahead(1).is("*"))
            || specifiers.storage == Storage::Static
        {
            self.require_cpp()?;
        }
        let mut declarators = Vec::new();
        while (declarators.is_empty() && !self.at(";")) || self.eat(",") {
            let mut declarator = self.named_declarator()?;
            let is_method =
                matches!(declarator.derivations.last(), Some(Derivation::Function { .. }));
            if is_method || self.at("=") || self.at("{") || &*declarator.name.text == "operator" {
                self.require_cpp()?;
            }
            if self.is_cpp && specifiers.storage != Storage::Friend {
                self.declare_as(&declarator, &specifiers);
            }
            if is_method && specifiers.storage != Storage::Typedef {
                return self.function(specifiers, declarator).map(Some);
            }
            if self.at(":") {
                let Declarator { name, .. } = declarator;
                return Err(name.span.with(Construct::BitField.named(&name.text)));
            }
            declarator.initializer = self.first_value()?;
            declarators.push(declarator);
        }
        if !self.at("}") {
            self.semicolon()?;
        }
        Ok(Some(Item::Declaration(Declaration { specifiers, declarators })))
    }

    /// A friend that is not defined here declares nothing that is needed.
    fn skip_friend(&mut self) -> bool {
        let rest = &self.tokens[self.position..];
        let end =
            rest.iter().position(|it| it.is(";") || it.is("{")).filter(|&end| rest[end].is(";"));
        let end = end.filter(|_| self.at_keyword("friend"));
        self.position += end.map_or(0, |end| end + 1);
        end.is_some()
    }

    /// enum = "enum" "class"? name? (":" specifiers)? ("{" list(name ("=" conditional)?) "}")?
    pub(super) fn enum_type(&mut self) -> Parsed<BaseType> {
        self.advance();
        self.reject_foreign()?;
        let is_scoped = is_name(self.ahead(1)) && (self.eat_keyword("class") || self.eat("struct"));
        let tag = self.tag()?;
        if self.is_cpp && self.eat(":") {
            self.specifiers()?;
        }
        let enumerator = |parser: &mut Self| {
            let name = parser.name()?;
            parser.declare(&name, Meaning::Value);
            let value = parser.eat("=").then(|| parser.conditional()).transpose()?;
            Ok(Enumerator { name, value })
        };
        let list =
            |parser: &mut Self| parser.eat("{").then(|| parser.list("}", enumerator)).transpose();
        let constants = if is_scoped { self.scoped(list) } else { list(self) }?;
        Ok(BaseType::Enum { tag, is_scoped, constants: constants.map(Into::into) })
    }
}
