//! The tree as written to a typed tree: names resolved, conversions explicit, C++ lowered to C.
//!
//! There is one `Checker`, to which each file adds the methods for one subject. Start at
//! `program.rs`, and go on to `body.rs`, `statement.rs` and `expression.rs`.

mod aggregate;
mod argument;
mod body;
mod bounds;
mod brackets;
mod builtins;
mod call;
mod choice;
mod class;
mod class_operator;
mod conversion;
mod declaration;
mod deduction;
mod error;
mod exception;
mod expression;
mod fragment;
mod function;
mod function_pointer;
mod heap;
mod implicit;
mod initializer;
mod lifetime;
mod member;
mod mixup;
mod node;
mod object;
mod operator;
mod order;
mod overload;
mod place;
mod program;
mod range;
mod scope;
mod slips;
mod statement;
mod stream;
mod stream_object;
mod string_stream;
mod template;
mod type_name;
mod variable;

use std::collections::HashMap;

pub use error::TypeError;

use super::spelling::CSpelling;
use crate::ir::{MAX_WARNINGS, Spelling, Structs, Type, Warning, tree};
use crate::lang::c::syntax::{Construct, MAX_ERRORS, ast};
use crate::source::{File, Located, Problem, Source, Span};

/// Checks a program and gives its typed tree.
pub fn check(unit: &ast::Unit, source: &Source) -> Result<tree::Program, Vec<Located<TypeError>>> {
    let mut checker = Checker {
        source,
        is_cpp: unit.is_cpp,
        has_using_namespace: unit.seen.has_using_namespace,
        scopes: scope::Scopes::new(),
        structs: Structs::default(),
        classes: Vec::new(),
        open_classes: 0,
        templates: template::Templates::default(),
        statics: Vec::new(),
        texts: HashMap::new(),
        callables: Vec::new(),
        queue: Vec::new(),
        pointers: function_pointer::FunctionPointers::default(),
        exceptions: exception::Exceptions::new(unit.seen.has_try),
        prototypes: Vec::new(),
        unsized_globals: Vec::new(),
        body: body::Body::default(),
        suspended: Vec::new(),
        bodies: 0,
        blame: Span::STARTUP,
        deferred_globals: Vec::new(),
        initializers: Vec::new(),
        finalizers: Vec::new(),
        doubtful: Vec::new(),
        constants: Vec::new(),
        errors: Vec::new(),
        warnings: Vec::new(),
    };
    match checker.program(unit) {
        Ok(mut functions) if checker.errors.is_empty() => Ok(tree::Program {
            warnings: checker.review(&mut functions),
            source: source.clone(),
            tokens: unit.tokens.clone(),
            overflow: crate::ir::Overflow::Fails,
            spelling: &CSpelling,
            functions,
            statics: checker.statics,
            structs: checker.structs,
        }),
        _ => {
            let mut errors = checker.errors;
            errors.sort_by_key(|error| error.span);
            // As in parsing, what is outside the language makes the other errors beside the point.
            let cause = errors.iter().find(|it| matches!(it.kind, TypeError::Unsupported { .. }));
            let cause = cause.cloned().or_else(|| fragment::missing_definitions(unit, &errors));
            Err(cause.map_or(errors, |cause| vec![cause]))
        }
    }
}

