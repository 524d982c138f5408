//! The grammar of C++'s longer names, such as `vector<int>::iterator`, and of templates.

use std::rc::Rc;

use super::{Meaning, Parsed, Parser, Scope, is_name};
use crate::lang::c::syntax::Construct;
use crate::lang::c::syntax::ast::{
    Item, Name, Path, Segment, Template, TemplateArgument, TemplateParameter,
};
use crate::lang::c::syntax::lexer::TokenKind;

impl Parser {
    /// The distance to the end of the name that starts at `start`, if it names a type.
    pub(super) fn named_type_end(&self, start: usize) -> Option<usize> {
        let mut end = self.segment_end(start)?;
        let mut is_type = true;
        while self.ahead(end).is("::") && is_name(self.ahead(end + 1)) {
            let member = self.ahead(end + 1);
            let is_declaring = is_name(self.ahead(end + 2)) && !member.is("operator");
            let is_constructor = member.text == self.ahead(start).text;
            is_type = is_declaring || (self.member_types.contains(&member.text) && !is_constructor);
            end += 2;
        }
        (is_type && !self.ahead(end).is("::")).then_some(end)
    }

    /// The same for a type's first name, with its template arguments.
    pub(super) fn segment_end(&self, start: usize) -> Option<usize> {
        let (name, next) = (self.ahead(start), self.ahead(start + 1));
        let is_inside = || self.scopes.iter().any(|scope| scope.class.as_ref() == Some(&name.text));
        match self.meaning(name)? {
            Meaning::ClassTemplate if next.is("<") => Some(self.arguments_end(start + 1)),
            Meaning::ClassTemplate => (is_inside() || is_name(next)).then_some(start + 1),
            Meaning::Type => Some(start + 1),
            Meaning::Value => None,
        }
    }

    /// As in `vecter<int> v`, and unlike `f<int>(x)`.
    pub(super) fn at_unknown_template(&self) -> bool {
        self.is_cpp
            && self.ahead(1).is("<")
            && self.at_type(2)
            && !self.ahead(self.arguments_end(1)).is("(")
    }

    /// The distance past the `>` that closes the `<` at distance `open`.
    fn arguments_end(&self, open: usize) -> usize {
        let mut depth = 0;
        for distance in open.. {
            depth += match &*self.ahead(distance).text {
                "<" => 1,
                ">" => -1,
                ">>" => -2,
                ";" | "{" | "" => break,
                _ => 0,
            };
            if depth <= 0 {
                // The second half of a `>>` ends an outer list, and so stands between this and any `::`.
                return distance + usize::from(depth == 0);
            }
        }
        // It is still a type, and its parser will say what is missing.
        open
    }

    /// path = segment ("::" segment)*
    pub(super) fn path(&mut self) -> Parsed<Path> {
        let mut path = vec![self.segment()?];
        while self.at("::") && is_name(self.ahead(1)) {
            self.require_cpp()?;
            self.advance();
            path.push(self.segment()?);
        }
        Ok(path)
    }

    /// segment = (name | operator) ("<" list(template argument) ">")?
    pub(super) fn segment(&mut self) -> Parsed<Segment> {
        let is_template = self.meaning(self.peek()) == Some(Meaning::ClassTemplate);
        let name = self.function_name()?;
        // `f<int>(x)` and `n < int(x)` part ways only after the type.
        let has_type = self.is_cpp
            && self.type_end(1).is_some_and(|end| {
                self.ahead(1).is("decltype") || !matches!(&*self.ahead(end).text, "(" | "{")
            });
        let has_number = self.is_cpp
            && self.ahead(1).kind == TokenKind::Number
            && self.ahead(2).is(">")
            && self.ahead(3).is("(");
        if !(self.at("<") && (is_template || has_type || has_number)) {
            return Ok(Segment { name, arguments: None });
        }
        self.advance();
        let mut arguments = Vec::new();
        while !(self.at(">") || self.at(">>")) && (arguments.is_empty() || self.eat(",")) {
            arguments.push(self.nested(Self::template_argument)?);
        }
        self.close_angle()?;
        Ok(Segment { name, arguments: Some(arguments) })
    }

    /// template argument = type | sum
    fn template_argument(&mut self) -> Parsed<TemplateArgument> {
        self.reject_foreign()?;
        let is_misspelt =
            is_name(self.peek()) && self.meaning(self.peek()).is_none() && self.ahead(1).is("*");
        if self.at_type(0) || is_misspelt {
            self.typed().map(TemplateArgument::Type)
        } else {
            self.sum().map(TemplateArgument::Number)
        }
    }

    /// Takes a `>`, which may be one half of a `>>`.
    pub(super) fn close_angle(&mut self) -> Parsed<()> {
        if !self.at(">>") {
            return self.expect(">").map(drop);
        }
        self.is_amid_shift = !self.is_amid_shift;
        self.position += usize::from(!self.is_amid_shift);
        Ok(())
    }

    /// template = "template" ("<" list(template parameter) ">" rule | "class" path ";")
    pub(super) fn template(
        &mut self,
        rule: fn(&mut Self) -> Parsed<Option<Item>>,
    ) -> Parsed<Option<Item>> {
        // `template class Stack<int>;` only serves other files.
        if matches!(&*self.ahead(1).text, "class" | "struct") {
            self.position += 2;
            self.path()?;
            return self.semicolon().map(|()| None);
        }
        if self.ahead(2).is(">") || !self.ahead(1).is("<") {
            return Err(self.unsupported(Construct::Specialization));
        }
        self.position += 2;
        self.in_scope(Scope { is_template: true, ..Scope::default() }, |parser| {
            let mut parameters = vec![parser.template_parameter()?];
            while parser.eat(",") {
                parameters.push(parser.template_parameter()?);
            }
            parser.close_angle()?;
            let item = parser.nested(rule)?;
            Ok(item.map(|item| Item::Template(Rc::new(Template { parameters, item }))))
        })
    }

    /// template parameter = ("class" | "typename" | specifiers) name? ("=" template argument)?
    fn template_parameter(&mut self) -> Parsed<TemplateParameter> {
        if self.at("template") || self.ahead(1).is("...") {
            return Err(self.unsupported(Construct::VariadicTemplate));
        }
        let is_iterator = self.eat("__iterator");
        let is_type = is_iterator || self.eat("class") || self.eat("typename");
        if !is_type {
            self.specifiers()?;
        }
        let name =
            self.optional_name().unwrap_or_else(|| Name::hidden("parameter", self.previous()));
        let meaning = if is_type { Meaning::Type } else { Meaning::Value };
        if let Some(scope) = self.scopes.last_mut() {
            scope.names.insert(name.text.clone(), meaning);
        }
        let default = self.eat("=").then(|| self.template_argument()).transpose()?;
        Ok(TemplateParameter { name, is_iterator, default })
    }
}
