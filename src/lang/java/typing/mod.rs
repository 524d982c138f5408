//! The untyped tree to the typed one: resolves names, checks types, and makes conversions explicit.
//!
//! No class of a program has subclasses, so every call is bound here. A generic class or method is
//! checked afresh for each list of type arguments, and one of the library only once it is used.

mod argument;
mod call;
mod class;
mod conversion;
mod creation;
mod dynamic;
mod exception;
mod expression;
mod function;
mod jump;
mod name;
mod operator;
mod program;
mod start;
mod statement;
mod switch;
mod types;
mod value;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use self::class::{Class, ClassId};
use self::function::{Body, Instance, Node};
use self::name::StaticField;
use self::types::{Context, Ty};
use self::value::Value;
use super::error::{Checked, JavaError};
use super::spelling::JavaSpelling;
use super::syntax::ast::{self, DeclarationId};
use crate::ir::tree::{self, Expr, FunctionId, Static, StaticId};
use crate::ir::{MAX_WARNINGS, Overflow, Structs, Type, Warning, Word};
use crate::source::{Located, Problem, Source, Span};

const MAX_ERRORS: usize = 20;

pub fn check(unit: &ast::Unit, source: &Source) -> Result<tree::Program, Vec<Located<JavaError>>> {
    let mut checker = Checker::new(unit, source);
    let functions = checker.program();
    if !checker.errors.is_empty() {
        checker.errors.sort_by_key(|error| error.span);
        checker.errors.dedup_by_key(|error| error.span);
        return Err(checker.errors);
    }
    checker.warnings.sort_by_key(|warning| warning.span);
    checker.warnings.dedup();
    Ok(tree::Program {
        source: source.clone(),
        tokens: unit.tokens.clone(),
        spelling: &JavaSpelling,
        overflow: Overflow::Wraps,
        functions,
        statics: checker.statics,
        structs: checker.structs,
        warnings: checker.warnings.into_iter().take(MAX_WARNINGS).map(Problem::from).collect(),
    })
}

/// What a class declares under one name. Its constructors are the methods named `new`.
#[derive(Default)]
struct Members {
    class: Option<DeclarationId>,
    /// These two are positions in the class's lists.
    field: Option<usize>,
    methods: Vec<usize>,
}

struct Checker<'a> {
    unit: &'a ast::Unit,
    source: &'a Source,
    members: FxHashMap<(DeclarationId, &'a str), Members>,
    /// A class has the number of its struct.
    classes: Vec<Class>,
    class_ids: FxHashMap<(DeclarationId, Vec<Ty>, Option<ClassId>), ClassId>,
    structs: Structs,
    /// Each function that is wanted, with the place in the program that first led to it.
    instances: Vec<(Instance, Span)>,
    function_ids: FxHashMap<Instance, FunctionId>,
    statics: Vec<Static>,
    static_fields: FxHashMap<(DeclarationId, usize), StaticField>,
    literals: FxHashMap<Vec<u16>, StaticId>,
    /// Who uses whom, which decides the order in which classes get their static fields.
    uses: FxHashMap<Node, Vec<Node>>,
    context: Rc<Context>,
    body: Body,
    errors: Vec<Located<JavaError>>,
    warnings: Vec<Located<Warning>>,
}

impl<'a> Checker<'a> {
    fn new(unit: &'a ast::Unit, source: &'a Source) -> Self {
        Self {
            unit,
            source,
            members: FxHashMap::default(),
            classes: Vec::new(),
            class_ids: FxHashMap::default(),
            structs: Structs::default(),
            instances: Vec::new(),
            function_ids: FxHashMap::default(),
            statics: Vec::new(),
            static_fields: FxHashMap::default(),
            literals: FxHashMap::default(),
            uses: FxHashMap::default(),
            context: Rc::default(),
            body: Body::new(Node::Class(unit.program), Span::STARTUP),
            errors: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Keeps an error, so that the next function can still be checked.
    fn reported<T>(&mut self, checked: Checked<T>) -> Option<T> {
        let error = match checked {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        let error = match error.kind {
            _ if error.span.is_written() || error.span == Span::STARTUP => error,
            JavaError::TooManyInstances { .. } | JavaError::TypeTooDeep => {
                self.body.blame.with(error.kind)
            }
            // The library's own text would mean nothing to the user.
            _ => self.body.blame.with(JavaError::UnfitForLibrary),
        };
        // What is left out is named once, however often it is used.
        let is_said = |it: &Located<JavaError>| {
            it.kind.construct().is_some_and(|construct| error.kind.construct() == Some(construct))
        };
        if self.errors.len() < MAX_ERRORS && !self.errors.iter().any(is_said) {
            self.errors.push(error);
        }
        None
    }
}

fn redefined(name: &ast::Name) -> Located<JavaError> {
    JavaError::Redefined { name: name.text.to_string() }.at(name.span)
}

fn int(word: Word, span: Span) -> Expr {
    Expr::constant(word, Type::INT, span)
}