struct Checker<'a> {
    source: &'a Source,
    is_cpp: bool,
    has_using_namespace: bool,
    scopes: scope::Scopes,
    structs: Structs,
    /// One for each struct.
    classes: Vec<class::Class>,
    /// How many are being defined, one inside another.
    open_classes: usize,
    templates: template::Templates,
    statics: Vec<tree::Static>,
    /// Equal string literals share their bytes.
    texts: HashMap<Vec<u8>, tree::StaticId>,
    callables: Vec<function::Callable>,
    /// Those that are part of the program, in the order of their numbers.
    queue: Vec<function::CallableId>,
    pointers: function_pointer::FunctionPointers,
    exceptions: exception::Exceptions,
    prototypes: Vec<(ast::Name, function::Signature)>,
    /// Arrays such as `int a[];`, which another declaration has to give a length.
    unsized_globals: Vec<(ast::Name, Type)>,
    /// The function being checked, or else the one that sets the globals and calls `main`.
    body: body::Body,
    /// Those that wait while another is checked, the innermost last.
    suspended: Vec<body::Body>,
    /// How many have been begun, which gives each its number.
    bodies: usize,
    /// The place in the program that has led to the part of the library being checked.
    blame: Span,
    deferred_globals: Vec<variable::DeferredGlobal>,
    /// What runs before `main`, and after it.
    initializers: Vec<tree::Expr>,
    finalizers: Vec<tree::Expr>,
    /// The types that a pointer to something else has been allowed to point to.
    doubtful: Vec<Type>,
    /// The addresses of the `const` globals.
    constants: Vec<tree::Expr>,
    errors: Vec<Located<TypeError>>,
    warnings: Vec<Located<Warning>>,
}

/// Proof that an error has been recorded, so that what depends on it can fail in silence.
#[derive(Debug, Clone, Copy)]
struct Reported;

type Checked<T> = Result<T, Reported>;

impl Checker<'_> {
    fn fail<T>(&mut self, span: Span, error: TypeError) -> Checked<T> {
        let is_in_library = span.file == File::Prelude;
        let error = match error {
            error @ (TypeError::TooManyInstances { .. } | TypeError::TypeTooDeep) => error,
            // The library's own text would mean nothing to the user.
            error if is_in_library => TypeError::UnfitForLibrary { lack: error.lack() },
            error => error,
        };
        let span = if is_in_library { self.blame } else { span };
        let is_echo =
            self.errors.iter().any(|it| it.span == span && (is_in_library || it.kind == error));
        if !self.has_enough_errors() && !is_echo {
            self.errors.push(span.with(error));
        }
        Err(Reported)
    }

    fn unsupported<T>(&mut self, span: Span, construct: Construct, name: &str) -> Checked<T> {
        self.fail(span, TypeError::Unsupported { construct, name: name.to_owned() })
    }

    fn rare_form<T>(&mut self, span: Span, sample: &str) -> Checked<T> {
        self.unsupported(span, Construct::RareForm, sample)
    }

    fn redefined<T>(&mut self, span: Span, name: &str) -> Checked<T> {
        self.fail(span, TypeError::Redefined { name: name.to_owned() })
    }

    /// Where to report an error at this span: there, unless the user did not write it.
    fn blamed(&self, span: Span) -> Span {
        if span.is_written() { span } else { self.blame }
    }

    fn warn(&mut self, span: Span, warning: Warning) {
        self.warnings.push(span.with(warning));
    }

    /// Makes the checks that need the whole program, and gives the warnings, one for each place.
    fn review(&mut self, functions: &mut [tree::Function]) -> Vec<Problem> {
        let mut warnings = std::mem::take(&mut self.warnings);
        warnings.extend(order::check(functions, self.source, self.is_cpp));
        self.check_doubtful_pointers(functions);
        warnings.sort_by_key(|warning| warning.span);
        // `i++ + i++ + i++` is one mistake.
        warnings.dedup_by(|later, first| {
            later.span == first.span
                || (later.kind == first.kind && later.span.start < first.span.end)
        });
        let written = warnings.into_iter().filter(|warning| warning.span.is_written());
        written.take(MAX_WARNINGS).map(Problem::from).collect()
    }

    /// Past this point nothing is reported, so nothing slow need be done to explain an error.
    fn has_enough_errors(&self) -> bool {
        self.errors.len() >= MAX_ERRORS
    }

    fn describe(&self, ty: &Type) -> String {
        CSpelling.type_name(ty, &self.structs)
    }
}
