//! Files, classes and their members.

use std::collections::HashSet;
use std::rc::Rc;

use super::Parser;
use super::ast::{
    Class, DeclarationId, Expr, ExprKind, Field, Method, Modifiers, Name, TypeName, Variable,
};
use super::lexer::TokenKind;
use crate::lang::java::error::{Checked, Construct, JavaError};
use crate::source::{File, Span};

/// The interfaces that a program's class may claim. None changes what the class does.
const MARKERS: [&str; 3] = ["Comparable", "Serializable", "Cloneable"];

impl Parser<'_> {
    /// `(package | import)* member*`. A method or a field may stand outside any class.
    pub(super) fn file(&mut self) -> Checked<DeclarationId> {
        while self.eat("package") || self.eat("import") {
            let is_static = self.eat("static");
            while self.peek().kind == TokenKind::Word || self.is("*") {
                let word = self.word().text;
                self.unit.static_imports.extend(is_static.then_some(word));
                if !self.eat(".") {
                    break;
                }
            }
            self.expect(";")?;
            while self.eat(";") {}
        }
        let name = Name { text: "(file)".into(), span: Span::STARTUP };
        let file = self.declare(name, Modifiers::default(), None);
        while self.peek().kind != TokenKind::End {
            self.member(file)?;
        }
        Ok(file)
    }

    fn declare(
        &mut self,
        name: Name,
        modifiers: Modifiers,
        outer: Option<DeclarationId>,
    ) -> DeclarationId {
        self.unit.classes.push(Class {
            name,
            modifiers,
            is_library: self.file == File::Prelude,
            outer,
            variables: Vec::new(),
            parents: Vec::new(),
            fields: Vec::new(),
            methods: Vec::new(),
            blocks: Vec::new(),
            constants: None,
            words: HashSet::new(),
        });
        self.unit.classes.len() - 1
    }

    /// `(annotation | "public" | "static" | …)*`
    pub(super) fn modifiers(&mut self) -> Checked<Modifiers> {
        let mut modifiers = Modifiers::default();
        loop {
            match self.peek().text {
                "static" => modifiers.is_static = true,
                "final" => modifiers.is_final = true,
                "native" if self.file == File::Prelude => modifiers.is_native = true,
                "public" | "protected" | "private" | "transient" | "volatile" | "strictfp" => {}
                "abstract" => return self.unsupported(Construct::Inheritance),
                "synchronized" => return self.unsupported(Construct::Thread),
                "@" if self.ahead(1).text != "interface" => {
                    self.annotation()?;
                    continue;
                }
                _ => return Ok(modifiers),
            }
            self.next();
        }
    }

    /// `"@" name ("(" … ")")?`
    fn annotation(&mut self) -> Checked<()> {
        self.next();
        self.name()?;
        while self.eat(".") {
            self.name()?;
        }
        if self.eat("(") {
            self.list(")", Self::initializer)?;
        }
        Ok(())
    }

    /// `modifiers (class | block | constructor | method | fields) | ";"`
    fn member(&mut self, owner: DeclarationId) -> Checked<()> {
        if self.eat(";") {
            return Ok(());
        }
        self.links = 0;
        let mut modifiers = self.modifiers()?;
        modifiers.is_static |= self.unit.classes[owner].outer.is_none();
        match self.peek().text {
            "class" | "enum" => return self.nested(|parser| parser.class(modifiers, owner)),
            "interface" | "@" => return self.unsupported(Construct::Interface),
            "record" if matches!(self.ahead(2).text, "(" | "<") => {
                return self.unsupported(Construct::Record);
            }
            "{" => {
                let block = self.block()?;
                self.unit.classes[owner].blocks.push((modifiers, block));
                return Ok(());
            }
            _ => {}
        }
        let variables = self.type_parameters()?;
        let is_constructor =
            self.is(&self.unit.classes[owner].name.text) && self.ahead(1).text == "(";
        let result = if is_constructor { None } else { Some(self.type_name()?) };
        if let Some(ty) = result.as_ref().filter(|_| self.ahead(1).text != "(") {
            let fields = self.variables(ty, modifiers)?.into_iter();
            self.unit.classes[owner]
                .fields
                .extend(fields.map(|variable| Field { modifiers, variable }));
            return self.expect(";").map(drop);
        }
        let method = self.method(modifiers, variables, result)?;
        self.unit.classes[owner].methods.push(method);
        Ok(())
    }

    /// `("class" | "enum") name type_parameters ("extends" type)? ("implements" type,+)? body`
    fn class(&mut self, modifiers: Modifiers, outer: DeclarationId) -> Checked<()> {
        let (is_enum, name) = (self.next().text == "enum", self.name()?);
        let is_static = modifiers.is_static || is_enum;
        let id = self.declare(name.clone(), Modifiers { is_static, ..modifiers }, Some(outer));
        self.unit.classes[id].variables = self.type_parameters()?;
        if self.eat("extends") {
            self.unit.classes[id].parents = self.separated(Self::type_name)?;
        }
        if self.eat("implements") {
            let interfaces = self.separated(Self::type_name)?;
            if let Some(other) = interfaces.iter().find(|it| !MARKERS.contains(&&*it.name.text)) {
                return Err(Construct::Interface.at(&other.name.text, other.name.span));
            }
        }
        let (open, start) = (self.expect("{")?, self.position);
        if is_enum {
            self.unit.classes[id].parents.push(TypeName::plain("Enum", name.span));
            self.enum_constants(id, &name)?;
        }
        while !self.eat("}") {
            if self.peek().kind == TokenKind::End {
                return Err(JavaError::UnclosedBrace.at(open));
            }
            self.member(id)?;
        }
        let alone =
            self.tokens[start - 1..self.position].windows(3).filter(|near| match near[1].text {
                "this" => near[2].text != ".",
                _ => near[1].kind == TokenKind::Word && near[0].text != ".",
            });
        let words: HashSet<_> = alone.map(|near| near[1].text).collect();
        self.unit.classes[id].words = words.into_iter().map(Rc::from).collect();
        Ok(())
    }

    /// `(name arguments?),*`. Each is a static field that holds a new object.
    fn enum_constants(&mut self, id: DeclarationId, class: &Name) -> Checked<()> {
        let modifiers = Modifiers { is_static: true, is_final: true, ..Modifiers::default() };
        let mut constants = Vec::new();
        while self.is_name() {
            let name = self.word();
            let arguments = if self.is("(") { self.arguments()? } else { Vec::new() };
            if self.is("{") {
                return self.unsupported(Construct::EnumBody);
            }
            let ty = TypeName::plain(&class.text, name.span);
            let kind = ExprKind::New { outer: None, class: ty.clone(), arguments };
            let value = Some(Expr { kind, span: name.span });
            constants.push(name.clone());
            let variable = Variable { ty, name, is_final: true, value };
            self.unit.classes[id].fields.push(Field { modifiers, variable });
            if !self.eat(",") {
                break;
            }
        }
        self.unit.classes[id].constants = Some(constants);
        Ok(())
    }

    /// `("<" (name ("extends" type ("&" type)*)?),+ ">")?`. Bounds are not kept, as each use of a
    /// generic is checked with its own types.
    fn type_parameters(&mut self) -> Checked<Vec<Rc<str>>> {
        if !self.eat("<") {
            return Ok(Vec::new());
        }
        self.list(">", |parser| {
            let name = parser.name()?;
            while parser.eat("extends") || parser.eat("&") {
                parser.type_name()?;
            }
            Ok(name.text)
        })
    }

    /// `name "(" (modifiers type "..."? name),* ")" ("throws" type,+)? block`
    fn method(
        &mut self,
        modifiers: Modifiers,
        variables: Vec<Rc<str>>,
        result: Option<TypeName>,
    ) -> Checked<Method> {
        let (name, mut is_variadic) = (self.name()?, false);
        self.expect("(")?;
        let parameters = self.list(")", |parser| {
            let (is_final, mut ty) = (parser.modifiers()?.is_final, parser.type_name()?);
            is_variadic = parser.eat("...");
            ty.dimensions += usize::from(is_variadic);
            let name = parser.name()?;
            Ok(Variable { ty: parser.with_dimensions(ty)?, name, is_final, value: None })
        })?;
        if self.eat("throws") {
            self.separated(Self::type_name)?;
        }
        let body = if modifiers.is_native && self.eat(";") { None } else { Some(self.block()?) };
        Ok(Method { modifiers, variables, result, name, parameters, is_variadic, body })
    }

    /// `(name ("[" "]")* ("=" initializer)?),+`
    pub(super) fn variables(
        &mut self,
        ty: &TypeName,
        modifiers: Modifiers,
    ) -> Checked<Vec<Variable>> {
        self.separated(|parser| {
            let (name, ty) = (parser.name()?, parser.with_dimensions(ty.clone())?);
            let value = if parser.eat("=") { Some(parser.initializer()?) } else { None };
            Ok(Variable { ty, name, is_final: modifiers.is_final, value })
        })
    }
}
